"""Dicecup, a Yahtzee bot for Discord."""
