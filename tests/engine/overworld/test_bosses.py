"""Each boss fights by its own idea, which its second phase changes (rule J3)."""

from itertools import pairwise

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from game.engine.grid import OFFSETS, around, between, shifted, square, steps_between
from game.engine.overworld import events as ev
from game.engine.overworld.attack_patterns import cells_of
from game.engine.overworld.commands import Attack, Move, Wait
from game.engine.overworld.odds import odds_of
from game.engine.overworld.state import FULL_STRIDE, HERO_ID, Windup
from game.engine.overworld.threats import (
    Harm,
    actions_until_next,
    baits,
    harm_of,
    lures,
    next_attack,
    recoil_after,
)
from tests.arena import only
from tests.campaign_arena import POISON_TO_CREATURE, fight, rules

KINDS, ATTACKS = rules().creatures, rules().attacks
FIST = rules().weapons["fist"].damage
BOSS = (6, 6)
GRAVE, CORPSE = KINDS["grave_candle"].glyph, KINDS["corpse_candle"].glyph
cells = st.tuples(st.integers(1, 13), st.integers(1, 11)).filter(lambda cell: cell != BOSS)


def duel(glyph, hero, opens_with=None, enraged=False, pillar=None, **options):
    """Start a fight with a boss on open ground. The hero cannot die."""
    cast = {BOSS: glyph, hero: "@", pillar: "$"}
    picture = " ".join("".join(cast.get((x, y), ".") for x in range(15)) for y in range(13))
    game = fight(picture, **options)
    game.hero.hp = game.hero.max_hp = 10**6
    boss, kind = game.the(glyph), game.world.species(game.the(glyph))
    boss.enraged = enraged
    if opens_with:
        boss.pattern_index = (kind.second_pattern if enraged else kind.pattern).index(opens_with)
    return game, boss


def fallen(events, attack):
    return [one.cells for one in only(ev.AttackFell, events) if one.attack == attack]


def hits(events):
    return [one.weapon for one in only(ev.Attacked, events) if one.target == HERO_ID]


def punch(game, glyph):
    return only(ev.Attacked, game.do(f"attack {glyph} fist"))[0].damage


def rings(events, attack):
    return [{steps_between(cell, BOSS) for cell in cells} for cells in fallen(events, attack)]


def test_j3_the_knight_draws_each_round_afresh_and_repeats_nothing_in_it():
    game, _ = duel("Q", (7, 6), dice=None)
    pattern = KINDS["toll_knight"].pattern
    begun = [one.attack for one in only(ev.Announced, game.wait(150)) if one.attack in pattern]
    rounds = " ".join(begun).split("toll_bell")
    assert all(one != other for one, other in pairwise(begun))
    assert len(set(rounds[1:-1])) > 2


def test_j3_the_knight_comes_back_after_a_sweep_and_then_rests_within_reach():
    game, knight = duel("Q", (7, 6), "halberd_sweep")
    assert only(ev.Announced, game.do("wait", "move e"))[-1].attack == "halberd_lunge"
    assert steps_between(knight.cell, game.hero.cell) == 4
    game.do("move n")
    assert steps_between(knight.cell, game.hero.cell) == 1
    assert knight.dazed_for == ATTACKS["halberd_lunge"].recover


def test_j3_a_peal_rolls_out_ring_by_ring_while_the_knight_fights_on():
    game, _ = duel("Q", (9, 6), "toll_bell")
    events = game.wait(6)
    assert rings(events, "peal") == [{2}, {3}, {4}, {5}]
    assert hits(events).count("peal") == 1
    assert len(only(ev.Announced, events)) > 1


def test_j3_a_peal_is_crossed_by_stepping_in_and_overtakes_a_hero_who_runs():
    for step, caught in (("move w", False), ("move e", True)):
        game, knight = duel("Q", (9, 6), "toll_bell")
        game.wait(2)
        knight.statuses["dazed"] = 9
        assert ("peal" in hits(game.do("wait", step, "wait"))) == caught


def test_j3_the_enraged_knights_echo_rolls_back_in():
    game, _ = duel("Q", (9, 6), "great_toll", enraged=True)
    assert rings(game.wait(10), "echo") == [{4}, {3}, {2}, {1}]


@pytest.mark.parametrize("enraged", [False, True])
@pytest.mark.parametrize("glyph", "QMZV")
def test_j3_nothing_of_a_bosss_strikes_a_cell_that_was_not_announced(glyph, enraged):
    game, _ = duel(glyph, (8, 7), enraged=enraged, dice=None)
    for _ in range(40):
        shown = {(one.attack, one.cells) for _, one in game.world.warnings() if one.left == 1}
        events = game.wait()
        assert {(one.attack, one.cells) for one in only(ev.AttackFell, events)} == shown
        assert set(hits(events)) <= {name for name, _ in shown}


