"""/pack takes the seed to shuffle from, if there is one."""

from functools import partial
from typing import Final

from schemas import fields
from schemas.requests.base import Loaded
from schemas.requests.question import RequestSchema
from service.notation.names import read_id

_LONGEST_SEED: Final = 200

SEED: Final = fields.text(
    partial(read_id, longest=_LONGEST_SEED),
    _LONGEST_SEED,
    "Fixes the order of the packs, in every release. List them unshuffled (AS AH AD AC 2S and so"
    " on), give the card at place n, from 0, the SHA-256 of the UTF-8 text `seed:n`, and sort by"
    " that digest.",
)


# A TypeScript generator has taken the name PackRequest, for the query of GET /pack.
class ShuffleRequest(RequestSchema[str | None]):
    seed = SEED

    def subject(self, data: Loaded) -> str | None:
        return data.get("seed")
