"""/rules takes the house rules, and perhaps the one thing in them to look up."""

from schemas import fields
from schemas.requests.base import Loaded
from schemas.requests.question import RequestSchema
from service.notation.topics import read_topics


# A TypeScript generator has taken the name RulesRequest, for the query of GET /rules.
class RulesOnlyRequest(RequestSchema[tuple[str, ...]]):
    about = fields.Notation(
        read_topics,
        "A section, a setting, an accident, or an everyday word for one in either language."
        " `sections` and `accidents` then hold only what bears on it.",
        type="string",
    )

    def subject(self, data: Loaded) -> tuple[str, ...]:
        topics: tuple[str, ...] = data.get("about", ())
        return topics
