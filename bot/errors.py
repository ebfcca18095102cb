"""The error that the command line shows to a person."""


class UserError(Exception):
    """A fault that the host can mend, worded as one line with the cause and the cure."""
