"""The outcome `damage`."""

from pydantic import Field

from flagbridge.chronicle.entities import Damage, Ref
from flagbridge.chronicle.events import SMALL_NEWS, Event, Section, event
from flagbridge.chronicle.secrecy import Own
from flagbridge.engine.damage import read_damage
from flagbridge.engine.state import CommonState
from flagbridge.games.base.acts import Outcome
from flagbridge.problems import ProblemError
from flagbridge.source.fields import Name
from flagbridge.source.ship_entries import DamageKeys


@event
class Damaged(Event):
    """Outside a battle."""

    kind = "damaged"
    section = Section.ACTION
    weight = SMALL_NEWS + 20

    ship: Own[Ref]
    hit: Own[Damage]
    reason: Own[str]


class Harm(Outcome, DamageKeys):
    """Harms it outside a battle, with one or more of the keys of a ship's damage."""

    verb = "damage"
    shape = "{damage: SHIP, hull_lost: BOXES, reason: TEXT}"
    damage: Name = Field(description="a ship or base")

    def check(self) -> None:
        super().check()
        if self.given().keys().isdisjoint(DamageKeys.model_fields):
            message = f"this does not say what {self.damage} lost"
            raise ProblemError("missing-key", self.at("damage"), message, "add it, as in `hull_lost: 4`")

    def apply(self, state: CommonState) -> None:
        ship = state.find_any_ship(self.damage)
        hit = read_damage(state.audit, ship, self, "give fewer; to remove a player's ship, `scrap` it")
        state.update(ship, damage=ship.damage_after(hit))
        state.journal.tell(Damaged(faction=ship.faction, ship=ship.ref, hit=hit, reason=self.reason))
