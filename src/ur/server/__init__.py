"""The web server: it rolls the dice, judges moves, and tells the page what to draw."""
