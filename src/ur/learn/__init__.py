"""What teaches the game: lessons, the odds of the dice, and tactics."""
