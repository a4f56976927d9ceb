"""The officers that one faction knows of, and what else it learns in a battle."""

from dataclasses import replace

from flagbridge.chronicle import battles, knowledge
from flagbridge.chronicle.entities import NEUTRAL, Ref
from flagbridge.chronicle.secrecy import Access
from flagbridge.games.jump_lanes.records import Battle, Fate, Interception, Officer, Position, Side


class Knowledge(knowledge.Knowledge):
    def __init__(self, viewer: str) -> None:
        super().__init__(viewer)
        # By real id, as last known.
        self._officers: dict[str, Officer] = {}
        # By real id, the id of each battle in which it commands the neutrals. These are not aliases, since
        # an event must not name a battle of which this faction had only the briefing.
        self._commanded: dict[str, str] = {}

    def foreign_name(self, ref: Ref) -> Ref | None:
        if ref.kind == "officer" and ref.id in self._officers:
            return self._officers[ref.id].ref
        return super().foreign_name(ref)

    def witness(self, battle: battles.Battle) -> Battle:
        seen = super().witness(battle)
        assert isinstance(battle, Battle) and isinstance(seen, Battle)
        if battle.due:
            return seen
        return replace(seen, interceptions=tuple(map(self._own_sum, battle.interceptions)))

    def command(self, battle: battles.Battle) -> Battle:
        """A battle that is due, as the neutrals know it. Nothing of it is remembered."""
        assert isinstance(battle, Battle)
        if battle.id not in self._commanded:
            names = (battle.system.name, NEUTRAL, battle.kind)
            self._commanded[battle.id] = self._ids.mint("battle", *names, turn=battle.turn)
        sides = (
            self._neutrals(each) if each.faction == NEUTRAL else self._contacts(each) for each in battle.sides
        )
        return self.copy(battle, Access.ONLOOKER, id=self._commanded[battle.id], sides=tuple(sides))

    def _neutrals(self, side: Side) -> Side:
        """Their ships and fleets have no ids, which would tell when the garrison was raised."""
        forces = (
            self.copy(
                force,
                Access.OWNER,
                fleet=force.fleet and force.fleet._replace(id=""),
                ships=tuple(self.copy(ship, Access.OWNER, id="") for ship in force.ships),
            )
            for force in side.forces
        )
        # A disguise would name its ship by its real id.
        return self.copy(side, Access.OWNER, forces=tuple(forces), disguises=())

    def _own_sum(self, real: Interception) -> Interception:
        seen = self.copy(real, Access.ONLOOKER)
        if real.by.faction == self.viewer:
            return replace(
                seen, roll=real.roll, speed=real.speed, fighters=real.fighters, endurance=real.endurance
            )
        if real.target.faction == self.viewer:
            return replace(seen, evasion=real.evasion, thrust=real.thrust)
        return seen

    def meet(self, battle: battles.Battle, side: battles.Side) -> Side:
        seen = super().meet(battle, side)
        assert isinstance(side, Side) and isinstance(seen, Side)
        own = side.faction == self.viewer
        officers = {
            officer.id: self.copy(
                officer,
                Access.MAKER if own else Access.ONLOOKER,
                id=self.alias(officer.ref),
                ship=self.ship_id(officer.ship),
                met=None if own else battle.turn,
            )
            for officer in (side.officers if own else sorted(side.officers, key=lambda officer: officer.name))
        }
        fates = tuple(
            Fate(officers[officer.id].ref, fate, ship._replace(id=self.ship_id(ship.id)))
            for officer, fate, ship in sorted(side.fates, key=lambda fate: fate.officer.name)
        )
        if not battle.due:
            self._officers.update(officers)
            for fate in side.fates:
                officer = officers[fate.officer.id]
                self._officers[fate.officer.id] = self._after(fate, officer, side, battle.turn)
        disguises = tuple(each._replace(ship=self.ship_id(each.ship)) for each in seen.disguises)
        return replace(seen, officers=tuple(officers.values()), fates=fates, disguises=disguises)

    def _after(self, fate: Fate, officer: Officer, side: Side, turn: int) -> Officer:
        if fate.fate == "rescued":
            return replace(officer, ship=self.ship_id(fate.ship.id))
        if fate.fate == "captured":
            captor = next(loss.captor for loss in side.losses if loss.ship.id == fate.ship.id)
            return replace(officer, status="captured", ship="", held_by=captor, ended=turn)
        return replace(officer, status="killed", ship="", ended=turn)

    def officers(self, position: Position) -> dict[str, Officer]:
        for real, officer in position.officers.items():
            known = self._officers.get(real)
            if officer.faction == self.viewer:
                self._officers[real] = self._own_officer(officer, known, position)
            elif self.viewer == officer.held_by or (known and self.viewer in (known.faction, known.held_by)):
                # A prisoner of its own, or someone whom it has just handed over.
                met = known.met if known and officer.held_by else position.turn
                self._officers[real] = self.copy(
                    officer, Access.ONLOOKER, id=self.alias(officer.ref), held_by=officer.held_by, met=met
                )
        return {officer.id: officer for officer in self._officers.values()}

    def _own_officer(self, officer: Officer, known: Officer | None, position: Position) -> Officer:
        commissioned_here = known.commissioned is not None if known else officer.commissioned == position.turn
        captor = known.held_by if known else officer.held_by if position.is_setup else ""
        return self.copy(
            officer,
            Access.MAKER if commissioned_here else Access.OWNER,
            id=self.alias(officer.ref),
            ship=self.ship_id(officer.ship),
            # It knows who took a prisoner, but not who holds them now.
            held_by=captor if officer.held_by else "",
        )
