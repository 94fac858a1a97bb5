import gzip

import brotli
import pytest

from tests.support.tables import ledger_with_a_long_answer

GZIP = {"Accept-Encoding": "gzip"}
HOSTED = {"players": ["Anna", "Bo"], "seed": "abc", "host": True}
GETS = ["/", "/rules", "/rules?format=text", "/openapi.json", "/page/built/main.js"]


@pytest.mark.parametrize(
    ("accepted", "encoding", "unpack"),
    [
        ("gzip", "gzip", gzip.decompress),
        ("gzip, deflate, br, zstd", "br", brotli.decompress),
        ("br;q=0.5, GZIP", "gzip", gzip.decompress),
        ("identity", None, bytes),
        ("compress", None, bytes),
        ("gzip;q=0", None, bytes),
        ("br;q=0, *", "gzip", gzip.decompress),
        ("gzip, br; q=0", "gzip", gzip.decompress),
        ("", None, bytes),
    ],
)
def test_an_answer_comes_in_an_encoding_that_the_client_accepts(client, accepted, encoding, unpack):
    plain = client.post("/play", json=HOSTED)
    assert "Content-Encoding" not in plain.headers
    packed = client.post("/play", json=HOSTED, headers={"Accept-Encoding": accepted})
    assert packed.headers.get("Content-Encoding") == encoding
    assert (unpack(packed.data), packed.content_length) == (plain.data, len(packed.data))


@pytest.mark.parametrize("path", ["/health", "/value?cards=A,K"])
def test_a_small_answer_is_sent_as_it_is(client, path):
    assert client.get(path, headers=GZIP).data == client.get(path).data


def test_a_queued_answer_is_compressed_too(client):
    ledger = ledger_with_a_long_answer(50)
    packed = client.post("/ledger", data=ledger, headers=GZIP)
    assert gzip.decompress(packed.data) == client.post("/ledger", data=ledger).data


@pytest.mark.parametrize("path", GETS)
def test_a_cache_is_told_to_keep_the_encodings_apart(client, path):
    with client.get(path) as plain, client.get(path, headers=GZIP) as packed:
        assert gzip.decompress(packed.data) == plain.data
        assert "Accept-Encoding" in set(plain.vary) & set(packed.vary)


@pytest.mark.parametrize("path", GETS[1:])
def test_each_encoding_is_revalidated_by_its_own_etag(client, path):
    with client.get(path, headers=GZIP) as packed:
        kept = {"If-None-Match": packed.headers["ETag"]}
    with client.get(path, headers=kept | GZIP) as again, client.get(path, headers=kept) as plain:
        assert (again.status_code, again.data, plain.status_code) == (304, b"", 200)


@pytest.mark.parametrize("path", ["/openapi.yaml", "/page/main.js"])
def test_a_range_is_cut_from_the_file_as_it_is(client, path):
    with client.get(path) as whole, client.get(path, headers=GZIP | {"Range": "bytes=5-"}) as part:
        assert (part.status_code, part.data) == (206, whole.data[5:])
