# What `flagbridge next` has added to this turn. It may hold the other players' secrets, so do not open it.
annex: 1
orders: {}
first_outcomes:
- {intercept: Van, by: Hammer, roll: 6, evasion: 5}
last_outcomes:
