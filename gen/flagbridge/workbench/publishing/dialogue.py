"""What publishing may need to ask the GM."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, Protocol


class Questions(Protocol):
    def token(self, page: str) -> str:
        """A new token, which can be made at that page."""

    def account(self, names: Sequence[str]) -> int:
        """The index of the account to use."""

    def subdomain(self, suggested: str) -> str: ...

    def name(self, suggested: str, domain: str) -> str: ...

    def may_replace(self, worker: str) -> bool: ...


class Dialogue(NamedTuple):
    # It is given notes as the work goes on.
    tell: Callable[[str], None]
    # None if nothing may be asked.
    ask: Questions | None
