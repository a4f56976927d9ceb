# Each invited faction, and the secret in its player's link. `flagbridge invite` rewrites this file.
# Commit it, but only to a private repository: whoever reads it can open every player's view.
Gold: 04a8eb14f3665a0d2a2d8ce77cb4c28b
Jade: ae55f13325f321f6c620d2cc17b81c45
