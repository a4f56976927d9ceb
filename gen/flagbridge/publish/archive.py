"""One view of a campaign, with what several pages work out from it. Templates never see it."""

from collections.abc import Container
from functools import cached_property

from flagbridge.chronicle.entities import Ref
from flagbridge.publish.figures.charts import Chart, charts
from flagbridge.publish.forms.order_sheet import OrderSheet
from flagbridge.publish.game_pages import GamePages
from flagbridge.publish.index.catalogue import Listing, catalogue
from flagbridge.publish.maps.pieces import Map
from flagbridge.publish.pages.dossier import Dossier
from flagbridge.publish.prose.library import Library
from flagbridge.publish.theme.colours import Liveries


class Archive:
    def __init__(
        self,
        game: GamePages,
        library: Library,
        order_sheet: OrderSheet | None,
        public_attachments: Container[str],
    ) -> None:
        chronicle = game.chronicle
        self.game, self.chronicle, self.now = game, chronicle, chronicle.now
        self.library, self.addresses = library, library.addresses
        # Only a faction's view has one.
        self.order_sheet = order_sheet
        # A view behind a private link uses the public site's copies of these.
        self.public_attachments = public_attachments
        self.history = game.history
        self.liveries = Liveries(self.now)
        # An open turn has no final figures, so standings are those of the turn before.
        self.settled = chronicle.at(self.now.turn - self.now.open)
        # A private view is not at the published address, so it has no feed and no link previews.
        private = chronicle.viewer or chronicle.gm
        self.url = chronicle.url.rstrip("/") + "/" if chronicle.url and not private else ""

    def dossier(self, ref: Ref) -> Dossier:
        return Dossier(ref, self.history, self.library)

    @cached_property
    def map(self) -> Map:
        return self.game.map()

    @cached_property
    def charts(self) -> list[Chart]:
        return charts(self.chronicle)

    @cached_property
    def catalogue(self) -> list[Listing]:
        return catalogue(self.library, self.game.listings(self.library))

    @cached_property
    def letters(self) -> dict[str, list[Listing]]:
        """The catalogue's listings, by their first letter."""
        letters: dict[str, list[Listing]] = {}
        for listing in self.catalogue:
            letters.setdefault(listing.letter, []).append(listing)
        return letters
