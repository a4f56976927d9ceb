"""House rules that cannot go together, or with this map."""

from collections.abc import Mapping, Sequence

from flagbridge.codes import BAD_VALUE
from flagbridge.games.jump_lanes import entries
from flagbridge.games.jump_lanes.codes import RULES_CLASH
from flagbridge.games.jump_lanes.house_rules import HouseRules
from flagbridge.games.jump_lanes.rules.state import State
from flagbridge.names import listing

# Each rule that means nothing without another.
_NEEDS = {"attrition": "supply_range", "hidden_lanes": "exploration"}


def check(state: State, given: HouseRules | None, listed: Sequence[entries.System]) -> None:
    """After the set-up, or a turn's changes. It blames what these have just given."""
    house, settings = state.house, state.house.settings()

    def clash(rules: tuple[str, ...], message: str, hint: str) -> None:
        if given and any(map(given.gives, rules)):
            state.audit.error(RULES_CLASH, given.at(*rules), message, hint)

    for rule, needed in _NEEDS.items():
        if settings[rule] and settings[needed] is None:
            clash(
                (rule, needed),
                f"`{rule}` means nothing without `{needed}`",
                f"add `{needed}`, or turn `{rule}` off",
            )
    if house.hidden_lanes and house.jump_range:
        message = "under `jump_range` a fleet may move to any system, so `hidden_lanes` cannot hide one"
        clash(("hidden_lanes", "jump_range"), message, "keep one of the two")
    if house.last_turn and house.last_turn < state.turn + state.setting_up:
        clash(("last_turn",), f"turn {house.last_turn} is already past", "give a later turn")
    _check_hexes(state, given, {entry.name.key: entry for entry in listed})


def _check_hexes(state: State, given: HouseRules | None, listed: Mapping[str, entries.System]) -> None:
    lacking = [key for key, system in state.systems.items() if system.hex is None]
    # Half a map on hexes could not be drawn.
    if lacking and (state.house.jump_range or len(lacking) < len(state.systems)):
        why = (
            "`jump_range` needs a `hex` for every system"
            if state.house.jump_range
            else "other systems have a `hex`"
        )
        names = listing(state.systems[key].name for key in lacking)
        own = (listed[key].name.span for key in lacking if key in listed)
        rule = [given.at("jump_range")] if given and given.gives("jump_range") else []
        for span in [*own, *rule, *(each.at("hex") for each in listed.values())][:1]:
            message = f"{why}, and {names} {'has' if len(lacking) == 1 else 'have'} none"
            state.audit.error(RULES_CLASH, span, message, 'give each its column and row, as in `hex: "0407"`')
    placed = [key for key, entry in listed.items() if entry.hex]
    first = {system.hex: system for key, system in state.systems.items() if key not in placed}
    for key in placed:
        if (other := first.setdefault(listed[key].hex, state.systems[key])) is not state.systems[key]:
            state.audit.error(
                BAD_VALUE,
                listed[key].at("hex"),
                f"{other.name} is already in hex {other.hex}",
                "give each system its own",
            )
