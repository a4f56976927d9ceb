"""Giving out, replacing and ending the players' private links."""

from pathlib import Path
from typing import NamedTuple

from flagbridge import pipeline
from flagbridge.chronicle.record import Delay
from flagbridge.names import fold, listing
from flagbridge.problems import has_errors
from flagbridge.source import invitations
from flagbridge.source.invitations import Invitation
from flagbridge.workbench import CannotDo, HasErrors, saving


class Link(NamedTuple):
    # Empty if the set-up has no `url`.
    site: str
    path: str
    is_new: bool
    # What the public site is held back by, now that this player is invited.
    delay: Delay


def invite(root: Path, faction: str, *, renew: bool) -> Link:
    with saving.locked(root):
        reader = pipeline.new_reader()
        chronicle, problems = pipeline.play(root, reader=reader)
        names = {fold(name): name for name in chronicle.player_names().values()} if chronicle else {}
        key = fold(faction)
        if chronicle is None or key not in names:
            # It may be an error that hides the faction.
            if has_errors(problems):
                raise HasErrors(problems)
            raise CannotDo(f"there is no faction {faction}: choose from {listing(names.values(), 'or')}")
        invited = invitations.read(root)
        is_new = renew or key not in invited
        if is_new:
            invited[key] = Invitation(names[key], invitations.new_secret())
            _save(root, invited)
        return Link(
            chronicle.url, f"{invited[key].secret}/index.html", is_new, reader.read(root).publish_delay
        )


def revoke(root: Path, faction: str) -> None:
    """Ends a faction's link. It plays no turn, so that it serves for a faction that has gone."""
    with saving.locked(root):
        invited = invitations.read(root)
        if not invited.pop(fold(faction), None):
            names = listing(each.faction for each in invited.values())
            raise CannotDo(
                f"{faction} has no link to revoke; {f'the links are for {names}' if names else 'nobody has'}"
            )
        _save(root, invited)


def _save(root: Path, invited: dict[str, Invitation]) -> None:
    """Writes even an empty file, so that revoking the last link does not open the public site's books."""
    saving.save(root, {invitations.FILE: invitations.text(invited.values()).encode()})
