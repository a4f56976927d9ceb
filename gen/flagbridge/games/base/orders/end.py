"""The outcome `end`."""

from typing import Annotated

from pydantic import Field

from flagbridge.chronicle.position import Position
from flagbridge.codes import BAD_VALUE
from flagbridge.engine.closing import Victory, declare_winners, on_standing
from flagbridge.engine.state import CommonState
from flagbridge.games.base.acts import Outcome
from flagbridge.problems import ProblemError
from flagbridge.source.fields import Name, Some, one_of


class End(Outcome):
    """Ends the campaign after this turn. `declared` needs `winner`, one faction or several. With
    `agreed` the rules pick the winner.
    """

    verb = "end"
    sequence = 900
    shape = "{end: agreed}"
    tabletop_only = False
    end: Annotated[str, one_of("agreed", "declared")] = Field(description="`agreed` or `declared`")
    winner: Some[Name] = Field(default_factory=list)

    @property
    def undoing(self) -> str:
        return "remove the `end` before it"

    def check(self) -> None:
        super().check()
        if self.end == "declared" and not self.winner:
            raise ProblemError("missing-key", self.at("end"), "a declared end needs a `winner`", "add one")
        if self.end == "agreed" and self.winner:
            message = "in an agreed end the rules decide the winner"
            raise ProblemError("bad-value", self.at("winner"), message, "remove it, or write `end: declared`")

    def apply(self, state: CommonState) -> None:
        if state.ending:
            message = f"this turn already has an `end`, on line {state.ending.at().line}"
            raise state.audit.refuse(BAD_VALUE, self.at("end"), message, "keep one of the two")
        self._named_winners(state)
        state.ending = self

    def conclude(self, state: CommonState, position: Position) -> None:
        def declare(state: CommonState, _: End) -> None:
            victory = (
                Victory(self._named_winners(state), "declared") if self.winner else on_standing(position)
            )
            declare_winners(state, victory, self.end)

        state.carry_out(self, declare)

    def _named_winners(self, state: CommonState) -> list[str]:
        """Asked again when the turn is over, since one may have left in it."""
        winners = []
        for name in self.winner:
            if (faction := state.find_faction(name)).eliminated:
                message = f"{faction.name} has been eliminated, and cannot win"
                raise state.audit.refuse(BAD_VALUE, name.span, message, "name a player still in the game")
            winners.append(faction.id)
        return winners
