# Each faction's latest messages, and the replies that its own pages show. `flagbridge receive` rewrites this
# file. Commit it with the turns. You need never open it.
- {faction: Gold, turn: 1, stage: go, made: 1700000000008, taken: 1700000000008, reply: ""}
- {faction: Gold, turn: 1, stage: result mira-t1, made: 1700000000009, taken: 1700000000009, reply: ""}
- {faction: Jade, turn: 1, stage: result mira-t1, made: 1700000000010, taken: 1700000000010, reply: ""}
- {faction: Jade, turn: 1, stage: go, made: 1700000000011, taken: 1700000000011, reply: ""}
