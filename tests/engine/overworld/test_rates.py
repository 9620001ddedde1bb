"""Real dice on fixed seeds give the chances that the rules state."""

from collections import Counter
from math import sqrt
from statistics import mean

import pytest

from game.content.new_game import Choices, opening_for
from game.engine.overworld.commands import Wait
from game.engine.overworld.events import Attacked, Moved, RunesWon, Spawned, Vanished
from game.engine.session import Session
from tests.arena import arena, only, rules_with
from tests.shipped import CONTENT


def assert_rate(count, trials, percent):
    """Fair dice stray beyond four standard deviations once in 16,000 seeds."""
    share = percent / 100
    assert abs(count - trials * share) <= 4 * sqrt(trials * share * (1 - share))


def trials(game, command, times):
    """Give one command again and again to the same healthy creatures, and return the events."""
    cast = [(creature.kind, creature.cell) for creature in game.world.creatures.values()]
    start, command, events = game.hero.cell, game.command(command), []
    for _ in range(times):
        game.hero.cell, game.hero.hp = start, 10**6
        events += game.session.apply(command)
        for creature in list(game.world.creatures.values()):
            game.world.remove(creature)
        game.state.last_id = 0
        for kind, cell in cast:
            game.world.add(kind, cell)
    return events


@pytest.mark.parametrize(
    ("ground", "rates"),
    [
        ("n", {"heavy_skeletal_swordsman": 27, "skeletal_bandit": 27}),
        ("&", {"lone_wolf": 33, "giant_dog": 4}),
        ("~", {"giant_crab": 2, "giant_crayfish": 1}),
    ],
)
def test_g2_g3_spawn_rates_in_the_west_and_the_east(ground, rates):
    game = arena(f"{ground * 200} {'@':#<200}")
    spawns = Counter((event.kind, event.x < 100) for event in trials(game, "wait", 500))
    assert len(spawns) == 2
    for in_west, (kind, percent) in zip((True, False), rates.items(), strict=True):
        assert_rate(spawns[kind, in_west], 100 * 500, percent)


def test_c2_one_in_ten_vanishes():
    events = trials(arena("@#" + "h" * 100), "wait", 300)
    assert_rate(len(only(Vanished, events)), 100 * 300, 10)


def test_c2_4_every_free_neighbour_is_as_likely():
    steps = only(Moved, trials(arena("@#.#. ##.h_ ##K.."), "wait", 3000))
    cells = Counter((step.x, step.y) for step in steps)
    assert set(cells) == {(2, 0), (4, 0), (2, 1), (3, 2), (4, 2)}
    for count in cells.values():
        assert_rate(count, len(steps), 20)


@pytest.mark.parametrize(
    ("glyph", "accuracy", "area_share"),
    [("q", 85, 50), ("b", 88, 50), ("h", 95, 0), ("G", 90, 50), ("C", 90, 50), ("R", 100, 50)],
)
def test_c3_c7_creatures_accuracy_and_share_of_area_attacks(glyph, accuracy, area_share):
    blows = only(Attacked, trials(arena(f"{glyph}@{glyph}"), "wait", 1500))
    assert_rate(sum(blow.hit for blow in blows), 3000, accuracy)
    assert_rate(sum(blow.skill is not None for blow in blows), 3000, area_share)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("line", "accuracy"),
    [
        ("attack X uchigatana", 80),
        ("attack X great_knife", 70),
        ("attack X club", 80),
        ("attack X fist", 100),
        ("skill X uchigatana", 60),
        ("skill X great_knife", 70),
        ("spin scimitar", 88),
        ("spin grossmesser", 85),
    ],
)
def test_c7_w2_the_heros_accuracy(line, accuracy):
    game = arena("@X", weapons=[line.split()[-1]])
    blows = only(Attacked, trials(game, line, 1500))
    assert_rate(sum(blow.hit for blow in blows), 1500, accuracy)


def wolf_payouts(times, **changes):
    game = arena("@h", rules=rules_with("lone_wolf", hp=1, **changes))
    return [won.amount for won in only(RunesWon, trials(game, "attack h fist", times))]


def test_c6_runes_are_uniform_with_both_ends_included():
    amounts = Counter(wolf_payouts(2000, runes=(5, 8)))
    assert set(amounts) == {5, 6, 7, 8}
    for count in amounts.values():
        assert_rate(count, 2000, 25)


def test_c6_a_wolf_pays_across_its_whole_range():
    amounts = wolf_payouts(10_000)
    assert (min(amounts), max(amounts)) == (55, 1470)
    assert mean(amounts) == pytest.approx((55 + 1470) / 2, abs=17)


def test_limgrave_holds_about_75_creatures_and_gains_about_8_a_turn():
    session = Session(opening_for(Choices(seed="census"), CONTENT))
    counts = [
        (len(only(Spawned, session.apply(Wait()))), len(session.game.state.creatures))
        for _ in range(450)
    ]
    spawned, alive = map(mean, zip(*counts[50:], strict=True))
    assert spawned == pytest.approx(8, abs=1)
    assert alive == pytest.approx(75, abs=7)
