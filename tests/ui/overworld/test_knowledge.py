"""The window gives away neither lurkers nor secret rooms."""

from game.engine.grid import around
from game.engine.overworld.routes import Trip, route
from tests.ui.overworld.helpers import YARD, click_cell, on_screen, start_journey, the


def test_a_secret_room_passes_for_rock_until_its_wall_is_broken(player):
    journey = start_journey(player)
    wall, secret = the(journey, "cracked_wall"), player.view.control.known.secret
    inside = [one for one in journey.world.creatures.values() if one.cell in secret]
    coffer = min(
        inside, key=lambda one: abs(one.cell[0] - wall.cell[0]) + abs(one.cell[1] - wall.cell[1])
    )
    outside = (c for c in around(wall.cell) if c not in secret and journey.world.hero_may_enter(c))
    start_journey(player, at=next(outside))
    scene = player.view.scene
    player.point(on_screen(player, coffer.cell))
    assert "offer" not in player.reads()
    assert coffer.id not in scene.board.figures
    assert scene.land.look_at(coffer.cell).id == "crag"
    click_cell(player, wall.cell)
    player.reads()
    assert coffer.id in scene.board.figures
    assert scene.land.look_at(coffer.cell).id != "crag"


def test_j6_lurkers_are_not_given_away(player):
    journey = start_journey(player, ("reed_stalker", (4, 0)), ("hungry_coffer", (-4, 0)))
    player.point(on_screen(player, the(journey, "reed_stalker").cell))
    seen = player.reads()
    player.point(on_screen(player, the(journey, "hungry_coffer").cell))
    seen += player.reads()
    for _ in range(4):
        player.press("TAB")
        seen += player.reads()
    assert "Open the coffer" in seen
    assert "Stalker" not in seen
    assert "Hungry" not in seen
    minimap = player.view.presenter.minimap
    assert "foe" not in dict(minimap.dots(minimap.cells(), None)).values()


def test_j10_a_click_walks_to_ground_that_only_the_wide_view_shows(player):
    journey, goal = start_journey(player, at=YARD), (YARD[0] + 2, YARD[1])
    journey.world.state.seen = bytes(len(journey.world.state.seen))
    assert route(journey.world, Trip(goal)) is None
    click_cell(player, goal)
    assert journey.hero.cell == goal