def test_j3_a_boss_holds_an_attack_whose_ways_out_it_has_already_closed():
    game, knight = duel("Q", (7, 6), "halberd_sweep")
    ring = tuple(cell for cell in square(BOSS, 2) if steps_between(cell, BOSS) == 2)
    knight.delayed = (Windup("peal", ring, BOSS, 2),)
    assert not only(ev.Announced, game.wait())
    assert only(ev.Announced, game.wait())[0].attack == "halberd_sweep"


def candlelit(attack="vigil", **options):
    game, mother = duel("M", (7, 6), attack, **options)
    game.wait(2)
    mother.statuses["dazed"], mother.hp = 99, mother.hp - 1500
    return game, mother


def test_j3_candles_mend_the_mother_from_afar_until_they_burst_into_lasting_mire():
    game, mother = candlelit()
    candles, hp = game.all(GRAVE), mother.hp
    assert [steps_between(one.cell, game.hero.cell) in (2, 3) for one in candles] == [True, True]
    game.wait()
    assert mother.hp == hp + 2 * KINDS["grave_candle"].heals
    game.wait(ATTACKS["gutter"].warning + 1)
    assert not game.all(GRAVE)
    game.wait(7)
    assert game.state.spills


def test_j3_snuffing_a_candle_hurts_her_and_pays_nothing():
    game, mother = candlelit(weapons=["thorn_whip"])
    candle, hp = KINDS["grave_candle"], mother.hp
    events = game.do(f"attack {game.all(GRAVE)[0].id} thorn_whip")
    assert mother.hp == hp - candle.backlash + candle.heals
    assert not only(ev.RunesWon, events)
    assert game.state.kills == 0


def test_o1_no_blow_misses_a_candle():
    game, _ = candlelit(weapons=["club"])
    candle = game.all(GRAVE)[0]
    game.hero.cell = next(filter(game.world.is_empty, around(candle.cell)))
    odds = odds_of(game.world, Attack(candle.id, "club"))
    assert rules().weapons["club"].accuracy < 100
    assert (odds.hit, odds.kill) == (1, 1)


def test_j3_her_later_candles_never_burn_down_and_go_as_she_falls():
    game, _ = candlelit("wake", enraged=True)
    assert len(fallen(game.wait(30), "corpse_light")) > 8
    assert len(game.all(CORPSE)) == 2
    game.world.move(game.the("M"), (6, 6))
    game.fell("M")
    assert not game.all(CORPSE)


