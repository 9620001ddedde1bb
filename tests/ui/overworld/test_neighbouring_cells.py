"""In a fight, every cell next to the hero can be read at a glance, and clicked as that cell."""

from itertools import product

import pytest
from PIL import ImageChops, ImageStat

from game.content.wording import say
from game.engine.grid import around
from game.engine.overworld.commands import Wait
from game.engine.overworld.stats import harm_to
from tests.ui.overworld.campaign_helpers import LAWN, click_cell, set_out, the
from tests.ui.overworld.helpers import on_screen
from tests.ui.overworld.test_campaign_play import hunting
from tests.ui.overworld.test_overlaps import tip_over, well_stocked

BOSSES = ("toll_knight", "mire_mother", "kiln_colossus", "winter_hart")
BORDER = 8  # of a cell, which a label of the next cell may touch


def facing(player, kind, offset, prepare=hunting):
    player.window.settings.hints = False
    journey = set_out(player, (kind, offset), prepare=prepare)
    player.texts()
    player.wait(2)
    return journey, the(journey, kind)


def heart_of(player, cell):
    return player.view.scene.camera.box_of(cell).inset(BORDER)


def picture_of(player, cell):
    player.texts()
    box = heart_of(player, cell)
    return player.window.photograph().crop((box.x, box.y, box.right, box.bottom))


def difference(one, other):
    return sum(ImageStat.Stat(ImageChops.difference(one, other)).mean)


@pytest.mark.parametrize("kind", [*BOSSES, "ice_pillar"])
def test_the_ground_shows_through_what_overhangs_a_step(player, kind):
    def with_a_foe(journey):
        journey.world.add_at_home("giant_crab", (LAWN[0] - 3, LAWN[1]))
        hunting(journey)

    _, giant = facing(player, kind, (1, 1), with_a_foe)
    scene, behind = player.view.scene, (giant.cell[0], giant.cell[1] - 1)
    veiled = picture_of(player, behind)
    scene.foe = None
    solid = picture_of(player, behind)
    del scene.animator.actor_sprites[giant.id]
    ground = picture_of(player, behind)
    assert 0 < difference(veiled, ground) < 0.9 * difference(solid, ground)


@pytest.mark.parametrize("kind", BOSSES)
def test_j3_a_giant_and_a_warning_on_the_step_behind_it_both_show(player, kind):
    from game.ui.overworld.scene.attack_animator import Telegraph

    journey, giant = facing(player, kind, (1, 1))
    scene, behind = player.view.scene, (giant.cell[0], giant.cell[1] - 1)
    box = scene.camera.box_of(behind)

    def whole_cell():
        player.texts()
        return player.window.photograph().crop((box.x, box.y, box.right, box.bottom))

    unwarned = whole_cell()
    scene.animator.telegraphs[0] = Telegraph(
        next(iter(journey.world.rules.attacks)), (behind,), 1, -9
    )
    warned, middle = whole_cell(), picture_of(player, behind)
    del scene.animator.actor_sprites[giant.id]
    assert difference(warned, unwarned) > 30
    assert difference(middle, picture_of(player, behind)) > 30


def test_a_giant_is_drawn_as_ever_on_its_own_cell(player):
    _, knight = facing(player, "toll_knight", (1, 0))
    scene = player.view.scene
    for faces_left in (False, True):
        scene.animator.actor_sprites[knight.id].faces_left, scene.foe = faces_left, knight.id
        in_parts = picture_of(player, knight.cell)
        scene.foe = None
        assert difference(in_parts, picture_of(player, knight.cell)) == 0


@pytest.mark.parametrize("kind", BOSSES)
def test_a_click_on_a_giants_head_is_a_step_to_the_cell_behind_it(player, kind):
    journey, boss = facing(player, kind, (1, 1))
    behind = boss.cell[0], boss.cell[1] - 1
    boss.statuses["dazed"] = 9
    player.click(on_screen(player, behind))
    assert journey.hero.cell == behind


