"""Maps. Graphviz lays out and draws the base once, and each turn dresses it."""
