"""The kinds of event that only this game has."""

from flagbridge.chronicle.entities import Ref
from flagbridge.chronicle.events import (
    HEADLINE,
    SMALL_NEWS,
    Change,
    Consequence,
    Event,
    Gift,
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

    @property
    def gift(self) -> Gift:
        return Gift(self.count, "ship", self.reason)


# Money and shipyards


@event
class InDebt(Event):
    kind = "debt"

    points: Own[int]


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
class LeftBehind(Event):
    kind = "left_behind"

    ship: Own[Ref]
    fleet: Own[Ref]
    system: Own[Ref]


@event
class Commissioned(Event):
    kind = "commission"

    officer: Own[Ref]
    rank: Own[str]
    ship: Own[Ref | None]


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
class PostponementLapsed(Event):
    kind = "called_off"
    section = Section.ACTION
    weight = SMALL_NEWS + 70

    system: Own[Ref]
    is_intercept: Own[bool] = False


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
