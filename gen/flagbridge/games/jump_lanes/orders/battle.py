"""The outcome `battle`."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from pydantic import Field

from flagbridge.chronicle.battles import Loss
from flagbridge.chronicle.entities import NEUTRAL, Ref
from flagbridge.chronicle.events import BattleFought, Consequence, event
from flagbridge.chronicle.secrecy import Own
from flagbridge.codes import BATTLE_NEEDLESS, NOT_TOGETHER
from flagbridge.engine import losses, results
from flagbridge.engine.losses import Result
from flagbridge.games.jump_lanes import records
from flagbridge.games.jump_lanes.codes import BASES_REMAIN, GARRISON_MISSING
from flagbridge.games.jump_lanes.entries import Zone
from flagbridge.games.jump_lanes.records import Side
from flagbridge.games.jump_lanes.rules import (
    engagements,
    lookup,
    making_way,
    neutrals,
    officers,
    postponement,
)
from flagbridge.games.jump_lanes.rules.engagements import Engagement, driven_out
from flagbridge.games.jump_lanes.rules.state import JumpBack, State, System
from flagbridge.games.jump_lanes.rules.waiting import LocalOutcome, Wait
from flagbridge.names import listing
from flagbridge.source import common
from flagbridge.source.fields import ByName, Name, Some, Word


@event
class FellBack(Consequence):
    kind = "fall_back"

    fleet: Own[Ref]
    system: Own[Ref]
    # Where it must jump back to.
    to: Own[Ref | None]


class Losses(common.Losses):
    """What one side lost."""

    killed: Some[Name] = Field([], description="In jump-lanes, officers' names")
    rescued: ByName[Name] = Field(
        {}, description="In jump-lanes, each officer's name, with the ship that rescued them"
    )


class Battle(common.Battle, LocalOutcome):
    """A result from the table."""

    sequence = 10

    zone: Zone | None = None
    joined: Some[Name] = Field(default_factory=list)
    losses: ByName[Losses] = Field(default_factory=dict)

    def creates(self) -> Sequence[str]:
        return [name for lost in self.losses.values() for name in lost.creates()]

    def apply(self, state: State) -> None:
        system = lookup.system(state, self.battle)
        results.check_number(state, self, system.id)
        engagement = self._engagement(state, system)
        sides = engagements.sides_of(state, engagement)
        self._check_needed(state, engagement, sides)
        result, sides = self.read(state, engagement.kind, sides)

        battle = replace(
            engagements.record(state, engagement, sides),
            title=self.title,
            winner=result.winner,
            writeup=self.writeup,
        )
        state.battles.append(battle)
        state.journal.tell(
            BattleFought(battle=battle.ref, system=system.ref),
            also=state.with_allies(side.faction for side in sides),
        )
        system.chases = []
        if engagement.kind == "inner":
            postponement.note_fought(state, system)
        self._apply_result(state, engagement, battle, result)
        if engagement.chases:
            postponement.note_chase_fought(state, system)

    def read(self, state: State, kind: str, sides: Sequence[Side]) -> tuple[Result, list[Side]]:
        """The result, and the sides as it leaves them. Changes nothing."""
        result = losses.read_result(state, self, self.losses, sides)
        winners = [side.faction for side in sides if result.winner and result.winner not in side.enemies]
        for side in driven_out(kind, sides, result.winner):
            self._drive_out(state, side, result)
        decided = [replace(result.recorded(side), won=side.faction in winners) for side in sides]
        return result, state.audit.every(partial(_with_fates, state, result), decided)

    def wait(self, state: State) -> Wait:
        system = state.systems.get(self.battle.key)
        if system is None:
            return Wait(None)
        if any(lookup.unrecorded_defence(state, name) is system for name in self.joined):
            state.awaiting_garrison.setdefault(
                system, [fleet for fleet in system.fleets if fleet.zone == "rim"]
            )
            return Wait(system, is_needed=True)
        if self.number and self.number > results.next_number(state, system.id):
            return Wait(system, is_needed=True)
        is_inner = not system.chases and self.zone != "rim"
        return Wait(system, is_inner and system.awaits_garrison and state.contested(system))

    def _apply_result(
        self, state: State, engagement: Engagement, battle: records.Battle, result: Result
    ) -> None:
        system = engagement.system
        winners = [side.faction for side in battle.sides if side.won]
        for side in battle.sides:
            officers.apply_fates(state, battle, side)
        prizes = losses.apply_losses(state, result, system.id)
        for was, _ in prizes:
            state.detach(was.id)
        _fall_back(state, engagement, battle, winners)
        for was, prize in prizes:
            zone = "inner" if engagement.kind == "inner" and prize.faction in winners else "rim"
            if not prize.design.base:
                state.new_fleet(prize.faction, prize.name, system, zone, [prize.id])
            losses.report_prize(state, battle, was, prize)
            if state.whereabouts(prize)[1] == "inner":
                state.note_arrival(prize.faction, system, self.battle.span)
        lost = (loss.ship.design for loss in result.losses.get(NEUTRAL, ()) if loss.is_total)
        neutrals.order_replacements(state, system, lost)

    def _engagement(self, state: State, system: System) -> Engagement:
        if system.chases:
            engagement = engagements.intercepted(system)
        else:
            if self.zone == "inner" or not (self.zone or state.contested(system, "rim")):
                making_way.undo_for_battle(state, system, self.battle.span)
            engagement = engagements.in_zone(
                system, self.zone or ("inner" if state.contested(system) else "rim")
            )

        def join(name: Word) -> None:
            fleet = lookup.any_fleet(state, name)
            if fleet.system is not system:
                message = (
                    f"{fleet.name} is at {fleet.system.name}, so it cannot join a battle at {system.name}"
                )
                raise state.audit.refuse(NOT_TOGETHER, name.span, message, "take it out of `joined`")
            if fleet not in engagement.fleets:
                postponement.check_free(state, fleet.name, state.ships_of(fleet), name.span, "join another")
                engagement.fleets.append(fleet)

        state.audit.every(join, self.joined)
        return engagement

    def _check_needed(self, state: State, engagement: Engagement, sides: list[Side]) -> None:
        system = engagement.system
        if not any(side.enemies for side in sides):
            there = [f"{state.factions[f.faction].name}'s {f.name} ({f.zone})" for f in system.fleets]
            note = f"the fleets there: {listing(there)}" if there else "there are no fleets there"
            hint = "check the moves: a fleet abroad stays at the rim unless it has `zone: inner`"
            present = state.factions_in(system)
            if len(present) > 1 and not any(
                state.hostile(one, other) for one in present for other in present
            ):
                names = listing(state.factions[faction].name for faction in present)
                hint = f"{names} are allies, and allies do not fight: end that under `alliances`"
            elif coming := [
                each for each in state.all_fleets() if each.voyage and each.voyage.to == system.id
            ]:
                hint = f"{listing(each.name for each in coming)} cannot get there this turn: see `jump_range`"
            elif system.escapes:
                last = system.escapes[-1]
                hint = (
                    f"{last.by.name} failed to catch {last.target.name}, {last.chase} against {last.flight}"
                )
                hint += ": check the dice, or remove this battle"
            elif self.zone == "rim" and state.contested(system):
                hint = "they meet in the inner system: remove `zone`"
            message = f"no hostile forces meet at {system.name}"
            raise state.audit.refuse(BATTLE_NEEDLESS, self.battle.span, message, hint, note)
        if engagement.needs_garrison:
            hint = f"put `garrison: {system.name}` before it, worth up to {neutrals.budget(state, system):,}"
            message = f"{system.name}'s home defence has not been recorded"
            raise state.audit.refuse(GARRISON_MISSING, self.battle.span, message, hint)

    def _drive_out(self, state: State, loser: Side, result: Result) -> None:
        """The loser of an inner battle keeps no bases there, and beaten neutrals disperse."""
        survivors = [ship for ship in loser.ships if not result.fate_of(ship)]
        if loser.faction == NEUTRAL:
            listed = result.losses.get(NEUTRAL, [])
            damage = {loss.ship.id: loss.damage for loss in listed}
            gone = [loss for loss in listed if loss.is_total]
            result.losses[NEUTRAL] = gone + [
                Loss(ship=ship, fate="dispersed", damage=damage.get(ship.id)) for ship in survivors
            ]
        elif bases := [ship.name for ship in survivors if ship.design.base]:
            name = state.factions[loser.faction].name
            message = f"{name} lost the inner system, and nothing says what became of {listing(bases)}"
            hint = f"list each base under {name}'s `destroyed` or `captured`"
            raise state.audit.refuse(BASES_REMAIN, self.winner.span, message, hint)


def _with_fates(state: State, result: Result, side: Side) -> Side:
    lost = result.entries.get(side.faction)
    killed, rescued = (lost.killed, lost.rescued) if isinstance(lost, Losses) else ([], {})
    return officers.read_fates(state, side, result, killed, rescued)


def _fall_back(state: State, engagement: Engagement, battle: records.Battle, winners: list[str]) -> None:
    system = engagement.system
    targets = [chase.target for chase in engagement.chases]
    for fleet in engagement.fleets:
        if not fleet.ships or fleet.faction in (NEUTRAL, *winners):
            continue
        holds = not state.hostile(fleet.faction, system.controller)
        beaten = bool(winners) or fleet in targets or (engagement.kind == "inner" and not holds)
        back = fleet.entered_from if fleet in targets else None
        if back:
            fleet.jump_back = JumpBack(back, state.turn + 1)
        if back or (beaten and fleet.zone == "inner"):
            fleet.zone = "rim"
            state.journal.tell(
                FellBack(
                    faction=fleet.faction,
                    fleet=fleet.ref,
                    system=system.ref,
                    battle=battle.ref,
                    to=back.ref if back else None,
                )
            )
