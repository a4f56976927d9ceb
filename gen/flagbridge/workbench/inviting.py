"""Giving out, replacing and ending the players' private links."""

from contextlib import suppress
from pathlib import Path

from flagbridge.names import fold, listing
from flagbridge.source import invitations
from flagbridge.source.invitations import Invitation
from flagbridge.workbench import CannotDo


def invite(root: Path, faction: str, *, renew: bool) -> tuple[str, bool]:
    """The faction's secret, and whether it is new."""
    invited, key = invitations.read(root), fold(faction)
    is_new = renew or key not in invited
    if is_new:
        invited[key] = Invitation(faction, invitations.new_secret())
        _save(root, invited)
    return invited[key].secret, is_new


def revoke(root: Path, faction: str) -> None:
    invited = invitations.read(root)
    if not invited.pop(fold(faction), None):
        names = listing(each.faction for each in invited.values())
        raise CannotDo(
            f"{faction} has no link to revoke; {f'the links are for {names}' if names else 'nobody has'}"
        )
    _save(root, invited)


def _save(root: Path, invited: dict[str, Invitation]) -> None:
    """By way of a draft, since a file that was cut off would end the other players' links."""
    path = root / invitations.FILE
    draft = path.with_name(f".{path.name}.new")
    try:
        if invited:
            draft.unlink(missing_ok=True)
            draft.write_bytes(invitations.text(invited.values()).encode())
            draft.replace(path)
        else:
            path.unlink()
    except OSError as error:
        with suppress(OSError):
            draft.unlink()
        raise CannotDo(f"cannot write {path}: {error.strerror}") from None
