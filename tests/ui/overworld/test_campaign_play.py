"""The Journey's overworld, played in the real window."""

from random import Random

import pytest

from game.content.wording import has
from game.engine.campaign import regions
from game.engine.campaign.commands import Travel
from game.engine.grid import steps_between
from tests.shipped import CONTENT
from tests.ui.overworld.campaign_helpers import LAWN, click_cell, rest, set_out, the
from tests.ui.overworld.helpers import on_screen


def hunting(journey):
    for creature in journey.world.creatures.values():
        creature.following = journey.world.is_threat(creature) and not creature.lurking


def under_a_spin(player, hp=None):
    """A swordsman to the east has announced his spin."""
    journey = set_out(player, ("heavy_skeletal_swordsman", (1, 0)), prepare=hunting)
    journey.hero.hp = hp or journey.hero.hp
    player.press("4")
    player.wait(0.5)
    return journey, the(journey, "heavy_skeletal_swordsman")


def dismiss(player):
    while player.screen != "Field":
        player.wait(0.3)
        player.press("ENTER")


def test_j8_the_first_minute_says_what_to_do_and_one_key_does_it(player):
    player.start("journey")
    assert player.screen == "Opening"
    dismiss(player)
    player.wait(1)
    assert "Speak to the Lamplighter" in player.reads()
    assert "Click the ground" in player.reads()
    player.press("J")
    rest(player)
    assert player.screen == "Dialogue"
    dismiss(player)
    assert "Mourners' Rest" in player.reads()


def test_j8_no_lesson_is_given_with_hints_off(player):
    under_a_spin(player)
    assert "striped cells" in player.reads()
    player.window.settings.hints = False
    player.wait(0.1)
    assert "striped cells" not in player.reads()


def test_j8_the_compass_leads_round_the_land_to_each_goal(player):
    journey = set_out(player, prepare=lambda j: j.state.marks.extend(["lamplighter_limgrave"]))
    compass = player.view.play.presenter.compass
    for mark in ("first_step", "seal_of_dusk"):
        journey.mark(mark)
        compass.refresh()
        for _ in range(100):
            if (ahead := compass.ahead()) is None:
                break
            journey.hero.cell = ahead
            regions.find_graces(journey)
            compass.refresh()
        assert steps_between(journey.hero.cell, compass.cell) <= 1
        journey.hero.cell = journey.hero.home


def test_j8_walking_to_the_goal_stops_short_of_the_fog(player):
    marks = ["lamplighter_limgrave", "seal_of_dusk", "outer_bar"]
    journey = set_out(player, site="tollhouse_yard", prepare=lambda j: j.state.marks.extend(marks))
    player.press("J")
    rest(player)
    assert not journey.has("toll_fog_south")
    assert "Enter the fog" in player.reads()


@pytest.mark.parametrize("glyphs", [False, True])
def test_j3_announced_cells_look_different_and_others_do_not(player, glyphs):
    from PIL import ImageChops, ImageStat

    settings = player.window.settings
    settings.glyph_mode, settings.reduced_motion, settings.hints = glyphs, True, False
    journey = set_out(player, ("giant_crab", (1, 0)), prepare=hunting)
    player.wait(5)
    before = player.window.photograph()
    player.press("4")
    player.wait(1)
    change = ImageChops.difference(before, player.window.photograph())

    def changed(cell):
        box = player.view.scene.camera.box_of(cell).inset(4)
        return max(ImageStat.Stat(change.crop((box.x, box.y, box.right, box.bottom))).mean)

    assert min(map(changed, the(journey, "giant_crab").windup.cells)) > 20
    assert changed((LAWN[0] - 2, LAWN[1])) < 5


def test_j3_the_damage_shown_for_a_step_is_the_damage_taken(player):
    journey, _ = under_a_spin(player)
    (x, y), hp = journey.hero.cell, journey.hero.hp
    player.point(on_screen(player, (x - 1, y)))
    assert "no harm" in player.reads()
    player.point(on_screen(player, (x, y + 1)))
    shown = player.reads()
    click_cell(player, (x, y + 1))
    assert journey.hero.hp < hp
    assert f"−{hp - journey.hero.hp}" in shown.splitlines()


