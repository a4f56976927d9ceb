"""`schema` and `explain`: the commands that need no campaign."""

from enum import StrEnum
from typing import Annotated

import typer

from flagbridge import codes, games
from flagbridge.cli import output, report
from flagbridge.cli.options import Rules
from flagbridge.names import keyword, nearest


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

    chosen = [game.value for game in Rules if rules in (None, game)]
    schemas = {each: schema_of(each, chosen, games.grammars()) for each in Kind}
    report.print_json(schemas[kind] if kind else schemas)


def explain(
    code: Annotated[
        str | None, typer.Argument(metavar="[CODE]", help="Such as no-lane. Default: list them all.")
    ] = None,
) -> None:
    """Print the rule behind a problem."""
    sections = {"Reading files": codes.READING, "Both games": codes.EVERY_GAME}
    sections |= {name: grammar.codes for name, grammar in games.grammars().items()}
    if code is None:
        for section, listed in sections.items():
            output.say(section, "bold")
            for name, about in listed.items():
                output.say(f"  {name}: {about.rule}")
        return
    # As it was pasted from a message, such as `error[no-lane]:`.
    name = keyword(code.rpartition("[")[2].partition("]")[0]).replace("_", "-")
    section_of = {each: section for section, listed in sections.items() for each in listed}
    if name not in section_of:
        close = nearest(name, section_of)
        hint = f"did you mean `{close}`?" if close else "`flagbridge explain` lists them all"
        report.fail(f"there is no problem code `{code}`; {hint}", 2)
    section = section_of[name]
    about = sections[section][name]
    output.say(f"{name} ({section.lower()})", "bold")
    output.say(about.rule)
    if about.waivable:
        output.say(f"To allow it once, add `waive: {name}` and a `reason:` to the entry.")
        output.say("The site then shows the entry as the GM's ruling.")
    else:
        output.say("It cannot be waived.")
