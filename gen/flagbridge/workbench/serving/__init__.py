"""The preview that `serve` runs. Start at `preview.py`."""
