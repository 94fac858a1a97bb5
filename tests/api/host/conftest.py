import pytest


@pytest.fixture
def hosted(answer):
    """What a host is answered. Unless the test says otherwise, Kari banks against Anna."""

    def hosted(pack, *moves, **more):
        seats = {"banker": {"name": "Kari"}, "players": [{"name": "Anna"}]}
        return answer("/play", seats | {"pack": pack, "moves": moves, "host": True} | more)

    return hosted
