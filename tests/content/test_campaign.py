"""Mistakes in the Journey's data are named, with their file."""

import shutil

import pytest

from game.content.paths import RESOURCES
from game.content.rules import load_campaign
from game.files import BadFileError
from tests.shipped import CONTENT


@pytest.mark.slow
@pytest.mark.parametrize(
    ("file", "old", "new", "cause"),
    [
        ("regions/limgrave.toml", "[wayside_chest]", "[lost_chest]", "no object named lost_chest"),
        ("regions/limgrave.toml", '"grossmesser"', '"messer"', "'messer' is none of the goods"),
        ("regions/limgrave.toml", 'boss = "toll_knight"', 'boss = "lone_wolf"', "'lone_wolf'"),
        ("regions/limgrave.toml", 'type = "grace"', 'type = "bonfire"', "bonfire"),
        ("goals.toml", 'site = "tower"', 'site = "keep"', "'keep' is none of the sites"),
        ("goals.toml", 'done_by = "toll_knight"', 'done_by = "knight"', "'knight'"),
        ("goals.toml", '"outer_bar"', '"outer_gate"', "'outer_gate'"),
        ("regions/sallowmere.toml", "crimson_drop =", "crimson_dot =", "'crimson_dot'"),
        ("tuning.toml", '"limgrave"', '"limgrav"', "'limgrav'"),
        ("tuning.toml", ", speed = 5 }", " }", "gains lacks 'speed'"),
        ("tuning.toml", "samurai =", "samuri =", "lacks 'samurai'"),
        ("tuning.toml", " standard = 100,", "", "lacks 'standard'"),
        ("tuning.toml", "[2, 4, 6, 9]", "[2, 4, 6]", "most_by_seals"),
        ("tuning.toml", "[2, 4, 6, 9]", "[2, 4, 6, 99]", "prices"),
        ("tuning.toml", '"coffer_open"', '"cofer"', "'cofer'"),
        ("regions.toml", "giant_crab", "giant_crb", "'giant_crb'"),
        ("regions.toml", '"kiln_colossus"', '"kiln"', "'kiln'"),
        ("regions.toml", "[limgrave]", "limgrave = 1", "must be a table"),
        ("regions/limgrave.toml", '= "toll_knight"', '= "mire_mother"', "'mire_mother'"),
        ("regions/limgrave.toml", '"sallowmere_east_road"', '"odda"', "'odda'"),
        ("regions/limgrave.toml", '[three_ways]\ntype = "grace"', "", "does not describe"),
        ("tower_weapons.toml", "[uchigatana]", "[uchi]", "lacks 'uchigatana'"),
        ("tower.toml", "stone_imp", "imp", "lacks 'stone_imp'"),
        ("overworld/creatures.toml", '"bone_spin"', '"bone_whirl"', "'bone_whirl' is none of"),
        ("overworld/creatures.toml", '["fight", "flee"', '["flee", "fight"', "first behaviour"),
        ("overworld/attacks.toml", 'shape = "around"', 'shape = "moon"', "moon"),
        ("overworld/attacks.toml", "[peal]", "[peal]\naccuracy = 90", "must always hit"),
    ],
)
def test_a_mistake_is_named_with_its_file(tmp_path, file, old, new, cause):
    folder = shutil.copytree(RESOURCES / "data" / "journey", tmp_path / "journey")
    text = (folder / file).read_text()
    assert old in text
    (folder / file).write_text(text.replace(old, new, 1))
    with pytest.raises(BadFileError) as raised:
        load_campaign(folder, CONTENT.maps / "journey", CONTENT.tower, CONTENT.floors)
    assert str(folder / file) in str(raised.value)
    assert cause in str(raised.value)
