"""What a game fills in or subclasses. Start at `game.py`."""
