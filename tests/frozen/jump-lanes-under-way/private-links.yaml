# Each invited faction, and the secret in its player's link. `flagbridge invite` rewrites this file.
# Commit it, but only to a private repository: whoever reads it can open every player's view.
League: eb489e17c689c65864c1e27c4a2ee094
