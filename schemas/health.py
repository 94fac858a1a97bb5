"""/health"""

from schemas.answer import Answer, string


class HealthAnswer(Answer):
    status = string("Always `ok`.")
    version = string()
