"""Finds a token that Cloudflare accepts, and the account to publish in."""

import json
import os
from typing import NamedTuple
from urllib.parse import quote, urlencode

from flagbridge.names import listing
from flagbridge.source import destination
from flagbridge.source.destination import Destination
from flagbridge.workbench import CannotDo
from flagbridge.workbench.publishing import cloudflare, tokens
from flagbridge.workbench.publishing.cloudflare import Workers
from flagbridge.workbench.publishing.connection import Connection, HostError
from flagbridge.workbench.publishing.dialogue import Dialogue

TOKEN, ACCOUNT = "CLOUDFLARE_API_TOKEN", "CLOUDFLARE_ACCOUNT_ID"
_MOST_TRIES = 3
# One to publish, and one to find the account.
_PERMISSIONS = [{"key": "workers_scripts", "type": "edit"}, {"key": "account_settings", "type": "read"}]
# Cloudflare's form for a new token, already filled in.
_TOKEN_PAGE = "https://dash.cloudflare.com/profile/api-tokens?" + urlencode(
    {
        "permissionGroupKeys": json.dumps(_PERMISSIONS, separators=(",", ":")),
        "accountId": "*",
        "zoneId": "all",
        "name": "Flagbridge",
    },
    quote_via=quote,
)


class SignedIn(NamedTuple):
    workers: Workers
    # The tags of each Worker that the account has, by its name.
    existing: dict[str, list[str]]


def is_unattended() -> bool:
    """Whether the environment gives both the token and the account, as it does for a script."""
    return bool(_variable(TOKEN) and _variable(ACCOUNT))


def has_token() -> bool:
    return bool(_variable(TOKEN) or tokens.kept())


def sign_in(saved: Destination | None, dialogue: Dialogue) -> SignedIn:
    account = _known_account(saved)
    if token := _variable(TOKEN) or tokens.kept():
        try:
            return _signed_in(token, account, dialogue)
        except HostError as error:
            if not error.is_about_token:
                raise
            if _variable(TOKEN):
                needs = "It needs the permissions Workers Scripts: Edit and Account Settings: Read"
                raise CannotDo(f"the token in {TOKEN} was refused: {error}. {needs}") from None
            dialogue.tell(f"the token that was kept is refused: {error}")
    return _with_new_token(account, dialogue)


def _with_new_token(account: str, dialogue: Dialogue) -> SignedIn:
    if not dialogue.ask:
        raise CannotDo(
            f"a Cloudflare token is needed: run `flagbridge publish` in a terminal, or set {TOKEN}"
        )
    for _ in range(_MOST_TRIES):
        token = dialogue.ask.token(_TOKEN_PAGE).strip()
        try:
            signed_in = _signed_in(token, account, dialogue)
        except HostError as error:
            if not error.is_about_token:
                raise
            dialogue.tell(f"that token was refused: {error}")
        else:
            dialogue.tell(tokens.keep(token))
            return signed_in
    raise CannotDo("no token was accepted, so nothing was published: make a new one, and try again")


def _signed_in(token: str, account: str, dialogue: Dialogue) -> SignedIn:
    connection = Connection(token, dialogue.tell)
    workers = Workers(connection, account or _found_account(connection, dialogue))
    return SignedIn(workers, workers.tags())


def _known_account(saved: Destination | None) -> str:
    given = _variable(ACCOUNT).lower()
    if given and not destination.ACCOUNT.fullmatch(given):
        raise CannotDo(f"{ACCOUNT} must be an account's ID, which is 32 of the characters 0 to 9 and a to f")
    # Moving by accident would leave the old site up, with links that nothing would ever end.
    if given and saved and given != saved.account:
        raise CannotDo(
            f"{ACCOUNT} is not the account in {destination.FILE}: unset it, or to move the site, "
            f"delete {destination.FILE} and the old Worker"
        )
    return saved.account if saved else given


def _found_account(connection: Connection, dialogue: Dialogue) -> str:
    accounts = cloudflare.accounts(connection)
    if not accounts:
        raise HostError("it shows no account", 403)
    if len(accounts) == 1:
        return accounts[0].id
    if not dialogue.ask:
        choices = listing((f"{each.id} ({each.name})" for each in accounts), "or")
        raise CannotDo(f"the token serves several accounts: set {ACCOUNT} to {choices}")
    return accounts[dialogue.ask.account([each.name for each in accounts])].id


def _variable(name: str) -> str:
    """A workflow sets the variable of a secret that it lacks, but leaves it empty."""
    return os.environ.get(name, "").strip()
