import shutil

import pytest

from game.content.catacomb import load_catacomb_rules
from game.content.paths import RESOURCES
from game.maps.problems import BadFileError


@pytest.mark.parametrize(
    ("name", "old", "new", "blamed", "cause"),
    [
        ("figures", "start = [2, 4]", "start = [2, 5]", "figures", "off the board"),
        ("figures", "[5, 7]", "[7, 5]", "figures", "count must be"),
        ("figures", "[5, 7]", "[5, 23]", "figures", "too few rooms"),
        ("figures", "least_attack = 20", "least_attack = 21", "figures", "least_attack"),
        ("figures", "agility = 3", "agility = 0", "figures", "agility"),
        ("figures", "count = 2", "count = 11", "gear", "fewer pieces of gear"),
        ("gear", "stamina = 7", "stamnia = 7", "gear", "naughty_book.*stamnia"),
    ],
)
def test_bad_data_is_named_with_its_cause(tmp_path, name, old, new, blamed, cause):
    folder = shutil.copytree(RESOURCES / "data" / "catacomb", tmp_path / "data")
    path = folder / f"{name}.toml"
    path.write_text(path.read_text("utf-8").replace(old, new), "utf-8")
    with pytest.raises(BadFileError, match=rf"{blamed}\.toml.*{cause}"):
        load_catacomb_rules(folder)
