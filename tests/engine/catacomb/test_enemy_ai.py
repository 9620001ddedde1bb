"""How enemies choose in a duel: by their bars (rule D2) or by their tells (rule J7)."""

from fractions import Fraction
from random import Random

import pytest
from msgspec.structs import replace

from game.engine.catacomb.commands import Attack, Defend, Drink, Rest
from game.engine.catacomb.duel import Odds, fight_round, odds_of, stamina_spent
from game.engine.catacomb.enemy_ai import possible_choices
from game.engine.catacomb.state import Enemy
from tests.engine.campaign.catacomb_helpers import begin_duel, fell_kind, visit
from tests.engine.catacomb.helpers import RULES, do, in_duel
from tests.shipped import CONTENT

CATACOMBS = CONTENT.campaign.catacomb
KINDS_AND_PLACES = [
    (kind, place) for place, t in CATACOMBS.places.items() for kind in (*t.kinds, t.keeper)
]


@pytest.mark.parametrize(
    ("hp", "stamina", "most", "expected"),
    [
        (23, 23, 80, [Defend()]),
        (23, 0, 80, [Defend()]),
        (24, 15, 80, [Rest()]),
        (24, 16, 80, [Attack(16)]),
        (23, 24, 80, [Attack(n) for n in range(16, 25)]),
        (18, 18, 61, [Defend()]),  # 30% of 61 is 18.3.
        (61, 12, 61, [Rest()]),  # 20% of 61 is 12.2.
        (61, 14, 61, [Attack(13), Attack(14)]),
    ],
)
def test_d2_thresholds_are_exact(hp, stamina, most, expected):
    enemy = Enemy((0, 0), hp, most, stamina, most, 1, "tomb_rat")
    assert possible_choices(RULES.tuning, enemy) == expected


def test_d2_every_amount_is_rolled_and_the_heros_choice_is_unseen():
    def spent(choice):
        return [do(in_duel({"stamina": 25}, seed), choice)[0].foe_spent for seed in range(100)]

    assert set(spent(Defend())) == set(range(16, 26))
    assert spent(Defend()) == spent(Attack(20))


def test_d2_no_enemy_defends_or_rests_for_ever():
    for most in range(60, 91):
        session = in_duel({"hp": 1, "stamina": 0, "max_stamina": most})
        actions = [do(session, Defend())[0].foe_action for _ in range(3)]
        assert actions == ["defend", "defend", "attack"]


def duel_with(kind, tell=None):
    """Begin a duel that neither side can lose soon, against a foe with 100 stamina."""
    session = visit(dict(KINDS_AND_PLACES)[kind])
    foe, hero = begin_duel(session, kind), session.part.state.hero
    foe.hp = foe.max_hp = hero.hp = hero.max_hp = 5000
    foe.stamina = foe.max_stamina = 100
    foe.tell = tell or foe.tell
    return session, foe


def tells_after(session, foe, *choices):
    """List the tell that each choice brings into view, which is the second of the two."""
    tells = []
    for choice in choices:
        do(session, choice)
        tells.append(foe.next_tell)
    return tells


@pytest.mark.parametrize("kind", dict(KINDS_AND_PLACES))
def test_j7_a_tell_is_true_and_d5_its_odds_are_exact(kind):
    (session, foe), rng = duel_with(kind), Random(kind)
    game, hero = session.part, session.part.state.hero
    for _ in range(25):
        foe.hp, hero.hp, hero.potions = rng.choice([60, 5000]), rng.choice([25, 70]), 1
        choice = rng.choice([Attack(rng.randint(1, hero.stamina or 1)), Defend(), Rest(), Drink()])
        if choice not in game.commands():
            continue
        options, tell = possible_choices(game.tuning, foe), CATACOMBS.enemies.tells[foe.tell]
        ends = [fight_round(game.tuning, replace(hero), choice, replace(foe), a) for a in options]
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
        assert fought.foe_spent in map(stamina_spent, options)
        assert foe.stamina >= 0


def test_j7_no_two_kinds_fight_alike():
    ways = [
        (n.pattern, n.second_pattern, *n.reactions.items())
        for n in CATACOMBS.enemies.species.values()
    ]
    assert len(set(ways)) == len(KINDS_AND_PLACES) == len(dict(KINDS_AND_PLACES))


def test_j7_a_brute_goes_all_in_and_is_then_winded():
    session, foe = duel_with("skeletal_swordsman", "heave")
    foe.tell, foe.next_tell = "guard", "heave"
    assert tells_after(session, foe, Defend()) == ["winded"]
    assert do(session, Defend())[0].foe_spent == 100
    assert foe.tell == "winded"


