"""An announced area is one shape on the floor, which can be read without colour (rule J3)."""

import pytest
from PIL import ImageStat

from game.engine.overworld.state import OwnBlow, PendingReaction
from tests.ui.overworld.scene.staging import announce, difference, photograph, stage

FIELD = "......... .@.....d. ......... .......b. ........."


def two_areas(game):
    announce(game, "d", (3, 1), (4, 1), (5, 1))
    announce(game, "b", (3, 3), (4, 3), (5, 3), turns=2)


@pytest.mark.slow
@pytest.mark.parametrize("biome", ["limgrave", "sallowmere", "cinderfell", "pale_reach"])
def test_in_grey_what_falls_next_is_brighter_and_bolder_than_what_falls_later(player, biome):
    stage(player, FIELD, prepare=two_areas)
    player.view.scene._biome = biome
    player.view.scene.update_land()
    sooner, later = (ImageStat.Stat(photograph(player, (4, y), 2).convert("L")) for y in (1, 3))
    assert sooner.mean[0] > later.mean[0]
    assert sooner.stddev[0] > later.stddev[0]


@pytest.mark.parametrize("glyphs", [False, True])
def test_announced_cells_look_different_and_others_do_not(player, glyphs):
    player.window.settings.glyph_mode = glyphs
    stage(player, FIELD, prepare=two_areas)
    cells = (4, 1), (4, 3), (1, 3)
    marked = [photograph(player, cell) for cell in cells]
    player.view.scene.board.telegraphs.clear()
    sooner, later, other = map(difference, marked, (photograph(player, cell) for cell in cells))
    assert min(sooner, later) > 30
    assert other < 2


def test_no_line_runs_between_the_cells_of_one_area(shared_window):
    from game.ui.graphics.sprites import rgb
    from game.ui.overworld.scene import areas

    def has_outline(neighbours):
        tile = areas._draw_tile(areas.NEXT, areas.Patch(neighbours), 0, "whole")
        return rgb("skin3") in {colour[:3] for _, colour in tile.getcolors()}

    assert has_outline((False,) * 8)
    assert not has_outline((True,) * 8)


def test_a_diagonal_line_is_joined_at_its_corners_and_a_straight_one_needs_no_joint(shared_window):
    from game.ui.overworld.scene.areas import _joined_shape_of

    def joints(*cells):
        return {cell: patch.joints for cell, patch in _joined_shape_of(cells) if patch.joints}

    assert joints((0, 0), (1, 1)) == {
        (0, 0): ((1, 1),),
        (1, 0): ((-1, 1),),
        (0, 1): ((1, -1),),
        (1, 1): ((-1, -1),),
    }
    assert joints((0, 0), (1, 0), (1, 1)) == {}


def test_the_heros_own_blow_and_a_harmful_reaction_have_areas_too(player):
    from game.ui.overworld.scene.areas import NEXT, OWN

    def prepare(game):
        game.hero.windups = (OwnBlow("echo_bell", game.hero.weapons[0], 50, ((1, 0),), 2),)
        game.state.reactions = (PendingReaction((3, 1), "mire_bursts"),)

    stage(player, "@..... ...,.. ......", prepare=prepare)
    shown = {(area.look, area.turns, len(area.cells)) for area in player.view.scene.board.areas()}
    assert shown == {(OWN, 2, 1), (NEXT, 1, 5)}
