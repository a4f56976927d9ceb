"""A campaign that has been read and played, for the commands that need one with no errors."""

from pathlib import Path
from typing import NamedTuple

from flagbridge import pipeline
from flagbridge.chronicle.record import Chronicle
from flagbridge.problems import Problem, has_errors
from flagbridge.source.campaign import Campaign, Reader
from flagbridge.workbench import HasErrors


class Opened(NamedTuple):
    campaign: Campaign
    chronicle: Chronicle
    # Warnings, and errors in orders that are not yet played.
    problems: list[Problem]


def open_campaign(root: Path, reader: Reader | None = None) -> Opened:
    """Reads and plays a campaign. Raises `HasErrors` if the set-up or a played turn has any."""
    reader = reader or pipeline.new_reader()
    chronicle, problems = pipeline.play(root, reader=reader)
    if chronicle is None or has_errors(problems):
        raise HasErrors(problems)
    return Opened(reader.read(root), chronicle, problems)


def reopened(root: Path, reader: Reader) -> Opened | None:
    """The campaign once a command has changed it. None if it now has errors, even in unplayed orders."""
    try:
        opened = open_campaign(root, reader)
    except HasErrors:
        return None
    return None if any(problem.severity == "error" for problem in opened.problems) else opened


def played_through(root: Path, turn: int | None) -> Chronicle:
    """Plays as far as that turn, or to the last. Raises `HasErrors`, or `NoSuchView` for a turn it lacks."""
    chronicle, problems = pipeline.play(root, turn)
    if chronicle is None or has_errors(problems):
        raise HasErrors(problems)
    if turn is not None:
        chronicle.at(turn)
    return chronicle
