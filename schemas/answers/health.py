"""The answer of /health."""

from schemas.answers import fields
from schemas.answers.base import Answer


class HealthAnswer(Answer):
    status = fields.string("Always `ok`.")
    version = fields.string()
