# yaml-language-server: $schema=../schemas/setup.json
# An invented campaign to start from: change anything. All the YAML files in content/ are read as one set-up.
format: 1
title: Cygnus
rules: jump-lanes
line_breaks: true                      # in writeups, a new line stays one
# url: https://example.org/campaign/   # where the site is published, for the feed and link previews
# publish_delay: 0                     # open books. Otherwise, inviting a player makes the war secret
# gm_plays: NAC                        # if you play too, so that no command shows you the others' secrets

# There are more, such as hexes, yards, supply and exploration: see "House rules" in the manual.
house_rules:
  repair_cost: 3          # The points to mend a hull or armour box. With none, you price each repair
  system_repair_cost: 5   # The points to mend a system. Under it, a fighter group costs its price
  cap_repairs: false      # If `false`, repairs and refits are outside a planet's cap
  guards_only: true       # If `true`, only forces on guard intercept, so nobody is asked

# A faction may also have `player`, `colour` and a starting `treasury`.
factions:
  - {name: NAC, title: New Anglian Confederation}
  - {name: ESU, title: Eurasian Solar Union}

# The NAC, NSL, FSE and ESU ships of Fleet Book 1 are built in. `flagbridge import` reads others from a file.
designs:
  # - {name: Watchtower, type: Defence platform, base: star, mass: 40, npv: 140, thrust: 0, beams: [3, 2, 2]}
