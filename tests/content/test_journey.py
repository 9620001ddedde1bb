"""Mistakes in the Journey's data are named, with their file."""

import shutil

import pytest

from game.content.journey import DATA, load_campaign
from game.maps.problems import BadFileError


@pytest.mark.parametrize(
    ("file", "old", "new", "cause"),
    [
        ("regions/limgrave.toml", "[wayside_chest]", "[lost_chest]", "no object named lost_chest"),
        ("regions/limgrave.toml", '"grossmesser"', '"messer"', "'messer' means nothing"),
        ("regions/limgrave.toml", 'boss = "toll_knight"', 'boss = "lone_wolf"', "'lone_wolf'"),
        ("regions/limgrave.toml", 'type = "grace"', 'type = "bonfire"', "bonfire"),
        ("goals.toml", 'site = "tower"', 'site = "keep"', "no site is named 'keep'"),
        ("overworld/creatures.toml", '"bone_spin"', '"bone_whirl"', "'bone_whirl' is none of"),
        ("overworld/creatures.toml", '["fight", "feud"', '["feud", "fight"', "first behaviour"),
        ("overworld/heavies.toml", 'shape = "around"', 'shape = "star"', "star"),
        ("overworld/skills.toml", "finish = 260", "shoves = 1", "a blow at many"),
        ("overworld/weapons.toml", "reach = [2, 4]", "reach = [1, 4]", "the hero's own cell"),
    ],
)
def test_a_mistake_is_named_with_its_file(tmp_path, file, old, new, cause):
    folder = shutil.copytree(DATA, tmp_path / "journey")
    text = (folder / file).read_text()
    assert old in text
    (folder / file).write_text(text.replace(old, new, 1))
    with pytest.raises(BadFileError) as raised:
        load_campaign(folder)
    assert str(folder / file) in str(raised.value)
    assert cause in str(raised.value)
