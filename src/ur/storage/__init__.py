"""The SQLite database of games and house rules."""
