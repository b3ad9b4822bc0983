"""The game that `ur play` runs."""
