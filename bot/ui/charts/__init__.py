"""Charts, brackets and results, drawn as pictures."""
