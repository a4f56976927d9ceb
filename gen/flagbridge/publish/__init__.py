"""From the chronicle to pages, maps and files. It knows no rule and no game."""
