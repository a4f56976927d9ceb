"""`status`: where the turn stands, and what to do next."""

from flagbridge.cli import output, report
from flagbridge.cli.options import HERE, Everything, Folder


def status(folder: Folder = HERE, gm: Everything = False) -> None:
    """Say where the turn stands, who is awaited, and what to do next."""
    from flagbridge.workbench.status import status

    with report.failures(folder):
        found = status(folder, gm=gm)
    output.say(found.headline, "bold")
    for line in found.details:
        output.say(f"  {line}")
    output.say(f"Next: {found.next_step}.")
