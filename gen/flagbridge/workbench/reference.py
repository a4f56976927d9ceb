"""What can be looked up with no campaign: the format's schemas, and the problem codes."""

from flagbridge import codes, games
from flagbridge.names import keyword, nearest
from flagbridge.source.schema import TITLES, Schema, schema_of
from flagbridge.workbench import CannotDo


def schemas(rules: str | None) -> dict[str, Schema]:
    """The schemas of `setup` and `turn` files, for that game or else for any."""
    chosen = [game for game in games.PACKAGES if rules in (None, game)]
    return {kind: schema_of(kind, chosen, games.grammars()) for kind in TITLES}


def codes_by_section() -> dict[str, codes.Codes]:
    shared = {"Reading files": codes.READING, "Both games": codes.EVERY_GAME}
    return shared | {name: grammar.codes for name, grammar in games.grammars().items()}


def code_named(written: str) -> tuple[str, codes.Code]:
    """Finds a code and its section, even if it was pasted from a message as `error[no-lane]:`."""
    name = keyword(written.rpartition("[")[2].partition("]")[0]).replace("_", "-")
    known = {
        each: (section, code)
        for section, listed in codes_by_section().items()
        for each, code in listed.items()
    }
    if name not in known:
        close = nearest(name, known)
        hint = f"did you mean `{close}`?" if close else "`flagbridge explain` lists them all"
        raise CannotDo(f"there is no problem code `{written}`; {hint}")
    return known[name]
