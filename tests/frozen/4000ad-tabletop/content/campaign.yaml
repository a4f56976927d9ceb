# An invented tabletop game: named Full Thrust ships, with the battles fought on the table.
format: 1
title: The Seven Sisters
rules: 4000ad

factions:                   # in the order of play
  - {name: NSL, title: Neu Swabian League, player: Dominic, colour: "#3f8f5b", home: Maia}
  - {name: NAC, title: New Anglian Confederation, player: Ruth, colour: "#2f6db5", home: Aldebaran}

fleets:
  - faction: NSL            # 1,448 of 1,500
    at: Maia
    ships:
      - {name: Habsburg, design: Maximilian}
      - {name: Salzburg, design: Markgraf}
      - {name: Kärnten, design: Radetzky}
      - {name: Bregenz, design: Kronprinz Wilhelm}
      - {name: Jäger, design: Waldburg, count: 3}
      - {name: Eger, design: Ehrenhold}
      - {name: Enns, design: Ehrenhold}
      - {name: Späher, design: Falke, count: 2}
  - faction: NAC            # 1,430 of 1,500
    at: Aldebaran
    ships:
      - {name: Indomitable, design: Majestic}
      - {name: Exeter, design: Vandenburg}
      - {name: Leander, design: Furious}
      - {name: Regina, design: Huron}
      - {name: Tartar, design: Ticonderoga}
      - {name: Tribune, design: Ticonderoga}
      - {name: Picket, design: Minerva, count: 3}
      - {name: Lark, design: Harrison}
      - {name: Linnet, design: Harrison}
