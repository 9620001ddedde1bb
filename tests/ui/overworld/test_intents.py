"""The screen says what a foe does next, when, and what follows (rule J3)."""

from itertools import product

import pytest

from game.content.wording import name_of
from game.engine.grid import OFFSETS, steps_between
from game.engine.overworld.commands import Move
from game.engine.overworld.legal_commands import why_illegal
from game.engine.overworld.threats import lures
from tests.engine.overworld.test_bosses import duel
from tests.ui.overworld.helpers import intent, on_screen, start_journey, the


@pytest.mark.parametrize(
    ("glyph", "attack", "words"),
    [
        ("Q", "halberd_sweep", "Sweep, then backs off, begins Lunge"),
        ("M", "vigil", "Vigil, then sets down up to 2 × Grave Candle, rests for a turn"),
        ("Z", "furnace", "Furnace and Slagfall, then shuts its armour"),
        ("V", "hart_charge", "Charge, which will miss the ice"),
    ],
)
def test_j3_retreats_summons_and_sequels_are_told_with_the_attack(glyph, attack, words):
    game, boss = duel(glyph, (7, 6), attack)
    game.wait()
    assert intent(game, boss) == words


@pytest.mark.parametrize("enraged", [False, True])
@pytest.mark.parametrize("glyph", "QMZ")
@pytest.mark.parametrize("hero", [(7, 6), (8, 7), (9, 6), (10, 4), (11, 6)])
def test_j3_whichever_step_the_hero_takes_the_attack_announced_was_named(glyph, enraged, hero):
    for place, step in product(range(3), OFFSETS):
        game, boss = duel(glyph, hero, enraged=enraged)
        boss.pattern_index = place
        told = intent(game, boss)
        if not why_illegal(game.world, Move(step)) and told != "Closing in":
            game.do(f"move {step}")
            assert not boss.windup or name_of(boss.windup.attack) in told, (place, step)


def test_j3_the_bar_tells_of_slag_that_the_colossus_stands_under():
    game, colossus = duel("Z", (8, 6), "hammer_fists")
    game.do("wait", "move e", "wait")
    assert intent(game, colossus) == "Grates  ·  its Slagfall will cost it 400"


def test_j3_the_harts_line_counts_down_to_its_aim_its_crash_and_its_waking():
    game, hart = duel("V", (9, 5), "hart_charge", pillar=(10, 6))
    hart.statuses["dazed"] = 1
    told = [intent(game, hart)]
    for command in ("move s", "wait", "move n"):
        game.do(command)
        told.append(intent(game, hart))
    assert told == [
        "Next: Charge, aimed after 2 actions",
        "Next: Charge, aimed after this action  ·  you are on a hoofprint",
        "Charge, then crashes and lies open for 3 turns",
        "Lies open for 3 turns, or until it loses 1,600  ·  next: Antler Toss",
    ]


@pytest.mark.slow
def test_j3_the_line_is_under_the_bar_and_a_hoofprint_says_what_it_is_worth(player):
    journey = start_journey(player, site="hart_fog_south", alone=False)
    player.press("F")
    player.wait(4)
    for _ in range(20):
        if lures(journey.world):
            break
        journey.hero.hp = journey.hero.max_hp = 9999
        player.press("4")
        player.wait(1)
    assert "Next: Charge, aimed after 2 actions" in player.reads()
    cell, lure = min(
        lures(journey.world).items(), key=lambda spot: steps_between(spot[0], journey.hero.cell)
    )
    player.point(on_screen(player, cell))
    player.wait(1)
    assert {"Hoofprint", f"{lure.dazes} turns"} <= set(player.reads().splitlines())


def test_j3_a_creatures_card_says_that_it_will_back_off(player):
    journey = start_journey(player, ("deserter_archer", (1, 0)))
    player.press("4")
    player.point(on_screen(player, the(journey, "deserter_archer").cell))
    player.wait(2)
    assert "backs off" in player.reads()
