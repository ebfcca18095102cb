"""What players see and tap, and how it gets to Discord."""
