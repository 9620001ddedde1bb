"""O1, against every way that the dice can fall in the real engine."""

from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.engine.overworld.commands import Attack, Spin, UseSkill
from game.engine.overworld.events import Attacked, Felled
from game.engine.overworld.odds import Odds, odds_of
from game.engine.overworld.state import HERO_ID
from tests.arena import always_hit, arena, only
from tests.branching import outcomes

WEAPONS = ["uchigatana", "great_knife", "scimitar"]


def check(game, command):
    turns = list(outcomes(game, command))
    assert sum(weight for weight, _, _ in turns) == 1
    hit = kill = death = 0
    infighting = False
    for weight, events, fatal in turns:
        hit += weight * any(e.hit for e in only(Attacked, events) if e.actor == HERO_ID)
        kill += weight * any(e.by == HERO_ID for e in only(Felled, events))
        death += weight * fatal
        infighting |= any(e.by != HERO_ID for e in only(Felled, events))

    odds = odds_of(game.world, command)
    strikes = isinstance(command, Attack | UseSkill | Spin)
    assert (odds.hit, odds.kill) == ((hit, kill) if strikes else (None, None))
    assert odds.death >= death if infighting else odds.death == death
    return death


@pytest.mark.parametrize(
    ("picture", "hp"),
    [
        ("h@h", 97),
        ("h@h", 194),
        ("h@h", 195),
        ("q@b", 233),
        ("G@X", 300),
        ("R@_", 455),
        ("Kh _@ hU", 150),
        ("h_@h", 90),
        ("h.@_C", 200),
        ("hh #@ #h", 250),
        ("G@ h#", 400),
    ],
)
def test_o1_every_action_on_offer(picture, hp):
    game = arena(picture, hp=hp, weapons=WEAPONS)
    for command in game.session.commands():
        check(game, command)


@given(
    cells=st.permutations(range(8)),
    cast=st.lists(st.sampled_from("hhqbGCRXK"), min_size=1, max_size=3),
    grounds=st.text("##__.", min_size=8, max_size=8),
    wounds=st.lists(st.sampled_from([5, 75, 115, 230, 9999]), min_size=3, max_size=3),
    hp=st.integers(1, 455),
    data=st.data(),
)
def test_o1_any_small_fight(cells, cast, grounds, wounds, hp, data):
    ring = list(grounds)
    for cell, glyph in zip(cells, cast, strict=False):
        ring[cell] = glyph
    game = arena("{}{}{} {}@{} {}{}{}".format(*ring), hp=hp, weapons=WEAPONS)
    for creature, most in zip(game.world.creatures.values(), wounds, strict=False):
        creature.hp = min(creature.hp, most)
    check(game, data.draw(st.sampled_from(game.session.commands()[::-1])))


def test_o1_a_worked_example():
    # The wolf lives through 20% of blows, and then bites 95% of the time.
    assert arena("@h", hp=97).odds("attack h uchigatana") == Odds(
        death=Fraction(19, 100), hit=Fraction(4, 5), kill=Fraction(4, 5)
    )


@pytest.mark.parametrize(("hp", "kill"), [(115, Fraction(4, 5)), (116, 0)])
def test_o1_a_blow_of_exactly_the_targets_health_can_fell_it(hp, kill):
    game = arena("@G")
    game.the("G").hp = hp
    assert game.odds("attack G uchigatana").kill == kill


def test_o1_a_spin_counts_at_least_one_target():
    odds = arena("h@G", weapons=["scimitar"]).odds("spin scimitar")
    assert (odds.hit, odds.kill) == (1 - Fraction(12, 100) ** 2, Fraction(88, 100))


def test_o1_quickstep_is_judged_by_where_each_outcome_lands():
    game = arena("@hR", hero_class="bandit")
    game.the("h").hp = 1
    assert check(game, game.command("skill h great_knife")) == Fraction(70, 100)


def test_o1_a_rising_skeleton_is_no_danger_until_the_turn_after():
    game = arena("@X", hp=1, dice=always_hit)
    game.wait(2)
    assert check(game, game.command("wait")) == 0
    game.wait()
    assert check(game, game.command("wait")) == Fraction(85, 100)


def test_o1_resting_is_safe_beside_anything():
    game = arena("@R", grounds="U.")
    assert check(game, game.command("rest")) == 0


def test_o1_is_too_high_when_a_creature_may_fell_another_first():
    game = arena("Ch @#", hp=300)
    assert check(game, game.command("wait")) < game.odds("wait").death


def test_o1_neither_rolls_nor_changes_anything():
    game = arena("q@h", hp=100, weapons=WEAPONS)
    dice, before = game.use(always_hit), game.session.digest()
    for line in game.actions():
        game.odds(line)
    assert (dice.asked, game.session.digest()) == ([], before)
