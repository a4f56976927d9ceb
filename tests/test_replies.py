"""A reply to a player cannot tell a secret, whatever a rule says."""

import re

import pytest

from flagbridge.codes import BAD_VALUE
from flagbridge.games.base.orders.spend import Spend
from support import campaign_files, flagbridge, write
from workbench.desk import LANES, TABLETOP, receive

ORDER = "{spend: 1, reason: Tea}"


def indiscreet(order, state, faction):
    """A new rule, whose writer has given no thought to who reads its message."""
    ships = [ship.name for ship in state.ships.values()]
    treasuries = [each.treasury for each in state.players]
    raise state.audit.refuse(BAD_VALUE, order.at(), f"not while {ships} have {treasuries}", "wait")


@pytest.mark.parametrize(
    ("setup", "sender", "own", "secret"),
    [(LANES, "NAC", "Valiant", "Kirov"), (TABLETOP, "Red", "Lance 1", "Pike 1")],
    ids=["jump-lanes", "4000ad"],
)
def test_a_rule_that_names_secrets_names_them_only_to_the_gm(
    tmp_path, monkeypatch, setup, sender, own, secret
):
    monkeypatch.setattr(Spend, "apply", indiscreet)
    other = "ESU" if sender == "NAC" else "Blue"
    rich = f"outcomes: [{{adjust: {other}, points: 70000}}]"
    root = write(tmp_path / "sent", campaign_files(setup, [rich]))
    reply = receive(root, sender, f"orders: [{ORDER}]").stdout
    typed = write(tmp_path / "typed", campaign_files(setup, [rich, f"orders: {{{sender}: [{ORDER}]}}"]))
    for said, is_for_the_gm in ((reply, False), (flagbridge("check", typed).stderr, True)):
        assert (own in said, secret in said, bool(re.search(r", 7\d{4}", said))) == (
            True,
            is_for_the_gm,
            is_for_the_gm,
        ), said
