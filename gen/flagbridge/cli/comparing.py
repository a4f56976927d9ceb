"""`diff`: what an edit changes downstream."""

import itertools
from typing import TYPE_CHECKING, Annotated

import typer

from flagbridge.cli import output, report
from flagbridge.cli.options import HERE, Folder, Json
from flagbridge.problems import Problem

if TYPE_CHECKING:
    from flagbridge.workbench.comparison import Change, Comparison


def diff(
    folder: Folder = HERE,
    against: Annotated[str, typer.Option(metavar="REV", help="The git revision to compare with.")] = "HEAD",
    as_json: Json = False,
) -> None:
    """Show what the edits since a git revision change, turn by turn."""
    from flagbridge.workbench.comparison import compare

    with output.refusals():
        found = compare(folder, against)
    if as_json:
        report.print_json(
            {
                "against": found.commit,
                "turns": {"was": found.old.last_turn, "now": found.new.last_turn},
                "compared": found.compared if found.compared >= 0 else None,
                "changes": [change._asdict() for change in found.changes],
                "problems": [problem.as_json() for problem in found.new.errors],
            }
        )
    else:
        _tell(found, against)
    if found.new.errors:
        raise typer.Exit(1)


def _turn(number: int) -> str:
    return f"turn {number}" if number else "the set-up"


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


def _problem(problem: Problem) -> None:
    file, line, column, _ = problem.span
    output.say(f"  {file}:{line}:{column}: {problem.message} [{problem.code}]")
    output.say(f"    hint: {problem.hint}")


def _tell(found: "Comparison", against: str) -> None:
    old, new = found.old, found.new
    output.say(f"Against {against} ({found.commit[:8]}), as it was -> as it is now")
    for turn, changes in itertools.groupby(found.changes, lambda change: change.turn):
        output.say()
        output.say(_turn(turn).capitalize(), "bold")
        for change in changes:
            output.say(_line(change))
    closing = []
    if not found.changes and found.compared >= 0:
        closing.append(f"No result changes, up to the end of {_turn(found.compared)}.")
    if old.errors:
        closing.append(
            f"At {against}, {_turn(len(old.positions))} had errors, so the comparison stops there."
        )
    elif new.last_turn > old.last_turn:
        closing.append(f"{_turns(old.last_turn + 1, new.last_turn)} new.")
    elif new.last_turn < old.last_turn and not new.errors:
        closing.append(f"{_turns(new.last_turn + 1, old.last_turn)} gone.")
    for line in ["", *closing] if closing else ():
        output.say(line)
    if new.errors:
        output.say()
        verdict = "is no longer legal" if found.newly_illegal else "has errors"
        output.say(f"{_turn(len(new.positions)).capitalize()} {verdict}", "bold red")
        for problem in new.errors:
            _problem(problem)
        output.say("Mend this and run `flagbridge diff` again to see the rest.")
