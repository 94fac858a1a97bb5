"""People who are named in a request but hold no hand yet."""

from schemas.fields import Name
from schemas.request import Request


class SeatInput(Request):
    """The bare name will do in place of the object."""

    name = Name("`Banker`, `Player 1`, `Player 2` and so on by default.")

    def expand(self, raw: object) -> object:
        return {"name": raw} if isinstance(raw, str) else raw
