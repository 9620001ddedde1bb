import pytest

from tests.ui.tower.helpers import Climber


@pytest.fixture
def climber(player, tmp_path):
    return Climber(player, tmp_path)
