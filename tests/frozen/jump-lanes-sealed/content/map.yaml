# yaml-language-server: $schema=../schemas/setup.json
# Made with --seed 1. Every player starts as well placed as the others.
# A lane runs both ways, so it is listed at one end. A system with no `owner` is neutral.
systems:
  # NAC
  - {name: Altair, owner: NAC, production: 115, lanes: [Ruchbah, Algieba, Deneb, Alnilam]}
  - {name: Ruchbah, owner: NAC, production: 85, lanes: [Deneb]}
  - {name: Algieba, owner: NAC, production: 115, lanes: [Deneb]}
  - {name: Deneb, owner: NAC, production: 105}
  - {name: Alnilam, owner: NAC, production: 80}
  # ESU
  - {name: Nunki, owner: ESU, production: 115, lanes: [Mira, Naos, Markab, Bellatrix]}
  - {name: Mira, owner: ESU, production: 85, lanes: [Markab]}
  - {name: Naos, owner: ESU, production: 115, lanes: [Markab]}
  - {name: Markab, owner: ESU, production: 105}
  - {name: Bellatrix, owner: ESU, production: 80}
  # Neutrals
  - {name: Nihal, production: 35, lanes: [Algieba, Mira]}
  - {name: Adhara, production: 65, lanes: [Deneb, Markab, Nihal]}
  - {name: Matar, production: 35, lanes: [Naos, Ruchbah]}
  - {name: Mimosa, production: 65, lanes: [Markab, Deneb, Matar]}
  - {name: Alkaid, production: 100, lanes: [Adhara, Mimosa]}
