"""Dicecup, a Yahtzee bot for Discord."""

from bot import moved

__version__ = "0.4.0"

moved.install()
