"""A turn's files as `next` means to leave them. They are played before they are saved."""

import os
from collections.abc import Mapping
from dataclasses import replace

from flagbridge import pipeline
from flagbridge.source import files, tree
from flagbridge.source.turn_editing import edited
from flagbridge.source.writing import inline, rewritten
from flagbridge.workbench import CannotDo, HasErrors, saving
from flagbridge.workbench.opening import Opened, opened_from

Keys = Mapping[str, object]
_ANNEX_HEADING = """\
# What `flagbridge next` has added to this turn. It may hold the other players' secrets, so do not open it.
"""


class UnsavedTurn:
    """Where the GM plays, whatever is added goes in the turn's annex, and not in the GM's own file."""

    def __init__(self, opened: Opened, number: int, file: str, data: bytes, *, is_new: bool) -> None:
        self._opened, self._reader, self.number = opened, pipeline.new_reader(), number
        self.file, self.data, self._is_new = file, data, is_new
        self.is_open = True
        self.rolls: list[Keys] = []
        self.postponements: list[Keys] = []
        # By faction's name. Only an annex is given them this way.
        self.stand_ins: dict[str, list[Keys]] = {}

    def files(self) -> dict[str, bytes]:
        campaign = self._opened.campaign
        old = campaign.annexes.get(self.number)
        if not (campaign.gm_plays or old):
            outcomes = [*self.rolls, *self.postponements]
            return {self.file: edited(self.data, self.file, is_open=self.is_open, outcomes=outcomes)}
        annex = old.at().file if old else saving.free_name(campaign.root, f"turns/{self.number:03}-annex")
        kept = tree.parse(files.read(campaign.root, annex), annex) if old and not self._is_new else None
        return {self.file: edited(self.data, self.file, is_open=self.is_open), annex: self._annex(kept)}

    def _annex(self, kept: tree.Node | None) -> bytes:
        def value(key: str) -> tree.Node | None:
            return kept.get(key) if isinstance(kept, tree.Pairs) else None

        orders = value("orders")
        lines = [
            f"annex: {self.number}",
            f"orders: {rewritten(orders) if orders else inline(self.stand_ins)}",
        ]
        for key, added in (("first_outcomes", self.rolls), ("last_outcomes", self.postponements)):
            old = listed.nodes if isinstance(listed := value(key), tree.Items) else []
            lines += [f"{key}:", *(f"- {each}" for each in (*map(rewritten, old), *map(inline, added)))]
        return (_ANNEX_HEADING + "\n".join(lines) + "\n").encode()

    def played(self, *, rest_hold: bool = False) -> Opened:
        """With `rest_hold`, play does not wait for a missing go. Raises `CannotDo` if it is not legal."""
        campaign = self._reader.read(self._opened.campaign.root, self.files())
        if rest_hold and campaign.turns:
            campaign = replace(campaign, turns=[*campaign.turns[:-1], campaign.turns[-1].as_if_typed()])
        try:
            return opened_from(campaign, gm=self._opened.gm)
        except HasErrors as error:
            cause = next(problem for problem in error.problems if problem.severity == "error")
        why = f"{cause.message}; {cause.hint}"
        if self._opened.is_discreet:
            why = (
                f"its problem is `{cause.code}`. `flagbridge next --gm` says more, and may tell you a secret"
            )
        raise CannotDo(f"{self.file} was not written, since it would not be legal: {why}")

    def save(self) -> None:
        root = self._opened.campaign.root
        exists = {file: os.path.lexists(root / file) for file in self.files()}
        changed = {
            f: data for f, data in self.files().items() if not exists[f] or files.read(root, f) != data
        }
        saving.save(root, changed)
