# What `flagbridge next` has added to this turn. It may hold the other players' secrets, so do not open it.
annex: 2
orders: {}
first_outcomes:
last_outcomes:
