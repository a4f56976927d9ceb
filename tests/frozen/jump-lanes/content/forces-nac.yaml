fleets:
  - name: Home Fleet
    faction: NAC
    at: Albion
    ships:
      - {name: Sovereign, design: Valley Forge, fit: [flag bridge, superior sensors]}
      - {name: Illustrious, design: Inflexible}
      - {name: Resolute, design: Majestic}
      - {name: Kent, design: Vandenburg}
      - {name: Ajax, design: Furious}
      - {name: Daring, design: Ticonderoga}
      - {name: Dauntless, design: Ticonderoga}
  - name: Border Fleet
    faction: NAC
    at: Camlann
    ships:
      - {name: Valiant, design: Victoria, fit: [flag bridge, enhanced sensors]}
      - {name: Suffolk, design: Vandenburg}
      - {name: Calgary, design: Huron}
      - {name: Halifax, design: Huron}
      - {name: Diamond, design: Ticonderoga}
  - name: Western Squadron
    faction: NAC
    at: Lyonesse
    ships:
      - {name: Renown, design: Majestic, fit: [flag bridge]}
      - {name: Achilles, design: Furious}
      - {name: Amethyst, design: Tacoma}
      - {name: Garnet, design: Tacoma}
  - name: Light Squadron
    faction: NAC
    at: Penrith
    ships:
      - {name: Toronto, design: Huron, fit: [flag bridge]}
      - {name: Duchess, design: Ticonderoga}
      - {name: Decoy, design: Ticonderoga}
      - {name: Swift, design: Minerva}
      - {name: Sparrow, design: Minerva}
  - name: Reserve Squadron
    faction: NAC
    at: Tintagel
    ships:
      - {name: Essex, design: Vandenburg, fit: [flag bridge]}
      - {name: Petrel, design: Minerva}
  - name: Magpie            # a corvette that can pass for a dreadnought
    faction: NAC
    at: Penrith
    ships:
      - {name: Magpie, design: Arapaho, fit: [ecm, ecm, ecm]}
  - name: Wren
    faction: NAC
    at: Lyonesse
    ships:
      - {name: Wren, design: Harrison}

bases:
  - {name: Albion High, faction: NAC, at: Albion, design: Watchtower}
  - {name: Penrith Field, faction: NAC, at: Penrith, design: Aerodrome}

officers:
  - {name: Helen Carrow, faction: NAC, rank: admiral, ship: Sovereign}
  - {name: Tom Okafor, faction: NAC, rank: rear admiral, ship: Valiant}
  - {name: Isobel Rennie, faction: NAC, rank: commodore, ship: Renown}
  - {name: Piers Adeyemi, faction: NAC, rank: commodore, ship: Toronto}
  - {name: Jonah Pell, faction: NAC, rank: commodore, ship: Essex}
