from fractions import Fraction
from random import Random

import pytest
from msgspec.structs import replace

from game.engine.catacomb.commands import Attack, Defend, Drink, Rest
from game.engine.catacomb.duel import Odds, fight_round, odds_of, stamina_spent
from game.engine.catacomb.enemy_ai import possible_choices
from tests.engine.catacomb.staging import do
from tests.engine.catacomb.visits import challenge, fell, visit
from tests.shipped import CONTENT

TOMBS = CONTENT.campaign.catacomb
HAUNTS = [(kind, place) for place, t in TOMBS.places.items() for kind in (*t.kinds, t.keeper)]


def facing(kind, tell=None):
    """A duel that neither side can lose soon, against 100 stamina."""
    session = visit(dict(HAUNTS)[kind])
    foe, hero = challenge(session, kind), session.part.state.hero
    foe.hp = foe.max_hp = hero.hp = hero.max_hp = 5000
    foe.stamina = foe.max_stamina = 100
    foe.tell = tell or foe.tell
    return session, foe


def tells_after(session, foe, *choices):
    return [do(session, choice) and foe.tell for choice in choices]


@pytest.mark.parametrize("kind", dict(HAUNTS))
def test_j7_a_tell_is_true_and_d5_its_odds_are_exact(kind):
    (session, foe), rng = facing(kind), Random(kind)
    game, hero = session.part, session.part.state.hero
    for _ in range(25):
        foe.hp, hero.hp, hero.potions = rng.choice([60, 5000]), rng.choice([25, 70]), 1
        choice = rng.choice([Attack(rng.randint(1, hero.stamina or 1)), Defend(), Rest(), Drink()])
        if choice not in game.commands():
            continue
        answers, tell = possible_choices(game.tuning, foe), TOMBS.enemies.tells[foe.tell]
        ends = [fight_round(game.tuning, replace(hero), choice, replace(foe), a) for a in answers]
        counts = (
            sum(end.foe_took > 0 for end in ends),
            sum(not end.foe_after.hp for end in ends),
            sum(not end.hero_after.hp for end in ends),
        )
        exact = Odds(*(Fraction(count, len(ends)) for count in counts))
        assert odds_of(game.tuning, hero, foe, choice) == exact
        foe.hp, hero.hp = max(foe.hp, 1000), 5000
        fought = do(session, choice)[0]
        assert fought.foe_action == tell.action
        assert fought.foe_spent in map(stamina_spent, answers)
        assert foe.stamina >= 0


def test_j7_no_two_kinds_fight_alike():
    ways = [
        (n.pattern, n.second_pattern, *n.reactions.items()) for n in TOMBS.enemies.species.values()
    ]
    assert len(set(ways)) == len(HAUNTS) == len(dict(HAUNTS))


def test_j7_a_brute_goes_all_in_and_is_then_winded():
    session, foe = facing("skeletal_swordsman", "heave")
    assert do(session, Defend())[0].foe_spent == 100
    assert [foe.tell, *tells_after(session, foe, Rest())] == ["winded", "heave"]


def test_j7_a_mirror_does_what_the_hero_did_last():
    session, foe = facing("grave_wraith", "winded")
    assert tells_after(session, foe, Defend(), Rest(), Attack(37)) == ["guard", "winded", "echo"]
    assert do(session, Defend())[0].foe_spent == 37


def test_j7_a_turtle_returns_what_hit_its_guard():
    def riposte_after(choice):
        session, foe = facing("barnacled_knight")
        do(session, choice)
        return stamina_spent(possible_choices(session.part.tuning, foe)[0])

    assert riposte_after(Attack(30)) == riposte_after(Rest()) + 30


def test_j7_a_berserker_changes_at_half_health():
    session, foe = facing("crypt_imp")
    foe.hp = 2501
    assert tells_after(session, foe, Defend())[0] in ("jab", "guard")
    foe.tell = "winded"
    assert tells_after(session, foe, Attack(1), Defend()) == ["whirl", "heave"]


def test_j7_a_flurry_slips_past_any_blow_but_a_killing_one():
    session, foe = facing("tomb_rat", "flurry")
    fought = do(session, Attack(40))[0]
    assert fought.hero_took == fought.foe_spent > 0
    assert fought.foe_took > 40
    foe.hp, foe.tell = 40, "flurry"
    assert do(session, Attack(40))[0].hero_took == 0


def test_j7_a_crush_breaks_a_guard_but_can_be_outspent():
    fought = do(facing("anchor_wight", "crush")[0], Defend())[0]
    assert fought.hero_took == fought.foe_spent > 0
    assert do(facing("anchor_wight", "crush")[0], Attack(41))[0].hero_took == 0


def test_j7_a_parry_returns_even_a_killing_blow_and_nothing_else():
    session, foe = facing("veiled_widow", "parry")
    foe.hp = 1
    fought = do(session, Attack(40))[0]
    assert (fought.hero_took, fought.foe_took) == (40 + session.part.tuning.hero.weapon_bonus, 0)
    assert do(facing("veiled_widow", "parry")[0], Rest())[0].hero_took == 0


def test_j7_a_light_blow_gets_under_a_parry_and_lands_in_full():
    most, bonus = TOMBS.enemies.tells["parry"].misses_up_to, visit().part.tuning.hero.weapon_bonus
    light, attack = (do(facing("veiled_widow", "parry")[0], Attack(n))[0] for n in (most, most + 1))
    assert (light.hero_took, light.foe_took) == (0, most + bonus)
    assert (attack.hero_took, attack.foe_took) == (most + 1 + bonus, 0)


def test_j7_any_first_duel_opens_with_a_plain_blow():
    for kind in TOMBS.places["mourners_rest"].all_kinds:
        assert TOMBS.enemies.species[kind].pattern[0] in (("jab",), ("swing",))


def test_j7_a_keeper_parries_a_refilled_hero_once_and_crushes_a_spent_one():
    session, foe = facing("veiled_widow", "winded")
    session.part.state.hero.stamina, foe.pattern_step = 1, 0
    assert tells_after(session, foe, Rest(), Drink()) == ["parry", "swing"]
    assert tells_after(session, foe, Attack(session.part.state.hero.stamina)) == ["crush"]


def test_the_weapon_adds_to_a_blow_only_if_it_lands():
    session, _ = facing("skeletal_swordsman", "heave")
    assert do(session, Attack(20))[0].foe_took == 0
    assert do(session, Attack(20))[0].foe_took == 20 + session.part.tuning.hero.weapon_bonus > 20


def test_the_hero_defends_better_than_an_enemy():
    session, foe = facing("skeletal_swordsman", "heave")
    tuning = session.part.tuning
    assert do(session, Defend())[0].hero_took == tuning.hero_defend.takes < 25
    foe.tell = "guard"
    assert do(session, Attack(100 - tuning.hero.weapon_bonus))[0].foe_took == 25


def test_a_win_gives_back_stamina_and_weakens_the_keeper():
    session = visit()
    hero, keeper = session.part.state.hero, session.part.keeper
    hero.stamina, whole = 1, keeper.hp
    fell(session, "tomb_rat")
    assert hero.stamina == hero.max_stamina // 2
    assert keeper.hp == keeper.max_hp == whole - whole * TOMBS.tiers[0].weakens // 100
