"""The rules engine: what both games share, and a package for each."""
