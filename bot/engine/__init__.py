"""The game as immutable values, with no I/O, clock or randomness."""
