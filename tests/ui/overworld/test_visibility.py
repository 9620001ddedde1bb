"""What the Journey's overworld must keep in sight, and what it must not give away."""

from itertools import combinations
from unittest.mock import patch

import pytest
from PIL import ImageStat

from game.engine.campaign.commands import Travel
from game.engine.grid import around
from game.engine.overworld.commands import Wait
from game.engine.overworld.stats import harm_to
from tests.campaign_arena import POISON_TO_HERO
from tests.ui.overworld.campaign_helpers import LAWN, click_cell, set_out, the
from tests.ui.overworld.helpers import on_screen
from tests.ui.overworld.test_campaign_play import hunting, under_a_spin


def marked(player):
    from game.ui.graphics.geometry import PAGE, Box
    from game.ui.overworld.field.markers import markers, worth_marking

    player.reads()
    scene, panels = player.view.scene, player.view.play.presenter.panels
    found = markers(scene, worth_marking(scene.world), Box(0, 0, *PAGE), panels)
    return {one.kind: box for one, box in found}, panels


def test_hunters_off_the_screen_or_under_a_panel_are_marked_in_the_open(player):
    cast = ("giant_crab", (0, 5)), ("lone_wolf", (0, -8)), ("spore_cap", (2, 0))
    set_out(player, *cast, prepare=hunting)
    player.wait(1)
    boxes, panels = marked(player)
    assert set(boxes) == {"giant_crab", "lone_wolf"}
    assert not any(box.overlap(panel) for box in boxes.values() for panel in panels)


def test_words_and_badges_never_overlap(player):
    journey, swordsman = under_a_spin(player)
    animator, overhead = player.view.scene.animator, player.view.play.presenter.overhead
    for words in ("−165", "exposed", "+76 runes"):
        animator.say(words, "gold", swordsman.cell)
        animator.say(words, "gold", journey.hero.cell, minor=True)
        player.wait(0.2)
        player.reads()
        assert len(overhead.taken) >= 3
        assert not any(one.overlap(other) for one, other in combinations(overhead.taken, 2))


def test_a_secret_room_passes_for_rock_until_its_wall_is_broken(player):
    journey = set_out(player)
    wall, secret = the(journey, "cracked_wall"), player.view.scene.animator.secret
    inside = [one for one in journey.world.creatures.values() if one.cell in secret]
    coffer = min(
        inside, key=lambda one: abs(one.cell[0] - wall.cell[0]) + abs(one.cell[1] - wall.cell[1])
    )
    outside = (c for c in around(wall.cell) if c not in secret and journey.world.hero_may_enter(c))
    set_out(player, at=next(outside))
    scene, presenter = player.view.scene, player.view.play.presenter
    player.point(on_screen(player, coffer.cell))
    assert "offer" not in player.reads()
    assert coffer.id not in scene.animator.actor_sprites
    assert presenter.charts.land.ground_at(coffer.cell) == "crag"
    click_cell(player, wall.cell)
    player.reads()
    assert coffer.id in scene.animator.actor_sprites
    assert presenter.charts.land.ground_at(coffer.cell) != "crag"


def test_one_click_takes_any_weapon_and_leaves_the_log_alone(player):
    journey = set_out(player, prepare=lambda j: j.hero.weapons.extend(["club", "hunting_bow"]))
    player.reads()
    log = player.view.play.narrator.latest
    player.click(player.view.spots.named(("rack", "hunting_bow")).box.centre)
    assert journey.progress.wielded == "hunting_bow"
    assert player.view.play.narrator.latest == log


def test_the_damage_in_the_vitals_follows_keen_grease(player):
    journey = set_out(player, prepare=lambda j: j.hero.supplies.update(keen_grease=1))
    world = journey.world
    plain = world.rules.weapons["uchigatana"].damage
    assert f"{plain} at" in player.reads()
    player.press("9")
    assert f"{plain * 140 // 100} at" in player.reads()


def test_a_skill_promises_no_pull_against_a_boss(player):
    from game.content.wording import say

    def with_a_whip(journey):
        journey.hero.weapons.append("thorn_whip")
        journey.progress.wielded = "thorn_whip"

    set_out(player, site="toll_fog_south", alone=False, prepare=with_a_whip)
    assert say("effect.pulls") in player.view._slots()[1].tip.remark
    player.reads()
    player.press("F")
    remark = player.view._slots()[1].tip.remark
    assert "immune" in remark
    assert say("effect.pulls") not in remark


def test_j2_travel_names_the_grace(player):
    set_out(player, prepare=lambda journey: journey.mark("shorewatch"))
    player.window.games.run.send(Travel("shorewatch"))
    player.wait(0.5)
    assert "The Tarnished Samurai is at Shorewatch" in player.reads()


