"""O1, against every way that the dice can fall in the real engine."""

import json
from fractions import Fraction
from itertools import islice
from pathlib import Path
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.cli.protocol.lines import parse_action, state_line
from game.engine.overworld import death_chance
from game.engine.overworld.commands import Attack, Spin, UseSkill
from game.engine.overworld.events import Attacked, Killed
from game.engine.overworld.odds import Odds, odds_of
from game.engine.overworld.state import HERO_ID
from game.storage.saves import read_save
from game.ui.widgets.text import percent
from tests.arena import always_hit, arena, only
from tests.branching import assert_right, outcomes
from tools.check_odds import is_wrong, risky_turns

WEAPONS = ["uchigatana", "great_knife", "scimitar"]


def check(game, command):
    turns = list(outcomes(game, command))
    assert sum(weight for weight, _, _ in turns) == 1
    hit = kill = death = 0
    infighting = False
    for weight, events, fatal in turns:
        hit += weight * any(e.hit for e in only(Attacked, events) if e.actor == HERO_ID)
        kill += weight * any(e.by == HERO_ID for e in only(Killed, events))
        death += weight * fatal
        infighting |= any(e.by != HERO_ID for e in only(Killed, events))

    odds = odds_of(game.world, command)
    strikes = isinstance(command, Attack | UseSkill | Spin)
    assert (odds.hit, odds.kill) == ((hit, kill) if strikes else (None, None))
    assert_right(odds.death, death, crossfire=infighting)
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


def test_o1_counts_a_creature_that_fells_another_first():
    # The crab slams half the time, and then fells the wolf 90% of the time.
    game = arena("Ch @#", hp=300)
    assert game.odds("wait").death == check(game, game.command("wait")) == Fraction(47025, 100000)


@pytest.mark.slow
@settings(max_examples=150)
@given(st.integers(0, 10**6))
def test_o1_counts_crossfire_from_creatures_that_wander_follow_and_vanish(seed):
    random = Random(seed)
    cells = [random.choice("....#") for _ in range(15)]
    cells[0] = "@"
    for place in (random.choice((1, 5, 6)), *random.sample((1, 2, 3, 5, 6, 7, 8, 11, 12), 4)):
        cells[place] = random.choice("hhqbCGX")
    game = arena(" ".join("".join(cells[row : row + 5]) for row in (0, 5, 10)), hp=90)
    arrivals = random.sample(list(game.world.creatures.values()), len(game.world.creatures))
    game.world.creatures.clear()
    for number, creature in enumerate(arrivals, start=1):
        creature.id, creature.hp = number, min(creature.hp, random.choice((50, 200)))
        creature.following = random.random() < 0.6
        game.world.creatures[number] = creature
    check(game, game.command("wait"))


@pytest.mark.parametrize(
    ("name", "action", "chance"),
    [
        ("journey-crossfire", "move w", 0),
        ("limgrave-crowd", "attack 1168 fist", 0.42),
        ("feud", "move nw", 0.136),
    ],
)
def test_o1_agrees_with_4000_re_rolls_of_real_games(name, action, chance):
    session = read_save(Path(__file__).parent / "fixtures" / f"{name}.lgsave").session
    told = odds_of(session.part.world, parse_action(session, action)).death
    assert told == pytest.approx(chance, abs=0.02)


@pytest.mark.slow
@pytest.mark.parametrize("mode", ["classic", "journey"])
def test_o1_agrees_with_re_rolls_of_reckless_play(mode):
    for turn in islice(risky_turns(mode, first_seed=0), 25):
        assert not turn.is_bound
        assert not is_wrong(turn, rolls=100)


def test_o1_is_an_upper_bound_past_the_most_cases(monkeypatch):
    game = arena("Ch @#", hp=300)
    true = game.odds("wait").death
    monkeypatch.setattr(death_chance, "MOST_CASES", 0)
    assert game.odds("wait").death > true
    assert percent(game.odds("wait").death) == "at most 86%"
    assert json.loads(state_line(game.session))["odds"]["wait"] == {"death": 0.855, "at_most": True}


def test_o1_neither_rolls_nor_changes_anything():
    game = arena("q@h", hp=100, weapons=WEAPONS)
    dice, before = game.use(always_hit), game.session.digest()
    for line in game.actions():
        game.odds(line)
    assert (dice.asked, game.session.digest()) == ([], before)
