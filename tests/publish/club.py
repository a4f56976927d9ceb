"""A club whose players use only their own pages, and whose GM uses only `receive`, `next` and `build`."""

import random
import re
from pathlib import Path

from desk import invited, paste

from flagbridge import pipeline
from flagbridge.chronicle.views import View
from flagbridge.source import invitations
from support import flagbridge, write

RANDOM_PLAYER = Path(__file__).with_name("random_player.js").read_text(encoding="utf-8")


class Club:
    def __init__(self, root, page, seed=1, *, whole_site=True):
        """Without `whole_site`, a build writes only the pages from which players send."""
        self.root, self.page, self.dice, self.whole_site = root, page, random.Random(seed), whole_site
        self.chronicle = pipeline.play(root).chronicle
        self.players = list(self.chronicle.player_names().values())
        # What the GM has typed since the count was last taken.
        self.commands = []
        invited(root, *self.players)
        self.build()
        self.commands.clear()

    def _passed(self, command, done):
        assert done.exit_code == 0, done.output
        self.commands.append(command)

    def receive(self, *messages):
        self._passed("receive", paste(self.root, *messages))

    def next(self, *flags):
        self._passed("next", flagbridge("next", self.root, *flags))

    def build(self):
        self.chronicle = pipeline.check(self.root).chronicle
        if self.whole_site:
            return self._passed("build", flagbridge("build", self.root))
        for name in self.players:
            site = pipeline.site_of(self.root, self.chronicle, View(faction=name))
            wanted = (path for path in site.plan if re.match("orders|briefings/|assets/|data/levy", path))
            write(self.folder(name), {path: site.make(path) for path in wanted})
        return self.commands.append("build")

    def folder(self, faction):
        return (
            self.root
            / ("site" if self.whole_site else "pages")
            / invitations.read(self.root)[faction.lower()].secret
        )

    def _sealed(self):
        self.page.wait_for_function(
            "document.getElementById('sealed').textContent && !document.getElementById('copy').disabled"
        )
        return self.page.locator("#sealed").text_content()

    def orders(self, faction, *taps):
        """Each tap is a button's name, or in a list the label of something to tick."""
        self.page.goto((self.folder(faction) / "orders.html").as_uri())
        for each in taps:
            if isinstance(each, list):
                self.page.locator("#questions label", has_text=each[0]).first.tap()
            else:
                self.page.get_by_role("button", name=each).first.tap()
        return self._sealed()

    def any_orders(self, faction):
        self.page.goto((self.folder(faction) / "orders.html").as_uri())
        assert self.page.evaluate(RANDOM_PLAYER, self.dice.randrange(1, 2**31 - 1)), self.page.inner_text(
            "#form"
        )
        return self._sealed()

    def results(self, winner=None):
        """Every side's message for the first battle that is due in each place. By default anyone wins."""
        first = {battle.system.id: battle for battle in reversed(self.chronicle.in_play.due_now)}
        names = self.chronicle.player_names()
        winners = {
            place: winner
            or self.dice.choice([names[side.faction] for side in battle.sides if side.faction in names])
            for place, battle in first.items()
        }
        for faction in self.players:
            seen = pipeline.view_of(self.chronicle, View(faction=faction)).now.due_now
            for battle in seen:
                if getattr(battle, "kind", "") == getattr(first[battle.system.id], "kind", ""):
                    yield self._result(faction, battle.id, winners[battle.system.id])

    def _result(self, faction, briefing, winner):
        page = self.page
        page.goto((self.folder(faction) / f"briefings/{briefing}.html").as_uri())
        if page.locator("#levy-add").count() and not page.locator("#levy-ships .ship-sheet").count():
            page.locator("#levy-add").select_option(index=1)
        page.locator("#ask-winner").select_option(winner)
        while page.locator(".forfeit").count():
            page.locator(".forfeit").first.get_by_text("Destroyed").tap()
        for question in page.locator("#questions select").all()[1:]:
            question.select_option(index=1)
        return self._sealed()

    def count(self):
        typed, self.commands = self.commands, []
        return len(typed)
