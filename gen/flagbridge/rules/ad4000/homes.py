"""Home stars, elimination and surrender."""

from flagbridge.rules.ad4000.state import Galaxy, Ships, Star
from flagbridge.rules.closing import declare_winners
from flagbridge.rules.power import Power


def accept_surrenders(galaxy: Galaxy, star: Star) -> None:
    """An eliminated player's ships join the first remaining player's that share their star."""
    present = [galaxy.powers[faction] for faction in star.fleets]
    captor = next((power for power in present if not power.eliminated), None)
    for power in present:
        if captor and power.eliminated:
            ships = star.fleets.pop(power.id)
            for ship in galaxy.ships_of(ships):
                galaxy.hand_over(ship, captor, prize=True)
            galaxy.put(star, captor.id, Ships(ships.named, ships.counters))
            galaxy.show("surrender", captor.id, ships, loser=power.ref, system=star.ref)


def doubt_fate(galaxy: Galaxy, mover: Power) -> None:
    """After an error nobody is eliminated, since the mended turn might save them.

    But it might not, and then the mover's ships would be nobody's enemy, wherever they are.
    """
    if mover.id in galaxy.captured or galaxy.enemies_at(galaxy.homes[mover.id], mover.id):
        galaxy.audit.doubt(*(star.tag for star in galaxy.stars.values() if mover.id in star.fleets))


def check_homes(galaxy: Galaxy, mover: Power) -> None:
    """At the end of a go: the mover's own fate first, and then new captures."""
    if mover.id in galaxy.captured:
        galaxy.captured.remove(mover.id)
        home = galaxy.homes[mover.id]
        mover.eliminated = mover.id not in home.fleets
        galaxy.journal.announce(
            "eliminated" if mover.eliminated else "home_retaken", mover.id, system=home.ref
        )
        for star in galaxy.stars.values():
            accept_surrenders(galaxy, star)
        if len(galaxy.remaining) == 1 and mover.eliminated:
            declare_winners(galaxy, [galaxy.remaining[0].id], "last")
            return
    for power in galaxy.remaining:
        home = galaxy.homes[power.id]
        if power.id not in galaxy.captured and (captors := galaxy.enemies_at(home, power.id)):
            galaxy.captured.add(power.id)
            galaxy.journal.announce("home_captured", captors[0], loser=power.ref, system=home.ref)
