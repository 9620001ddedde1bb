"""What the Journey says at gates, fogs, coffers and counters, in the real window."""

import re

import pytest

from game.engine.campaign.events import Found
from game.engine.grid import shifted, steps_between
from game.engine.overworld.commands import Wait
from game.engine.overworld.routes import Trip, route
from game.engine.overworld.state import LostRunes
from tests.ui.overworld.campaign_helpers import set_out, the
from tests.ui.overworld.helpers import on_screen

FOG = "A master waits behind the fog"


def read(player):
    return " ".join(player.reads().splitlines())


def beside(site, way, then=None):
    def prepare(journey):
        journey.hero.cell = shifted(journey.sites[site][1].cell, way)
        if then:
            then(journey)

    return prepare


def at_the_outer_bar(player, hunter):
    """With a guard, and a stray of the same kind whose home is far off."""
    found = {}

    def post(journey):
        world, (x, y) = journey.world, journey.hero.cell
        for role, dx in (("guard", 2), ("stray", -2)):
            world.add_at_home("deserter_shieldman", (x + dx, y))
            found[role] = world.creature_at((x + dx, y))
        found["stray"].home = (x, y - 9)
        found[hunter].following = True

    return set_out(player, prepare=beside("outer_bar", "n", post)), found["guard"], found["stray"]


def test_j5_guards_are_marked_and_named_and_others_are_not(player):
    _, guard, stray = at_the_outer_bar(player, "guard")
    assert set(player.view.play.presenter.overhead.guards) == {guard.id}
    assert "is a guard" in read(player)
    player.point(on_screen(player, guard.cell))
    assert "Guard of The Outer Bar" in read(player)
    player.point(on_screen(player, stray.cell))
    assert "Guard of" not in read(player)


@pytest.mark.parametrize(("hunter", "opens"), [("guard", False), ("stray", True)])
def test_j5_a_guarded_gate_says_its_rule_and_is_offered_only_if_it_would_open(
    player, hunter, opens
):
    journey, _, _ = at_the_outer_bar(player, hunter)
    player.point(on_screen(player, journey.sites["outer_bar"][1].cell))
    assert "It stays shut while" in read(player)
    assert f"Guards hunting you {int(not opens)} of 1" in read(player)
    assert ("Lift the bar" in read(player)) == opens
    player.press("F")
    assert journey.has("outer_bar") == opens


@pytest.mark.parametrize(("way", "opens"), [("s", False), ("n", True)])
def test_a_shortcut_is_offered_only_from_its_far_side_and_warns_of_no_fog(player, way, opens):
    set_out(player, prepare=beside("toll_postern", way))
    assert ("Lift the bar" in read(player)) == opens
    assert ("barred from the other side" in read(player)) != opens
    assert FOG not in read(player)


def test_j8_a_fog_warns_for_as_long_as_it_can_be_entered(player):
    set_out(player, alone=False, prepare=beside("toll_fog_south", "s"))
    player.wait(25, 0.5)
    assert FOG in read(player)
    player.press("F")
    assert FOG not in read(player)


def test_a_found_weapon_is_set_beside_the_wielded_one(player):
    from game.ui.campaign.dialogue import DialogueView

    journey = set_out(player)
    found = Found("camp_chest", "coffer", 0, ("war_pick",))
    player.window.show_view(DialogueView(player.view, player.view.play.run, found))
    for name in ("war_pick", journey.progress.wielded):
        weapon = journey.world.rules.weapons[name]
        assert f"{weapon.damage} at {weapon.accuracy}%" in read(player)


def test_the_wares_leave_out_what_the_hero_owns(player):
    from game.ui.campaign.shop import ShopView

    journey = set_out(player, site="shorewatch")
    journey.hero.weapons.append("scimitar")
    player.window.show_view(
        ShopView(player.view, player.view.play.run, the(journey, "merchant_kale"))
    )
    assert "pilgrim_spear" in player.view.wares.counts
    assert "scimitar" not in player.view.wares.counts


def test_the_way_to_lost_runes_is_counted_in_steps_walked(player):
    def lose_runes(journey):
        cell = shifted(journey.sites["outer_bar"][1].cell, "n")
        journey.world.state.lost_runes = LostRunes(cell, 100)

    journey = set_out(player, site="shorewatch", prepare=lose_runes)
    cell = journey.world.state.lost_runes.cell
    walk = route(journey.world, Trip(cell), wary=False)
    assert len(walk) > steps_between(journey.hero.cell, cell)
    assert str(len(walk)) in player.reads().splitlines()


def test_the_death_screen_counts_the_walk_from_the_grace(player):
    def doom(journey):
        journey.hero.hp, journey.hero.runes, journey.state.grace = 1, 100, "shorewatch"
        journey.world.add_at_home("lone_wolf", shifted(journey.hero.cell, "e"))
        the(journey, "lone_wolf").following = True

    journey = set_out(player, prepare=beside("outer_bar", "n", doom))
    for _ in range(20):
        if not journey.state.world.death:
            player.view.play.order(Wait())
            player.wait(1)
    player.wait(5)
    grace, fell = journey.sites["shorewatch"][1].cell, journey.state.world.death.left.cell
    steps = int(re.search(r"(\d+) steps", read(player))[1])
    assert steps > steps_between(grace, fell) + 5
