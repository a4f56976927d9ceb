turn: 1
result: Keep
kind: intercept
faction: Blue
winner: Red
losses:
  damaged:
    Valour: 2
