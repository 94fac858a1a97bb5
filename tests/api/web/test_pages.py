import re

import pytest

from tests.support.bundle import BUILT, ENTRIES, banner
from tests.support.contract import check_answer


def test_a_browser_gets_the_page_and_curl_gets_lines(client):
    with client.get("/", headers={"Accept": "text/html,application/xml;q=0.9,*/*;q=0.8"}) as page:
        assert page.mimetype == "text/html"
        assert "unsafe" not in page.headers["Content-Security-Policy"]
        assert "Accept" in page.vary
    assert client.get("/", headers={"Accept": "*/*"}).mimetype == "text/plain"


@pytest.mark.parametrize(
    "path", ["/page/none.js", "/page/../wsgi.py", "/page/%00", "/docs/index.html"]
)
def test_only_the_pages_files_are_served(errors, path):
    assert errors(path) == [("not_found", "")]


@pytest.mark.parametrize("path", ["/docs", "/page/main.js", "/openapi.json"])
@pytest.mark.parametrize("header", ["If-Modified-Since", "If-Unmodified-Since", "If-Range"])
def test_a_date_beyond_the_calendar_is_ignored(client, path, header):
    with client.get(path, headers={header: f"Mon, 01 Jan {'9' * 20} 00:00:00 GMT"}) as response:
        assert response.status_code == 200


@pytest.mark.parametrize("path", ["/page/main.js", "/openapi.yaml"])
@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"If-Match": "{etag}"}, 200),
        ({"If-Match": "*"}, 200),
        ({"If-Match": '"other"'}, 412),
        ({"If-Match": "W/{etag}"}, 412),
        ({"If-Match": '"other"', "Range": "bytes=0-9"}, 412),
        ({"If-Match": "{etag}", "Range": "bytes=0-9"}, 206),
        ({"If-Match": "{etag}", "If-None-Match": "{etag}"}, 304),
        ({"If-Range": '"other"', "Range": "bytes=0-9"}, 200),
        ({"Range": "bytes=99999999-"}, 416),
        ({"Range": "bytes=0-1,5-6"}, 200),
        ({"Range": "cards=0-9"}, 200),
        ({"Range": "nonsense"}, 200),
    ],
    ids=str,
)
def test_conditions_and_ranges(client, path, headers, status):
    whole = client.get(path, buffered=True)
    sent = {name: value.format(etag=whole.headers["ETag"]) for name, value in headers.items()}
    response = client.get(path, headers=sent, buffered=True)
    assert response.status_code == status
    if status >= 400:
        assert check_answer(response).mimetype == "application/problem+json"
    else:
        assert response.data == {200: whole.data, 206: whole.data[:10], 304: b""}[status]
    size = len(whole.data)
    ranges = {206: f"bytes 0-9/{size}", 416: f"bytes */{size}"}
    assert response.headers.get("Content-Range") == ranges.get(status)


@pytest.mark.parametrize(("year", "status"), [(1969, 412), (2999, 200)])
def test_a_file_is_sent_only_if_it_is_unmodified_since(client, year, status):
    headers = {"If-Unmodified-Since": f"Mon, 01 Jan {year} 00:00:00 GMT"}
    assert client.get("/page/main.js", headers=headers, buffered=True).status_code == status


def test_the_page_names_its_scripts_by_a_digest_that_no_other_release_answers_to(client, errors):
    page = client.get("/", headers={"Accept": "text/html"}).text
    (script,) = re.findall(r'src="(page/\w+/built/main.js)"', page)
    with client.get(script) as response:
        assert response.cache_control.immutable
    assert errors("/page/0123456789abcdef/main.js") == [("not_found", "")]


@pytest.mark.parametrize("name", ENTRIES)
def test_the_built_page_is_up_to_date(name):
    first_line = (BUILT / name).read_text(encoding="utf-8").partition("\n")[0]
    assert first_line == banner(), "Run `make page`."


def test_the_styles_do_without_what_chrome_98_lacks():
    styles = (BUILT / "main.css").read_text(encoding="utf-8")
    assert re.findall(r":has\(|@container|subgrid|color-mix|\d[dsl]vh", styles) == []
