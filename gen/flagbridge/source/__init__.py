"""Files to typed entries that know their line."""
