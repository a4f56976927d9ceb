# Each faction's latest messages, and the replies that its own pages show. `flagbridge receive` rewrites this
# file. Commit it with the turns. You need never open it.
- {faction: Green, turn: 1, stage: orders, made: 1700000000000, taken: 1700000000000, reply: ""}
- {faction: Blue, turn: 1, stage: orders, made: 1700000000002, taken: 1700000000002, reply: ""}
- {faction: Red, turn: 1, stage: orders, made: 1700000000001, taken: 1700000000001, reply: ""}
- {faction: Red, turn: 1, stage: result keep-t1, made: 1700000000003, taken: 1700000000003, reply: ""}
- {faction: Blue, turn: 1, stage: result keep-t1, made: 1700000000004, taken: 1700000000004, reply: ""}
- {faction: Green, turn: 2, stage: orders, made: 1700000000005, taken: 1700000000005, reply: ""}
- {faction: Blue, turn: 2, stage: orders, made: 1700000000007, taken: 1700000000007, reply: ""}
- {faction: Red, turn: 2, stage: orders, made: 1700000000006, taken: 1700000000006, reply: ""}
