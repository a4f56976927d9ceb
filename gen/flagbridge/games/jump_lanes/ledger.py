"""The kinds of ledger line that only this game has."""

from flagbridge.chronicle.ledger import LineKind

INCOME = LineKind("income", "Income", counts_as="income")
UPKEEP = LineKind("upkeep", "Upkeep", counts_as="upkeep")
INSTALMENT = LineKind("instalment", "Instalments", counts_as="spent")
REFIT = LineKind("refit", "Refits", counts_as="spent")
LAPSED = LineKind("lapsed", "Unspent, and lapsed", counts_as=None)
