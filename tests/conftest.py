import pytest
from hypothesis import settings

# Property tests are seeded and have no deadlines, so that a slow machine gives the same result.
settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """No test touches the real player's folder."""
    folder = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("LOST_GRACE_HOME", str(folder))
    return folder


def pytest_addoption(parser):
    parser.addoption("--quick", action="store_true", help="leave out slow tests and the window's")


def pytest_collection_modifyitems(config, items):
    if config.getoption("--quick"):
        items[:] = [
            item
            for item in items
            if not (item.get_closest_marker("slow") or "shared_window" in item.fixturenames)
        ]
