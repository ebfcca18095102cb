"""Longer runs of steps that several handlers share."""
