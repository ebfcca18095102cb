"""Why a request is turned down: a code and data, which the UI puts into words."""


class Refusal(Exception):
    """A request that changes nothing."""

    def __init__(self, code: str, **data: str | int) -> None:
        super().__init__(code)
        self.code = code
        self.data = data


class IllegalMove(Refusal):
    """A move that the rules of the game forbid."""
