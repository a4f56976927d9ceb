"""The map of systems and lanes. Graphviz lays out and draws the base once, and each turn dresses it."""
