"""A jump-lanes faction's order sheet and form."""

from collections.abc import Iterable

from flagbridge.games.base import offers
from flagbridge.games.jump_lanes.order_sheet import fleets, personnel, sections, yards
from flagbridge.games.jump_lanes.order_sheet.realm import Realm
from flagbridge.publish.forms.order_form import Form
from flagbridge.publish.forms.order_sheet import Section


class Outlook(Realm):
    def sections(self) -> Iterable[Section]:
        return sections.sections(self)

    def form(self) -> Form:
        # Each finds things where the turn's start left them, and under the names that they then had.
        in_sequence = [
            *yards.offers(self),
            *personnel.offers(self),
            *fleets.offers(self),
            offers.spend(self.funds),
            personnel.rename(self),
            offers.scrap(ship for ship in (*self.ships, *self.hulls) if not ship.engaged),
        ]
        return Form(
            offers=offers.answerable(in_sequence),
            fleets=tuple(fleets.button(self, fleet) for fleet in self.fleets),
            limits=yards.limits(self) | personnel.limits(self) | fleets.limits(self),
            names={
                "ships": tuple(ship.name for ship in (*self.ships, *self.hulls)),
                "fleets": tuple(fleet.name for fleet in self.fleets),
                "officers": tuple(officer.name for officer in self.officers),
                "bodies": tuple(ship.body for ship in (*self.ships, *self.hulls) if ship.body),
            },
            surcharges=yards.surcharges(self),
            command=personnel.command(self),
            if_empty="With no orders your fleets hold, and you spend nothing.",
        )
