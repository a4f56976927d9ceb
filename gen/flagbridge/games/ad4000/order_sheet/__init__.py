"""A 4000 A.D. player's order sheet and form."""

from collections.abc import Iterable

from flagbridge.chronicle.coming import Stage
from flagbridge.games.ad4000.order_sheet import home, sections, travel
from flagbridge.games.ad4000.order_sheet.realm import Realm
from flagbridge.games.base.offers import answerable, spend
from flagbridge.publish.forms.order_form import Form
from flagbridge.publish.forms.order_sheet import Section


class Outlook(Realm):
    def sections(self) -> Iterable[Section]:
        return sections.sections(self)

    def form(self) -> Form:
        names = {
            "ships": tuple(ship.name for ship in self.ships),
            "fleets": tuple(fleet.name for fleet in self.fleets if fleet.warp),
        }
        if self.stage is Stage.BUILDS:
            return Form(
                offers=answerable([home.build(self)]),
                limits=home.limits(self),
                names=names,
                if_empty="With no builds, your stockpile is kept.",
            )
        in_sequence = [travel.arrive(self)]
        if not self.faction.eliminated:
            # Last come the orders that would take away a name that another uses.
            in_sequence += [
                home.repair(self),
                spend(self.faction.treasury),
                *travel.departures(self),
                *home.rename_and_scrap(self),
            ]
        return Form(
            offers=answerable(in_sequence),
            fleets=tuple(travel.button(self, fleet) for fleet in self.fleets),
            limits=home.limits(self) | travel.limits(self),
            duties=tuple(travel.duties(self)),
            names=names,
            if_empty="With no orders, you pass.",
        )
