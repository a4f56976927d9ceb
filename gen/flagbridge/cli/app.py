"""The list of commands. Each imports what it needs when it runs, so that all start quickly."""

from typing import Annotated

import typer

from flagbridge.cli import auditing, comparing, inviting, publishing, receiving, reference, writing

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


app.command()(writing.new)
app.command("next")(writing.next_turn)
app.command()(receiving.receive)
app.command()(auditing.check)
app.command()(publishing.build)
app.command()(publishing.serve)
app.command()(publishing.briefs)
app.command()(inviting.invite)
app.command()(auditing.state)
app.command()(comparing.diff)
app.command("import")(writing.import_file)
app.command()(reference.schema)
app.command()(reference.explain)
