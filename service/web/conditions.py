"""Conditional requests, and ranges for the files and the spec."""

from typing import Final

from flask import Response, request
from werkzeug.exceptions import PreconditionFailed
from werkzeug.http import parse_date

from service.web.compression import compressed

_DATES: Final = ("HTTP_IF_MODIFIED_SINCE", "HTTP_IF_UNMODIFIED_SINCE", "HTTP_IF_RANGE")


def revalidated(response: Response) -> Response:
    """A cache may keep the answer, but must ask before each use, so none outlives its release."""
    response.headers["Cache-Control"] = "no-cache"
    response.add_etag()
    response = compressed(response)
    if "HTTP_IF_NONE_MATCH" in request.environ:
        etag, _ = response.get_etag()
        if request.if_none_match.contains_weak(etag or ""):
            response.status_code = 304
    return response


def conditional(response: Response) -> Response:
    """Werkzeug's own, but for what it gets wrong. What HTTP says to ignore is kept from it."""
    environ = dict(request.environ)
    for name in _DATES:
        try:
            parse_date(environ.get(name))
        except OverflowError:  # a huge year
            del environ[name]
    if not (request.range and request.range.units == "bytes" and len(request.range.ranges) == 1):
        environ.pop("HTTP_RANGE", None)
    if environ.pop("HTTP_IF_MATCH", None):  # it would send the whole file with its 412
        unchanged = request.if_match.contains(response.get_etag()[0] or "")
    else:
        since = parse_date(environ.get("HTTP_IF_UNMODIFIED_SINCE"))
        unchanged = not (since and response.last_modified and response.last_modified > since)
    try:
        if not unchanged:
            raise PreconditionFailed
        response.make_conditional(environ, True, response.content_length)
    except Exception:
        response.close()
        raise
    return response
