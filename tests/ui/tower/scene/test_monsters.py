"""Monsters are drawn so that their blows and their deaths can be read."""

import pytest
from PIL import ImageChops

from tests.ui.tower.helpers import (
    Climber,
    meet_winding_up,
    scene_image,
)


@pytest.mark.parametrize(("between", "shows"), [("0,", True), ("1,", False)])
def test_a_thin_wall_hides_the_monster_behind_it(player, tmp_path, between, shows):
    pictures = []
    for spawn in "06":
        climber = Climber(player, tmp_path)
        climber.start(f"0,9|0,0;\n0,{spawn}|0,0;\n{between}1|0,0")
        climber.play.climb_input.yaw = 0
        climber.play.aim()
        pictures.append(scene_image(player, climber.play.presenter))
    assert bool(ImageChops.difference(*pictures).getbbox()) == shows


@pytest.mark.parametrize("gap", [4800, 8800])
@pytest.mark.parametrize(
    ("move", "side"), [("cleave", -1), ("double_cleave", -1), ("back_cleave", 1)]
)
def test_a_cleave_has_a_caption_and_glints_on_the_axe_clear_of_the_panels(
    player, monkeypatch, move, side, gap
):
    from game.ui.tower.hud import VITALS
    from game.ui.tower.scene import monsters

    meet_winding_up(player, move, gap).boss.elapsed += 18
    tips = []
    monkeypatch.setattr(monsters, "_draw_glint", lambda *given: tips.append(given[-1]))
    assert "cleave:" in player.reads().lower()
    x, y = player.view.play.presenter.scene.camera.project(tips[-1])
    assert (x - 0.5) * side > 0.1, "the glint must not be on his crown"
    assert y * 720 > VITALS.bottom


@pytest.mark.slow
def test_a_dead_boss_reels_and_kneels_before_it_lies_still(player, monkeypatch):
    from game.ui.tower.scene.mesh import Mesh

    meet_winding_up(player, "quake").boss.hp = 1
    drawn = []
    monkeypatch.setattr(Mesh, "billboard", lambda _, art, *more, **named: drawn.append(art))
    player.press("J")
    for seconds in (1, 1.5, 1):
        player.wait(seconds)
        player.view.on_draw()
    assert [art[-7:] for art in drawn if "warden" in art] == ["death_0", "death_1", "death_2"]
