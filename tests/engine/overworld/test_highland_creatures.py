"""Each of these creatures of Cinderfell and the Pale Reach can be turned against the others."""

import pytest

from game.engine.grid import square
from game.engine.overworld.attack_patterns import cells_of
from game.engine.overworld.events import AttackFell, Collided
from game.engine.overworld.state import Windup
from tests.arena import only
from tests.engine.overworld.fight_arena import RULES, duel

BOSS_ATTACKS = [
    (boss.glyph, attack)
    for boss in (RULES.creatures["lodeback"], RULES.creatures["glass_queen"])
    for attack in RULES.chain_of(*boss.pattern, *boss.second_pattern)
]


def staged(picture, *sleepers):
    """The creatures that are named stand still, so that only one idea is at work."""
    game = duel(picture)
    game.hero.hp = game.hero.max_hp = 10_000
    for glyph in sleepers:
        for creature in game.all(glyph):
            creature.statuses["dazed"] = 20
    return game


def test_the_hogs_blast_blows_even_its_own_family_over_a_cliff():
    game = staged("...... Ж.@x.^ ......", "x")
    game.wait(4)
    assert not game.all("x")


def test_a_branded_foe_takes_half_its_neighbours_health_when_it_dies():
    game = staged("Б@Y. ..N.", "Y", "N")
    game.wait(2)
    game.fell("Y")
    assert game.the("N").hp <= RULES.creatures["pale_bannerman"].hp // 2


def test_the_hodman_leaves_a_wall_that_can_be_shoved_into_a_foe():
    game = staged("...... Д..@.. ...... ......")
    game.do("wait", "move e", "wait")
    assert {one.cell for one in game.all("Ш")} == {(3, 0), (3, 1), (3, 2)}
    assert only(Collided, game.do("act shove 3 1"))


def test_the_seals_clap_makes_a_slow_attack_fall_at_once_and_spare_the_hero():
    game = staged("...... .C@л.. ...... ......")
    game.wait()
    fallen = {one.attack: one.cells for one in only(AttackFell, game.wait())}
    assert game.hero.cell not in fallen["crab_slam"]


def test_the_saw_takes_a_share_of_a_large_foes_health():
    game = staged("..Y .Ч@ ...", "Y")
    game.wait(3)
    assert game.the("Y").hp < RULES.creatures["snow_troll"].hp * 60 // 100


def test_the_owls_stare_freezes_a_foe_and_not_the_hero():
    game = staged("Щ..@N", "N")
    game.wait(3)
    assert "brittle" in game.the("N").statuses
    assert not game.hero.statuses


def test_a_foe_that_the_fox_has_dazzled_strikes_away_from_the_hero():
    game = staged("...... Я.@... ...N.. ...... ......", "N")
    game.wait(2)
    del game.the("N").statuses["dazed"]
    game.wait()
    assert game.hero.cell not in game.the("N").windup.cells
    assert (4, 3) in game.the("N").windup.cells


def test_the_avalanche_buries_a_foe_and_is_crossed_by_a_step_towards_the_friar():
    game = staged("........ ж...@.N. ........", "N")
    game.wait(5)
    game.do("move w")
    game.wait(2)
    assert game.hero.hp == game.hero.max_hp
    assert game.the("N").hp < RULES.creatures["pale_bannerman"].hp


def test_a_blow_knocks_a_snowball_off_the_effigy_which_dazes_what_it_meets():
    game = staged("#..... #Ъ@... #.....", "Ъ")
    game.do("attack Ъ fist")
    game.world.move(game.the("ю"), (3, 1))
    foe = game.world.add_at_home("pale_lancer", (5, 1))
    game.do("act shove 3 1")
    assert foe.dazed_for
    assert not game.all("ю")


@pytest.mark.parametrize(("anvil", "poise"), [((5, 1), 6), ((5, 2), 0)])
def test_a_blow_on_an_anvil_shakes_the_lodeback_only_along_a_row_or_a_column(anvil, poise):
    game = staged("Ю...... ......@ .......", "Ю")
    game.world.add("scrap_anvil", anvil)
    game.do("attack Ц fist")
    assert game.the("Ю").poise_lost == poise


def test_the_lodeback_mends_itself_with_an_anvil_that_its_draw_catches():
    game = staged("Ю...Ц.. ....... ....... ......@")
    boss = game.the("Ю")
    boss.hp, boss.pattern_index = 5000, RULES.creatures["lodeback"].pattern.index("lode_draw")
    game.wait(3)
    assert boss.hp > 5000
    assert not game.all("Ц")


@pytest.mark.parametrize("beams", [0, 1, 2])
def test_the_queen_loses_poise_for_each_attack_that_her_striker_stands_in(beams):
    game = staged("Й.@.ЭЭ ......", "Й", "Э")
    for mirror in game.all("Э")[:beams]:
        mirror.windup = Windup("mirror_beam", (game.hero.cell,), game.hero.cell, 2)
    game.do("attack Й fist")
    assert game.the("Й").poise_lost == 2 * beams


@pytest.mark.parametrize(("glyph", "attack"), BOSS_ATTACKS, ids=[a.id for _, a in BOSS_ATTACKS])
def test_a6_each_attack_of_these_bosses_can_be_escaped_on_open_ground(glyph, attack):
    game = duel(" ".join(["@" + "." * 23, *["." * 24] * 10, f"{glyph:.^24}", *["." * 24] * 12]))
    boss = game.the(glyph)
    for hero in set(square(boss.cell, 7)).difference(boss.cells):
        closed = {*cells_of(game.world, boss, attack, hero), *boss.cells}
        assert set(square(hero, attack.warning)) - closed, hero