@pytest.mark.parametrize(("level", "due"), [(1, True), (6, False)])
def test_j8_the_basics_lapse_for_a_seasoned_hero(player, level, due):
    from game.ui.overworld.field.lessons import lessons_due

    journey = set_out(player, ("coffer", (2, 0)))
    journey.progress.level = level
    assert ("chest" in lessons_due(journey, set())) == due
    assert "chest" not in lessons_due(journey, {(LAWN[0] + 2, LAWN[1])})


def test_j8_a_free_step_is_explained_when_a_fight_makes_it_matter(player):
    from game.engine.overworld.state import FULL_STRIDE
    from game.ui.overworld.field.lessons import lessons_due

    journey = set_out(player, ("lone_wolf", (3, 0)), prepare=hunting)
    assert "free_step" not in lessons_due(journey, set())
    journey.hero.stride = FULL_STRIDE
    assert "free_step" in lessons_due(journey, set())


@pytest.mark.parametrize(("kind", "due"), [("lone_wolf", True), ("deserter_shieldman", False)])
def test_j8_the_skill_is_not_urged_against_a_raised_shield(player, kind, due):
    from game.ui.overworld.field.lessons import lessons_due

    journey = set_out(player, (kind, (1, 0)), prepare=hunting)
    assert ("skill" in lessons_due(journey, set())) == due


def test_a_deed_with_no_risk_tells_no_odds(player):
    set_out(player, ("coffer", (1, 0)))
    player.point("Open")
    assert "Chance to die" not in player.reads()


def test_j8_a_lesson_lapses_once_the_thing_is_done(player):
    player.window.settings.hints = False
    journey = set_out(player)
    click_cell(player, journey.sites["wayside_chest"][1].cell)
    assert "lesson.journey.chest" in player.window.journal.known


def test_j3_the_cost_on_the_heros_own_cell_counts_the_turns_poison(player):
    journey, _ = under_a_spin(player)
    hero, world = journey.hero, journey.world
    hero.statuses["poisoned"] = 3
    blow, poison = world.rules.attacks["bone_spin"].damage, POISON_TO_HERO
    player.wait(1)
    assert f"−{harm_to(world, blow) + harm_to(world, poison)}" in player.reads().splitlines()


def test_j3_the_heros_own_cell_says_what_it_will_cost_only_while_it_is_announced(player):
    journey, _ = under_a_spin(player)
    cost = f"−{harm_to(journey.world, journey.world.rules.attacks['bone_spin'].damage)}"
    player.wait(1)
    assert cost in player.reads()
    announced = journey.world.announced()
    click_cell(
        player,
        next(
            c for c in around(journey.hero.cell) if c not in announced and journey.world.is_empty(c)
        ),
    )
    player.wait(1.5)
    assert cost not in player.reads()


def test_a_blow_that_shoves_the_hero_off_its_cells_is_not_told_as_a_miss(player):
    set_out(player, ("deserter_shieldman", (1, 0)), prepare=hunting)
    for _ in range(2):
        player.press("SPACE")
        player.wait(1)
    player.press("L")
    assert "hits the Tarnished" in player.reads()
    assert "misses" not in player.reads()


def test_pointing_at_a_marker_means_its_creature(player):
    set_out(player, ("lone_wolf", (0, -8)), prepare=hunting)
    player.wait(1)
    player.point(marked(player)[0]["lone_wolf"].centre)
    assert "Lone Wolf" in player.reads()


def test_a_key_in_the_frame_of_a_turn_acts_on_the_world_as_it_now_is(player):
    journey = set_out(player, ("marsh_leech", (2, 0)), prepare=hunting)
    player.reads()
    player.view.play.order(Wait())  # it steps into reach
    player.send("on_update", 1 / 60)
    player.reads()
    leech = the(journey, "marsh_leech")
    turn = journey.state.turn
    player.hold("1")
    assert journey.state.turn == turn + 1
    assert leech.alerted


def test_j3_a_kill_by_luring_stays_in_the_log_with_its_runes(player):
    cast = ("heavy_skeletal_swordsman", (1, 0)), ("lone_wolf", (1, 1)), ("giant_dog", (-3, 0))
    journey = set_out(player, *cast, prepare=hunting)
    journey.hero.hp = journey.hero.max_hp = 9999
    the(journey, "lone_wolf").hp, the(journey, "lone_wolf").statuses["dazed"] = 1, 9
    player.press("4", "4")
    player.wait(1)
    assert f"Swordsman slays the Lone Wolf: {journey.hero.runes}" in player.reads()
    assert player.reads().count("hits the Tarnished") == 2
    assert "gains" not in player.reads()


def test_after_continue_the_log_says_where_the_hero_is_and_what_for(player):
    player.start("journey")
    player.press("ENTER", "4")
    player.window.games.show_title()
    player.click("Continue")
    player.wait(0.2)
    read = player.reads()
    assert "The Tarnished Samurai is in Limgrave.\n" in read + "\n"
    assert "Your last grace is The First Step." in read
    assert "Your goal: Speak to the Lamplighter." in read


