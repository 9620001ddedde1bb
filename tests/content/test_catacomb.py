import shutil

import pytest

from game.content.paths import RESOURCES
from game.content.rules import load_catacomb_rules, load_catacomb_tuning
from game.files import BadFileError


@pytest.mark.parametrize(
    ("name", "old", "new", "blamed", "cause"),
    [
        ("tuning", "start = [2, 4]", "start = [2, 5]", "tuning", "off the board"),
        ("tuning", "[5, 7]", "[7, 5]", "tuning", "count must be"),
        ("tuning", "[5, 7]", "[5, 23]", "tuning", "too few rooms"),
        ("tuning", "least_attack = 20", "least_attack = 21", "tuning", "least_attack"),
        ("tuning", "agility = 3", "agility = 0", "tuning", "agility"),
        ("tuning", "count = 2", "count = 11", "gear", "fewer pieces of gear"),
        ("gear", "stamina = 7", "stamnia = 7", "gear", "naughty_book.*stamnia"),
    ],
)
def test_bad_data_is_named_with_its_cause(tmp_path, name, old, new, blamed, cause):
    folder = shutil.copytree(RESOURCES / "data" / "catacomb", tmp_path / "data")
    path = folder / f"{name}.toml"
    path.write_text(path.read_text("utf-8").replace(old, new), "utf-8")
    with pytest.raises(BadFileError, match=rf"{blamed}\.toml.*{cause}"):
        load_catacomb_rules(folder)


@pytest.mark.parametrize(
    ("name", "old", "new", "cause"),
    [
        ("catacomb_enemies.toml", '["heave"]]', '["sneeze"]]', "unknown tell sneeze"),
        ("catacomb_enemies.toml", "[[14, 26]]", "[[26, 14]]", "least, most"),
        ("catacombs.toml", '"ash_hound"', '"ash_cat"', "ash_cat"),
        ("catacombs.toml", "harsh =", "# harsh =", "harsh is missing"),
    ],
)
def test_a_mistake_in_the_journeys_catacombs_is_named(tmp_path, name, old, new, cause):
    for source in (RESOURCES / "data" / "journey").glob("catacomb*.toml"):
        text = source.read_text()
        (tmp_path / source.name).write_text(text.replace(old, new) if source.name == name else text)
    with pytest.raises(BadFileError, match=f"{name}.*{cause}"):
        load_catacomb_tuning(tmp_path)
