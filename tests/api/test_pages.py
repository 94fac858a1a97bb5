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
