"""O1 for every attack of the Journey: the odds against a count of every way the dice can fall."""

from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.engine.grid import square
from game.engine.overworld.commands import Attack, Move, Spin, Strike, UseSkill, Wait
from game.engine.overworld.events import Attacked, AttackFell, Healed, Killed, Shoved
from game.engine.overworld.hero_actions import receive
from game.engine.overworld.odds import odds_of
from game.engine.overworld.shapes import covered
from game.engine.overworld.state import HERO_ID, Windup
from tests.arena import only
from tests.branching import assert_right, outcomes
from tests.campaign_arena import fight, rules

FIGHTERS = [kind for kind in rules().creatures.values() if kind.pattern]
WEAPONS = [arm.id for arm in rules().weapons.values() if arm.glyph]
MIDDLE = (3, 3)
SIDE = range(8)


def check(game, command):
    """Returns the true chance of death."""
    hit = kill = death = 0
    infighting = False
    for weight, events, fatal in outcomes(game, command):
        blows = [e for e in only(Attacked, events) if e.actor == HERO_ID]
        aimed = blows if isinstance(command, Spin) else blows[:1]
        hit += weight * any(blow.hit for blow in aimed)
        kill += weight * any(_felled_by(blow, events) for blow in aimed)
        death += weight * fatal
        infighting |= any(e.by != HERO_ID for e in only(Killed, events))
    odds = odds_of(game.world, command)
    assert (odds.hit, odds.kill) == ((hit, kill) if isinstance(command, Strike) else (None, None))
    assert_right(odds.death, death, crossfire=infighting)
    return death


def _felled_by(blow, events):
    """By the blow itself, and not by poison or fire at the end of the turn."""
    after = (e for e in events[events.index(blow) + 1 :] if not isinstance(e, Healed | Shoved))
    return isinstance(next(after, None), Killed)


def field(cast, grounds=None, **options):
    shown = {MIDDLE: "@", **cast}
    rows = ["".join(shown.get((x, y), ".") for x in SIDE) for y in SIDE]
    under = ["".join((grounds or {}).get((x, y), ".") for x in SIDE) for y in SIDE]
    return fight(" ".join(rows), grounds=" ".join(under), **options)


def user_of(attack):
    def knows(kind):
        return attack in rules().chain_of(*kind.pattern, *kind.second_pattern)

    return next(filter(knows, FIGHTERS))


@pytest.mark.parametrize("attack", rules().attacks.values(), ids=lambda attack: attack.id)
def test_o1_every_heavy_attack_as_it_falls(attack):
    kind = user_of(attack)
    cell = (3 + max(attack.effects.reach[0], 2 if attack.effects.shape == "ring" else 1), 3)
    cell = (4, 2) if attack.effects.shape == "diagonals" else cell
    game = field({cell: kind.glyph}, hp=attack.damage, weapons=["club", "great_knife"])
    foe = game.the(kind.glyph)
    foe.lurking = False
    foe.windup = Windup(
        attack.id, tuple(covered(game.world, attack.effects, cell, MIDDLE)), MIDDLE, 1
    )
    deaths = {check(game, command) for command in game.session.commands()}
    assert 1 in deaths
    assert 0 in deaths or attack.warning > 1  # a slower one must be left sooner
    assert only(AttackFell, game.wait())


@pytest.mark.parametrize("weapon", [*WEAPONS, "fire_pot", "throwing_dart"])
def test_o1_every_weapon_and_skill_in_a_crowd(weapon):
    game = field({(4, 3): "l", (4, 2): "j", (5, 3): "h", (3, 4): "j"}, hp=60, weapons=[])
    receive(game.world, weapon)
    strikes = [c for c in game.session.commands() if isinstance(c, Attack | UseSkill | Spin)]
    deaths = [check(game, strike) for strike in strikes if strike.weapon == weapon]
    assert any(0 < death < 1 for death in deaths)


@pytest.mark.slow
@settings(max_examples=120)
@given(st.integers(0, 10**6))
def test_o1_any_small_fight_of_a_campaign(seed):
    random = Random(seed)
    near = [cell for cell in square(MIDDLE, random.choice((1, 2, 3))) if cell != MIDDLE]
    cast = {cell: random.choice(FIGHTERS).glyph for cell in random.sample(near, 3)}
    grounds = {cell: random.choice('",*^#') for cell in random.sample(near, 3) if cell not in cast}
    grounds[MIDDLE] = random.choice('...",*')
    game = field(cast, grounds, dice=None, seed=seed, hunting=random.random() < 0.8)
    game.hero.weapons = random.sample(WEAPONS, 2)
    game.hero.supplies = {"fire_pot": 1, "bitter_moss": 1}
    game.hero.damage_taken, game.hero.speed = random.choice((60, 100, 140)), random.choice((0, 50))
    game.hero.max_hp = 10_000
    for _ in range(random.randint(0, 4)):
        game.hero.hp = game.hero.max_hp
        game.session.apply(random.choice(game.session.commands()[:9]))
    game.hero.hp = random.randint(1, 300)
    for creature in game.world.creatures.values():
        creature.hp = min(creature.hp, random.choice((40, 150, 10_000)))
    offered = game.session.commands()
    for command in random.sample(offered, min(5, len(offered))):
        check(game, command)


@pytest.mark.parametrize("weapon", ["scimitar", "grave_scythe", "grossmesser"])
def test_o1_what_a_boss_summoned_strikes_only_if_the_boss_still_stands(weapon):
    game = field({(4, 3): "M", (4, 2): "S", (2, 3): "j"}, hp=1, weapons=[weapon])
    game.the("M").hp, game.the("M").statuses["dazed"] = 1, 5
    game.the("S").home = game.the("j").home = None
    strikes = [one for one in game.session.commands() if isinstance(one, Strike)]
    assert max(check(game, strike) for strike in strikes) > 0
    assert check(game, Attack(game.the("M").id, "fist")) == 0


@settings(max_examples=40)
@given(st.sampled_from("QMZV"), st.booleans(), st.integers(0, 10**6))
def test_o1_in_the_thick_of_a_boss_fight(glyph, enraged, seed):
    random = Random(seed)
    game = field({(5, 4): glyph}, dice=None, seed=seed, weapons=[random.choice(WEAPONS)])
    boss, game.hero.max_hp = game.the(glyph), 10_000
    boss.hp //= 1 + enraged
    for _ in range(random.randint(3, 24)):
        game.hero.hp = game.hero.max_hp
        game.session.apply(random.choice([Wait(), *only(Move, game.session.commands())]))
    game.hero.hp, boss.hp = random.randint(1, 900), random.choice((1, boss.hp))
    for command in game.session.commands():
        check(game, command)


def test_o1_loosed_attacks_add_to_their_makers_own_and_go_with_it():
    slag, fists = (rules().attacks[name] for name in ("slagfall", "hammer_fists"))
    game = field({(4, 3): "Z"}, hp=slag.damage + fists.damage, weapons=["club"])
    boss = game.the("Z")
    boss.hp, boss.windup = 1, Windup(fists.id, (MIDDLE,), MIDDLE, 1)
    assert check(game, Wait()) == 0
    boss.delayed = (Windup(slag.id, (MIDDLE,), MIDDLE, 1),)
    assert check(game, Wait()) == 1
    assert check(game, Attack(boss.id, "club")) * 100 == 100 - rules().weapons["club"].accuracy
