"""The dice that `next` rolls. A replay never rolls: it reads what `next` wrote down."""

import hmac
import secrets
from pathlib import Path

from flagbridge.source import files
from flagbridge.workbench import saving

FILE = "dice.txt"
_HEADING = "# The seed of each turn's dice, so that writing a turn again rolls the same ones."


class Dice:
    """A turn's seed is drawn only once its orders are in, so nobody can have foreseen a roll."""

    def __init__(self, root: Path, turn: int) -> None:
        self._root, self._prefix = root, f"turn {turn}: "
        self._seed = next((line for line in files.lines_of(root, FILE) if line.startswith(self._prefix)), "")

    def roll(self, label: str) -> int:
        """From 1 to 6, and always the same for that label in this turn."""
        if not self._seed:
            self._seed = self._prefix + secrets.token_hex(16)
            earlier = [line for line in files.lines_of(self._root, FILE) if line.startswith("turn ")]
            saving.save(self._root, {FILE: "\n".join([_HEADING, *earlier, self._seed, ""]).encode()})
        return int.from_bytes(hmac.digest(self._seed.encode(), label.encode(), "sha256")) % 6 + 1
