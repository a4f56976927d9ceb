# yaml-language-server: $schema=../schemas/setup.json
# All start with the same ships, to be fair. `count: 2` makes two, numbered 1 and 2.
fleets:
  - name: Home Fleet
    faction: NAC
    at: Altair
    ships:
      - {name: Steadfast, design: Victoria, fit: [flag bridge]}
      - {name: Lancer, design: Huron, count: 2}
  - name: Home Fleet
    faction: ESU
    at: Nunki
    ships:
      - {name: Zarya, design: Victoria, fit: [flag bridge]}
      - {name: Sokol, design: Huron, count: 2}

# A fleet of several ships needs a flag officer aboard, or it uses the morale rules.
# Each faction has the five that the rules allow. Those with no `ship` are ashore.
officers:
  - {name: Edith Marlowe, faction: NAC, rank: admiral, ship: Steadfast}
  - {name: Hugh Carrick, faction: NAC, rank: rear admiral}
  - {name: Nora Pell, faction: NAC, rank: commodore}
  - {name: Owen Tasker, faction: NAC, rank: commodore}
  - {name: Ruth Ainsley, faction: NAC, rank: commodore}
  - {name: Pavel Lin, faction: ESU, rank: admiral, ship: Zarya}
  - {name: Irina Zhao, faction: ESU, rank: rear admiral}
  - {name: Oleg Wen, faction: ESU, rank: commodore}
  - {name: Mei Sorokina, faction: ESU, rank: commodore}
  - {name: Timur Gao, faction: ESU, rank: commodore}
