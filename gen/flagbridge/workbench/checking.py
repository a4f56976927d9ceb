"""Checking a campaign, as `check` does."""

from pathlib import Path
from typing import NamedTuple

from flagbridge import pipeline
from flagbridge.names import as_sentence, counted
from flagbridge.problems import Problem, has_errors
from flagbridge.source.secrets import secrets_in
from flagbridge.workbench import status
from flagbridge.workbench.opening import Opened


class Checked(NamedTuple):
    problems: list[Problem]
    # What to say if there are none.
    verdict: str


def check(root: Path, *, public_repository: bool, gm: bool) -> Checked:
    reader = pipeline.new_reader()
    chronicle, problems = pipeline.check(root, reader, gm=gm)
    if chronicle is None or has_errors(problems):
        return Checked(problems, "")
    if public_repository:
        campaign = reader.read(root)
        exposed = list(secrets_in(campaign, is_finished=chronicle.is_finished))
        problems += exposed if gm else pipeline.discreet(campaign, exposed, known=exposed)
    now = chronicle.now
    checked = "the set-up" if now.is_setup else counted(now.turn - chronicle.setup.turn, "turn")
    verdict = f"No problems in {checked}."
    if now.open:
        verdict += f" Turn {now.turn} is open: `flagbridge status` says what it needs."
    elif chronicle.call and chronicle.call.handed_in:
        verdict += f" {as_sentence(status.progress(Opened(reader.read(root), chronicle, problems, gm)))}"
    return Checked(problems, verdict)
