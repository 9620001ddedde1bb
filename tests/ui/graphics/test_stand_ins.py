"""A creature or a weapon with no sprite is shown by a stand-in, with a warning."""

import pytest
from msgspec.structs import replace

from game.ui.graphics.sprites import ICON_STAND_IN, STAND_IN, missing_sprites, sprite_image
from tests.shipped import CONTENT


@pytest.fixture(autouse=True)
def forget_missing_sprites():
    yield
    missing_sprites.names.clear()


def test_a_missing_sprite_gives_the_stand_in_of_its_sort():
    assert sprite_image("marsh_hound") is sprite_image(STAND_IN)
    assert sprite_image("icon_oar") is sprite_image(ICON_STAND_IN)


def test_a_new_creature_plays_in_the_overworld(player, tmp_path, monkeypatch):
    rules = CONTENT.overworld
    hound = replace(rules.creatures["lone_wolf"], id="fen_hound", glyph="m")
    rules = replace(rules, creatures=rules.creatures | {hound.id: hound})
    monkeypatch.setattr(CONTENT, "overworld", rules)
    (tmp_path / "m.txt").write_text("@m.")
    player.start(map_path=tmp_path / "m.txt")
    player.reads()
    player.press("D")
    player.wait(1)
    assert "no picture for fen_hound" in player.reads()


def test_a_new_monster_plays_in_the_tower(player, tmp_path, monkeypatch):
    rules = CONTENT.tower
    ghoul = replace(rules.monsters["stone_imp"], id="ghoul", code=77)
    rules = replace(rules, monsters=rules.monsters | {ghoul.id: ghoul})
    monkeypatch.setattr(CONTENT, "tower", rules)
    (tmp_path / "m.maze").write_text("0,1|0,0|0,77|0,9")
    player.start("tower", map_path=tmp_path / "m.maze")
    player.reads()
    assert "no picture for tower_ghoul" in player.reads()