def test_j3_the_colossus_is_armoured_except_while_its_furnace_stands_open():
    game, _ = duel("Z", (7, 6), "furnace")
    dealt = [punch(game, "Z") for _ in range(ATTACKS["furnace"].warning + 2)]
    assert dealt == [FIST // 4, *[FIST * 3 // 2] * ATTACKS["furnace"].warning, FIST // 4]


def test_j3_armour_is_proof_against_a_pick_and_lessens_poison():
    game, hart = duel("V", (7, 6), weapons=["war_pick"])
    hart.statuses["poisoned"] = 1
    events = game.do("attack V war_pick")
    assert only(ev.Attacked, events)[0].damage == rules().weapons["war_pick"].damage // 4
    assert only(ev.Suffered, events)[0].damage == POISON_TO_CREATURE // 4


def test_j3_slag_falls_where_the_hero_stood_and_the_colossus_marches_meanwhile():
    game, colossus = duel("Z", (11, 6), "hammer_fists")
    events = game.do("wait", "move e", "move e", "move e")
    (cells,) = fallen(events, "slagfall")
    assert cells[0] == (11, 6)
    assert game.world.hazard_at((11, 6)).id == "fire"
    assert colossus.cell[0] > BOSS[0]


def test_j3_slag_that_the_colossus_stands_under_hurts_it_before_it_moves_on():
    for cell, recoil in (((11, 6), ATTACKS["slagfall"].recoil), ((10, 5), 0)):
        game, colossus = duel("Z", (11, 6), "hammer_fists")
        game.do("wait", "move e", "move e")
        game.world.move(colossus, cell)
        game.wait()
        assert colossus.hp == KINDS["kiln_colossus"].hp - recoil


@given(
    cells.filter(lambda cell: 1 < steps_between(cell, BOSS) <= 4), st.sampled_from(list(OFFSETS))
)
def test_j3_whether_a_dodge_draws_the_colossus_under_its_slag_is_foretold(hero, way):
    game, colossus = duel("Z", hero, "hammer_fists")
    game.wait()
    foretold = recoil_after(game.world, colossus, shifted(hero, way))
    is_safe = shifted(hero, way) not in colossus.windup.cells
    assert (shifted(hero, way) in baits(game.world)) == bool(foretold and is_safe)
    events = game.do(f"move {way}", "wait", "wait")
    assert bool(foretold) == any(one.actor == colossus.id for one in only(ev.Suffered, events))


def test_j3_splinters_fall_after_the_star_on_the_cell_that_it_spared():
    game, _ = duel("V", (8, 6), "hart_charge", pillar=(10, 6))
    assert hits(game.do("wait", "move n", *["wait"] * 4)) == ["splinters"]


def test_j3_the_enraged_colossuss_slag_follows_the_hero_without_end():
    game, _ = duel("Z", (7, 6), "firestorm", enraged=True)
    assert hits(game.wait(31)).count("slag_rain") == 30 // ATTACKS["slag_rain"].warning


def test_j3_a_charge_drawn_into_a_pillar_breaks_it_and_bares_the_hart():
    game, _ = duel("V", (9, 6), "hart_charge", pillar=(10, 6))
    events = game.do("wait", "move n")
    dazes = ATTACKS["hart_charge"].crash.short.turns
    assert only(ev.Crashed, events)
    assert (hits(events), game.all("$")) == ([], [])
    assert [punch(game, "V") for _ in range(dazes + 1)] == [*[FIST * 3 // 2] * dazes, FIST // 4]


def test_j3_a_long_run_dazes_the_hart_for_longer():
    crash = ATTACKS["hart_charge"].crash
    for run, dazes in ((crash.long_run - 1, crash.short.turns), (crash.long_run, crash.long.turns)):
        game, hart = duel("V", (9, 6), "hart_charge", pillar=(BOSS[0] + run, 6))
        assert lures(game.world)[9, 6].dazes == dazes
        game.do("wait", "move n")
        assert (hart.dazed_for, hart.statuses.get("bared", 0)) == (dazes, dazes)


def test_j3_the_hart_rises_early_once_a_crash_has_cost_it_a_share_of_its_health():
    borne = KINDS["winter_hart"].hp * ATTACKS["hart_charge"].crash.short.bears // 100
    for lost, still_open in ((borne - 1, True), (borne, False)):
        game, hart = duel("V", (9, 6), "hart_charge", pillar=(10, 6))
        game.do("wait", "move n")
        hart.hp -= lost
        game.wait()
        assert bool(hart.statuses.get("bared", 0)) == bool(hart.dazed_for) == still_open


def test_j3_no_opening_outlasts_the_harts_first_phase():
    game, hart = duel("V", (9, 6), "hart_charge", pillar=(10, 6))
    hart.hp = KINDS["winter_hart"].hp // 2 + 1
    game.do("wait", "move n")
    assert only(ev.Enraged, game.do("attack V fist"))
    assert not hart.statuses.get("bared", 0)


def test_j3_a_lure_is_of_no_use_if_something_falls_on_it_as_the_hart_takes_aim():
    for left, usable in ((1, False), (2, True)):
        game, hart = duel("V", (9, 5), "hart_charge", pillar=(10, 6))
        hart.delayed = (Windup("icicle", ((9, 6),), (9, 6), left),)
        assert lures(game.world)[9, 6].is_usable == usable


def test_j3_the_hart_neither_crashes_through_the_hero_nor_charges_one_who_hides():
    game, _ = duel("V", (9, 6), "hart_charge", pillar=(10, 6))
    assert not only(ev.Crashed, game.wait(2))
    game, _ = duel("V", (11, 6), "hart_charge", pillar=(10, 6))
    assert only(ev.Announced, game.wait())[0].attack != "hart_charge"


@given(cells, cells)
def test_j3_a_charge_never_strays_from_the_straight_line_to_its_end(hero, pillar):
    assume(hero != pillar)
    game, hart = duel("V", hero, "hart_charge", pillar=pillar)
    charge = cells_of(game.world, hart, ATTACKS["hart_charge"], hero)
    dx, dy = charge[-1][0] - BOSS[0], charge[-1][1] - BOSS[1]
    assert [steps_between(BOSS, cell) for cell in charge] == [*range(1, len(charge) + 1)]
    for x, y in charge:
        assert abs((x - BOSS[0]) * dy - (y - BOSS[1]) * dx) <= len(charge)


@given(cells)
def test_j3_the_whole_way_to_a_pillar_is_shown_as_lures_and_each_ends_in_a_crash(pillar):
    spots = lures(duel("V", (0, 0), "hart_charge", pillar=pillar)[0].world)
    assert list(spots) == between(BOSS, pillar)
    for spot in spots:
        game, _ = duel("V", spot, "hart_charge", pillar=pillar)
        game.wait()
        game.hero.cell = (0, 0)
        assert only(ev.Crashed, game.wait()), spot


def test_j3_a_lure_is_usable_if_the_hero_can_be_on_it_as_the_hart_takes_aim():
    game, hart = duel("V", (9, 4), "hart_charge", pillar=(10, 6))
    assert not lures(game.world)[9, 6].is_usable
    hart.statuses["dazed"] = 1
    assert lures(game.world)[9, 6].is_usable
    assert actions_until_next(hart) == 2
    assert only(ev.Announced, game.do("move s", "move s"))[0].cells[-1] == (10, 6)


@pytest.mark.parametrize("attack", ["hoarfrost", "antler_toss"])
@given(hero=cells.filter(lambda cell: steps_between(cell, BOSS) <= 3))
def test_j3_new_pillars_replace_the_old_and_leave_a_lure_within_reach(attack, hero):
    game, _ = duel("V", hero, attack, pillar=(0, 0), dice=None)
    old = game.the("$").id
    game.wait(2)
    assert old not in game.world.creatures
    assert any(lure.is_usable for lure in lures(game.world).values())


def test_j3_no_attack_carries_its_user_out_of_the_fight():
    game, hart = duel("V", (10, 6), "hoarfrost")
    game.wait(2)
    assert steps_between(hart.cell, game.hero.cell) == rules().tuning.retreat_to


def test_j3_the_enraged_hart_wheels_after_a_miss_and_its_return_has_lures():
    game, _ = duel("V", (9, 6), "wild_charge", enraged=True, pillar=(6, 4))
    game.wait()
    assert lures(game.world)[10, 5].is_usable
    assert only(ev.Announced, game.do("move ne"))[-1].attack == "return_charge"
    events = game.do("move ne")
    assert only(ev.Crashed, events)
    assert "icicle" in [one.attack for one in only(ev.Launched, events)]


def test_j3_broken_ice_bursts_and_so_do_old_pillars_under_black_frost():
    game, _ = duel("V", (9, 6), "hart_charge", pillar=(10, 6))
    assert hits(game.do("wait", "move n", "wait", "wait")) == ["shards"]
    for attack, bursts in (("hoarfrost", 0), ("black_frost", 1)):
        game, _ = duel("V", (9, 6), attack, enraged=bool(bursts), pillar=(3, 3))
        assert len(fallen(game.wait(4), "shards")) == bursts


def test_j3_an_action_that_leaves_no_step_out_of_a_slow_attack_is_foretold():
    game, _ = duel("M", (10, 6), "mother_flop")
    game.wait()
    flop = ATTACKS["mother_flop"].damage
    assert harm_of(game.world, Wait()) == Harm(then=flop)
    assert harm_of(game.world, Move("e")) == Harm()
    game.wait()
    assert all(harm_of(game.world, Move(way)).least == flop for way in OFFSETS)


def test_j3_a_resting_boss_is_said_to_mean_the_attack_that_it_then_announces():
    game, mother = duel("M", (7, 6), "mother_tongue")  # The hero is too near for that attack.
    mother.statuses["dazed"] = 1
    meant = next_attack(game.world, mother).id
    assert [one.attack for one in only(ev.Announced, game.wait(2))] == [meant]


def test_j3_her_later_candles_mend_her_every_turn():
    game, mother = candlelit("wake", enraged=True)
    mother.hp = 1
    game.wait(12)
    assert mother.hp == 1 + 12 * 2 * KINDS["corpse_candle"].heals


def test_j3_a_free_step_onto_an_announced_cell_tells_what_staying_would_cost():
    game, _ = duel("M", (10, 6), "mother_flop")
    game.wait(2)
    game.hero.stride = FULL_STRIDE
    assert harm_of(game.world, Move("e")) == Harm(to_stay=ATTACKS["mother_flop"].damage)


def test_j3_a_boss_brought_to_half_health_stays_open_as_long_as_was_promised():
    game, colossus = duel("Z", (12, 6), "furnace")
    game.wait()
    colossus.hp, promised = 1, colossus.statuses.get("bared", 0)
    assert not only(ev.Enraged, game.wait(promised - 1))
    assert only(ev.Enraged, game.wait())


def test_j3_a_trap_that_a_blow_would_call_off_is_told_as_resting_on_its_roll():
    game, mother = duel("M", (7, 6), "mother_flop", weapons=["club"])
    game.wait()
    mother.hp = 1
    harm = harm_of(game.world, Attack(mother.id, "club"))
    assert harm.then
    assert harm.rests_on_roll
