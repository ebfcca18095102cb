"""What the bot does, with no Discord in it: load, apply, commit."""
