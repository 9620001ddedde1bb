import pytest

from tests.storage.games import ACCOUNT


@pytest.fixture
def own_map(tmp_path, monkeypatch):
    """Make a custom map whose path holds the name of the player's account."""
    monkeypatch.setenv("LOGNAME", ACCOUNT)
    path = tmp_path / ACCOUNT / "my maps" / "camp.txt"
    path.parent.mkdir(parents=True)
    path.write_text("@..")
    return path