@pytest.mark.parametrize("kind", ["kiln_colossus", "heavy_skeletal_swordsman"])
@pytest.mark.parametrize("offset", [(0, 1), (1, 1), (-1, 0), (0, -1), (0, 2), (2, 0)])
def test_no_label_lies_on_an_empty_cell_next_to_the_hero(player, kind, offset):
    journey, foe = facing(player, kind, offset)
    journey.hero.hp = journey.hero.max_hp = 9999
    journey.hero.statuses["poisoned"] = 9
    foe.statuses |= {"poisoned": 9, "exposed": 9}
    animator, overhead = player.view.scene.animator, player.view.play.presenter.overhead
    for _ in range(3):
        player.view.play.order(Wait())
        player.wait(0.6)
        for cell, words in product((foe.cell, journey.hero.cell), ("−165", "exposed")):
            animator.say(words, "gold", cell)
        for _ in range(2):
            player.texts()
            steps = filter(journey.world.is_empty, around(journey.hero.cell))
            pairs = product(overhead.taken, [heart_of(player, cell) for cell in steps])
            assert len(overhead.taken) >= 6
            assert not any(label.overlap(step) for label, step in pairs)
            player.wait(0.2)


def test_a_bosss_announced_damage_is_in_its_bar(player):
    from game.ui.overworld.field.hud import boss_box

    journey, knight = facing(player, "toll_knight", (0, 1))
    while not knight.windup:
        player.view.play.order(Wait())
    player.wait(1.5)
    damage = str(harm_to(journey.world, journey.world.rules.attacks[knight.windup.attack].damage))
    (place,) = (at for words, at in player.texts() if words.startswith(damage))
    assert boss_box(player.window.interface).holds(place)


def test_a_long_forecast_keeps_to_the_width_of_its_cell(player):
    from game.ui.graphics.geometry import Box
    from game.ui.overworld.field.tags import paint_cell_tag
    from game.ui.overworld.hud import COUNT

    words, cell = say("wilds.tip.and_trapped", now="up to −111", then=300), Box(64, 64, 64, 64)
    tag = paint_cell_tag(player.window.interface, cell, words, COUNT)
    assert tag.overlap(cell.inset(-BORDER)) == tag.w * tag.h


@pytest.mark.parametrize("size", [100, 130])
def test_an_actions_tooltip_keeps_two_cells_from_the_hero_wherever_the_hero_is(player, size):
    player.window.settings.interface_size = size
    journey, _ = facing(player, "toll_knight", (1, 0), well_stocked)
    camera, (x, y) = player.view.scene.camera, journey.hero.cell
    for dx, dy in product((-3.5, -2, 0, 2, 3.5), (-2, 0, 1.75)):
        camera.jump_to((x + dx, y + dy))
        hero = camera.box_of((x, y))
        for intent in ("attack", "skill", "flask", "fire_pot"):
            assert not tip_over(player, intent).overlap(hero.inset(-2 * hero.w)), (dx, dy, intent)


@pytest.mark.parametrize("size", [100, 130])
@pytest.mark.parametrize("offset", [(0, 5), (-5, 5), (5, -3), (-5, -3), (0, -3)])
def test_no_panel_lies_on_a_step_at_the_edge_of_an_arena(player, offset, size):
    def at_the_edge(journey):
        knight = the(journey, "toll_knight")
        knight.following = True
        journey.hero.cell = knight.cell[0] + offset[0], knight.cell[1] + offset[1]

    player.window.settings.interface_size = size
    journey = set_out(player, alone=False, prepare=at_the_edge)
    player.texts()
    player.wait(3)
    player.texts()
    open_cells = filter(journey.world.hero_may_enter, around(journey.hero.cell))
    steps = [heart_of(player, cell) for cell in open_cells if not journey.world.creature_at(cell)]
    assert not any(a.overlap(b) for a, b in product(steps, player.view.play.presenter.panels))


def test_the_camera_holds_still_while_the_hero_crosses_the_middle_of_an_arena(player):
    def within(journey):
        the(journey, "toll_knight").following = True
        the(journey, "toll_knight").statuses["dazed"] = 99
        journey.hero.cell = (27, 15)

    journey, rests = set_out(player, alone=False, prepare=within), set()
    for y in (14, 13, 12, 11):
        player.texts()
        player.wait(2)
        click_cell(player, (27, y))
        player.wait(2)
        rests.add(player.view.scene.camera.view)
    assert journey.hero.cell == (27, 11)
    assert len(rests) == 1


def test_no_flame_stands_on_the_colossuss_head():
    from game.ui.graphics.sprites import rgb, sprite_image

    flames = {rgb(ink) for ink in ("blood3", "blood4", "gold3", "gold4")}
    for name in ("kiln_colossus", "kiln_colossus_enraged"):
        top = sprite_image(name).crop((20, 0, 52, 11))
        inks = {pixel[:3] for _, pixel in top.getcolors() if pixel[3]}
        assert inks
        assert not inks & flames
