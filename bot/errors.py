"""The errors that the command line shows to a person."""


class UserError(Exception):
    """A fault that the host can mend, worded as one line with the cause and the cure."""


class Outage(UserError):
    """Something is out of reach for now, so starting again later may work."""
