"""The rules. Start at `turn.py`, which reads as the sequence of play."""
