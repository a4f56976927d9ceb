"""The kinds of ledger line that only this game has."""

from flagbridge.chronicle.ledger import LineKind

PRODUCTION = LineKind("income", "Production", counts_as="income")
