"""A 4000 A.D. player's order form: every order's offers, and the limits that they share."""

from flagbridge.chronicle.calls import Stage
from flagbridge.games.ad4000.forms import DEPARTURE, WARPS
from flagbridge.games.ad4000.order_sheet import fleet_button
from flagbridge.games.ad4000.orders import arrive, build, depart, repair
from flagbridge.games.ad4000.pages.voyages import Voyage, voyages
from flagbridge.games.ad4000.realm import Realm
from flagbridge.games.ad4000.rules.goes import BUILDS
from flagbridge.games.ad4000.rules.turn import kind_problem
from flagbridge.games.ad4000.turn_files import ORDERS
from flagbridge.games.base.offers import FUNDS, offers_of
from flagbridge.names import counted
from flagbridge.publish.forms.order_form import Form, Limit


def form(realm: Realm, stage: Stage) -> Form:
    state, limits = realm.state, {}
    names = {
        "ships": tuple(ship.name for ship in realm.ships),
        "fleets": tuple(fleet.name for fleet in realm.fleets if fleet.warp),
    }
    if not state.classic:
        passed = f"Your stockpile has only {realm.funds:,} points"
        limits[FUNDS] = Limit(amount=realm.faction.treasury, passed=passed, label="Stockpile")
    if stage is BUILDS:
        offers = offers_of([build.Build], realm)
        return Form(
            offers=offers, limits=limits, names=names, if_empty="With no builds, your stockpile is kept."
        )
    most, in_use = state.house.max_warps, len(depart.warps(state, realm.faction))
    passed = f"You may have {counted(most, 'fleet')} in hyperspace: first bring one out"
    limits[DEPARTURE] = Limit(amount=1, passed="One departure a go, and a move counts as one")
    limits[WARPS] = Limit(amount=most - in_use, passed=passed, label="Warps free")
    kinds = (
        each for each in ORDERS if each is not build.Build and not kind_problem(state, realm.faction, each)
    )
    return Form(
        # Repairs are written first, since an arrival's second line may take ships away from home.
        offers=offers_of(sorted(kinds, key=lambda kind: kind is not repair.Repair), realm),
        map_numbers=tuple(_in_words(realm, voyage) for voyage in voyages(realm.start)),
        fleets=tuple(fleet_button(realm, fleet) for fleet in realm.fleets),
        limits=limits,
        duties=tuple(arrive.duties(realm)),
        names=names,
        if_empty="With no orders, you pass.",
    )


def _in_words(realm: Realm, voyage: Voyage) -> str:
    fleet, warp = voyage.fleet, voyage.warp
    whose = fleet.name if fleet.faction == realm.faction.id else realm.start.factions[fleet.faction].name
    ships, origin = counted(fleet.strength, "ship"), realm.stars[warp.origin].name
    return f"{whose}: {ships} from {origin}, on space {warp.space}" + ", in retreat" * warp.retreat
