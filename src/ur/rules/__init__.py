"""The definition of the game, in plain Python. Everything faster is tested against this."""
