# Each faction's latest messages, and the replies that its own pages show. `flagbridge receive` rewrites this
# file. Commit it with the turns. You need never open it.
- {faction: NAC, turn: 2, stage: orders, made: 1798717562129, taken: 1798717562129, reply: ""}
- {faction: ESU, turn: 2, stage: result nihal-neutral-inner-t2, made: 1798717566521, taken: 1798717566521, reply: ""}
- {faction: NAC, turn: 2, stage: result nihal-t2, made: 1798717568204, taken: 1798717568204, reply: ""}
