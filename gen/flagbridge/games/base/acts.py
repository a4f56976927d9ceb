"""The bases of every order and outcome. Each kind is one file in an `orders` package, and is found there."""

import pkgutil
from collections.abc import Iterable
from importlib import import_module
from types import ModuleType
from typing import Any, TypeVar

from flagbridge.engine.faction import FactionState
from flagbridge.engine.state import CommonState
from flagbridge.publish.forms.order_form import Offer
from flagbridge.source.common import Act


class Order(Act):
    """Something that a player does. `state` and `realm` are the game's own kinds."""

    def apply(self, state: Any, faction: FactionState) -> None:
        """Checks the order, and makes it so."""
        raise NotImplementedError

    @classmethod
    def offers(cls, realm: Any) -> Iterable[Offer]:
        """Its parts of the order form."""
        return ()

    def carry_out(self, state: CommonState, faction: FactionState) -> None:
        state.carry_out(self, lambda state, order: order.apply(state, faction))


class Outcome(Act):
    """Something that the GM records. `state` is the game's own kind."""

    def apply(self, state: Any) -> None:
        """Checks the outcome, and makes it so."""
        raise NotImplementedError

    def carry_out(self, state: CommonState) -> None:
        state.carry_out(self, lambda state, outcome: outcome.apply(state))


A = TypeVar("A", bound=Act)


def kinds_in(base: type[A], *packages: ModuleType) -> list[type[A]]:
    """Every kind of order, or of outcome, in these packages. A later package's replaces an earlier one's."""
    kinds: dict[str, type[A]] = {}
    for package in packages:
        for found in pkgutil.iter_modules(package.__path__, f"{package.__name__}."):
            for each in vars(import_module(found.name)).values():
                if isinstance(each, type) and issubclass(each, base) and each.__module__ == found.name:
                    kinds[each.verb] = each
    return sorted(kinds.values(), key=lambda kind: (kind.sequence, kind.verb))
