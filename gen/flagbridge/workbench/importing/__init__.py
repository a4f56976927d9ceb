"""Ship Builder files and spreadsheets, as set-up files. Start at `files.py`."""
