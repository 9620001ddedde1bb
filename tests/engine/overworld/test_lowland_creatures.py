"""Each of these creatures of Limgrave and Sallowmere can be turned against the others."""

from game.engine.overworld.events import Collided, Staggered
from game.engine.overworld.targets import aim_of
from tests.engine.overworld.fight_arena import RULES, duel


def staged(picture, *sleepers):
    """The creatures that are named stand still, so that only one idea is at work."""
    game = duel(picture)
    game.hero.hp = game.hero.max_hp = 10_000
    for glyph in sleepers:
        game.the(glyph).statuses["dazed"] = 20
    return game


def prepare(game, glyph, attack):
    creature = game.the(glyph)
    creature.pattern_index = RULES.creatures[creature.kind].pattern.index(attack)
    game.wait()
    assert creature.windup.attack == attack


def test_a_foe_that_the_goose_honks_at_draws_the_others():
    game = staged("..... λC@.. ..... G....", "C", "G")
    game.wait(2)
    assert aim_of(game.world, game.the("G")) == game.the("C").cell


def test_the_poachers_snare_trips_a_foe_and_not_the_hero():
    game = staged("....... π..@... ....C.. .......", "C")
    game.wait()
    game.do("move w")
    assert game.world.spill_at((3, 2)).id == "wire"
    game.do("move e")
    assert not game.hero.statuses
    game.hero.cell = (5, 2)
    game.do("act shove 4 2")
    assert "exposed" in game.the("C").statuses


def test_a_shove_bowls_the_quillback_and_its_quills_into_another_foe():
    game = staged("@θ.....C", "C")
    game.wait()
    game.do("act shove 1 0", "wait")
    assert game.the("θ").cell == (5, 0)
    assert game.the("C").hp < RULES.creatures["giant_crab"].hp


def test_the_scarecrow_falls_as_a_doll_that_draws_the_others():
    game = staged("@ψ...C", "C")
    game.fell("ψ")
    assert aim_of(game.world, game.the("C")) == game.the("§").cell == (1, 0)


def test_a_blow_on_the_eel_breaks_off_the_attack_of_the_nearest_foe():
    game = staged("ζ@C", "ζ")
    game.wait()
    assert game.the("C").windup
    game.do("attack ζ fist")
    assert not game.the("C").windup
    assert game.the("C").hp < RULES.creatures["giant_crab"].hp


def test_the_nixies_eddy_drags_two_foes_into_each_other():
    game = staged("....C.. ....... ξ...@.. ....... ....G..", "C", "G")
    game.wait()
    assert any(isinstance(event, Collided) for event in game.do("move ne", "wait"))


def test_the_bladders_burst_throws_a_foe_into_the_water():
    game = staged("..@φC.W", "C")
    game.fell("φ")
    assert not game.all("C")


def test_the_peat_cutter_digs_a_pit_under_whoever_takes_the_heros_place():
    game = staged("...... ...Γ.. ...@C. ......", "C")
    prepare(game, "Γ", "cut_peat")
    game.hero.cell = (5, 2)
    game.do("act shove 4 2", "wait")
    assert game.world.is_drop((3, 2))
    assert not game.all("C")


def test_a_knock_on_a_hive_lets_out_a_swarm_that_stings_the_bear_behind_the_hero():
    game = staged("...... .Δ@Ω.. ...... ......", "Ω")
    game.do("attack Δ fist")
    game.world.move(game.the("β"), (0, 1))
    game.wait(3)
    assert game.the("Ω").poise_lost == 3
    assert not game.all("β")


def test_old_gullet_swallows_a_float_in_his_gulp_and_loses_poise():
    game = staged("........ Θ...δ.@. ........ ........")
    prepare(game, "Θ", "great_gulp")
    assert any(isinstance(event, Staggered) for event in game.wait(2))
    assert game.the("Θ").poise_lost == 4
    assert not game.all("δ")


def test_a_hive_that_is_shoved_into_the_bear_takes_poise_and_lets_out_a_swarm():
    game = staged("...... @Δ.Ω.. ...... ......", "Ω")
    game.do("act shove 1 1")
    assert game.the("Ω").poise_lost == 4
    assert game.all("β")
