"""`diff`: what an edit changes downstream."""

import itertools
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from flagbridge.cli import output, report
from flagbridge.cli.options import HERE, Everything, Folder, Json

if TYPE_CHECKING:
    from flagbridge.workbench.comparison import Change, Comparison, Version


def diff(
    folder: Folder = HERE,
    against: Annotated[str, typer.Option(metavar="REV", help="The git revision to compare with.")] = "HEAD",
    as_json: Json = False,
    gm: Everything = False,
) -> None:
    """Show what the edits since a git revision change, turn by turn."""
    from flagbridge.workbench.comparison import compare

    with report.failures(folder):
        found = compare(folder, against, gm=gm)
    if as_json:
        output.print_json(found.as_json())
    else:
        _tell(folder, found, against)
    if found.problems:
        raise typer.Exit(1)


def _turn(version: "Version", number: int) -> str:
    return "the set-up" if number == version.positions[0].turn else f"turn {number}"


def _faulty(version: "Version") -> str:
    return _turn(version, version.reached + 1) if version.positions else "the campaign"


def _turns(first: int, last: int) -> str:
    return f"Turn {last} is" if first == last else f"Turns {first} to {last} are"


def _line(change: "Change") -> str:
    _, kind, name, was, now = change
    shown_was, shown_now = (
        "none" if v is None else f"{v:,}" if isinstance(v, int) else v for v in (was, now)
    )
    if was == now:
        return f"  {kind:<9} {name}: {shown_now}, the same again"
    by = f" ({now - was:+,})" if isinstance(was, int) and isinstance(now, int) else ""
    return f"  {kind:<9} {name}: {shown_was} -> {shown_now}{by}"


def _tell(folder: Path, found: "Comparison", against: str) -> None:
    old, new = found.old, found.new
    output.say(f"Against {against} ({found.commit[:8]}), as it was -> as it is now")
    for turn, changes in itertools.groupby(found.changes, lambda change: change.turn):
        output.say()
        output.say(_turn(new, turn).capitalize(), "bold")
        for change in changes:
            output.say(_line(change))
    closing = []
    if not found.changes and found.compared >= 0:
        closing.append(f"No result changes, up to the end of {_turn(new, found.compared)}.")
    if old.positions and new.positions and old.positions[0].turn != new.positions[0].turn:
        was, now = (version.positions[0].turn + 1 for version in (old, new))
        closing.append(f"The first turn was {was}, and is now {now}.")
    if old.errors:
        closing.append(f"At {against}, {_faulty(old)} had errors, so the comparison stops there.")
    elif new.last_turn > old.last_turn:
        closing.append(f"{_turns(old.last_turn + 1, new.last_turn)} new.")
    elif new.last_turn < old.last_turn and not new.errors:
        closing.append(f"{_turns(new.last_turn + 1, old.last_turn)} gone.")
    for line in ["", *closing] if closing else ():
        output.say(line)
    if new.tallies:
        output.say()
        output.say("Your tallies under `expect` no longer match, starting here", "bold red")
        output.console().print(report.described(folder, new.tallies))
    if new.errors:
        output.say()
        verdict = "is no longer legal" if found.newly_illegal and new.positions else "has errors"
        output.say(f"{_faulty(new).capitalize()} {verdict}", "bold red")
        output.console().print(report.described(folder, new.errors))
        output.say("Mend this and run `flagbridge diff` again to see the rest.")
