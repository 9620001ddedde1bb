"""What a new catacomb holds (rules S1, S2, K1 and K2)."""

from msgspec.structs import replace

from game.bots.catacomb import Bot
from game.bots.running import play
from game.engine.catacomb.rules import Board
from game.engine.catacomb.state import CatacombSetup
from game.engine.session import Opening, Session
from tests.engine.catacomb.helpers import RULES, check_invariants, new_run

GAMES = [new_run(seed).game for seed in range(600)]
STATES = [game.state for game in GAMES]


def with_tuning(seed, **tuning):
    rules = replace(RULES, tuning=replace(RULES.tuning, **tuning))
    return Session(Opening(seed, CatacombSetup(rules, "samurai")))


def positions_and_bars(session):
    return [
        (session.game.state.hero.bars(), [e.cell for e in session.game.state.enemies.values()])
        for _ in play(session, Bot(), 1000)
    ]


def test_s1_the_hero_starts_at_the_bottom_centre_with_rolled_numbers():
    heroes = [state.hero for state in STATES]
    assert {(h.cell, h.agility, h.moves, h.potions, h.gold) for h in heroes} == {
        ((2, 4), 3, 3, 3, 0)
    }
    assert {h.hp for h in heroes} == {h.stamina for h in heroes} == set(range(90, 111))
    assert all((h.hp, h.stamina) == (h.max_hp, h.max_stamina) for h in heroes)


def test_s2_five_to_seven_enemies_and_two_chests():
    enemies = [enemy for state in STATES for enemy in state.enemies.values()]
    assert {len(state.enemies) for state in STATES} == {5, 6, 7}
    assert {len(state.chests) for state in STATES} == {2}
    assert {e.hp for e in enemies} == {e.stamina for e in enemies} == set(range(60, 91))
    assert len({enemy.cell for enemy in enemies}) == 24


def test_s2_nothing_starts_in_the_same_room_as_anything_else():
    for game in GAMES:
        check_invariants(game)


def test_k1_chests_hold_gold_gear_and_one_time_in_four_a_potion():
    loot = [chest.loot for state in STATES for chest in state.chests]
    gold = [held.gold for held in loot]
    assert (min(gold), max(gold)) == (50, 200)
    assert {held.gear for held in loot} == set(RULES.gear)
    assert 0.21 < sum(held.potion for held in loot) / len(loot) < 0.29


def test_k2_no_gear_turns_up_twice():
    assert all(state.chests[0].loot.gear != state.chests[1].loot.gear for state in STATES)


def test_every_run_shows_every_kind_of_enemy():
    kinds = set(RULES.tuning.enemies.kinds)
    assert all({enemy.kind for enemy in state.enemies.values()} == kinds for state in STATES)


def test_looks_change_nothing_in_the_game():
    rats = replace(RULES.tuning.enemies, kinds=("tomb_rat",))
    assert positions_and_bars(new_run(5)) == positions_and_bars(with_tuning("5", enemies=rats))
    assert positions_and_bars(new_run(5)) == positions_and_bars(new_run(5, hero_class="wretch"))
    assert positions_and_bars(new_run(5)) != positions_and_bars(new_run(6))


def test_the_board_may_have_any_size():
    session = with_tuning("1", board=Board(9, 3, (8, 0)))
    for _ in play(session, Bot(), 1000):
        check_invariants(session.game)
    assert session.scene == "victory"
