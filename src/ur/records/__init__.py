"""Reading and writing the files that players keep: game records and house rules."""
