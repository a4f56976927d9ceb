"""A campaign that has been read and played, for the commands that need one with no errors."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from flagbridge import pipeline
from flagbridge.chronicle.record import Chronicle
from flagbridge.chronicle.views import View
from flagbridge.names import fold
from flagbridge.problems import Problem, has_errors
from flagbridge.source.campaign import Campaign, Reader
from flagbridge.workbench import CannotDo, HasErrors


@dataclass(frozen=True)
class Opened:
    campaign: Campaign
    chronicle: Chronicle
    # Warnings, and errors in orders that are not yet played.
    problems: list[Problem]
    # Whether a GM who plays has asked to be shown everything.
    gm: bool = False

    @property
    def is_discreet(self) -> bool:
        return bool(self.campaign.gm_plays) and not self.gm

    @property
    def has_errors(self) -> bool:
        """In orders that are not yet played."""
        return any(problem.severity == "error" for problem in self.problems)

    @cached_property
    def seen(self) -> Chronicle:
        """As much of the chronicle as a command may show."""
        own = View(faction=self.campaign.gm_plays)
        return pipeline.view_of(self.chronicle, own) if self.is_discreet else self.chronicle

    @property
    def awaits_gm(self) -> bool:
        """Whether orders that are given at the same time wait for those of a GM who plays."""
        call, own = self.chronicle.call, self.campaign.gm_plays
        if not (own and call and not call.stage.in_turn):
            return False
        turn = self.campaign.turn(call.turn) or self.campaign.next_turn
        is_awaited = fold(own) in (fold(call.names[each]) for each in call.awaited)
        return is_awaited and turn is not None and not turn.has_handed_in(own)

    def may_show(self, faction: str) -> bool:
        """Whether a command may show the affairs of the faction with that name."""
        return not self.is_discreet or self.campaign.is_gms(faction)


def open_campaign(root: Path, reader: Reader | None = None, *, gm: bool = False) -> Opened:
    """Reads and plays a campaign. Raises `HasErrors` if the set-up or a played turn has any."""
    return opened_from((reader or pipeline.new_reader()).read(root), gm=gm)


def opened_from(campaign: Campaign, *, gm: bool) -> Opened:
    chronicle, problems = pipeline.played(campaign, gm=gm)
    if chronicle is None or has_errors(problems):
        raise HasErrors(problems)
    return Opened(campaign, chronicle, problems, gm)


def reopened(before: Opened, reader: Reader) -> Opened | None:
    """The campaign once a command has changed it. None if it now has errors, even in unplayed orders."""
    try:
        opened = open_campaign(before.campaign.root, reader, gm=before.gm)
    except HasErrors:
        return None
    return None if opened.has_errors else opened


def allowed_view(own: str, view: View) -> View:
    """The view to show in place of one that was asked for. `own` is the GM's faction, if they play."""
    if view.faction is None:
        return view if view.gm or not own else View(view.through, own)
    if own and not view.gm and fold(view.faction) != fold(own):
        raise CannotDo(f"you play {own}, and this would show {view.faction}'s secrets: to see them, add --gm")
    return View(view.through, view.faction)


def shown(root: Path, view: View) -> Chronicle:
    """Plays as far as the view goes. Raises `HasErrors` or `NoSuchView`."""
    chronicle, problems = pipeline.play(root, view.through, gm=view.gm)
    if chronicle is None or has_errors(problems):
        raise HasErrors(problems)
    last = chronicle.now.turn if view.through is None else chronicle.at(view.through).turn
    faction = allowed_view(chronicle.gm_plays, view).faction
    return chronicle if faction is None else pipeline.view_of(chronicle, View(last, faction))