@pytest.mark.parametrize("offset", [(0, 3), (-4, 3), (3, -3)])
def test_a_boss_that_has_left_its_middle_is_kept_clear_of_the_panels(player, offset):
    def at_the_edge(journey):
        knight = the(journey, "toll_knight")
        (x, y), (dx, dy) = knight.cell, offset
        knight.following, journey.hero.cell = True, (x + 2, y + dy // 3)
        journey.world.move(knight, (x + dx, y + dy))

    journey = set_out(player, alone=False, prepare=at_the_edge)
    player.wait(3)
    boxes, panels = marked(player)
    camera = player.view.scene.camera
    assert not boxes
    for cell in (the(journey, "toll_knight").cell, *around(journey.hero.cell)):
        assert not any(panel.holds(camera.box_of(cell).centre) for panel in panels)


def test_no_marker_lies_on_a_cell_that_the_hero_could_step_to(player):
    from game.ui.graphics.geometry import PAGE, Box
    from game.ui.overworld.field.markers import markers, worth_marking

    journey = set_out(player, ("lone_wolf", (0, 2)), prepare=hunting)
    player.wait(1)
    scene, (x, y) = player.view.scene, journey.hero.cell
    panel = scene.camera.box_of((x, y + 2)).inset(-4)
    ((_, box),) = markers(scene, worth_marking(scene.world), Box(0, 0, *PAGE), [panel])
    assert not any(box.overlap(scene.camera.box_of(cell)) for cell in around((x, y)))


@pytest.mark.parametrize("rows", [-5, 5])
def test_the_camera_leans_to_show_a_foe_whose_fight_begins_from_afar(player, rows):
    journey = set_out(
        player, ("deserter_archer", (0, rows)), at=(28, 13 - rows // 2), prepare=hunting
    )
    player.texts()
    player.wait(2)
    boxes, panels = marked(player)
    assert not boxes
    steps = map(player.view.scene.camera.box_of, around(journey.hero.cell))
    assert not any(panel.holds(step.centre) for step in steps for panel in panels)


def test_a_skill_asks_at_whom_whenever_two_foes_are_in_reach(player):
    journey = set_out(player, ("giant_crab", (1, 0)), ("giant_dog", (-1, 0)), prepare=hunting)
    click_cell(player, the(journey, "giant_crab").cell)
    turn = journey.state.turn
    player.view.handle("skill")
    assert (player.view.play.readied, journey.state.turn) == ("skill", turn)


@pytest.mark.parametrize("key", ["W", "TAB"])
def test_in_an_arena_the_camera_follows_neither_a_step_nor_a_look_at_the_boss(player, key):
    def facing(journey):
        knight = the(journey, "toll_knight")
        knight.following, knight.statuses["dazed"] = True, 9
        journey.hero.cell = knight.cell[0] + 1, knight.cell[1] + 3

    set_out(player, alone=False, prepare=facing)
    player.wait(3)
    before = player.view.scene.camera.view
    player.press(key)
    player.wait(2)
    assert player.view.looking or player.session.turn
    assert player.view.scene.camera.view == before


def test_a_spectator_sees_a_boss_at_the_top_of_its_arena(player):
    from game.ui.graphics.hotspots import Hotspots
    from game.ui.overworld.field.hud import boss_box
    from game.ui.overworld.field.presenter import FieldPresenter

    def at_the_top(journey):
        knight = the(journey, "toll_knight")
        knight.following, knight.statuses["dazed"] = True, 9
        journey.hero.cell = knight.cell[0] + 1, knight.cell[1] - 2
        while journey.world.is_empty(north := (knight.cell[0], knight.cell[1] - 1)):
            journey.world.move(knight, north)

    knight = the(set_out(player, alone=False, prepare=at_the_top), "toll_knight")
    spectator = FieldPresenter(player.window.services, player.session)
    for _ in range(40):
        spectator.paint(canvas := player.window.begin_interface(Hotspots()))
        spectator.update(0.1)
    assert spectator.camera.box_of(knight.cell).y >= boss_box(canvas).bottom


@pytest.mark.parametrize("reduced", [False, True])
def test_a_wound_reddens_the_land_unless_flashing_is_reduced(player, reduced):
    def redness():
        red, green, _ = ImageStat.Stat(player.window.photograph()).mean
        return red / green

    set_out(player)
    player.wait(6)
    with patch.object(player.window.settings, "reduced_flashing", reduced):
        before, animator = redness(), player.view.scene.animator
        animator.jolted_at = animator.now
        assert (redness() > 1.2 * before) != reduced


def test_in_a_fight_no_supply_moves_into_the_pocket_of_one_that_ran_out(player):
    def prepare(journey):
        hunting(journey)
        journey.hero.supplies = {"throwing_dart": 1, "fire_pot": 1}

    journey = set_out(player, ("giant_crab", (3, 0)), prepare=prepare)
    before = player.find("6")
    player.press("5")
    player.wait(1)
    assert not journey.hero.supplies.get("throwing_dart")
    assert player.find("6") == before
    player.press("5")
    assert "You have none left." in player.reads()
