"""Drawing maps, whatever the game."""
