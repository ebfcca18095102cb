"""Dicecup, a Yahtzee bot for Discord."""

__version__ = "0.4.0"
