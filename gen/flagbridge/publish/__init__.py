"""Turns a view of the chronicle into pages, maps and files. It knows no game, and no rule of a campaign."""
