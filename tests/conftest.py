import pytest
from hypothesis import HealthCheck, settings

from tests.support.processes import Redis, Server

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """One server on its private Redis, for the tests that do it no harm."""
    with Server(tmp_path_factory.mktemp("server"), "--store", "redis") as running:
        yield running
    assert "Traceback" not in running.output


@pytest.fixture
def redis(tmp_path):
    with Redis(tmp_path / "redis") as running:
        yield running
