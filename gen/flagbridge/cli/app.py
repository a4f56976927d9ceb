"""The list of commands. Each imports what it needs when it runs, so that all start quickly."""

from typing import Annotated

import typer

from flagbridge.cli.briefs import briefs
from flagbridge.cli.build import build
from flagbridge.cli.check import check
from flagbridge.cli.diff import diff
from flagbridge.cli.explain import explain
from flagbridge.cli.import_ import import_file
from flagbridge.cli.invite import invite
from flagbridge.cli.new import new
from flagbridge.cli.next import next_turn
from flagbridge.cli.publish import publish
from flagbridge.cli.receive import receive
from flagbridge.cli.schema import schema
from flagbridge.cli.serve import serve
from flagbridge.cli.state import state
from flagbridge.cli.status import status

app = typer.Typer(
    name="flagbridge",
    help="Check a Full Thrust campaign's turns, and publish its archive.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)


def _show_version(asked: bool) -> None:
    if asked:
        from importlib import metadata

        try:
            print(f"flagbridge {metadata.version('flagbridge')}")
        except metadata.PackageNotFoundError:
            print("flagbridge (not installed, so of no known version)")
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, is_eager=True, help="Print the version.")
    ] = False,
) -> None:
    pass


app.command()(new)
app.command()(status)
app.command("next")(next_turn)
app.command()(receive)
app.command()(check)
app.command()(build)
app.command()(publish)
app.command()(serve)
app.command()(briefs)
app.command()(invite)
app.command()(state)
app.command()(diff)
app.command("import")(import_file)
app.command()(schema)
app.command()(explain)
