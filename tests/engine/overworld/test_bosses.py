"""J3: each boss's own idea, and how its second phase turns it."""

from itertools import pairwise

import pytest
from msgspec.structs import replace

from game.engine.grid import OFFSETS, around, square, steps_between
from game.engine.overworld import events as ev
from game.engine.overworld.commands import Attack, Move, Wait
from game.engine.overworld.foresight import Harm, harm_of, lures, next_attack
from game.engine.overworld.state import FULL_STRIDE, HERO_ID, Windup
from tests.arena import only
from tests.wilds import rules, wilds

KINDS, HEAVIES = rules().creatures, rules().heavies
FIST = rules().weapons["fist"].damage
BOSS = (6, 6)
GRAVE, CORPSE = KINDS["grave_candle"].glyph, KINDS["corpse_candle"].glyph


def duel(glyph, hero, opens_with=None, enraged=False, pillar=None, **options):
    """On open ground, with a hero who cannot die."""
    cast = {BOSS: glyph, hero: "@", pillar: "$"}
    picture = " ".join("".join(cast.get((x, y), ".") for x in range(15)) for y in range(13))
    game = wilds(picture, **options)
    game.hero.hp = game.hero.max_hp = 10**6
    boss, kind = game.the(glyph), game.world.species(game.the(glyph))
    boss.enraged = enraged
    if opens_with:
        boss.place = (kind.second_pattern if enraged else kind.pattern).index(opens_with)
    return game, boss


def fallen(events, attack):
    return [one.cells for one in only(ev.Unleashed, events) if one.attack == attack]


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
        knight.rest = 9
        assert ("peal" in hits(game.do("wait", step, "wait"))) == caught


def test_j3_the_enraged_knights_echo_rolls_back_in():
    game, _ = duel("Q", (9, 6), "great_toll", enraged=True)
    assert rings(game.wait(10), "echo") == [{5}, {4}, {3}, {2}, {1}]


@pytest.mark.parametrize("enraged", [False, True])
@pytest.mark.parametrize("glyph", "QMZV")
def test_j3_nothing_of_a_bosss_strikes_a_cell_that_was_not_announced(glyph, enraged):
    game, _ = duel(glyph, (8, 7), enraged=enraged, dice=None)
    for _ in range(40):
        shown = {(one.heavy, one.cells) for _, one in game.world.warnings() if one.left == 1}
        events = game.wait()
        assert {(one.attack, one.cells) for one in only(ev.Unleashed, events)} == shown
        assert set(hits(events)) <= {name for name, _ in shown}


def test_j3_a_boss_holds_an_attack_whose_ways_out_it_has_already_closed():
    game, knight = duel("Q", (7, 6), "halberd_sweep")
    ring = tuple(cell for cell in square(BOSS, 2) if steps_between(cell, BOSS) == 2)
    knight.loosed = (Windup("peal", ring, BOSS, 2),)
    assert not only(ev.Announced, game.wait())
    assert only(ev.Announced, game.wait())[0].attack == "halberd_sweep"


def candlelit(attack="vigil", **options):
    game, mother = duel("M", (7, 6), attack, **options)
    game.wait(2)
    mother.rest, mother.hp = 99, mother.hp - 1500
    return game, mother


def test_j3_candles_mend_the_mother_from_afar_until_they_burst_into_lasting_mire():
    game, mother = candlelit()
    candles, hp = game.all(GRAVE), mother.hp
    assert [steps_between(one.cell, game.hero.cell) for one in candles] == [3, 3]
    game.wait()
    assert mother.hp == hp + 2 * KINDS["grave_candle"].mends
    game.wait(HEAVIES["gutter"].warning + 1)
    assert not game.all(GRAVE)
    game.wait(rules().figures.wilds.spill_turns + 1)
    assert game.state.spills


def test_j3_snuffing_a_candle_hurts_her_and_pays_nothing():
    game, mother = candlelit(weapons=["thorn_whip"])
    candle, hp = KINDS["grave_candle"], mother.hp
    events = game.do(f"attack {game.all(GRAVE)[0].id} thorn_whip")
    assert mother.hp == hp - candle.backlash + candle.mends
    assert not only(ev.RunesWon, events)
    assert game.state.kills == 0


def test_j3_her_later_candles_never_burn_down_and_go_as_she_falls():
    game, _ = candlelit("wake", enraged=True)
    assert len(fallen(game.wait(30), "corpse_light")) > 8
    assert len(game.all(CORPSE)) == 2
    game.world.move(game.the("M"), (6, 6))
    game.fell("M")
    assert not game.all(CORPSE)


