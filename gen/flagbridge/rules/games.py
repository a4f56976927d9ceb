"""The rule sets, by the name that a set-up gives under `rules`."""

from flagbridge.rules.ad4000 import position as ad4000_position
from flagbridge.rules.ad4000 import setup as ad4000_setup
from flagbridge.rules.ad4000 import turn as ad4000_turn
from flagbridge.rules.jump_lanes import position as jump_lanes_position
from flagbridge.rules.jump_lanes import setup as jump_lanes_setup
from flagbridge.rules.jump_lanes import turn as jump_lanes_turn
from flagbridge.rules.loop import RuleSet

RULE_SETS = {
    "jump-lanes": RuleSet(jump_lanes_setup.set_up, jump_lanes_turn.play, jump_lanes_position.position_of),
    "4000ad": RuleSet(ad4000_setup.set_up, ad4000_turn.play, ad4000_position.position_of),
}
