"""Mike Elliott's 4000 A.D. campaign of February 1998: a 3-D board and hidden hyperspace moves."""