def test_j3_the_colossus_is_armoured_except_while_its_furnace_stands_open():
    game, _ = duel("Z", (7, 6), "furnace")
    dealt = [punch(game, "Z") for _ in range(HEAVIES["furnace"].warning + 2)]
    assert dealt == [FIST // 4, *[FIST * 3 // 2] * HEAVIES["furnace"].warning, FIST // 4]


def test_j3_armour_is_proof_against_a_pick_and_lessens_poison():
    game, hart = duel("V", (7, 6), weapons=["war_pick"])
    hart.poison = 1
    events = game.do("attack V war_pick")
    assert only(ev.Attacked, events)[0].damage == rules().weapons["war_pick"].damage // 4
    assert only(ev.Suffered, events)[0].damage == rules().figures.wilds.venom // 4


def test_j3_slag_falls_where_the_hero_stood_and_the_colossus_marches_meanwhile():
    game, colossus = duel("Z", (11, 6), "hammer_fists")
    events = game.do("wait", "move e", "move e", "move e")
    (cells,) = fallen(events, "slagfall")
    assert cells[0] == (11, 6)
    assert game.world.hazard_at((11, 6)).id == "fire"
    assert colossus.cell[0] > BOSS[0]


def test_j3_the_enraged_colossuss_slag_follows_the_hero_without_end():
    game, _ = duel("Z", (7, 6), "firestorm", enraged=True)
    assert hits(game.wait(31)).count("slag_rain") == 30 // HEAVIES["slag_rain"].warning


def test_j3_a_charge_drawn_into_a_pillar_breaks_it_and_bares_the_hart():
    game, _ = duel("V", (9, 6), "hart_charge", pillar=(10, 6))
    events = game.do("wait", "move n")
    dazes = HEAVIES["hart_charge"].crash.dazes
    assert only(ev.Crashed, events)
    assert (hits(events), game.all("$")) == ([], [])
    assert [punch(game, "V") for _ in range(dazes + 1)] == [*[FIST * 3 // 2] * dazes, FIST // 4]


def test_j3_the_hart_neither_crashes_through_the_hero_nor_charges_one_who_hides():
    game, _ = duel("V", (9, 6), "hart_charge", pillar=(10, 6))
    assert not only(ev.Crashed, game.wait(2))
    game, _ = duel("V", (11, 6), "hart_charge", pillar=(10, 6))
    assert only(ev.Announced, game.wait())[0].attack == "hoarfrost"


def test_j3_every_lure_that_is_shown_ends_in_a_crash():
    spots = lures(duel("V", (1, 1), "hart_charge", pillar=(10, 8))[0].world)
    assert len(spots) > 2
    for spot in spots:
        game, _ = duel("V", spot, "hart_charge", pillar=(10, 8))
        game.wait()
        game.hero.cell = (1, 1)
        assert only(ev.Crashed, game.wait()), spot


def test_j3_the_enraged_hart_wheels_after_a_miss_and_its_ice_bursts():
    game, _ = duel("V", (9, 6), "wild_charge", enraged=True)
    assert only(ev.Announced, game.do("wait", "move n"))[-1].attack == "hart_charge"
    game, _ = duel("V", (9, 6), "wild_charge", enraged=True, pillar=(10, 6))
    assert hits(game.do("wait", "move n", "wait", "wait")) == ["shards"]


def test_j3_an_action_that_leaves_no_step_out_of_a_slow_attack_is_foretold():
    game, _ = duel("M", (10, 6), "mother_flop")
    game.wait()
    flop = HEAVIES["mother_flop"].damage
    assert harm_of(game.world, Wait()) == Harm(then=flop)
    assert harm_of(game.world, Move("e")) == Harm()
    game.wait()
    assert all(harm_of(game.world, Move(way)).least == flop for way in OFFSETS)


def test_j3_a_resting_boss_is_said_to_mean_the_attack_that_it_then_announces():
    game, mother = duel("M", (7, 6), "mother_tongue")  # too near for that
    mother.rest = 1
    meant = next_attack(game.world, mother).id
    assert [one.attack for one in only(ev.Announced, game.wait(2))] == [meant]


def test_j3_her_later_candles_mend_her_every_turn():
    game, mother = candlelit("wake", enraged=True)
    mother.hp = 1
    game.wait(12)
    assert mother.hp == 1 + 12 * 2 * KINDS["corpse_candle"].mends


def test_j3_a_free_step_onto_an_announced_cell_tells_what_staying_would_cost():
    game, _ = duel("M", (10, 6), "mother_flop")
    game.wait(2)
    game.hero.stride = FULL_STRIDE
    assert harm_of(game.world, Move("e")) == Harm(to_stay=HEAVIES["mother_flop"].damage)


def test_j3_a_boss_brought_to_half_health_stays_open_as_long_as_was_promised():
    game, colossus = duel("Z", (12, 6), "furnace")
    game.wait()
    colossus.hp, promised = 1, colossus.bared
    assert not only(ev.Enraged, game.wait(promised - 1))
    assert only(ev.Enraged, game.wait())


def test_j3_a_trap_that_a_blow_would_call_off_is_told_as_resting_on_its_roll():
    game, _ = candlelit(weapons=["club"])
    candle = game.all(GRAVE)[0]
    game.hero.cell = next(filter(game.world.is_empty, around(candle.cell)))
    candle.rest = 0
    game.wait(HEAVIES["gutter"].warning - 1)
    candle.windup = replace(candle.windup, cells=tuple(square(game.hero.cell, 1)))
    harm = harm_of(game.world, Attack(candle.id, "club"))
    assert harm.then
    assert harm.rests_on_roll
