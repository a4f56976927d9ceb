"""`status`: where the turn stands, and what to do next."""

from flagbridge.cli import output, report
from flagbridge.cli.options import HERE, Folder


def status(folder: Folder = HERE) -> None:
    """Say where the turn stands, who is awaited, and what to do next."""
    from flagbridge.workbench.status import status

    with report.failures(folder):
        found = status(folder)
    output.say(found.headline, "bold")
    for line in found.details:
        output.say(f"  {line}")
    output.say(f"Next: {found.next_step}.")
