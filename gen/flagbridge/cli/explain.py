"""`explain`: the rule behind a problem."""

from typing import Annotated

import typer

from flagbridge.cli import output, report
from flagbridge.cli.options import HERE


def explain(
    code: Annotated[
        str | None, typer.Argument(metavar="[CODE]", help="Such as no-lane. Default: list them all.")
    ] = None,
) -> None:
    """Print the rule behind a problem."""
    from flagbridge.workbench import reference

    if code is None:
        for section, listed in reference.codes_by_section().items():
            output.say(section, "bold")
            for name, about in listed.items():
                output.say(f"  {name}: {about.rule}")
        return
    with report.failures(HERE):
        section, about = reference.code_named(code)
    output.say(f"{about.name} ({section.lower()})", "bold")
    output.say(about.rule)
    if about.waivable:
        output.say(f"To allow it once, add `waive: {about.name}` and a `reason:` to the entry.")
        output.say("The site then shows the entry as the GM's ruling.")
    else:
        output.say("It cannot be waived.")
