"""The orders and outcomes that every game has, one to a file."""
