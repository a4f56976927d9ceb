"""This game's orders and outcomes, one to a file. Each file here is found without being listed."""
