"""What a departure and a move within a sector share: the ships that leave a star."""

from collections.abc import Iterable
from typing import Annotated

from pydantic import Field

from flagbridge.chronicle.entities import Ship
from flagbridge.codes import BAD_VALUE, ENGAGED, NO_FTL, NOT_TOGETHER, READING
from flagbridge.engine.audit import Obstacle
from flagbridge.engine.faction import FactionState
from flagbridge.games.ad4000.codes import NONE_LEFT_TO_SEND, ONE_DEPARTURE
from flagbridge.games.ad4000.rules.state import Ships, Star, State
from flagbridge.games.base.acts import Order
from flagbridge.names import counted, listing
from flagbridge.problems import ProblemError, Span
from flagbridge.source.fields import Word, one_or_more, read_by, read_name, read_number
from flagbridge.source.tree import Scalar

# A ship may be named `12`, so only the game's house rules can say whether this is a number or a name.
Party = Annotated[
    list[Word],
    read_by(
        lambda node: [read_name(each) for each in one_or_more(node)], {"type": ["integer", "string", "array"]}
    ),
]


class Leaving(Order):
    tabletop_only = False

    ships: Party = Field([], description="A number in classic games, names in tabletop; by default all")
    except_: Party = Field([], alias="except", description="Those that stay")

    def check(self) -> None:
        super().check()
        if self.gives("ships") and self.gives("except"):
            message = "`ships` says who goes and `except` who stays"
            raise ProblemError("bad-value", self.at("except"), message, "give only one of them")

    def leave(self, state: State, faction: FactionState, star: Star, where: Span) -> Ships:
        """Checks that its ships may go, and takes them from their star."""
        audit = state.audit
        if faction.id not in star.fleets:
            held = listing((each.name for each in state.stars.values() if faction.id in each.fleets), "or")
            hint = f"it can leave from {held}" if held else "it has no ships on the board"
            raise audit.refuse(NOT_TOGETHER, where, f"{faction.name} has no ships at {star.name}", hint)
        if enemy := enemy_problem(state, faction, star):
            raise audit.refuse(enemy.code, where, enemy.message, enemy.hint)
        key, words = ("except", self.except_) if self.except_ else ("ships", self.ships)
        there = star.fleets[faction.id]
        if not words:
            ships = Ships() if self.gives("ships") else Ships(list(there.named), there.counters)
        elif state.classic:
            ships = _counters(state, faction, star, key, words, self.at(key))
        else:
            ships = _named(state, faction, star, key, words)
        if not ships:
            code = NONE_LEFT_TO_SEND if key == "except" else BAD_VALUE
            raise audit.refuse(
                code, self.at(key), "this order sends no ships", "leave the key out to send them all"
            )
        if first := state.departed.get(faction.id):
            message = f"{faction.name} has already made this turn's departure, on line {first.line}"
            audit.breach(
                ONE_DEPARTURE, self.at(self.verb), message, "put one off to next turn; a `move` counts too"
            )
        state.departed.setdefault(faction.id, self.at())
        audit.allows(drive_problem(state.ships_of(ships)), self.at(key, self.verb))
        return state.take(star, faction.id, ships.named, ships.counters)


def enemy_problem(state: State, faction: FactionState, star: Star) -> Obstacle | None:
    if enemies := listing(state.factions[each].name for each in state.enemies_at(star, faction.id)):
        hint = "the ships there must fight it first, and can leave next turn"
        return Obstacle(ENGAGED, f"a battle with {enemies} is due at {star.name}", hint)
    return None


def drive_problem(ships: Iterable[Ship]) -> Obstacle | None:
    if stuck := [ship.name for ship in ships if not ship.ftl]:
        hint = f"leave such ships behind with `except: [{', '.join(stuck)}]`"
        return Obstacle(NO_FTL, f"{listing(stuck)} cannot leave without a working FTL drive", hint)
    return None


def _counters(
    state: State, faction: FactionState, star: Star, key: str, words: list[Word], span: Span
) -> Ships:
    there = len(star.fleets[faction.id])
    try:
        number = read_number(Scalar(span, " ".join(words)))
    except ProblemError as error:
        hint = "in a classic game ships are counters: write how many"
        raise state.audit.refuse(READING[error.problem.code], span, error.problem.message, hint) from None
    if number > there:
        message = f"{faction.name} has {counted(there, 'ship')} at {star.name}, not {number:,}"
        raise state.audit.refuse(NOT_TOGETHER, span, message, f"write {there} or fewer")
    return Ships(counters=number if key == "ships" else there - number)


def _named(state: State, faction: FactionState, star: Star, key: str, words: list[Word]) -> Ships:
    there = star.fleets[faction.id]
    chosen: dict[str, None] = {}

    def choose(name: Word) -> None:
        if name.isdigit() and name.key not in faction.ships:
            hint = f"name them; at {star.name} are {listing(ship.name for ship in state.ships_of(there))}"
            raise state.audit.refuse(
                BAD_VALUE, name.span, "in a tabletop game ships go by name, not number", hint
            )
        ship = state.find_ship(faction, name)
        if ship.id not in there.named:
            hint = f"the ships there are {listing(each.name for each in state.ships_of(there))}"
            raise state.audit.refuse(NOT_TOGETHER, name.span, f"{ship.name} is not at {star.name}", hint)
        chosen[ship.id] = None

    state.audit.every(choose, words)
    return Ships(list(chosen) if key == "ships" else [ship for ship in there.named if ship not in chosen])
