"""The next turn's file, and the entries that an open turn still needs."""
