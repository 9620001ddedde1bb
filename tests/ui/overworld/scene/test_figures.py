"""No picture hides another figure, and a large creature is drawn on all its cells (rule A5)."""

import pytest

from tests.campaign_arena import rules
from tests.ui.overworld.scene.staging import difference, photograph, stage

BEHIND = "...... ..@... ..{}... ...... ......"


@pytest.mark.parametrize("glyph", "QMZV")
def test_a_giant_of_the_first_release_lets_the_ground_show_on_a_step(player, glyph):
    game = stage(player, f"...... .@.... ..{glyph}... ......", rules=rules())
    board, behind = player.view.scene.board, (2, 1)
    ghostly = photograph(player, behind)
    board.foe = None
    solid = photograph(player, behind)
    del board.figures[game.the(glyph).id]
    ground = photograph(player, behind)
    assert 0 < difference(ghostly, ground) < 0.9 * difference(solid, ground)


@pytest.mark.parametrize("glyph", "QMZV")
def test_the_hero_shows_behind_a_large_boss(player, glyph):
    game = stage(player, BEHIND.format(glyph))
    behind = photograph(player, game.hero.cell, 4)
    del player.view.scene.board.figures[game.the(glyph).id]
    assert difference(behind, photograph(player, game.hero.cell, 4)) < 12


def test_a_large_boss_stands_on_the_middle_of_its_lower_edge(player):
    game = stage(player, BEHIND.format("Z"))
    scene = player.view.scene
    body, corner = scene.figure_boxes()[0], scene.camera.box_of(game.the("Z").cells[-1])
    assert body.centre[0] == corner.x
    assert corner.centre[1] < body.bottom <= corner.bottom


def test_a_point_on_a_picture_means_its_creature_unless_somebody_stands_there(player):
    game = stage(player, BEHIND.format("Z"))
    scene = player.view.scene
    free, heros = (scene.camera.box_of((x, 1)) for x in (3, 2))
    assert scene.creature_at((free.x + 4, free.bottom - 2)) is game.the("Z")
    assert scene.creature_at((heros.right - 4, heros.bottom - 2)) is None


def test_no_flame_stands_on_the_colossuss_head():
    from game.ui.graphics.sprites import rgb, sprite_image

    flames = {rgb(ink) for ink in ("blood3", "blood4", "gold3", "gold4")}
    for name in ("kiln_colossus", "kiln_colossus_enraged"):
        top = sprite_image(name).crop((20, 0, 52, 11))
        inks = {pixel[:3] for _, pixel in top.getcolors() if pixel[3]}
        assert inks
        assert not inks & flames
