"""Checking a campaign, as `check` does."""

from pathlib import Path

from flagbridge import pipeline
from flagbridge.chronicle.record import Chronicle
from flagbridge.problems import Problem, has_errors
from flagbridge.source.secrets import secrets_in


def check(root: Path, *, public_repository: bool) -> tuple[Chronicle | None, list[Problem]]:
    reader = pipeline.new_reader()
    chronicle, problems = pipeline.check(root, reader)
    if public_repository and chronicle and not has_errors(problems):
        problems += secrets_in(reader.read(root), is_finished=chronicle.is_finished)
    return chronicle, problems
