"""The camera keeps a fight clear of the panels, and holds still when it can."""

from itertools import product

import pytest

from game.engine.campaign.commands import Use
from game.engine.grid import around, flood
from game.engine.overworld.commands import Move, Wait
from game.ui.terrain.sizes import TILE
from tests.shipped import CONTENT
from tests.ui.overworld.helpers import (
    click_cell,
    inner_box,
    markers_shown,
    start_hunt,
    start_journey,
    the,
)
from tests.ui.overworld.scene.staging import announce, send, settle, stage


@pytest.mark.parametrize("offset", [(0, 3), (-4, 3), (3, -3)])
def test_a_boss_that_has_left_its_middle_is_kept_clear_of_the_panels(player, offset):
    def at_the_edge(journey):
        knight = the(journey, "toll_knight")
        (x, y), (dx, dy) = knight.cell, offset
        knight.following, journey.hero.cell = True, (x + 2, y + dy // 3)
        journey.world.move(knight, (x + dx, y + dy))

    journey = start_journey(player, alone=False, prepare=at_the_edge)
    player.wait(3)
    boxes, panels = markers_shown(player)
    camera = player.view.scene.camera
    assert not boxes
    for cell in (the(journey, "toll_knight").cell, *around(journey.hero.cell)):
        assert not any(panel.holds(camera.box_of(cell).centre) for panel in panels)


@pytest.mark.parametrize("rows", [-5, 5])
def test_the_camera_leans_to_show_a_foe_whose_fight_begins_from_afar(player, rows):
    journey = start_journey(
        player, ("deserter_archer", (0, rows)), at=(28, 13 - rows // 2), prepare=start_hunt
    )
    player.texts()
    player.wait(2)
    boxes, panels = markers_shown(player)
    assert not boxes
    steps = map(player.view.scene.camera.box_of, around(journey.hero.cell))
    assert not any(panel.holds(step.centre) for step in steps for panel in panels)


@pytest.mark.parametrize("key", ["W", "TAB"])
def test_in_an_arena_the_camera_follows_neither_a_step_nor_a_look_at_the_boss(player, key):
    def facing(journey):
        knight = the(journey, "toll_knight")
        knight.following, knight.statuses["dazed"] = True, 9
        journey.hero.cell = knight.cell[0] + 1, knight.cell[1] + 3

    start_journey(player, alone=False, prepare=facing)
    player.wait(3)
    before = player.view.scene.camera.view
    player.press(key)
    player.wait(2)
    assert player.view.looking or player.session.turn
    assert player.view.scene.camera.view == before


@pytest.mark.parametrize(
    "fog",
    [fog for one in CONTENT.campaign.regions.values() for fog in one.fogs],
    ids=lambda fog: fog.id,
)
def test_every_arena_is_seen_whole_so_that_the_camera_need_never_move(player, fog):
    def at_the_gate(journey):
        world, boss = journey.world, the(journey, fog.boss)
        boss.statuses["dazed"] = 9
        for foe in [one for one in world.creatures.values() if world.is_threat(one)]:
            if foe is not boss:
                world.remove(foe)
        journey.hero.cell = max(filter(world.hero_may_enter, around(fog.cell)), key=boss.steps_to)

    journey = start_journey(player, site=fog.id, alone=False, prepare=at_the_gate)
    player.point((640, 300))
    player.texts()
    player.view.control.send(Use(journey.world.creature_at(fog.cell).id))
    for _ in range(12):
        player.wait(0.2)
        player.texts()
    assert journey.boss
    world, window = journey.world, player.window.interface.whole

    def is_floor(cell):
        there = world.creature_at(cell)
        return world.hero_may_enter(cell) and not (there and world.species(there).fixture)

    boxes = [inner_box(player, cell) for cell in flood(journey.hero.cell, is_floor)]
    assert all(window.holds(box.centre) for box in boxes)
    assert not any(box.overlap(panel) for box, panel in product(boxes, player.view.scene.panels))


def test_a_spectator_sees_a_boss_at_the_top_of_its_arena(player):
    from game.ui.graphics.hotspots import Hotspots
    from game.ui.overworld.presenter import OverworldPresenter

    def at_the_top(journey):
        knight = the(journey, "toll_knight")
        knight.following, knight.statuses["dazed"] = True, 9
        journey.hero.cell = knight.cell[0] + 1, knight.cell[1] - 2
        while journey.world.is_empty(north := (knight.cell[0], knight.cell[1] - 1)):
            journey.world.move(knight, north)

    knight = the(start_journey(player, alone=False, prepare=at_the_top), "toll_knight")
    spectator = OverworldPresenter(player.window.services, player.session)
    for _ in range(40):
        spectator.paint(canvas := player.window.begin_interface(Hotspots()))
        spectator.update(0.1)
    assert spectator.camera.box_of(knight.cell).y >= spectator.boss_bar.box(canvas).bottom


@pytest.mark.parametrize("size", [100, 130])
@pytest.mark.parametrize("offset", [(0, 5), (-5, 5), (5, -3), (-5, -3), (0, -3)])
def test_no_panel_lies_on_a_step_at_the_edge_of_an_arena(player, offset, size):
    def at_the_edge(journey):
        knight = the(journey, "toll_knight")
        knight.following = True
        journey.hero.cell = knight.cell[0] + offset[0], knight.cell[1] + offset[1]

    player.window.settings.interface_size = size
    journey = start_journey(player, alone=False, prepare=at_the_edge)
    player.texts()
    player.wait(3)
    player.texts()
    open_cells = filter(journey.world.hero_may_enter, around(journey.hero.cell))
    steps = [inner_box(player, cell) for cell in open_cells if not journey.world.creature_at(cell)]
    assert not any(a.overlap(b) for a, b in product(steps, player.view.scene.camera.panels))


def test_the_camera_holds_still_while_the_hero_crosses_the_middle_of_an_arena(player):
    def within(journey):
        the(journey, "toll_knight").following = True
        the(journey, "toll_knight").statuses["dazed"] = 99
        journey.hero.cell = (27, 15)

    journey, rests = start_journey(player, alone=False, prepare=within), set()
    for y in (14, 13, 12, 11):
        player.texts()
        player.wait(2)
        click_cell(player, (27, y))
        player.wait(2)
        rests.add(player.view.scene.camera.view)
    assert journey.hero.cell == (27, 11)
    assert len(rests) == 1


def spread_out(*rows):
    """Put some rows in the middle of a field that is larger than the window."""
    blank = ["." * 35] * 8
    return " ".join([*blank, *(row.center(35, ".") for row in rows), *blank])


def test_no_panel_lies_on_a_foe_or_an_area_of_a_fight_that_fits(player):
    picture = spread_out(
        "....a......", *["." * 11] * 2, "@.........d", *["." * 11] * 3, "..h........"
    )
    stage(player, picture, prepare=lambda game: announce(game, "d", (20, 11), (21, 11)))
    scene = player.view.scene
    window = player.window.interface.whole
    cells = [inner_box(player, cell) for cell in (*scene.board.fight_cells(), (20, 11), (21, 11))]
    assert len(cells) == 6
    assert all(window.overlap(box) == box.w * box.h for box in cells)
    assert not any(box.overlap(panel) for box, panel in product(cells, scene.panels))


def test_the_camera_holds_still_while_the_pointer_is_on_the_board(player):
    game = stage(player, spread_out("@....d"))
    game.the("d").statuses["dazed"] = 99
    camera = player.view.scene.camera
    before = camera.view
    player.point((640, 300))
    for way in ("n", "w"):
        send(player, Move(way))
    announce(game, "d", *((x, 8) for x in range(21, 30)))
    player.view.presenter.show([])
    settle(player)
    assert camera.view == before
    player.send("on_mouse_leave", 0, 0)
    settle(player)
    assert camera.view.x > before.x


@pytest.mark.parametrize("rows", [5, 6])
def test_under_the_pointer_it_still_clears_a_panel_that_comes_just_after_the_turn(player, rows):
    game = stage(player, spread_out("@", *["."] * (rows - 1), "d"))
    game.the("d").statuses["dazed"] = 99
    player.point((640, 200))
    player.press("4")
    player.point((640, 202))
    player.wait(0.1)
    camera, foe = player.view.scene.camera, game.the("d").cell
    camera.panels = [*camera.panels, late := inner_box(player, foe)]
    player.wait(2)
    assert not inner_box(player, foe).overlap(late)


def test_a_second_click_strikes_the_same_foe_though_the_camera_has_moved(player):
    game = stage(player, spread_out("@d"))
    dog = game.the("d")
    dog.statuses["dazed"], dog.hp = 99, 5000
    point = inner_box(player, dog.cell).centre
    player.click(point)
    settle(player)
    wounded, camera = dog.hp, player.view.scene.camera
    camera.centre = camera.centre[0], camera.centre[1] + 2 * TILE
    player.click(point)
    assert dog.hp < wounded < 5000


def test_it_draws_back_for_a_fight_that_would_not_fit_until_the_player_zooms(player):
    game = stage(player, spread_out("a", *["."] * 5, "@", *["."] * 4, "d"))
    scene, window = player.view.scene, player.window.interface.whole
    cells = [inner_box(player, cell) for cell in scene.board.fight_cells()]
    assert (len(cells), scene.camera.zoom) == (3, 1.5)
    assert all(window.holds(box.centre) for box in cells)
    assert not any(box.overlap(panel) for box, panel in product(cells, scene.panels))
    player.wheel(1)
    game.the("d").statuses["dazed"] = 99
    send(player, Move("e"))
    assert scene.camera.zoom == 2


def test_it_frames_hunters_at_the_very_edge_of_a_fight(player):
    stage(player, spread_out("a", *["."] * 6, "@", *["."] * 6, "d"))
    scene = player.view.scene
    cells = [inner_box(player, cell) for cell in scene.board.fight_cells()]
    assert (len(cells), scene.camera.zoom) == (3, 1.5)
    assert not any(box.overlap(panel) for box, panel in product(cells, scene.panels))


def test_a_ward_with_no_hunter_near_is_no_fight_to_frame(player):
    game = stage(player, spread_out("@"))
    x, y = game.hero.cell
    game.world.add("pilgrim", (x + 2, y))
    send(player, Wait())
    assert not player.view.scene.board.has_fight


def test_when_not_all_can_be_seen_a_foe_that_has_announced_comes_first(player):
    picture = spread_out("h.h.h", *["."] * 5, "@", *["."] * 5, "a")
    game = stage(player, picture, prepare=lambda game: announce(game, "a", (17, 15), turns=3))
    player.wheel(1)
    settle(player)
    archer = inner_box(player, game.the("a").cell)
    assert player.window.interface.whole.holds(archer.centre)
    assert not any(map(archer.overlap, player.view.scene.panels))


def test_under_the_pointer_it_draws_back_and_leaves_the_same_cell_there(player):
    game = stage(player, spread_out("@", "d"))
    camera, dog, point = player.view.scene.camera, game.the("d"), (830, 230)
    dog.statuses["dazed"] = 99
    player.point(point)
    pointed = camera.cell_at(point)
    game.world.move(dog, (dog.cell[0], game.hero.cell[1] + 5))
    send(player, Wait())
    assert (camera.zoom, camera.cell_at(point)) == (1.5, pointed)
    assert not any(map(inner_box(player, dog.cell).overlap, camera.panels))
