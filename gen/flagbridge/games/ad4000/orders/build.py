"""The order `build`."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from pydantic import Field

from flagbridge.chronicle.entities import Ref
from flagbridge.chronicle.events import SMALL_NEWS, Event, event
from flagbridge.chronicle.ledger import BUILD
from flagbridge.chronicle.secrecy import Own
from flagbridge.codes import BAD_VALUE
from flagbridge.engine import declarations
from flagbridge.engine.audit import Obstacle
from flagbridge.engine.designs import value_of
from flagbridge.engine.faction import FactionState
from flagbridge.games.ad4000.codes import HOME_CAPTURED, NOT_PRODUCTION_TURN
from flagbridge.games.ad4000.numbers import is_production_turn, next_production
from flagbridge.games.ad4000.realm import Realm
from flagbridge.games.ad4000.rules import homes
from flagbridge.games.ad4000.rules.production import affords
from flagbridge.games.ad4000.rules.state import Ships, State
from flagbridge.games.base.acts import Order
from flagbridge.games.base.lines import example
from flagbridge.games.base.offers import FUNDS, SHIPYARDS, as_built, choice, fittings, name_for, offer, writes
from flagbridge.games.base.prices import best_buy
from flagbridge.names import unused
from flagbridge.publish.forms.order_form import Offer, Option
from flagbridge.source.fields import Count, Name, Some
from flagbridge.source.ship_entries import Fitting


@event
class Launched(Event):
    kind = "launch"
    weight = SMALL_NEWS + 40

    ships: Own[tuple[Ref, ...]]
    design: Own[Ref]
    system: Own[Ref]
    paid: Own[int]


class Build(Order):
    """Builds at the home star, from the stockpile."""

    verb = "build"
    sequence = 20
    shape = "{build: NAME, design: DESIGN, count: NUMBER}"
    build: Name = Field(description="a new name")
    design: Name
    fit: Some[Fitting] = Field(default_factory=list)
    count: Count | None = None

    def creates(self) -> Sequence[str]:
        return (self.build,)

    def apply(self, state: State, faction: FactionState) -> None:
        audit, home = state.audit, state.homes[faction.id]
        design = state.find_design(self.design)
        if design.base:
            raise audit.refuse(
                BAD_VALUE,
                self.design.span,
                f"{design.name} is a base, and this game has none",
                "choose a ship's design",
            )
        names = faction.numbered(self.build, self.count)
        state.check_free(faction, names, self.build.span)
        state.check_room(len(names), self.at("count"))
        audit.require(_yard_problem(state, faction), self.build.span)
        price = value_of(design, state.find_fittings(self.fit))
        paid = affords(state, faction, price * len(names), self.build.span)
        declarations.plan_ship(state, names[0], design, self, self.fit)
        ships = Ships([state.lay_down(faction, name, design, self.fit).id for name in names])
        for ship in state.refs(ships) if paid else ():
            faction.book(BUILD, -price, ship)
        state.put(home, faction.id, ships)
        home.last_arrival = self.build.span
        state.journal.tell(
            Launched(
                faction=faction.id,
                ships=state.refs(ships),
                design=design.ref,
                system=home.ref,
                paid=price * len(names),
            )
        )
        homes.accept_surrenders(state, home)

    @classmethod
    def offers(cls, realm: Realm) -> Iterator[Offer]:
        designs = (
            Option(
                id=design.id,
                label=design.name,
                note=" · ".join(filter(None, [f"{price:,}", design.type])),
                group=navy,
                writes=writes(design=design.name),
                price=price,
                pays_from=(FUNDS,),
                then=(
                    name_for(cls.verb, "ships", " “{}”", design.name),
                    replace(fittings(as_built(design), realm.start.fittings), optional=True),
                ),
            )
            for navy, designs in realm.navies.items()
            for design in designs
            if (price := value_of(design, ())) <= realm.funds
        )
        if not _yard_problem(realm.state, realm.faction):
            yield offer(
                cls.verb, SHIPYARDS, choice("design", "Design", designs), label="Build a ship", repeats=True
            )

    @classmethod
    def reminders(cls, realm: Realm) -> Iterator[str]:
        design = best_buy(realm.start, realm.books, realm.funds)
        if design and not _yard_problem(realm.state, realm.faction):
            yield example({"build": unused("New ship", realm.faction.ships), "design": design.name})


def _yard_problem(state: State, faction: FactionState) -> Obstacle | None:
    if faction.id in state.captured:
        message = f"{faction.name} cannot build while {state.homes[faction.id].name} is captured"
        return Obstacle(HOME_CAPTURED, message, "retake it first; the stockpile waits")
    if not is_production_turn(state.turn):
        hint = f"move this order to turn {next_production(state.turn)}"
        return Obstacle(NOT_PRODUCTION_TURN, f"turn {state.turn} is not a production turn", hint)
    return None
