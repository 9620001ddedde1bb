"""Giants hide neither the cells next to the hero nor their warnings."""

import pytest
from PIL import ImageChops, ImageStat

from tests.ui.overworld.helpers import (
    BOSSES,
    YARD,
    facing,
    inner_box,
    start_hunt,
    start_journey,
    the,
)


def cell_picture(player, cell):
    player.texts()
    box = inner_box(player, cell)
    return player.window.photograph().crop((box.x, box.y, box.right, box.bottom))


def difference(one, other):
    return sum(ImageStat.Stat(ImageChops.difference(one, other)).mean)


@pytest.mark.parametrize("kind", [*BOSSES, "ice_pillar"])
def test_the_ground_shows_through_what_overhangs_a_step(player, kind):
    def with_a_foe(journey):
        journey.world.add_at_home("giant_crab", (YARD[0] - 3, YARD[1]))
        start_hunt(journey)

    _, giant = facing(player, kind, (1, 1), with_a_foe)
    scene, behind = player.view.scene, (giant.cell[0], giant.cell[1] - 1)
    ghostly = cell_picture(player, behind)
    scene.board.foe = None
    solid = cell_picture(player, behind)
    del scene.board.figures[giant.id]
    ground = cell_picture(player, behind)
    assert 0 < difference(ghostly, ground) < 0.9 * difference(solid, ground)


@pytest.mark.parametrize("kind", BOSSES)
def test_j3_a_giant_and_a_warning_on_the_step_behind_it_both_show(player, kind):
    from game.ui.overworld.scene.board import Telegraph

    journey, giant = facing(player, kind, (1, 1))
    scene, behind = player.view.scene, (giant.cell[0], giant.cell[1] - 1)
    box = scene.camera.box_of(behind)

    def whole_cell():
        player.texts()
        return player.window.photograph().crop((box.x, box.y, box.right, box.bottom))

    unwarned = whole_cell()
    scene.board.telegraphs[0] = Telegraph(
        next(iter(journey.world.rules.attacks)), (behind,), 1, 0, -9
    )
    warned, middle = whole_cell(), cell_picture(player, behind)
    del scene.board.figures[giant.id]
    assert difference(warned, unwarned) > 30
    assert difference(middle, cell_picture(player, behind)) > 30


def test_a_giant_is_drawn_as_ever_on_its_own_cell(player):
    _, knight = facing(player, "toll_knight", (1, 0))
    scene = player.view.scene
    for faces_left in (False, True):
        scene.board.figures[knight.id].faces_left, scene.board.foe = faces_left, knight.id
        in_parts = cell_picture(player, knight.cell)
        scene.board.foe = None
        assert difference(in_parts, cell_picture(player, knight.cell)) == 0


def test_no_flame_stands_on_the_colossuss_head():
    from game.ui.graphics.sprites import rgb, sprite_image

    flames = {rgb(ink) for ink in ("blood3", "blood4", "gold3", "gold4")}
    for name in ("kiln_colossus", "kiln_colossus_enraged"):
        top = sprite_image(name).crop((20, 0, 52, 11))
        inks = {pixel[:3] for _, pixel in top.getcolors() if pixel[3]}
        assert inks
        assert not inks & flames


@pytest.mark.parametrize("glyphs", [False, True])
def test_j3_announced_cells_look_different_and_others_do_not(player, glyphs):
    from PIL import ImageChops, ImageStat

    settings = player.window.settings
    settings.glyph_mode, settings.reduced_motion, settings.hints = glyphs, True, False
    journey = start_journey(player, ("giant_crab", (1, 0)), prepare=start_hunt)
    player.wait(5)
    before = player.window.photograph()
    player.press("4")
    player.wait(1)
    change = ImageChops.difference(before, player.window.photograph())

    def changed(cell):
        box = player.view.scene.camera.box_of(cell).inset(4)
        return max(ImageStat.Stat(change.crop((box.x, box.y, box.right, box.bottom))).mean)

    assert min(map(changed, the(journey, "giant_crab").windup.cells)) > 20
    assert changed((YARD[0] - 2, YARD[1])) < 5
