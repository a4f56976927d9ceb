"""`schema` and `explain`: the commands that need no campaign."""

from enum import StrEnum
from typing import Annotated

import typer

from flagbridge import codes
from flagbridge.cli import output, report
from flagbridge.cli.options import Rules
from flagbridge.names import keyword, nearest

_SECTIONS = {
    "Reading files": codes.READING,
    "Both games": codes.BOTH_GAMES,
    "jump-lanes": codes.JUMP_LANES,
    "4000ad": codes.AD4000,
}


class Kind(StrEnum):
    SETUP = "setup"
    TURN = "turn"


def schema(
    kind: Annotated[
        Kind | None,
        typer.Argument(metavar="[setup|turn]", case_sensitive=False, help="Default: both, under these keys."),
    ] = None,
    rules: Annotated[Rules | None, typer.Option(case_sensitive=False, help="Default: either game.")] = None,
) -> None:
    """Print the JSON Schema of set-up or turn files, for an editor."""
    from flagbridge.source.schema import schema_of

    games = [game.value for game in Rules if rules in (None, game)]
    report.print_json(schema_of(kind, games) if kind else {each: schema_of(each, games) for each in Kind})


def explain(
    code: Annotated[
        str | None, typer.Argument(metavar="[CODE]", help="Such as no-lane. Default: list them all.")
    ] = None,
) -> None:
    """Print the rule behind a problem."""
    if code is None:
        for section, listed in _SECTIONS.items():
            output.say(section, "bold")
            for name, about in listed.items():
                output.say(f"  {name}: {about.rule}")
        return
    # As it was pasted from a message, such as `error[no-lane]:`.
    name = keyword(code.rpartition("[")[2].partition("]")[0]).replace("_", "-")
    if name not in codes.CODES:
        close = nearest(name, codes.CODES)
        hint = f"did you mean `{close}`?" if close else "`flagbridge explain` lists them all"
        report.fail(f"there is no problem code `{code}`; {hint}", 2)
    about = codes.CODES[name]
    section = next(section for section, listed in _SECTIONS.items() if name in listed)
    output.say(f"{name} ({section.lower()})", "bold")
    output.say(about.rule)
    if about.waivable:
        output.say(f"To allow it once, add `waive: {name}` and a `reason:` to the entry.")
        output.say("The site then shows the entry as the GM's ruling.")
    else:
        output.say("It cannot be waived.")
