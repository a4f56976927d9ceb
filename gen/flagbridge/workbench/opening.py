"""A campaign that has been read and played, for the commands that go on to change it."""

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
    """Raises `HasErrors` if the set-up or a played turn has any."""
    reader = reader or pipeline.new_reader()
    chronicle, problems = pipeline.play(root, reader=reader)
    if chronicle is None or has_errors(problems):
        raise HasErrors(problems)
    return Opened(reader.read(root), chronicle, problems)
