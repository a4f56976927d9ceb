"""The kinds of event that only this game has."""

from flagbridge.chronicle.entities import Ref
from flagbridge.chronicle.events import (
    HEADLINE,
    SMALL_NEWS,
    Change,
    Consequence,
    Event,
    Section,
    Sequel,
    event,
)
from flagbridge.chronicle.secrecy import Own, Seen

# The GM's changes


@event
class SystemAdded(Change):
    kind = "new_system"

    system: Seen[Ref]


@event
class ProductionChanged(Change):
    kind = "production_changed"

    system: Seen[Ref]
    points: Seen[int]
    was: Seen[int]


@event
class DefenceChanged(Change):
    kind = "defence_changed"

    system: Seen[Ref]
    defended: Seen[bool]


@event
class LaneChanged(Change):
    kind = "lane"

    system: Seen[Ref]
    other: Seen[Ref]
    opened: Seen[bool]


@event
class AllianceChanged(Event):
    kind = "alliance"
    section = Section.ACTION
    weight = HEADLINE + 45

    parties: Own[tuple[Ref, Ref]]
    made: Own[bool]


@event
class Reinforced(Event):
    kind = "reinforce"

    # None for a base.
    fleet: Own[Ref | None]
    system: Own[Ref]
    ships: Own[tuple[Ref, ...]]
    count: Own[int]
    reason: Own[str] = ""


@event
class Retired(Event):
    """Every faction knows, but not what became of its holdings."""

    kind = "retire"
    section = Section.ACTION
    weight = HEADLINE + 80

    who: Seen[Ref]
    reason: Seen[str]
    # The id of the faction that takes over, if one does.
    heir: str = ""

    def shows_notes_to(self, party: str) -> bool:
        return party in (self.who.id, self.heir)


@event
class StoodDown(Event):
    kind = "stood_down"
    section = Section.ACTION

    ships: Own[tuple[Ref, ...]]
    officers: Own[tuple[Ref, ...]]


# Money and shipyards


@event
class InDebt(Event):
    kind = "debt"

    points: Own[int]


@event
class LaidDown(Event):
    kind = "build"

    ships: Own[tuple[Ref, ...]]
    design: Own[Ref]
    planet: Own[Ref]
    price: Own[int]
    paid: Own[int]


@event
class Funded(Event):
    kind = "fund"

    ship: Own[Ref]
    planet: Own[Ref]
    paid: Own[int]
    owed: Own[int]


@event
class Refitted(Event):
    kind = "refit"

    ship: Own[Ref]
    place: Own[Ref]
    fit: Own[tuple[str, ...]]
    paid: Own[int]


@event
class Delivered(Event):
    kind = "delivery"
    weight = SMALL_NEWS + 50

    ship: Own[Ref]
    system: Own[Ref]
    # None for a base.
    fleet: Own[Ref | None]


@event
class HullLost(Sequel):
    kind = "hull_lost"

    ship: Own[Ref]
    paid: Own[int]


# Fleets and officers


@event
class Jump(Event):
    """Any passage along a lane."""

    fleet: Own[Ref]
    origin: Own[Ref]
    system: Own[Ref]
    zone: Own[str]
    ships: Own[tuple[Ref, ...]]


@event
class Moved(Jump):
    kind = "move"
    weight = SMALL_NEWS + 30


@event
class JumpedBack(Jump):
    kind = "jump_back"


@event
class ZoneChanged(Event):
    kind = "zone"

    fleet: Own[Ref]
    system: Own[Ref]
    zone: Own[str]
    ships: Own[tuple[Ref, ...]]


@event
class LeftBehind(Event):
    kind = "left_behind"

    ship: Own[Ref]
    fleet: Own[Ref]
    system: Own[Ref]


@event
class Transferred(Event):
    kind = "transfer"

    ships: Own[tuple[Ref, ...]]
    fleet: Own[Ref]
    system: Own[Ref]
    # The fleets that they left, and whether `fleet` is new.
    left: Own[tuple[Ref, ...]]
    formed: Own[bool]


@event
class Merged(Event):
    kind = "merge"

    merged: Own[Ref]
    fleet: Own[Ref]
    system: Own[Ref]
    ships: Own[tuple[Ref, ...]]


@event
class Commissioned(Event):
    kind = "commission"

    officer: Own[Ref]
    rank: Own[str]
    ship: Own[Ref | None]


