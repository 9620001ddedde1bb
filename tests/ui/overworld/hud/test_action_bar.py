"""The slots and the pouch say what they would do, and do it."""

from itertools import product

import pytest

from game.content.wording import say
from game.engine.overworld.state import LostRunes
from game.ui.graphics.geometry import Box
from tests.ui.overworld.helpers import (
    click_cell,
    facing,
    lines_on,
    on_screen,
    start_classic,
    start_hunt,
    start_journey,
    the,
    tip_over,
)


def well_stocked(journey):
    start_hunt(journey)
    journey.hero.supplies = dict.fromkeys(("throwing_dart", "fire_pot", "bitter_moss"), 2)
    journey.hero.weapons.append("great_knife")
    journey.progress.wielded = "great_knife"


@pytest.mark.parametrize(
    ("slot", "chance"), [("Attack", "19%"), ("Unsheathe", "38%"), ("Flask", "0%"), ("Wait", "95%")]
)
def test_o1_pointing_at_an_action_gives_the_chance_to_die(player, slot, chance):
    start_classic(player, "@h", hp=97)
    player.point(slot)
    shown = lines_on(player)
    assert shown[shown.index("Chance to die this turn") + 1] == chance


def test_r5_standing_on_lost_runes_offers_them_with_their_value(player):
    game = start_classic(player, "@..")
    game.state.lost_runes = LostRunes((1, 0), 1240)
    player.press("D")
    player.click("Recover 1,240 runes")
    assert game.hero.runes == 1240


@pytest.mark.parametrize("size", [100, 130])
@pytest.mark.parametrize("intent", ["attack", "skill", "flask", "wait", "fire_pot"])
def test_an_actions_tooltip_hides_neither_the_hero_nor_the_prompt(player, intent, size):
    player.window.settings.interface_size = size
    wolves = ("lone_wolf", (1, 0)), ("lone_wolf", (-1, 0))
    journey = start_journey(player, *wolves, prepare=well_stocked)
    player.press("2")
    player.wait(1)
    tip = tip_over(player, intent)
    x, y = player.find("click a foe")
    assert not tip.overlap(player.view.scene.camera.box_of(journey.hero.cell))
    assert not tip.overlap(Box(x - 200, y - 10, 400, 20))


def test_a_skill_promises_no_pull_against_a_boss(player):

    def with_a_whip(journey):
        journey.hero.weapons.append("thorn_whip")
        journey.progress.wielded = "thorn_whip"

    start_journey(player, site="toll_fog_south", alone=False, prepare=with_a_whip)
    assert "Pulls the foe" in player.view.facts.slots[1].tip.remark
    player.reads()
    player.press("F")
    remark = player.view.facts.slots[1].tip.remark
    assert "immune" in remark
    assert "Pulls the foe" not in remark


def test_an_order_with_no_risk_tells_no_odds(player):
    start_journey(player, ("coffer", (1, 0)))
    player.point("Open")
    assert "Chance to die" not in player.reads()


def test_a_skill_asks_at_whom_whenever_two_foes_are_in_reach(player):
    journey = start_journey(
        player, ("giant_crab", (1, 0)), ("giant_dog", (-1, 0)), prepare=start_hunt
    )
    click_cell(player, the(journey, "giant_crab").cell)
    turn = journey.state.turn
    player.view.handle("skill")
    assert (player.view.control.readied, journey.state.turn) == ("skill", turn)


def test_in_a_fight_no_supply_moves_into_the_pocket_of_one_that_ran_out(player):
    def prepare(journey):
        start_hunt(journey)
        journey.hero.supplies = {"throwing_dart": 1, "fire_pot": 1}

    journey = start_journey(player, ("giant_crab", (3, 0)), prepare=prepare)
    before = player.find("6")
    player.press("5")
    assert journey.hero.supplies["throwing_dart"] == 1  # It is aimed first.
    player.press("5")
    player.wait(1)
    assert not journey.hero.supplies.get("throwing_dart")
    assert player.find("6") == before
    player.press("5")
    assert "You have none left." in player.reads()


@pytest.mark.parametrize("size", [100, 130])
@pytest.mark.slow
def test_an_actions_tooltip_keeps_off_the_heros_steps_wherever_the_hero_is(player, size):
    player.window.settings.interface_size = size
    journey, _ = facing(player, "toll_knight", (1, 0), well_stocked)
    camera, (x, y) = player.view.scene.camera, journey.hero.cell
    for dx, dy in product((-3.5, -2, 0, 2, 3.5), (-2, 0, 1.75)):
        camera.jump_to((x + dx, y + dy))
        hero = camera.box_of((x, y))
        for intent in ("attack", "skill", "flask", "fire_pot"):
            assert not tip_over(player, intent).overlap(hero.inset(-hero.w)), (dx, dy, intent)


def test_a_pot_is_readied_shows_its_burst_and_is_thrown_at_the_foe_clicked(player):
    def with_a_pot(journey):
        journey.hero.supplies["fire_pot"] = 1

    journey = start_journey(
        player, ("spore_cap", (3, 0)), ("ice_sentinel", (-3, 0)), prepare=with_a_pot
    )
    sentinel = the(journey, "ice_sentinel")
    player.press("6")
    player.point(on_screen(player, sentinel.cell))
    covered = player.view.pointed().highlights.covered
    click_cell(player, sentinel.cell)
    assert {spill.cell for spill in journey.world.state.spills} == set(covered) != set()
    assert not journey.hero.supplies


def test_j4_a_skill_without_the_focus_says_so_and_takes_no_turn(player):
    def spent(journey):
        journey.hero.focus = 0

    journey = start_journey(player, ("giant_crab", (1, 0)), prepare=spent)
    player.press("2")
    assert say("refusal.no_focus") in player.reads()
    assert journey.world.state.turn == 0
