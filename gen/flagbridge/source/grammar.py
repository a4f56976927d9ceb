"""What the reader needs to know of a game."""

from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

from flagbridge.codes import EVERY_GAME, READING, Code, Codes
from flagbridge.source import common
from flagbridge.source.findings import Vocabulary


class Grammar(NamedTuple):
    setup: type[common.Setup]
    turn: type[common.Turn]
    order_file: type[common.OrderFile]
    house_rules: type[common.HouseRules]
    codes: Codes
    result_file: type[common.ResultFile] = common.ResultFile
    annex: type[common.Annex] = common.Annex


# By the name that a set-up gives under `rules`.
Grammars = Mapping[str, Grammar]


def vocabulary_of(grammars: Grammars) -> Vocabulary:
    @cache
    def codes() -> Mapping[str, Code]:
        own = {name: code for grammar in grammars.values() for name, code in grammar.codes.items()}
        return READING | EVERY_GAME | own

    return Vocabulary(tuple(grammars), codes)
