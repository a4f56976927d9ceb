fleets:
  - name: Red Banner Fleet
    faction: ESU
    at: Zarya
    ships:
      - {name: Oktyabr, design: Komarov, fit: [flag bridge, enhanced sensors]}
      - {name: Gagarin, design: Tsiolkovsky}
      - {name: Kirov, design: Voroshilev}
      - {name: Harbin, design: Beijing/B}
      - {name: Grozny, design: Volga}
      - {name: Gromky, design: Volga}
  - name: Amur Fleet
    faction: ESU
    at: Baikal
    ships:
      - {name: Potemkin, design: Petrograd, fit: [flag bridge]}
      - {name: Mukden, design: Manchuria}
      - {name: Frunze, design: Gorshkov}
      - {name: Lhasa, design: Tibet}
      - {name: Smely, design: Warsaw}
      - {name: Skory, design: Warsaw}
  - name: Guard Squadron
    faction: ESU
    at: Tianshan
    ships:
      - {name: Slava, design: Rostov, fit: [flag bridge]}
      - {name: Storozh, design: Nanuchka II, count: 2}
  - name: Kolyma Squadron
    faction: ESU
    at: Kolyma
    ships:
      - {name: Varyag, design: Voroshilev, fit: [flag bridge]}
      - {name: Xining, design: Tibet}
      - {name: Boyky, design: Warsaw}
      - {name: Burny, design: Warsaw}
  - name: Raiding Group
    faction: ESU
    at: Amur
    ships:
      - {name: Taifun, design: Grom, fit: [flag bridge, ecm]}
      - {name: Sokol, design: Novgorod, count: 3}
  - name: Iskra
    faction: ESU
    at: Kolyma
    ships:
      - {name: Iskra, design: Lenov}

bases:
  - {name: Zarya Station, faction: ESU, at: Zarya, design: Watchtower}
  - {name: Amur Battery, faction: ESU, at: Amur, design: Redoubt, body: Khabar, facing: 9}

officers:
  - {name: Irina Volkova, faction: ESU, rank: admiral, ship: Oktyabr}
  - {name: Chen Weimin, faction: ESU, rank: rear admiral, ship: Potemkin}
  - {name: Pavel Drozd, faction: ESU, rank: commodore, ship: Varyag}
  - {name: Lin Yao, faction: ESU, rank: commodore, ship: Taifun}
  - {name: Oleg Baranov, faction: ESU, rank: commodore, ship: Slava}
