# Each invited faction, and the secret in its player's link. `flagbridge invite` rewrites this file.
# Commit it, but only to a private repository: whoever reads it can open every player's view.
Jade: e7436c0dfa8613b1a20d4a76cd8ce6a8
