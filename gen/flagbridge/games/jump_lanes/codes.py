"""The problems that only jump-lanes has."""

from flagbridge.codes import Codes

CODES = Codes()
IN_DEBT = CODES.add("in-debt", "Warning. Upkeep is always paid, and it has taken the treasury below zero.")
OVER_BUDGET = CODES.add(
    "over-budget", "Warning. A faction starts with ships worth more than `starting_points`."
)
NOT_CONTROLLED = CODES.add(
    "not-controlled",
    "A faction spends, and its officers board from ashore, only in systems that it controls.",
    waivable=True,
    echoes=True,
)
PLANET_CAP = CODES.add(
    "planet-cap",
    "A turn's builds and instalments at a planet cost at most its output. Refits and repairs count too, "
    "unless `cap_repairs` is false.",
    waivable=True,
)
INSTALMENTS_OFF = CODES.add(
    "instalments-off", "Under `instalments: false` a hull is paid for all at once.", waivable=True
)
OVERPAID = CODES.add("overpaid", "No more is paid for a hull than is owed on it.")
BASE_IMMOBILE = CODES.add(
    "base-immobile", "A base never moves, joins no fleet, and intercepts only with fighters."
)
BASE_SITE = CODES.add(
    "base-site",
    "Star, moon and planet bases need a system with a planet. An asteroid or moon base needs a `body` and a "
    "`facing` that no other base in the system has.",
)
NO_LANE = CODES.add("no-lane", "A jump follows one lane.", waivable=True, echoes=True)
ONE_JUMP = CODES.add(
    "one-jump",
    "No ship jumps twice in a turn, whatever fleets it passes through.",
    waivable=True,
    echoes=True,
)
MUST_JUMP_BACK = CODES.add(
    "must-jump-back",
    "An intercepted fleet that did not win jumps back next turn to where it entered from. Until then it "
    "makes no other move, and no ship joins or leaves it.",
    waivable=True,
    echoes=True,
)
NOT_HOSTILE = CODES.add("not-hostile", "Only a hostile fleet can be intercepted.", echoes=True)
NOT_STATIONED = CODES.add(
    "not-stationed", "No ship of an interceptor may have jumped this turn.", waivable=True, echoes=True
)
NO_FIGHTERS = CODES.add(
    "no-fighters", "To intercept with fighters, a force must carry a group of that kind.", echoes=True
)
BASES_REMAIN = CODES.add(
    "bases-remain", "A side that loses an inner battle loses its bases there too.", echoes=True
)
NOT_IN_ORBIT = CODES.add(
    "not-in-orbit", "A fleet bombards from the inner system of the planet.", waivable=True, echoes=True
)
ALREADY_FIRED = CODES.add("already-fired", "A ship bombards once a turn.", echoes=True)
BOMBARD_EXCESS = CODES.add(
    "bombard-excess",
    "Bombardment takes at most the sum of the beams' classes, plus 9 an ortillery system.",
    waivable=True,
    echoes=True,
)
CONTESTED = CODES.add(
    "contested",
    "A fleet clears the inner system of hostile forces before it bombards or withdraws.",
    waivable=True,
    echoes=True,
)
NO_VACANCY = CODES.add(
    "no-vacancy",
    "An officer is commissioned or promoted only into a vacant post. In the set-up this is a warning.",
    waivable=True,
    echoes=True,
)
GARRISON_MISSING = CODES.add(
    "garrison-missing",
    "A neutral's home defence is recorded with `garrison` before the first battle against it.",
    echoes=True,
)
GARRISON_BUDGET = CODES.add(
    "garrison-budget", "A garrison is worth at most `neutral_multiplier` times the production.", waivable=True
)
GARRISON_DESIGN = CODES.add(
    "garrison-design", "A garrison is made of stock designs with no fittings.", waivable=True
)
GARRISON_SHORT = CODES.add("garrison-short", "Warning. A garrison is worth under nine tenths of its budget.")
IN_TRANSIT = CODES.add(
    "in-transit", "A fleet that is between systems meets nobody and takes no orders.", echoes=True
)
NO_YARD = CODES.add(
    "no-yard",
    "Under `yards`, only a planet with a yard builds, refits or repairs, and no design over its mass.",
    waivable=True,
)
RULES_CLASH = CODES.add(
    "rules-clash", "A house rule has the other rules and the map that it needs, and none that contradicts it."
)
