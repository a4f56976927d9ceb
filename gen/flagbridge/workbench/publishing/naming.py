"""Settles a site's address, which is https://WORKER.SUBDOMAIN.workers.dev/."""

import itertools
import re
import secrets
from collections.abc import Container
from urllib.parse import urlsplit

from flagbridge.names import unaccented
from flagbridge.source import destination
from flagbridge.source.destination import Destination
from flagbridge.workbench import CannotDo
from flagbridge.workbench.publishing.cloudflare import Workers
from flagbridge.workbench.publishing.dialogue import Dialogue
from flagbridge.workbench.publishing.signing_in import SignedIn

_RULE = "a name has up to 63 small letters, digits and hyphens, and no hyphen at either end"
_MOST_TRIES = 5


def check_name(name: str, saved: Destination | None) -> None:
    if not destination.NAME.fullmatch(name):
        raise CannotDo(f"--name will not do: {_RULE}")
    if saved and name != saved.worker:
        raise CannotDo(
            f"this campaign is published as {saved.worker}, and the players' links lead there: to move it, "
            f"delete {destination.FILE} and the old Worker"
        )


def domain_of(workers: Workers, dialogue: Dialogue) -> str:
    """What follows a Worker's name in its address. An account that has no subdomain is given one."""
    if subdomain := workers.subdomain():
        return f"{subdomain}.workers.dev"
    for _ in range(_MOST_TRIES):
        suggested = f"club-{secrets.token_hex(3)}"
        subdomain = dialogue.ask.subdomain(suggested).strip().lower() if dialogue.ask else suggested
        if not destination.NAME.fullmatch(subdomain):
            dialogue.tell(_RULE)
        elif workers.claim_subdomain(subdomain):
            dialogue.tell("a new subdomain can take a few minutes to start working")
            return f"{subdomain}.workers.dev"
        else:
            dialogue.tell(f"someone else has {subdomain}.workers.dev")
    raise CannotDo("no subdomain was free, so nothing was published: try again with a rarer name")


def first_destination(
    host: SignedIn, domain: str, title: str, url: str, name: str | None, dialogue: Dialogue, *, replace: bool
) -> Destination:
    """Chooses the Worker of a campaign that has none on record. `name` is the GM's choice, if any."""
    # A `url` that is already in this account is where the players' links lead.
    worker, _, rest = (urlsplit(url).hostname or "").partition(".")
    name = name or (worker if rest == domain else None)
    while True:
        suggested = _free_name(title, host.existing)
        if name is None:
            name = dialogue.ask.name(suggested, domain).strip().lower() if dialogue.ask else suggested
        if not destination.NAME.fullmatch(name):
            dialogue.tell(_RULE)
        elif name not in host.existing or may_replace(name, dialogue, replace=replace):
            return Destination(host.workers.account, name, f"flagbridge-{secrets.token_hex(8)}")
        if not dialogue.ask:
            raise not_ours(name, "choose another name with --name")
        name = None


def may_replace(worker: str, dialogue: Dialogue, *, replace: bool) -> bool:
    return replace or bool(dialogue.ask and dialogue.ask.may_replace(worker))


def not_ours(worker: str, other_way: str) -> CannotDo:
    return CannotDo(
        f"the account has a Worker named {worker} that this campaign did not make, and it was left alone: "
        f"{other_way}, or replace it with --replace"
    )


def _free_name(title: str, taken: Container[str]) -> str:
    stem = "-".join(re.findall("[a-z0-9]+", unaccented(title).replace("'", "")))[:40].strip("-") or "campaign"
    names = (f"{stem}-{number}" if number > 1 else stem for number in itertools.count(1))
    return next(name for name in names if name not in taken)