def test_j7_a_mirror_does_what_the_hero_did_last():
    session, foe = duel_with("grave_wraith", "winded")
    assert tells_after(session, foe, Defend(), Rest(), Attack(37)) == ["guard", "winded", "echo"]
    do(session, Attack(21))
    assert do(session, Defend())[0].foe_spent == 21


def test_j7_a_turtle_returns_the_attack_that_it_defended_against():
    def riposte_after(choice):
        session, foe = duel_with("barnacled_knight")
        do(session, choice)
        return stamina_spent(possible_choices(session.part.tuning, foe)[0])

    assert riposte_after(Attack(30)) == riposte_after(Rest()) + 30


def test_j7_a_berserker_changes_at_half_health():
    session, foe = duel_with("crypt_imp")
    foe.hp = 2501
    assert tells_after(session, foe, Defend())[0] in ("jab", "guard")
    foe.tell = foe.next_tell = "winded"
    assert tells_after(session, foe, Attack(1), Defend()) == ["whirl", "heave"]


def test_j7_a_flurry_slips_past_any_blow_but_a_killing_one():
    session, foe = duel_with("tomb_rat", "flurry")
    fought = do(session, Attack(40))[0]
    assert fought.hero_took == fought.foe_spent > 0
    assert fought.foe_took > 40
    foe.hp, foe.tell = 40, "flurry"
    assert do(session, Attack(40))[0].hero_took == 0


def test_j7_a_crush_ignores_defend_but_can_be_outspent():
    fought = do(duel_with("anchor_wight", "crush")[0], Defend())[0]
    assert fought.hero_took == fought.foe_spent > 0
    assert do(duel_with("anchor_wight", "crush")[0], Attack(41))[0].hero_took == 0


def test_j7_a_parry_returns_even_a_killing_blow_and_nothing_else():
    session, foe = duel_with("veiled_widow", "parry")
    foe.hp = 1
    fought = do(session, Attack(40))[0]
    assert (fought.hero_took, fought.foe_took) == (40 + session.part.tuning.hero.weapon_bonus, 0)
    assert do(duel_with("veiled_widow", "parry")[0], Rest())[0].hero_took == 0


def test_j7_a_light_blow_gets_under_a_parry_and_lands_in_full():
    most, bonus = (
        CATACOMBS.enemies.tells["parry"].misses_up_to,
        visit().part.tuning.hero.weapon_bonus,
    )
    light, heavy = (
        do(duel_with("veiled_widow", "parry")[0], Attack(n))[0] for n in (most, most + 1)
    )
    assert (light.hero_took, light.foe_took) == (0, most + bonus)
    assert (heavy.hero_took, heavy.foe_took) == (most + 1 + bonus, 0)


def test_j7_any_first_duel_opens_with_a_plain_blow():
    for kind in CATACOMBS.places["mourners_rest"].all_kinds:
        assert CATACOMBS.enemies.species[kind].pattern[0] in (("jab",), ("swing",))


@pytest.mark.parametrize(
    ("stamina", "choice", "reaction"),
    [(1, Rest(), "parry"), (50, Attack(50), "parry"), (50, Drink(), "crush")],
)
def test_j7_a_keeper_parries_a_refilled_or_spent_hero_and_crushes_a_drinker(
    stamina, choice, reaction
):
    session, foe = duel_with("veiled_widow", "guard")
    session.part.state.hero.stamina, foe.next_tell = stamina, "jab"
    assert tells_after(session, foe, choice) == [reaction]


def test_the_weapon_adds_to_a_blow_only_if_it_lands():
    session, _ = duel_with("skeletal_swordsman", "heave")
    assert do(session, Attack(20))[0].foe_took == 0
    assert do(session, Attack(20))[0].foe_took == 20 + session.part.tuning.hero.weapon_bonus > 20


def test_the_hero_defends_better_than_an_enemy():
    session, foe = duel_with("skeletal_swordsman", "heave")
    tuning = session.part.tuning
    assert do(session, Defend())[0].hero_took == tuning.hero_defend.takes < 25
    foe.tell = "guard"
    assert do(session, Attack(100 - tuning.hero.weapon_bonus))[0].foe_took == 25


def test_a_win_gives_back_stamina_and_weakens_the_keeper():
    session = visit()
    hero, keeper = session.part.state.hero, session.part.keeper
    hero.stamina, whole = 1, keeper.hp
    fell_kind(session, "tomb_rat")
    assert hero.stamina == hero.max_stamina // 2
    assert keeper.hp == keeper.max_hp == whole - whole * CATACOMBS.tiers[0].weakens // 100
