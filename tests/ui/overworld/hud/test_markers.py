"""What is out of sight is marked where the player can see it."""

from game.engine.grid import around, shifted, steps_between
from game.engine.overworld.routes import Trip, route
from game.engine.overworld.state import LostRunes
from tests.ui.overworld.helpers import markers_shown, start_hunt, start_journey, the


def test_hunters_off_the_screen_or_under_a_panel_are_marked_in_the_open(player):
    cast = ("giant_crab", (0, 9)), ("lone_wolf", (0, -11)), ("spore_cap", (2, 0))
    start_journey(player, *cast, prepare=start_hunt)
    player.wait(1)
    boxes, panels = markers_shown(player)
    assert set(boxes) == {"giant_crab", "lone_wolf"}
    assert not any(box.overlap(panel) for box in boxes.values() for panel in panels)


def test_an_unaware_foe_is_marked_only_when_it_might_soon_notice(player):
    from game.ui.overworld.hud.markers import worth_marking

    start_journey(player, ("lone_wolf", (0, -8)), ("giant_crab", (13, 0)))
    assert [one.kind for one in worth_marking(player.view.presenter.known)] == ["lone_wolf"]


def test_pointing_at_a_marker_means_its_creature(player):
    start_journey(player, ("lone_wolf", (0, -8)), prepare=start_hunt)
    player.wait(1)
    player.point(markers_shown(player)[0]["lone_wolf"].centre)
    assert "Lone Wolf" in player.reads()


def test_no_marker_lies_on_a_cell_that_the_hero_could_step_to(player):
    from game.ui.overworld.hud.markers import paint_markers

    journey = start_journey(player, ("lone_wolf", (0, 2)), prepare=start_hunt)
    player.wait(1)
    scene, (x, y) = player.view.scene, journey.hero.cell
    panel = scene.camera.box_of((x, y + 2)).inset(-4)
    ((_, box),) = paint_markers(
        player.window.interface, scene, [the(journey, "lone_wolf")], [panel]
    )
    assert not any(box.overlap(scene.camera.box_of(cell)) for cell in around((x, y)))


def test_the_way_to_lost_runes_is_counted_in_steps_walked(player):
    def lose_runes(journey):
        cell = shifted(journey.sites["outer_bar"][1].cell, "n")
        journey.world.state.lost_runes = LostRunes(cell, 100)

    journey = start_journey(player, site="shorewatch", prepare=lose_runes)
    cell = journey.world.state.lost_runes.cell
    walk = route(journey.world, Trip(cell), wary=False)
    assert len(walk) > steps_between(journey.hero.cell, cell)
    assert str(len(walk)) in player.reads().splitlines()
