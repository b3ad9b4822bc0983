"""How the positions of a game are counted and numbered."""
