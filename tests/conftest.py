import pytest
from hypothesis import settings

from service.server.assembly import Service

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def app():
    return Service(("*",), "error").flask
