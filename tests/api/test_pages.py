import re

import pytest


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


def test_the_page_names_its_scripts_by_a_digest_that_no_other_release_answers_to(client, errors):
    page = client.get("/", headers={"Accept": "text/html"}).text
    (script,) = re.findall(r'src="(page/\w+/main.js)"', page)
    with client.get(script) as response:
        assert response.cache_control.immutable
    assert errors("/page/0123456789abcdef/main.js") == [("not_found", "")]
