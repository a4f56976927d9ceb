# Each invited faction, and the secret in its player's link. `flagbridge invite` rewrites this file.
# Commit it, but only to a private repository: whoever reads it can open every player's view.
Blue: 3f52199bfb3268c92962037aecad84f1
Red: f9e043d4a63d1cf0b965f017a5f8778d
Green: 52a2bcb847657e0afc7007bd757f58f7
