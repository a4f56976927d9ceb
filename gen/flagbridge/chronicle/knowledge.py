"""The ships and battles that one faction knows of, and the ids under which it knows them."""

from dataclasses import replace
from typing import Any, TypeVar

from flagbridge.chronicle.battles import Battle, Force, Side
from flagbridge.chronicle.entities import NEUTRAL, UNDAMAGED, Ref, Ship
from flagbridge.chronicle.position import Position
from flagbridge.chronicle.secrecy import Access, Record, fields_known
from flagbridge.names import Ids

R = TypeVar("R", bound=Record)
# Most values are of these types, which hold no mention and no record.
_PLAIN = frozenset([str, int, bool, type(None)])
_NAMED_BY_ALL = ("faction", "system", "design")


class Knowledge:
    """A real id tells a ship's first name and when it was laid down, so every id is made anew here."""

    def __init__(self, viewer: str) -> None:
        self.viewer = viewer
        self._ids = Ids()
        self._aliases: dict[tuple[str, str], str] = {}
        # By real id, as last known.
        self._ships: dict[str, Ship] = {}
        # Each of its own ships, and the copy made of it, which serves until the ship changes.
        self._copies: dict[str, tuple[Ship, Ship]] = {}
        self._learned: dict[str, None] = {}
        self._own_before: dict[str, Ship] = {}

    def open_turn(self, position: Position) -> None:
        self._position, self._learned = position, {}

    def access_to(self, owner: str) -> Access:
        return Access.OWNER if owner == self.viewer else Access.ONLOOKER

    def copy(self, real: R, access: Access, **known: Any) -> R:
        """A new record, from the fields that `access` allows and from what is `known` in their place."""
        for name in fields_known(real, access):
            if name not in known:
                value = getattr(real, name)
                known[name] = value if type(value) in _PLAIN else self._as_known(value, access)
        return type(real)(**known)

    def _as_known(self, value: Any, access: Access) -> Any:
        if isinstance(value, tuple):
            if isinstance(value, Ref):
                return self.mention(value)
            parts = [part if type(part) in _PLAIN else self._as_known(part, access) for part in value]
            return tuple(parts) if type(value) is tuple else type(value)(*parts)
        return self.copy(value, access) if isinstance(value, Record) else value

    def alias(self, ref: Ref, place: str = "") -> str:
        key = (ref.kind, ref.id)
        if key not in self._aliases:
            names = [self._position.factions[ref.faction].name] if ref.faction else []
            dated = ref.faction in (self.viewer, NEUTRAL, "") and not self._position.is_setup
            names += [place] if place else []
            names += [ref.name] if ref.kind != "battle" else []
            self._aliases[key] = self._ids.mint(ref.kind, *names, turn=self._position.turn if dated else 0)
        return self._aliases[key]

    def mention(self, ref: Ref) -> Ref | None:
        """A mention as this faction would make it. What it cannot name keeps only its kind and faction."""
        if ref.kind in _NAMED_BY_ALL:
            return ref
        if ref.kind == "battle":
            seen_as = self._aliases.get(("battle", ref.id))
            return ref._replace(id=seen_as) if seen_as else None
        if ref.faction == self.viewer:
            return ref._replace(id=self.alias(ref))
        known = self.foreign_name(ref)
        return ref._replace(id=known.id, name=known.name) if known else Ref(ref.kind, "", "", ref.faction)

    def foreign_name(self, ref: Ref) -> Ref | None:
        """What it calls another faction's thing in an event: only a ship that it has just handed over."""
        ship = self._own_before.get(ref.id) if ref.kind == "ship" else None
        return ship.ref if ship else None

    def id_of(self, real: Ref) -> str:
        """The id that this faction would know it by. What lies open to all keeps its own."""
        if alias := self._aliases.get((real.kind, real.id)):
            return alias
        taken = any(kind == real.kind and alias == real.id for (kind, _), alias in self._aliases.items())
        return "" if taken else real.id

    def ship_id(self, real: str) -> str:
        return self._aliases.get(("ship", real), "")

    def _own_ship(self, ship: Ship) -> Ship:
        original, copy = self._copies.get(ship.id, (None, ship))
        if original is not ship:
            access = Access.MAKER if self._built_here(ship) else Access.OWNER
            copy = self.copy(ship, access, id=self.alias(ship.ref))
            self._copies[ship.id] = (ship, copy)
        self._ships[ship.id] = copy
        return copy

    def _built_here(self, ship: Ship) -> bool:
        if known := self._ships.get(ship.id):
            return known.launched is not None or known.status == "building"
        return ship.launched in (None, self._position.turn)

    def _foreign_ship(self, ship: Ship, battle: Battle) -> Ship:
        """Its figures are its design's, without the fittings that only its own sheet shows."""
        worth = tuple(item for item in ship.worth if not item.fitting)
        return self.copy(
            ship,
            Access.ONLOOKER,
            id=self.alias(ship.ref, battle.system.name if ship.faction == NEUTRAL else ""),
            mass=ship.design.mass,
            value=sum(item.points for item in worth),
            worth=worth,
            system=battle.system.id,
            met=battle.turn,
        )

    def witness(self, battle: Battle) -> Battle:
        battle_id = self.alias(battle.ref, battle.system.name)
        sides = tuple(
            self._contacts(side) if battle.due and side.faction != self.viewer else self.meet(battle, side)
            for side in battle.sides
        )
        return self.copy(battle, Access.ONLOOKER, id=battle_id, sides=sides)

    def _contacts(self, side: Side) -> Side:
        forces = sorted(side.forces, key=lambda force: (force.fleet is None, force.strength))
        contacts = tuple(self.copy(force, Access.ONLOOKER) for force in forces)
        return self.copy(side, Access.ONLOOKER, forces=contacts, hidden=True)

    def meet(self, battle: Battle, side: Side) -> Side:
        """A side as this faction saw it on the table."""
        own, access = side.faction == self.viewer, self.access_to(side.faction)
        # The order in which a foreign side lists its fleets and ships is its own affair.
        listed = side.ships if own else sorted(side.ships, key=lambda ship: ship.name)
        ships = {
            ship.id: self._own_ship(ship) if own else self._foreign_ship(ship, battle) for ship in listed
        }

        def seen(force: Force) -> Force:
            members = {ship.id for ship in force.ships}
            return self.copy(force, access, ships=tuple(ships[real] for real in ships if real in members))

        forces = [seen(force) for force in side.forces]
        if not own:
            forces.sort(key=lambda force: [ship.name for ship in force.ships])
        losses = tuple(self.copy(loss, access, ship=ships[loss.ship.id]) for loss in side.losses)
        if not battle.due:
            self._remember(battle, side, ships)
        return self.copy(side, access, forces=tuple(forces), losses=losses)

    def _remember(self, battle: Battle, side: Side, ships: dict[str, Ship]) -> None:
        self._ships.update(ships)
        self._learned.update(dict.fromkeys(ships))
        for loss in side.losses:
            ship = ships[loss.ship.id]
            ship = replace(ship, damage=ship.damage_after(loss.damage or UNDAMAGED))
            if loss.captor:
                ship = replace(ship.passed_to(loss.captor), met=battle.turn, system=battle.system.id)
            elif loss.is_total:
                ship = replace(ship, ended=battle.turn, system=battle.system.id)
                ship = replace(ship, status="dispersed" if loss.fate == "dispersed" else "destroyed")
            self._ships[loss.ship.id] = ship

    def ships(self) -> dict[str, Ship]:
        """Its own ships, and those of which it learned something this turn."""
        position = self._position
        own = {
            real: self._own_ship(ship) for real, ship in position.ships.items() if ship.faction == self.viewer
        }
        for real in (*self._own_before, *self._learned):
            if real not in own and self._ships[real].faction == self.viewer:
                # Given away, or surrendered.
                taker = position.ships[real].faction
                self._ships[real] = replace(self._ships[real].passed_to(taker), met=position.turn)
                self._learned[real] = None
        self._own_before = {real: ship for real, ship in own.items() if ship.ended is None}
        foreign = [self._ships[real] for real in self._learned if real not in own]
        return {ship.id: ship for ship in sorted((*own.values(), *foreign), key=lambda ship: ship.id)}
