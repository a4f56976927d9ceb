"""Points paid for what the rules do not know."""

from flagbridge.chronicle.events import Spent
from flagbridge.chronicle.ledger import SPEND
from flagbridge.codes import INSUFFICIENT_FUNDS
from flagbridge.engine.faction import FactionState
from flagbridge.engine.state import CommonState
from flagbridge.source.common import Spend


def spend(state: CommonState, faction: FactionState, order: Spend) -> None:
    if order.spend > faction.treasury:
        message = f"{faction.name} has {faction.treasury:,} left this turn, and this spends {order.spend:,}"
        hint = f"spend {faction.treasury:,} or less" if faction.treasury > 0 else "remove this order"
        state.audit.refuse_unless_waived(INSUFFICIENT_FUNDS, order.at("spend"), message, hint)
    faction.book(SPEND, -order.spend, remark=order.reason)
    state.journal.tell(Spent(faction=faction.id, points=order.spend, reason=order.reason))
