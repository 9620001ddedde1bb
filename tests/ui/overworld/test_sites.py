"""What a campaign says at its gates, fogs, roads and coffers."""

import pytest

from tests.ui.overworld.helpers import all_text, beside, click_cell, on_screen, start_journey

FOG = "A master waits behind the fog"


def at_the_outer_bar(player, hunter):
    """There is a guard, and a stray of the same kind whose home is far off."""
    found = {}

    def post(journey):
        world, (x, y) = journey.world, journey.hero.cell
        for role, dx in (("guard", 2), ("stray", -2)):
            world.add_at_home("deserter_shieldman", (x + dx, y))
            found[role] = world.creature_at((x + dx, y))
        found["stray"].home = (x, y - 9)
        found[hunter].following = True

    return (
        start_journey(player, prepare=beside("outer_bar", "n", post)),
        found["guard"],
        found["stray"],
    )


def test_a_road_names_its_end_and_a_closed_one_says_why(player):
    start_journey(player, site="west_road")
    assert "Take the road to Sallowmere" in player.reads()
    start_journey(player, site="north_road")
    assert "Take the road" not in player.reads()
    assert "The road is closed while" in player.reads()


@pytest.mark.parametrize("site", ["toll_fog_south", "mourners_rest"])
def test_a_weak_hero_is_cautioned_at_a_fog_or_a_door(player, site):
    def spent(journey):
        journey.hero.hp, journey.hero.flasks = 20, 0

    start_journey(player, site=site)
    assert "Rest first" not in player.reads()
    start_journey(player, site=site, prepare=spent)
    assert "Rest first" in player.reads()


def test_a_click_on_a_chest_walks_up_and_opens_it(player):
    journey = start_journey(player)
    click_cell(player, journey.sites["wayside_chest"][1].cell)
    assert player.screen == "Dialogue"
    assert journey.has("wayside_chest")


def test_j5_guards_are_marked_and_named_and_others_are_not(player):
    _, guard, stray = at_the_outer_bar(player, "guard")
    assert set(player.view.presenter.labels.guards) == {guard.id}
    assert "is a guard" in all_text(player)
    player.point(on_screen(player, guard.cell))
    player.wait(1)
    assert "Guard of The Outer Bar" in all_text(player)
    player.point(on_screen(player, stray.cell))
    player.wait(1)
    assert "Guard of" not in all_text(player)


@pytest.mark.parametrize(("hunter", "opens"), [("guard", False), ("stray", True)])
def test_j5_a_guarded_gate_says_its_rule_and_is_offered_only_if_it_would_open(
    player, hunter, opens
):
    journey, _, _ = at_the_outer_bar(player, hunter)
    player.point(on_screen(player, journey.sites["outer_bar"][1].cell))
    assert "It stays shut while" in all_text(player)
    assert f"Guards hunting you {int(not opens)} of 1" in all_text(player)
    assert ("Lift the bar" in all_text(player)) == opens
    player.press("F")
    assert journey.has("outer_bar") == opens


@pytest.mark.parametrize(("way", "opens"), [("s", False), ("n", True)])
def test_a_shortcut_is_offered_only_from_its_far_side_and_warns_of_no_fog(player, way, opens):
    start_journey(player, prepare=beside("toll_postern", way))
    assert ("Lift the bar" in all_text(player)) == opens
    assert ("barred from the other side" in all_text(player)) != opens
    assert FOG not in all_text(player)


def test_j8_a_fog_warns_for_as_long_as_it_can_be_entered(player):
    start_journey(player, alone=False, prepare=beside("toll_fog_south", "s"))
    player.wait(25, 0.5)
    assert FOG in all_text(player)
    player.press("F")
    assert FOG not in all_text(player)
