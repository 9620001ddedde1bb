import pytest

from game.engine.catacomb.commands import Attack, Defend, Drink, Move, Rest
from game.engine.catacomb.duel import fight_round
from game.engine.catacomb.enemy_ai import possible_choices
from game.engine.catacomb.events import Ended, Felled
from game.engine.catacomb.state import Bars, Enemy
from tests.engine.catacomb.staging import RULES, do, duel, refused


def round_of(choice, answer, foe=None, **hero):
    state = duel(foe, **hero).game.state
    return fight_round(RULES.tuning, state.hero, choice, state.current_foe(), answer)


def test_d1_with_50_against_67_only_the_larger_lands_and_both_spend():
    fought = round_of(Attack(50), Attack(67))
    assert (fought.hero_took, fought.foe_took) == (67, 0)
    assert (fought.hero_spent, fought.foe_spent) == (50, 67)
    assert (fought.hero_before, fought.hero_after) == (Bars(*[100] * 4), Bars(33, 100, 50, 100))
    assert (fought.foe_before, fought.foe_after) == (Bars(*[80] * 4), Bars(80, 80, 13, 80))


def test_d1_the_heros_larger_attack_lands_in_full():
    fought = round_of(Attack(31), Attack(30))
    assert (fought.hero_after.hp, fought.foe_after.hp) == (100, 49)


def test_d1_a_tie_harms_nobody():
    fought = round_of(Attack(40), Attack(40))
    assert (fought.hero_after, fought.foe_after) == (Bars(100, 100, 60, 100), Bars(80, 80, 40, 80))


def test_defending_takes_a_quarter_and_regains_a_quarter_rounded_down():
    fought = round_of(Defend(), Attack(67), stamina=10, max_stamina=103)
    assert (fought.hero_took, fought.hero_regained, fought.hero_after.stamina) == (16, 25, 35)
    fought = round_of(Attack(39), Defend(), {"stamina": 70})
    assert (fought.foe_took, fought.foe_regained, fought.foe_after.stamina) == (9, 10, 80)


def test_resting_regains_all_and_takes_damage_in_full():
    assert round_of(Rest(), Attack(67), stamina=0).hero_after == Bars(33, 100, 100, 100)
    assert round_of(Attack(5), Rest(), {"stamina": 3}).foe_after == Bars(75, 80, 80, 80)


@pytest.mark.parametrize(("hp", "healed", "left"), [(20, 40, 10), (90, 10, 50)])
def test_a_potion_heals_before_the_blow(hp, healed, left):
    fought = round_of(Drink(), Attack(50), hp=hp)
    assert (fought.hero_healed, fought.hero_took, fought.hero_after.hp) == (healed, 50, left)


def test_a_potion_in_a_duel_uses_no_move():
    session = duel()
    do(session, Drink())
    assert (session.game.state.hero.potions, session.game.state.hero.moves) == (2, 3)


@pytest.mark.parametrize(
    ("hp", "stamina", "most", "expected"),
    [
        (23, 23, 80, [Defend()]),
        (23, 0, 80, [Defend()]),
        (24, 15, 80, [Rest()]),
        (24, 16, 80, [Attack(16)]),
        (23, 24, 80, [Attack(n) for n in range(16, 25)]),
        (18, 18, 61, [Defend()]),  # 30% is 18.3
        (61, 12, 61, [Rest()]),  # 20% is 12.2
        (61, 14, 61, [Attack(13), Attack(14)]),
    ],
)
def test_d2_thresholds_are_exact(hp, stamina, most, expected):
    enemy = Enemy((0, 0), hp, most, stamina, most, 1, "tomb_rat")
    assert possible_choices(RULES.tuning, enemy) == expected


def test_d2_every_amount_is_rolled_and_the_heros_choice_is_unseen():
    def spent(choice):
        return [do(duel({"stamina": 25}, seed), choice)[0].foe_spent for seed in range(100)]

    assert set(spent(Defend())) == set(range(16, 26))
    assert spent(Defend()) == spent(Attack(20))


def test_d2_no_enemy_defends_or_rests_for_ever():
    for most in range(60, 91):
        session = duel({"hp": 1, "stamina": 0, "max_stamina": most})
        actions = [do(session, Defend())[0].foe_action for _ in range(3)]
        assert actions == ["defend", "defend", "attack"]


def test_d3_the_last_round_stays_until_the_player_acts_again():
    session = duel({"hp": 10})
    fought = do(session, Attack(100))[0]
    refused(session, Move("n"))
    assert session.game.state.last_round == fought
    assert (fought.foe_kind, fought.foe_took, fought.foe_after.hp) == ("tomb_rat", 100, 0)
    do(session, Move("s"))
    assert session.game.state.last_round is None


def test_d4_there_is_no_fleeing_and_a_win_returns_to_the_board():
    session = duel()
    assert refused(session, Move("w")) == "catacomb.no_fleeing"
    assert do(session, Attack(81))[1:] == [Felled(1, "tomb_rat")]
    state = session.game.state
    assert (session.scene, state.hero.cell, list(state.enemies)) == ("catacomb", (1, 0), [2])
    assert [(enemy.id, enemy.cell) for enemy in state.felled] == [(1, (1, 0))]


@pytest.mark.parametrize("amount", [-1, 0, 4, 10**30])
def test_an_attack_spends_from_one_to_what_is_left(amount):
    session = duel(stamina=3)
    assert refused(session, Attack(amount)) == "catacomb.bad_amount"
    assert session.commands() == [Attack(1), Attack(2), Attack(3), Defend(), Rest(), Drink()]


def test_a_hero_with_nothing_left_can_still_defend_or_rest():
    session = duel(stamina=0, potions=0)
    assert refused(session, Attack(1)) == "catacomb.exhausted"
    assert session.commands() == [Defend(), Rest()]


def test_e1_health_at_zero_is_defeat():
    session = duel(hp=16, gold=7)
    fought, ended = do(session, Rest())
    assert (session.scene, session.commands(), ended) == ("defeat", [], Ended(False, 7))
    assert session.game.state.last_round == fought
    assert refused(session, Drink()) == "catacomb.over"
