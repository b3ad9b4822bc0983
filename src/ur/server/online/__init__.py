"""Games by link: two browsers at one board, and any number that watch."""
