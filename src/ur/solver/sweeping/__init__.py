"""Value iteration over the layers of a game. Importing this package's modules may load Numba."""
