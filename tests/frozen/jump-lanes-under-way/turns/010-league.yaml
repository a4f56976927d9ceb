turn: 10
faction: League
orders:
- {fund: Constancy, pay: max}
- {repair: Perseverance, at: Corvane, boxes: 7}
- {repair: Diligence, at: Corvane}
- {build: Picket, design: Harrison, at: Corvane, count: 1}
- {move: Raiders, to: Tarn, zone: inner}
- {spend: 25, reason: Spies}
