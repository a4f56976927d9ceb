"""Starting a campaign, with a default for whatever the GM leaves open."""

import random
from pathlib import Path

from flagbridge.workbench import founding, install_source
from flagbridge.workbench.install_source import InstallSource


def start(
    root: Path, rules: str, players: int, seed: int | None, title: str, source: str | None, style: str
) -> InstallSource:
    """Writes the new campaign's files, and returns where it will install Flagbridge from."""
    origin = install_source.of_this_copy() if source is None else install_source.as_given(source, root)
    name = root.resolve().name.replace("-", " ").replace("_", " ")
    title = title or (name.title() if name.islower() else name)
    seed = random.randrange(100_000) if seed is None else seed
    founding.write_new(root, founding.starter_files(rules, title, players, seed, origin, style))
    return origin
