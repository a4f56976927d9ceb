"""Designs from Ship Builder files and spreadsheets, as a set-up file."""
