turn: 10
faction: Combine
orders:
- {move: Strays, to: Drumlin}
- {build: Exciseman, design: Huron, at: Drumlin Major, pay: max}
