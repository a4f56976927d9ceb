"""`publish`: the site, put on the web."""

import sys
from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING, Annotated

import typer

from flagbridge.cli import output, report
from flagbridge.cli.options import HERE, Folder
from flagbridge.names import counted, listing

if TYPE_CHECKING:
    from flagbridge.workbench.publishing.publishing import Consignment


def publish(
    folder: Folder = HERE,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Say what would go, and send nothing.")] = False,
    name: Annotated[
        str | None,
        typer.Option(
            "--name", metavar="NAME", help="The first word of the site's address, on the first run."
        ),
    ] = None,
    replace: Annotated[
        bool, typer.Option("--replace", help="Replace a Worker that this campaign did not make.")
    ] = False,
) -> None:
    """Check the campaign, build its site, and put it on the web, free, at Cloudflare."""
    from flagbridge.workbench.publishing import publishing
    from flagbridge.workbench.publishing.dialogue import Dialogue

    dialogue = Dialogue(partial(output.aside, "note"), _Questions() if _is_terminal() else None)
    show = partial(report.show, folder)
    with report.failures(folder):
        if dry_run:
            consignment = publishing.rehearse(folder, dialogue, show, output.progress_bar)
            for file in consignment.changed:
                output.say(file.path)
            _describe("would send", consignment)
            return
        done = publishing.publish(folder, name, dialogue, show, output.progress_bar, replace=replace)
    _describe("sent", done.consignment)
    output.aside("note", "it is published. This is for the club's chat:")
    output.chat_text(done.announcement)


def _describe(verb: str, consignment: "Consignment") -> None:
    from rich.filesize import decimal

    built, public, changed, left_out = consignment
    if left_out:
        output.aside("warning", f"only what the build makes is published, so not {listing(left_out, most=5)}")
    size = decimal(sum(file.size for file in changed))
    views = f", and whatever has changed for {listing(built.invited)}" if built.invited else ""
    files = f"{len(changed):,} of the public site's {counted(len(public), 'file')}"
    output.aside("note", f"{verb} {files} ({size}){views}")
    if built.what_is_public:
        output.aside("note", built.what_is_public)


def _is_terminal() -> bool:
    return bool(sys.stdin and sys.stdin.isatty() and sys.stdout.isatty())


class _Questions:
    def __init__(self) -> None:
        self._has_shown_steps = False

    def token(self, page: str) -> str:
        if not self._has_shown_steps:
            self._has_shown_steps = True
            output.say(
                "Cloudflare hosts the site for free. Flagbridge needs a token, which is a password to it."
            )
            output.say("1. Sign up at https://dash.cloudflare.com/sign-up, and confirm your email address.")
            output.say("2. Open this page, which fills in the form for you:")
            output.say(f"   {page}")
            output.say("3. At its foot choose Continue to summary, and then Create Token. Copy the token.")
        return str(typer.prompt("Paste the token, and press Enter (it will not show)", hide_input=True))

    def account(self, names: Sequence[str]) -> int:
        for number, name in enumerate(names, 1):
            output.say(f"{number}. {name}")
        while not 1 <= (chosen := int(typer.prompt("Which account?", default=1))) <= len(names):
            output.say(f"Give a number from 1 to {len(names)}.")
        return chosen - 1

    def subdomain(self, suggested: str) -> str:
        output.say("Every site in your account will end in SUBDOMAIN.workers.dev. Your club's name would do.")
        return str(typer.prompt("Subdomain", default=suggested))

    def name(self, suggested: str, domain: str) -> str:
        output.say(f"This campaign will be at https://NAME.{domain}/")
        return str(typer.prompt("Name", default=suggested))

    def may_replace(self, worker: str) -> bool:
        output.say(f"Your account has a Worker named {worker}, which this campaign did not make.")
        return typer.confirm("Replace it, and whatever it serves?", default=False)
