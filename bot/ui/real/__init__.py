"""The pages and forms of a game with real dice."""
