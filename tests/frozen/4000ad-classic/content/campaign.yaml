# An invented classic game. With no `stars` it uses the built-in board,
# and with no `fleets` each player starts with 15 ships at home.
format: 1
title: The Four Houses
rules: 4000ad
house_rules:
  battles: classic

factions:                   # in the order of play
  - {name: Perseus,  title: House of Perseus,  player: Ruth,    home: Algol}
  - {name: Leo,      title: House of Leo,      player: Dominic, home: Regulus}
  - {name: Orion,    title: House of Orion,    player: Priya,   home: Rigel}
  - {name: Scorpius, title: House of Scorpius, player: Martin,  home: Antares}
