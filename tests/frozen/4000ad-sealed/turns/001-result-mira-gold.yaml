turn: 1
result: Mira
faction: Gold
winner: Gold
