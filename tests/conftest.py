import pytest
from hypothesis import settings

from service.server.assembly import assemble

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def app():
    return assemble(("*",), "error")
