"""The ships and officers that one faction knows of, and the ids under which it knows them."""

from dataclasses import replace

from flagbridge.chronicle.battles import Battle, Force, Side
from flagbridge.chronicle.entities import NEUTRAL, UNDAMAGED, Command, Officer, Ref, Ship
from flagbridge.chronicle.record import Position
from flagbridge.names import Ids


class Knowledge:
    """A real id tells a ship's first name and when it was laid down, so every id is made anew here."""

    def __init__(self, viewer: str) -> None:
        self.viewer = viewer
        self._ids = Ids()
        self._aliases: dict[tuple[str, str], str] = {}
        # By real id, as last known.
        self._ships: dict[str, Ship] = {}
        self._officers: dict[str, Officer] = {}
        self._copies: dict[str, tuple[Ship, Ship]] = {}
        self._learned: dict[str, None] = {}
        self._own_before: dict[str, Ship] = {}

    def open_turn(self, position: Position) -> None:
        self._position, self._learned = position, {}

    def alias(self, ref: Ref, place: str = "") -> str:
        key = (ref.kind, ref.id)
        if key not in self._aliases:
            names = [self._position.factions[ref.faction].name] if ref.faction else []
            dated = ref.faction in (self.viewer, NEUTRAL, "")
            names += [place] if place else []
            names += [ref.name] if ref.kind != "battle" else []
            self._aliases[key] = self._ids.mint(ref.kind, *names, turn=self._position.turn if dated else 0)
        return self._aliases[key]

    def vet(self, ref: Ref) -> Ref | None:
        """A mention as this faction would make it. What it cannot name keeps only its kind and faction."""
        if ref.kind == "battle":
            return (
                ref._replace(id=self._aliases["battle", ref.id])
                if ("battle", ref.id) in self._aliases
                else None
            )
        if ref.kind not in ("ship", "officer", "fleet"):
            return ref
        if ref.faction == self.viewer:
            return ref._replace(id=self.alias(ref))
        # A ship that it has just handed over, or an officer whom it has met.
        known = self._own_before.get(ref.id) if ref.kind == "ship" else None
        known_officer = self._officers.get(ref.id) if ref.kind == "officer" else None
        thing = known or known_officer
        return ref._replace(id=thing.id, name=thing.name) if thing else Ref(ref.kind, "", "", ref.faction)

    def own_ref(self, ref: Ref) -> Ref:
        return self.vet(ref) or ref

    def own_command(self, command: Command | None) -> Command | None:
        return command and command._replace(officer=command.officer and self.own_ref(command.officer))

    def ship_id(self, real: str) -> str:
        return self._aliases.get(("ship", real), "")

    def _own_ship(self, ship: Ship) -> Ship:
        original, copy = self._copies.get(ship.id, (None, ship))
        if original is not ship:
            known = self._ships.get(ship.id)
            # A prize does not come with its log.
            built_here = (
                known.launched is not None or known.status == "building" if known else self._born_own(ship)
            )
            copy = replace(ship, id=self.alias(ship.ref))
            if not built_here:
                copy = replace(copy, launched=None, planet="", price=0, paid=0)
            self._copies[ship.id] = (ship, copy)
        self._ships[ship.id] = copy
        return copy

    def _born_own(self, ship: Ship) -> bool:
        return ship.launched in (None, self._position.turn)

    def _foreign_ship(self, ship: Ship, battle: Battle) -> Ship:
        """Its name and design, without the fittings and old damage that only its own sheet shows."""
        worth = tuple(line for line in ship.worth if line.kind != "fitting")
        alias = self.alias(ship.ref, battle.system.name if ship.faction == NEUTRAL else "")
        value = sum(line.points for line in worth)
        return Ship(
            alias,
            ship.name,
            ship.faction,
            ship.design,
            ship.design.mass,
            value,
            worth,
            system=battle.system.id,
            met=battle.turn,
        )

    def witness(self, battle: Battle) -> Battle:
        battle_id = self.alias(battle.ref, battle.system.name)
        sides = tuple(self._side(battle, side) for side in battle.sides)
        chases = tuple(
            each._replace(target=self.own_ref(each.target), by=self.own_ref(each.by))
            for each in battle.interceptions
        )
        return replace(battle, id=battle_id, sides=sides, interceptions=() if battle.due else chases)

    def _side(self, battle: Battle, side: Side) -> Side:
        own = side.faction == self.viewer
        if battle.due and not own:
            contacts = (
                Force(None, (), strength) for strength in sorted(force.strength for force in side.forces)
            )
            return Side(
                side.faction,
                tuple(contacts),
                enemies=side.enemies,
                budget=side.budget,
                awaits_garrison=side.awaits_garrison,
                hidden=True,
            )
        # The order in which a foreign fleet lists its ships is its own affair.
        listed = side.ships if own else sorted(side.ships, key=lambda ship: ship.name)
        ships = {
            ship.id: self._own_ship(ship) if own else self._foreign_ship(ship, battle) for ship in listed
        }
        forces = [
            Force(
                force.fleet and self.own_ref(force.fleet),
                tuple(ships[real] for real in ships if real in {ship.id for ship in force.ships}),
                force.strength,
                self.own_command(force.command) if own else None,
            )
            for force in side.forces
        ]
        officers = {
            officer.id: replace(
                officer,
                id=self.alias(officer.ref),
                ship=ships[officer.ship].id,
                commissioned=officer.commissioned if own else None,
                met=None if own else battle.turn,
            )
            for officer in (side.officers if own else sorted(side.officers, key=lambda officer: officer.name))
        }
        seen = replace(
            side,
            forces=tuple(
                forces if own else sorted(forces, key=lambda force: [ship.name for ship in force.ships])
            ),
            officers=tuple(officers.values()),
            losses=tuple(replace(loss, ship=ships[loss.ship.id]) for loss in side.losses),
            fates=tuple(
                fate._replace(officer=officers[fate.officer.id].ref, ship=ships[fate.ship.id].ref)
                for fate in sorted(side.fates, key=lambda fate: fate.officer.name)
            ),
            sensors=side.sensors if own else None,
            shared_sensors=side.shared_sensors if own else None,
            disguises=tuple(each._replace(ship=ships[each.ship].id) for each in side.disguises if own),
        )
        if not battle.due:
            self._remember(battle, side, ships, officers)
        return seen

    def _remember(
        self, battle: Battle, side: Side, ships: dict[str, Ship], officers: dict[str, Officer]
    ) -> None:
        captors = {}
        for loss in side.losses:
            ship = ships[loss.ship.id]
            ship = replace(ship, damage=ship.damage.after(loss.damage or UNDAMAGED))
            if loss.captor:
                ship = replace(
                    ship, faction=loss.captor, upkeep=None, met=battle.turn, system=battle.system.id
                )
            elif loss.fate != "damaged":
                ship = replace(ship, ended=battle.turn, system=battle.system.id)
                ship = replace(ship, status="dispersed" if loss.fate == "dispersed" else "destroyed")
            ships[loss.ship.id], captors[loss.ship.id] = ship, loss.captor
        for ref, fate, carrier in side.fates:
            if fate == "rescued":
                officers[ref.id] = replace(officers[ref.id], ship=ships[carrier.id].id)
            else:
                held_by = captors[carrier.id] if fate == "captured" else ""
                gone = replace(officers[ref.id], ship="", held_by=held_by, ended=battle.turn)
                officers[ref.id] = replace(gone, status="captured" if held_by else "killed")
        self._ships.update(ships)
        self._officers.update(officers)
        self._learned.update(dict.fromkeys(ships))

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
                self._ships[real] = replace(self._ships[real], faction=taker, upkeep=None, met=position.turn)
                self._learned[real] = None
        self._own_before = {real: ship for real, ship in own.items() if ship.ended is None}
        foreign = [self._ships[real] for real in self._learned if real not in own]
        return {ship.id: ship for ship in sorted((*own.values(), *foreign), key=lambda ship: ship.id)}

    def officers(self) -> dict[str, Officer]:
        for real, officer in self._position.officers.items():
            known = self._officers.get(real)
            if officer.faction == self.viewer:
                # Who holds a prisoner now is the captor's secret.
                held_by = (known.held_by if known else "") if officer.held_by else ""
                since = known.commissioned if known else officer.commissioned
                since = since if known or since == self._position.turn else None
                self._officers[real] = replace(
                    officer,
                    id=self.alias(officer.ref),
                    ship=self.ship_id(officer.ship),
                    held_by=held_by,
                    commissioned=since,
                )
            elif self.viewer == officer.held_by or (known and self.viewer in (known.faction, known.held_by)):
                # A prisoner of its own, or someone whom it has just handed over.
                self._officers[real] = replace(
                    officer,
                    id=self.alias(officer.ref),
                    ship="",
                    commissioned=None,
                    met=known.met if known and officer.held_by else self._position.turn,
                )
        return {officer.id: officer for officer in self._officers.values()}
