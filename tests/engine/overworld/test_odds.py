"""The odds match a count of every way that the dice can fall in the real engine (rule O1)."""

import json
from fractions import Fraction
from itertools import islice
from pathlib import Path
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.cli.protocol.lines import parse_action, state_line
from game.engine.grid import square
from game.engine.overworld import death_chance
from game.engine.overworld.commands import Attack, Move, Spin, Strike, UseSkill, Wait
from game.engine.overworld.events import Attacked, AttackFell, Healed, Killed, Shoved
from game.engine.overworld.hero_actions import receive
from game.engine.overworld.odds import Odds, odds_of
from game.engine.overworld.shapes import covered
from game.engine.overworld.state import HERO_ID, Windup
from game.storage.saves import read_save
from game.ui.widgets.text import percent
from tests.arena import always_hit, arena, only
from tests.branching import assert_right, outcomes
from tests.campaign_arena import fight, rules
from tools.check_odds import is_wrong, risky_turns

WEAPONS = ["uchigatana", "great_knife", "scimitar"]
FIGHTERS = [kind for kind in rules().creatures.values() if kind.pattern]
JOURNEY_WEAPONS = [weapon.id for weapon in rules().weapons.values() if weapon.glyph]
MIDDLE = (3, 3)
SIDE = range(8)


def check(game, command):
    """Check the odds of a command, and return the true chance of death."""
    turns = list(outcomes(game, command))
    assert sum(weight for weight, _, _ in turns) == 1
    hit = kill = death = 0
    infighting = False
    for weight, events, fatal in turns:
        blows = [e for e in only(Attacked, events) if e.actor == HERO_ID]
        aimed = blows if isinstance(command, Spin) else blows[:1]
        if any(blow.hit for blow in aimed):
            hit += weight
        if any(_felled_by(blow, events) for blow in aimed):
            kill += weight
        if fatal:
            death += weight
        infighting |= any(e.by != HERO_ID for e in only(Killed, events))
    odds = odds_of(game.world, command)
    assert (odds.hit, odds.kill) == ((hit, kill) if isinstance(command, Strike) else (None, None))
    assert_right(odds.death, death, crossfire=infighting)
    return death


def _felled_by(blow, events):
    """Tell whether the blow itself killed, and not poison or fire at the end of the turn."""
    after = (e for e in events[events.index(blow) + 1 :] if not isinstance(e, Healed | Shoved))
    return isinstance(next(after, None), Killed)


def fight_round_the_hero(cast, grounds=None, **options):
    shown = {MIDDLE: "@", **cast}
    rows = ["".join(shown.get((x, y), ".") for x in SIDE) for y in SIDE]
    under = ["".join((grounds or {}).get((x, y), ".") for x in SIDE) for y in SIDE]
    return fight(" ".join(rows), grounds=" ".join(under), **options)


def user_of(attack):
    def knows(kind):
        return attack in rules().chain_of(*kind.pattern, *kind.second_pattern)

    return next(filter(knows, FIGHTERS))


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


@pytest.mark.parametrize("attack", rules().attacks.values(), ids=lambda attack: attack.id)
def test_o1_every_announced_attack_as_it_falls(attack):
    kind = user_of(attack)
    cell = (3 + max(attack.effects.reach[0], 2 if attack.effects.shape == "ring" else 1), 3)
    cell = (4, 2) if attack.effects.shape == "diagonals" else cell
    game = fight_round_the_hero(
        {cell: kind.glyph}, hp=attack.damage, weapons=["club", "great_knife"]
    )
    foe = game.the(kind.glyph)
    foe.lurking = False
    foe.windup = Windup(
        attack.id, tuple(covered(game.world, attack.effects, cell, MIDDLE)), MIDDLE, 1
    )
    deaths = {check(game, command) for command in game.session.commands()}
    assert 1 in deaths
    assert 0 in deaths or attack.warning > 1  # The hero must leave a slower attack's cells sooner.
    assert only(AttackFell, game.wait())


@pytest.mark.parametrize("weapon", [*JOURNEY_WEAPONS, "fire_pot", "throwing_dart"])
def test_o1_every_weapon_and_skill_in_a_crowd(weapon):
    game = fight_round_the_hero(
        {(4, 3): "l", (4, 2): "j", (5, 3): "h", (3, 4): "j"}, hp=60, weapons=[]
    )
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
    game = fight_round_the_hero(cast, grounds, dice=None, seed=seed, hunting=random.random() < 0.8)
    game.hero.weapons = random.sample(JOURNEY_WEAPONS, 2)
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
    game = fight_round_the_hero({(4, 3): "M", (4, 2): "S", (2, 3): "j"}, hp=1, weapons=[weapon])
    game.the("M").hp, game.the("M").statuses["dazed"] = 1, 5
    game.the("S").home = game.the("j").home = None
    strikes = [one for one in game.session.commands() if isinstance(one, Strike)]
    assert max(check(game, strike) for strike in strikes) > 0
    assert check(game, Attack(game.the("M").id, "fist")) == 0


@settings(max_examples=40)
@given(st.sampled_from("QMZV"), st.booleans(), st.integers(0, 10**6))
def test_o1_in_the_thick_of_a_boss_fight(glyph, enraged, seed):
    random = Random(seed)
    game = fight_round_the_hero(
        {(5, 4): glyph}, dice=None, seed=seed, weapons=[random.choice(JOURNEY_WEAPONS)]
    )
    boss, game.hero.max_hp = game.the(glyph), 10_000
    if enraged:
        boss.hp //= 2
    for _ in range(random.randint(3, 24)):
        game.hero.hp = game.hero.max_hp
        game.session.apply(random.choice([Wait(), *only(Move, game.session.commands())]))
    game.hero.hp, boss.hp = random.randint(1, 900), random.choice((1, boss.hp))
    for command in game.session.commands():
        check(game, command)


def test_o1_delayed_attacks_add_to_their_makers_own_and_go_with_it():
    slag, fists = (rules().attacks[name] for name in ("slagfall", "hammer_fists"))
    game = fight_round_the_hero({(4, 3): "Z"}, hp=slag.damage + fists.damage, weapons=["club"])
    boss = game.the("Z")
    boss.hp, boss.windup = 1, Windup(fists.id, (MIDDLE,), MIDDLE, 1)
    assert check(game, Wait()) == 0
    boss.delayed = (Windup(slag.id, (MIDDLE,), MIDDLE, 1),)
    assert check(game, Wait()) == 1
    assert check(game, Attack(boss.id, "club")) * 100 == 100 - rules().weapons["club"].accuracy


def test_o1_of_a_campaign_no_blow_misses_a_pile_of_bones():
    game = fight("@b", weapons=["club"])
    pile = game.the("b")
    assert odds_of(game.world, Attack(pile.id, "club")).hit < 1
    game.fell("b")
    game.wait()
    assert odds_of(game.world, Attack(pile.id, "club")).hit == 1
