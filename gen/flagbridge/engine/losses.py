"""A tabletop battle's recorded result, checked against who was there and applied to their ships."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import TypeVar

from flagbridge.chronicle.battles import Battle, Loss, Side
from flagbridge.chronicle.entities import NEUTRAL, Damage, Ship
from flagbridge.chronicle.events import PrizeTaken
from flagbridge.codes import BAD_VALUE, NOT_IN_BATTLE, WINNER_DESTROYED
from flagbridge.engine.damage import read_damage
from flagbridge.engine.state import CommonState, S
from flagbridge.names import fold, listing
from flagbridge.source import common, ship_entries
from flagbridge.source.fields import Word

SideT = TypeVar("SideT", bound=Side)


@dataclass
class Result:
    winner: str | None
    # By faction.
    losses: dict[str, list[Loss]] = field(default_factory=dict)
    entries: dict[str, common.Losses] = field(default_factory=dict)

    def fate_of(self, ship: Ship) -> Loss | None:
        """The loss that took this ship from its side, if one did."""
        losses = self.losses.get(ship.faction, ())
        return next((loss for loss in losses if loss.ship.id == ship.id and loss.is_total), None)

    def recorded(self, side: SideT) -> SideT:
        losses = tuple(self.losses.get(side.faction, ()))
        return replace(side, losses=losses, lost=sum(loss.is_total for loss in losses))


def read_result(
    state: CommonState, entry: common.Battle, losses: Mapping[Word, common.Losses], sides: Sequence[Side]
) -> Result:
    """Changes nothing. Reports every fault in the losses, and then refuses the entry if there was one."""
    by_faction = {side.faction: side for side in sides}
    audit, result = state.audit, Result(None)
    # Ships that the GM lists as captured, though neutrals count them as destroyed.
    taken: set[str] = set()

    def side_named(name: Word) -> Side:
        faction = state.find_faction(name, or_neutral=True)
        if faction.id not in by_faction:
            hint = f"its sides are {listing(state.factions[side].name for side in by_faction)}"
            raise audit.refuse(NOT_IN_BATTLE, name.span, f"{faction.name} was not in this battle", hint)
        return by_faction[faction.id]

    def read_winner(name: Word) -> None:
        if name.key not in ("draw", *(fold(faction.name) for faction in state.factions.values())):
            known = [*(state.factions[side].name for side in by_faction), "draw"]
            raise audit.unknown(name, f"there is no faction named {name}", known)
        result.winner = None if name.key == "draw" else side_named(name).faction

    def read_loss(side: Side, name: Word, fate: str, damage: ship_entries.Damage | None = None) -> None:
        ship = ship_in(state, side, name)
        listed = result.losses[side.faction]
        if earlier := next((loss for loss in listed if loss.ship.id == ship.id), None):
            message = f"{ship.name} is already listed as {earlier.fate}"
            by_all = any(word.key == "all" for word in result.entries[side.faction].destroyed)
            hint = "`all` takes in every ship: name the destroyed ones instead" if by_all else "list it once"
            if ship.id not in taken or fate != "damaged":
                raise audit.refuse(BAD_VALUE, name.span, message, hint)
            # A prize may be damaged as well.
            listed[listed.index(earlier)] = replace(earlier, damage=_damage(state, ship, damage))
            return
        captor = ""
        if fate == "captured":
            taken.add(ship.id)
            captor = _captor(state, side, result.winner, name)
        if captor == NEUTRAL:
            fate, captor = "destroyed", ""
        listed.append(Loss(ship=ship, fate=fate, damage=_damage(state, ship, damage), captor=captor))

    def read_side(name: Word) -> None:
        side, lost = side_named(name), losses[name]
        result.entries[side.faction], result.losses[side.faction] = lost, []
        lines = [
            *((ship, "destroyed", None) for word in lost.destroyed for ship in _spelt_out(word, side)),
            *((ship, "captured", None) for ship in lost.captured),
            *((ship, "damaged", damage) for ship, damage in lost.damaged.items()),
        ]
        audit.every(lambda line: read_loss(side, *line), lines)

    read_winner(entry.winner)
    audit.every(read_side, losses)
    winner = by_faction[result.winner] if result.winner else None
    if winner and not winner.hidden and all(result.fate_of(ship) for ship in winner.ships):
        message = f"{state.factions[winner.faction].name} cannot have won: it has nothing left in the battle"
        hint = "name the side that held the table, or write `winner: draw`"
        raise state.audit.refuse(WINNER_DESTROYED, entry.winner.span, message, hint)
    return result


def _spelt_out(name: Word, side: Side) -> list[Word]:
    """The names that one in `destroyed` stands for."""
    if name.key != "all" or any(fold(ship.name) == "all" for ship in side.ships):
        return [name]
    return [Word.at(ship.name, name.span) for ship in side.ships]


def ship_in(state: CommonState, side: Side, name: Word) -> Ship:
    faction = state.factions[side.faction]
    present = {fold(ship.name): ship for ship in side.ships}
    if ship := present.get(name.key) or present.get(name.key.removeprefix(f"{fold(faction.name)}/")):
        return ship
    elsewhere = any(fold(ship.name) == name.key for ship in state.ships.values())
    fate = "" if name.key in faction.ships else faction.past_names.ships.get(name.key, "")
    if not (elsewhere or fate):
        known, hint = [ship.name for ship in side.ships], state.reinforcement_hint(name, faction)
        raise state.audit.unknown(name, f"{faction.name} has no ship named {name}", known, hint)
    message = f"{name} was not among {faction.name}'s ships in this battle"
    owner = "" if name.key in faction.ships else state.wrong_owner_hint(name, lambda other: other.ships)
    hint = f"they were {listing(ship.name for ship in side.ships)}"
    raise state.audit.refuse(NOT_IN_BATTLE, name.span, message, hint, *filter(None, [fate or owner]))


def captor_of(side: Side, winner: str | None) -> str | None:
    """Who is credited with any ship that is taken from this side."""
    if len(side.enemies) == 1:
        return side.enemies[0]
    return winner if winner in side.enemies else None


def _captor(state: CommonState, side: Side, winner: str | None, name: Word) -> str:
    if captor := captor_of(side, winner):
        return captor
    enemies = listing((state.factions[enemy].name for enemy in side.enemies), "or")
    message = f"nobody can be credited with capturing {name}"
    hint = f"with no hostile winner it could go to {enemies}; name a winner, or list it as destroyed"
    if not side.enemies:
        hint = "its side is allied to everyone in this battle: take it out of the losses"
    raise state.audit.refuse(BAD_VALUE, name.span, message, hint)


def _damage(state: CommonState, ship: Ship, entry: ship_entries.Damage | None) -> Damage | None:
    remedy = "list it under `destroyed`, or give only the boxes lost in this battle"
    return read_damage(state.audit, ship, entry, remedy) if entry else None


def report_prize(state: CommonState, battle: Battle, was: Ship, prize: Ship) -> None:
    loser = state.factions[was.faction].ref
    state.journal.tell(
        PrizeTaken(faction=prize.faction, ship=prize.ref, was=was.name, loser=loser, battle=battle.ref)
    )


def apply_losses(state: CommonState[S], result: Result, system: str) -> list[tuple[Ship, S]]:
    """Damages, destroys and hands over the ships. Returns each prize as it was and as it is."""
    losses = [loss for listed in result.losses.values() for loss in listed]
    for loss in losses:
        if loss.damage is not None:
            state.update(loss.ship, damage=loss.ship.damage_after(loss.damage))
        if loss.fate in ("destroyed", "dispersed"):
            state.lose(
                state.ships[loss.ship.id], "dispersed" if loss.fate == "dispersed" else "destroyed", system
            )
        elif loss.fate == "captured":
            # Every name is freed before any prize is named, since two namesakes may be exchanged.
            state.strike_off(loss.ship, f"taken by {state.factions[loss.captor].name}")
    return [
        (loss.ship, state.hand_over(state.ships[loss.ship.id], state.factions[loss.captor], prize=True))
        for loss in losses
        if loss.fate == "captured"
    ]
