fleets:
  - name: Force de Raid
    faction: FSE
    at: Aurore
    ships:
      - {name: Richelieu, design: Bonaparte, fit: [flag bridge, superior sensors]}
      - {name: Béarn, design: Bologna}
      - {name: Littorio, design: Roma}
      - {name: Cádiz, design: Jerez}
      - {name: Turin, design: Milan}
      - {name: Lince, design: San Miguel}
      - {name: Toro, design: San Miguel}
  - name: Levant Squadron
    faction: FSE
    at: Liguria
    ships:
      - {name: Lepanto, design: Roma, fit: [flag bridge]}
      - {name: Verdun, design: Ypres}
      - {name: Duquesne, design: Suffren}
      - {name: Bora, design: Trieste}
  - name: Garonne Division
    faction: FSE
    at: Garonne
    ships:
      - {name: Marne, design: Ypres, fit: [flag bridge]}
      - {name: Tourville, design: Suffren}
      - {name: Minorca, design: Ibiza}
      - {name: Formentera, design: Ibiza}
  - name: Sagres Division
    faction: FSE
    at: Sagres
    ships:
      - {name: Sevilla, design: Jerez, fit: [flag bridge, ecm]}
      - {name: Genoa, design: Milan}
      - {name: Halcón, design: San Miguel}
  - name: Flying Division
    faction: FSE
    at: Castille
    ships:
      - {name: Surcouf, design: Suffren, fit: [flag bridge]}
      - {name: Cabrera, design: Ibiza}
      - {name: Fronde, design: Athena}
      - {name: Flèche, design: Athena}
  - name: Alizé
    faction: FSE
    at: Garonne
    ships:
      - {name: Alizé, design: Mistral, fit: [enhanced sensors]}

bases:
  - {name: Aurore Citadel, faction: FSE, at: Aurore, design: Watchtower, rotates: true}
  - {name: Sagres Point, faction: FSE, at: Sagres, design: Watchtower}

officers:
  - {name: Mathilde Aubry, faction: FSE, rank: admiral, ship: Richelieu}
  - {name: Esteban Roig, faction: FSE, rank: rear admiral, ship: Lepanto}
  - {name: Luc Ferrand, faction: FSE, rank: commodore, ship: Marne}
  - {name: Chiara Bellandi, faction: FSE, rank: commodore, ship: Sevilla}
  - {name: Inês Duarte, faction: FSE, rank: commodore, ship: Surcouf}