def test_j3_staying_under_a_fatal_blow_must_be_asked_for_again_after_a_pause(player):
    journey, _ = under_a_spin(player, hp=5)
    journey.hero.runes = 70
    for _ in range(8):
        player.press("4")
        player.wait(0.3)
    assert journey.hero.hp == 5, "tapping confirms nothing"
    player.wait(1)
    player.press("4")
    player.wait(2)
    assert player.screen == "FieldDeath"
    assert "Step back from his spin" in player.reads()
    assert "of The First Step" in player.reads()
    player.click("Return to grace")
    assert "Recover your 70 runes" in player.reads()


def test_a_held_key_stops_when_a_creature_takes_notice(player):
    journey = set_out(player, ("giant_crab", (9, 0)), at=(23, 13))
    player.hold("D")
    player.wait(3)
    crab = the(journey, "giant_crab")
    assert crab.following
    assert steps_between(crab.cell, journey.hero.cell) > 2


def test_a_bow_shoots_from_where_it_is_and_gives_way_to_a_blade_up_close(player):
    def with_a_bow(journey):
        journey.hero.weapons.append("hunting_bow")

    journey = set_out(player, ("spore_cap", (4, 0)), ("giant_crab", (-1, 0)), prepare=with_a_bow)
    player.press("R")
    assert journey.progress.wielded == "hunting_bow"
    for kind, weapon in (("spore_cap", "hunting_bow"), ("giant_crab", "uchigatana")):
        click_cell(player, the(journey, kind).cell)
        assert player.window.games.run.latest_events[0].weapon == weapon
    assert journey.hero.cell == LAWN


def test_a_pot_is_readied_shows_its_burst_and_is_thrown_at_the_foe_clicked(player):
    def with_a_pot(journey):
        journey.hero.supplies["fire_pot"] = 1

    journey = set_out(player, ("spore_cap", (3, 0)), ("ice_sentinel", (-3, 0)), prepare=with_a_pot)
    sentinel = the(journey, "ice_sentinel")
    player.press("6")
    player.point(on_screen(player, sentinel.cell))
    covered = player.view.aim().marks.covered
    click_cell(player, sentinel.cell)
    assert {spill.cell for spill in journey.world.state.spills} == set(covered) != set()
    assert not journey.hero.supplies


def test_j4_a_skill_without_the_focus_says_so_and_takes_no_turn(player):
    def spent(journey):
        journey.hero.focus = 0

    journey = set_out(player, ("giant_crab", (1, 0)), prepare=spent)
    player.press("2")
    assert "lack the focus" in player.reads()
    assert journey.world.state.turn == 0


def test_j6_lurkers_are_not_given_away(player):
    journey = set_out(player, ("reed_stalker", (4, 0)), ("hungry_coffer", (-4, 0)))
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
    assert "foe" not in dict(player.view.play.presenter.charts._creature_dots()).values()


def test_a_click_on_a_chest_walks_up_and_opens_it(player):
    journey = set_out(player)
    click_cell(player, journey.sites["wayside_chest"][1].cell)
    assert player.screen == "Dialogue"
    assert journey.has("wayside_chest")


def test_a_boss_has_a_name_and_a_bar_until_it_falls(player):
    journey = set_out(player, site="toll_fog_south", alone=False)
    player.press("F")
    player.wait(1)
    assert "Who Lets Nothing Pass" in player.reads()
    player.wait(3)
    assert f"{journey.boss.hp:,}" in player.reads().splitlines()
    journey.boss.hp = 1
    while journey.boss:
        journey.hero.hp = journey.hero.max_hp
        turn = journey.world.state.turn
        click_cell(player, journey.boss.cell)
        if journey.world.state.turn == turn:
            player.press("4")
    player.wait(2)
    assert "Toll Knight Felled" in player.reads()
    assert not player.view.play.presenter.shows_boss
    assert "choose" in player.reads()
    player.wait(2)
    assert player.screen == "Spoils", "its spoils come after its fall"
    read = player.reads().splitlines()
    won = f"+{journey.hero.runes:,}", f"+{journey.progress.exp:,}", f"1 → {journey.progress.level}"
    assert {"Spoils of the Toll Knight", "Bell Maul", *won} <= set(read)
    assert "New goal: Find the Mire Mother in Sallowmere" in read
    assert not any("Felled" in line or "bell rolls" in line for line in read), "the banner said so"


