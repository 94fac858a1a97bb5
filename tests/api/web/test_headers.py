import pytest

from service.web.app import create_app

PREFLIGHT = {
    "Origin": "https://app.example",
    "Access-Control-Request-Method": "POST",
    "Access-Control-Request-Headers": "Content-Type, X-Mine",
}


def test_a_preflight_is_answered(client):
    response = client.options("/settle", headers=PREFLIGHT)
    assert (response.status_code, response.content_type) == (204, None)
    assert response.headers["Access-Control-Allow-Origin"] == "*"
    assert "POST" in response.headers["Access-Control-Allow-Methods"]
    assert response.headers["Access-Control-Allow-Headers"] == "Content-Type, X-Mine"
    assert response.headers["Access-Control-Max-Age"] == "86400"


@pytest.mark.parametrize("path", ["/value?cards=A", "/nowhere"])
@pytest.mark.parametrize("origin", ["https://app.example", "http://[::1]:3000"])
def test_listed_origins_alone_are_let_in(path, origin):
    client = create_app([origin]).test_client()
    known = client.get(path, headers={"Origin": origin})
    assert known.headers["Access-Control-Allow-Origin"] == origin
    exposed = known.headers["Access-Control-Expose-Headers"]
    assert exposed == "Retry-After, X-Pontoon-Version, X-Request-ID"
    assert "Origin" in known.vary
    for headers in ({"Origin": origin + ".other.example"}, {"Origin": "https://app-example"}, {}):
        stranger = client.get(path, headers=headers)
        assert "Access-Control-Allow-Origin" not in stranger.headers
        assert "Origin" in stranger.vary


@pytest.mark.parametrize("path", ["/compare?player=19&banker=18", "/rules"])
def test_a_get_answer_may_be_kept_by_language_and_format_but_is_revalidated(client, path):
    response = client.get(path)
    assert response.headers["Cache-Control"] == "no-cache"
    assert set(response.vary) == {"Accept", "Accept-Encoding", "Accept-Language"}
    for etag in (
        response.headers["ETag"],
        "W/" + response.headers["ETag"],
    ):  # a proxy may weaken it
        kept = {"If-None-Match": etag}
        again = client.get(path, headers=kept)
        assert (again.status_code, again.data) == (304, b"")
        assert again.headers["X-Pontoon-Version"] == response.headers["X-Pontoon-Version"]
        assert client.get(path, headers=kept | {"Accept-Language": "nb"}).status_code == 200
    assert client.get(path, headers={"If-None-Match": '"of another release"'}).data == response.data


def test_errors_posts_and_health_are_not_cached(client):
    for response in (
        client.get("/value"),
        client.post("/value", json={"cards": "A"}),
        client.get("/health"),
    ):
        assert response.headers.getlist("Cache-Control") == ["no-store"]
        assert response.headers["X-Content-Type-Options"] == "nosniff"
        assert "default-src 'none'" in response.headers["Content-Security-Policy"]


def test_a_wrong_method_is_told_the_right_ones(client):
    assert set(client.put("/value").allow) == {"GET", "HEAD", "OPTIONS", "POST"}


@pytest.mark.parametrize(
    "asked",
    ["GET /", "GET /docs", "GET /page/main.js", "GET /metrics", "GET /nowhere", "OPTIONS /settle"],
)
def test_every_answer_carries_the_version(client, asked):
    method, path = asked.split()
    with client.open(path, method=method) as response:
        assert response.headers["X-Pontoon-Version"] == client.get("/health").json["version"]


def test_only_the_start_of_an_endless_accept_header_is_read(ask):
    headers = {
        "Accept-Language": "nb," + "xx;q=0.1," * 5000,
        "Accept": "a/b," * 5000 + "text/plain",
    }
    response = ask("/value?cards=A", headers=headers)
    assert (response.headers["Content-Language"], response.mimetype) == ("nb", "application/json")
