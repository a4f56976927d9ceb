"""What a campaign's files keep from some readers, and so must not be in a public repository."""

from collections.abc import Iterator

from flagbridge.problems import Problem, Span
from flagbridge.source import invitations
from flagbridge.source.campaign import Campaign
from flagbridge.source.common import Act, Secrecy, Turn

_GO_PRIVATE = "make the repository private"


def secrets_in(campaign: Campaign, *, is_finished: bool) -> Iterator[Problem]:
    """Gives an error at each secret. A delay hides nothing once the campaign is finished."""
    setup = campaign.setup
    if invitations.read(campaign.root):
        hint = f"{_GO_PRIVATE}, and replace each link with `flagbridge invite FACTION --renew`"
        yield _exposed(Span(invitations.FILE), "the players' private links", hint)
    elif setup and campaign.secrecy is not Secrecy.NOTHING and not is_finished:
        yield _exposed(setup.at("house_rules"), "the map that is still to be explored", _GO_PRIVATE)
    elif setup and campaign.publish_delay and not is_finished:
        span = setup.at("publish_delay") if setup.gives("publish_delay") else Span(invitations.FILE)
        hint = f"{_GO_PRIVATE}, or play with open books: `publish_delay: 0`"
        yield _exposed(span, "the turns that `publish_delay` holds back", hint)
    for turn in filter(None, [*campaign.turns, campaign.next_turn]):
        entries: list[Turn | Act] = [
            turn,
            *(o for given in turn.orders.values() for o in given),
            *turn.outcomes,
        ]
        for entry in entries:
            if entry.gm_note:
                yield _exposed(entry.at("gm_note"), "this `gm_note`", f"{_GO_PRIVATE}, or remove the note")
    for writeup in campaign.writeups.values():
        if faction := writeup.front.faction:
            yield _exposed(faction.span, f"this page of {faction}'s", f"{_GO_PRIVATE}, or remove the file")


def _exposed(span: Span, what: str, hint: str) -> Problem:
    return Problem("not-private", span, f"in a public repository anyone can read {what}", hint)
