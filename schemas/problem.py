"""The answer to every request that fails (RFC 9457)."""

from typing import Final

from schemas.answer import Answer, many, one, open_code, string, whole

STATUS_OF_CODE: Final = {
    "malformed_json": 400,
    "malformed_request": 400,
    "not_found": 404,
    "method_not_allowed": 405,
    "timed_out": 408,
    "too_large": 413,
    **dict.fromkeys(
        (
            *("unknown_field", "missing_field", "invalid_value", "invalid_amount", "unknown_card"),
            *("ambiguous_card", "duplicate_name", "too_many", "too_few_cards", "too_many_cards"),
            *("impossible_cards", "cards_needed", "stake_outside_limits", "buy_outside_limits"),
            *("too_many_buys", "below_stick_minimum", "banker_must_twist", "banker_must_stick"),
            *("illegal_split", "deal_already_over", "double_not_allowed"),
        ),
        422,
    ),
    "internal_error": 500,
    "busy": 503,
}


class ProblemError(Answer):
    pointer = string("A JSON pointer into the request; empty for the request as a whole.")
    code = open_code(STATUS_OF_CODE)
    detail = string("The cause, and how to mend it.")


class Problem(Answer):
    type = string("One URN for each status.")
    title = string()
    status = whole()
    detail = string("The first error's detail.")
    errors = many(one(ProblemError), "From 1 to 20.")