def test_j2_travel_from_a_menu_brings_the_new_region_and_keeps_the_log(player):
    set_out(player, prepare=lambda journey: journey.mark("ferry_landing"))
    player.press("M")
    player.window.games.run.send(Travel("ferry_landing"))
    player.press("ESCAPE")
    player.wait(1)
    assert player.view.scene.land.biome.id == "sallowmere"
    assert "The water rose" in player.reads()
    player.press("L")
    assert "The Tarnished Samurai is in Limgrave." in player.reads().splitlines()


def test_every_ground_attack_fixture_and_goal_has_its_words():
    campaign = CONTENT.campaign
    rules = campaign.overworld
    keys = [f"name.{name}" for name in (*rules.grounds, *rules.attacks)]
    keys += [f"wilds.use.{kind.id}" for kind in rules.creatures.values() if kind.fixture]
    keys += [f"goal.{goal}" for goal in campaign.goals]
    assert [key for key in keys if not has(key)] == []


def test_every_supply_has_a_pocket_and_every_flourish_an_attack(player):
    from game.ui.overworld.field.action_bar import SUPPLIES
    from game.ui.overworld.scene.attack_effects import FLOURISHES

    rules = CONTENT.campaign.overworld
    assert set(SUPPLIES) == set(filter(rules.is_supply, (*rules.weapons, *rules.tonics)))
    assert set(FLOURISHES) <= {*rules.attacks, *rules.skills, *rules.weapons}


@pytest.mark.parametrize("language", ["en", "pseudo"])
def test_the_fullest_screen_fits(player, language):
    from game.content.wording import use_language
    from tests.ui.proofreader import Proof

    def laden(journey):
        journey.hero.supplies.update(throwing_dart=6, fire_pot=1, keen_grease=2)
        journey.progress.unspent = 2

    use_language(language)
    set_out(player, site="toll_fog_south", alone=False, prepare=laden)
    player.wait(5)
    assert not list(Proof(player.window).misfits())
    player.press("F")
    player.wait(5)
    assert not list(Proof(player.window).misfits())


def test_the_stage_matches_the_world_after_any_brawl(player):
    chance, rules = Random(4), CONTENT.campaign.overworld
    kinds = [kind.id for kind in rules.creatures.values() if kind.pattern and not kind.boss]
    spots = [(3, 0), (-3, 0), (0, 3), (0, -3), (2, 2), (-2, -2), (2, -2)]

    def mighty(journey):
        journey.hero.weapons += [name for name, arm in rules.weapons.items() if arm.glyph]
        journey.progress.traits["health"] = 900
        journey.update_stats()
        hunting(journey)

    for first in range(0, len(kinds), len(spots)):
        journey = set_out(player, *zip(kinds[first:], spots, strict=False), prepare=mighty)
        animator, run = player.view.scene.animator, player.window.games.run
        for _ in range(18):
            offers = journey.overworld.commands()
            blows = [offer for offer in offers if hasattr(offer, "target")]
            run.send(chance.choice(blows if blows and chance.random() < 0.7 else offers[:1]))
            player.wait(chance.choice((0.1, 0.3)), 0.1)
            player.view.on_draw()
        player.wait(1)
        assert (animator.hero.cell, animator.hero.hp) == (journey.hero.cell, journey.hero.hp)
        announced = {cell for telegraph in animator.telegraphs.values() for cell in telegraph.cells}
        assert announced == journey.world.announced()


def test_a_pad_walks_to_the_goal_steps_and_throws(player, pad):
    def with_a_dart(journey):
        journey.hero.supplies["throwing_dart"] = 1

    journey = set_out(player, ("spore_cap", (3, 0)), prepare=with_a_dart)
    pad.tilt("right", -1, 0)
    pad.tilt("right", 0, 0)
    assert not journey.hero.supplies
    pad.press("LEFT")
    player.wait(0.3)
    assert journey.hero.cell == (LAWN[0] - 1, LAWN[1])
    assert "Click" not in player.reads()
    set_out(player)
    pad.press("LS")
    rest(player)
    assert player.screen == "Dialogue"


def test_a_double_click_on_rest_does_not_choose_what_comes_up_under_it(player):
    journey = set_out(player, site="first_step")
    spot = player.find("Rest")
    player.double_click(spot)
    assert (player.screen, journey.state.difficulty) == ("Grace", "standard")
    player.wait(0.5)
    player.click(spot)
    assert journey.state.difficulty == "harsh"
