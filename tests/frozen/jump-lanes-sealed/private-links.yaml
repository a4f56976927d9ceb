# Each invited faction, and the secret in its player's link. `flagbridge invite` rewrites this file.
# Commit it, but only to a private repository: whoever reads it can open every player's view.
NAC: 39393a2f3e28abfd33676f7cf80307c2
ESU: 7455a6bf5a9bf92403de22de5d0df985