@event
class Promoted(Event):
    kind = "promote"

    officer: Own[Ref]
    rank: Own[str]


@event
class Assigned(Event):
    kind = "assign"

    officer: Own[Ref]
    # None for ashore.
    ship: Own[Ref | None]


@event
class ShipsGiven(Event):
    kind = "ships_given"
    section = Section.ACTION
    mutual = True

    giver: Own[Ref]
    ships: Own[tuple[Ref, ...]]
    fleet: Own[Ref | None]
    system: Own[Ref]


@event
class OfficerHandedOver(Event):
    section = Section.ACTION
    mutual = True

    giver: Own[Ref]
    officer: Own[Ref]


@event
class PrisonerGiven(OfficerHandedOver):
    kind = "prisoner_given"


@event
class OfficerFreed(OfficerHandedOver):
    kind = "officer_freed"
    weight = HEADLINE + 10


@event
class OfficerGiven(OfficerHandedOver):
    kind = "officer_given"


# Action


@event
class Intercepted(Event):
    kind = "intercept"
    section = Section.ACTION

    by: Own[Ref]
    fleet: Own[Ref]
    system: Own[Ref]
    caught: Own[bool]
    # Not their kind, which would give away their speed.
    fighters: Own[bool]
    # No faction knows the totals, which would give away the other side's thrust.
    chase: int | None = None
    flight: int | None = None


@event
class Postponed(Event):
    kind = "postpone"
    section = Section.ACTION
    weight = HEADLINE + 40

    system: Own[Ref]
    sides: Own[tuple[Ref, ...]]
    reason: Own[str]


@event
class PostponementLapsed(Event):
    kind = "called_off"
    section = Section.ACTION
    weight = SMALL_NEWS + 70

    system: Own[Ref]


@event
class GarrisonRaised(Event):
    kind = "garrison"
    section = Section.ACTION

    system: Own[Ref]
    ships: Own[tuple[Ref, ...]]
    value: Own[int]
    budget: Own[int]


@event
class GarrisonReplenished(Event):
    kind = "replacements"
    section = Section.ACTION

    system: Own[Ref]
    ships: Own[tuple[Ref, ...]]


@event
class GarrisonDisbanded(Sequel):
    kind = "disbanded"

    ships: Own[tuple[Ref, ...]]


@event
class FellBack(Consequence):
    kind = "fall_back"

    fleet: Own[Ref]
    system: Own[Ref]
    # Where it must jump back to.
    to: Own[Ref | None]


@event
class OfficerLost(Consequence):
    """Known to all who saw the battle."""

    officer: Own[Ref]
    rank: Own[str]


@event
class OfficerKilled(OfficerLost):
    kind = "officer_killed"
    weight = HEADLINE + 58


@event
class OfficerCaptured(OfficerLost):
    kind = "officer_captured"
    weight = HEADLINE + 57

    captor: Own[Ref]


@event
class PlanetHit(Event):
    planet: Seen[Ref]
    points: Seen[int]


@event
class Bombarded(PlanetHit):
    kind = "bombard"
    section = Section.ACTION
    weight = HEADLINE + 30

    fleet: Own[Ref]
    ships: Own[tuple[Ref, ...]]

    def follows(self, battle: Ref, system: Ref) -> bool:
        return self.planet.id == system.id


@event
class Withdrew(Sequel):
    kind = "withdraw"

    fleet: Own[Ref]


@event
class SystemTaken(Sequel):
    kind = "control"
    weight = HEADLINE + 55

    loser: Own[Ref | None]


@event
class SystemCeded(Event):
    """`faction` is the new holder, or none if it went neutral."""

    kind = "ceded"
    section = Section.ACTION
    weight = HEADLINE + 50
    mutual = True

    system: Own[Ref]
    loser: Own[Ref | None]


# What only onlookers are told


@event
class Detected(Event):
    kind = "detected"
    weight = SMALL_NEWS + 60

    system: Seen[Ref]
    zone: Seen[str]
    count: Seen[int]


@event
class SystemLost(Sequel):
    """`faction` is the new holder, if that was seen."""

    kind = "system_lost"
    weight = HEADLINE + 60


@event
class HolderFound(Event):
    kind = "held_by"

    system: Seen[Ref]


@event
class BombardmentFelt(PlanetHit):
    kind = "bombarded"
    weight = HEADLINE + 25
