"""How game nights and tournaments appear on Discord."""
