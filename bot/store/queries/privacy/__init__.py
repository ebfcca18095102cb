"""Deleting a person, and keeping them deleted."""
