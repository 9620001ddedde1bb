"""Statuses, modifiers and triggers work although they exist only in the data of these tests."""

import tomllib
from random import Random

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.content.checks.overworld import faults_in_rules
from game.engine.effects.stats import Part
from game.engine.overworld import events as ev
from game.engine.overworld.attacks import blow_with
from game.engine.overworld.commands import Rest
from game.engine.overworld.odds import odds_of
from game.engine.overworld.rules import Rules
from game.engine.overworld.stats import damage_of
from tests.arena import FixedDice, arena, only
from tests.branching import assert_right, outcomes
from tests.campaign_arena import fight, rules

NEW = """
[statuses.brittle]
modifiers = [{ stat = "damage_taken", percent = 200 }]

[statuses.bleeding]
triggers = [{ on = "turn", do = [{ type = "damage", amount = 25 }] }]
modifiers = [{ stat = "healing", percent = 50 }]

[creatures.crone]
glyph = "2"
family = "crone"
hp = 300
sight = 5
pattern = ["strike"]
behaviours = ["fight", "hunt"]
body = { id = "curse", damage = 20, accuracy = 50, effects.triggers = [
    { on = "hit", do = [{ type = "give", status = "brittle", turns = 3 }] },
] }

[creatures.briar]
glyph = "3"
family = "crone"
hp = 300
sight = 5
pattern = ["strike"]
behaviours = ["fight"]
triggers = [{ on = "struck", do = [{ type = "damage", amount = 30 }] }]
body = { id = "thorn", damage = 20, accuracy = 80, effects.triggers = [
    { on = "hit", do = [{ type = "damage", amount = 15 }] },
    { on = "hit", when = [{ type = "status", status = "brittle", who = "other" }], do = [
        { type = "give", status = "bleeding", turns = 2 },
    ] },
] }
"""


def with_additions(text=NEW):
    plain = msgspec.to_builtins(rules())
    for table, entries in tomllib.loads(text).items():
        plain[table] |= {name: entry | {"id": name} for name, entry in entries.items()}
    return msgspec.convert(plain, Rules)


MODDED = with_additions()


def test_a_creature_with_a_new_status_is_only_data():
    assert faults_in_rules(MODDED) == []
    game = fight("@2", rules=MODDED, dice=FixedDice(10))
    events = game.wait(2)
    assert only(ev.Afflicted, events)[0] == ev.Afflicted(0, "brittle")
    assert [blow.damage for blow in only(ev.Attacked, events)] == [20, 40]


def test_a_status_that_no_file_defines_is_named():
    (fault,) = faults_in_rules(with_additions(NEW.replace('"brittle", turns', '"britle", turns')))
    assert fault[0] == "creatures.toml"
    assert "'britle' is none of the statuses" in fault[1]


def test_a_status_acts_once_for_each_of_its_turns():
    game = fight("@", rules=MODDED)
    game.hero.statuses["bleeding"] = 2
    assert only(ev.Suffered, game.wait(4)) == [ev.Suffered(0, "bleeding", 25)] * 2
    assert game.hero.statuses == {}


def test_a_status_that_kills_is_named_as_the_killer():
    game = fight("@", rules=MODDED, hp=10)
    game.hero.statuses["bleeding"] = 2
    game.wait()
    assert game.state.death.killer == "bleeding"


def test_a_modifier_of_healing_changes_the_flask():
    game = fight("@", rules=MODDED, hp=100)
    game.hero.statuses["bleeding"] = 5
    assert only(ev.Healed, game.do("flask")) == [ev.Healed(MODDED.tuning.flask_heals // 2)]


def test_r2_a_rest_ends_harmful_statuses_and_keeps_helpful_ones():
    game = fight("@", grounds="U", rules=MODDED)
    game.hero.statuses |= {"brittle": 9, "keen": 9}
    game.session.apply(Rest())
    assert game.hero.statuses == {"keen": 9}


def test_a_trigger_fires_only_while_its_conditions_hold():
    game = fight("@3", rules=MODDED)
    game.wait()
    assert "bleeding" not in game.hero.statuses
    game.hero.statuses["brittle"] = 5
    game.wait()
    assert "bleeding" in game.hero.statuses


def test_being_struck_sets_off_the_targets_own_triggers():
    events = fight("@3", rules=MODDED).do("attack 3 fist")
    assert only(ev.Suffered, events)[0] == ev.Suffered(0, "briar", 30)


def test_the_damage_of_a_blow_names_each_of_its_parts_in_order():
    game = fight("@dN", hunting=False, weapons=["great_knife"])
    foe = game.the("d")
    foe.statuses["exposed"] = game.hero.statuses["keen"] = 5
    damage = damage_of(game.world, game.hero, foe, blow_with(rules().weapons["great_knife"]))
    assert damage.parts == (
        Part("great_knife", 0, 350),
        Part("exposed", 0, 150),
        Part("keen", 0, 140),
        Part("banner", 0, 50),
    )
    assert only(ev.Attacked, game.do("attack d great_knife"))[0].damage == damage.value == 330


@settings(max_examples=30)
@given(st.integers(0, 10**6))
def test_o1_the_odds_hold_when_one_blow_changes_the_next(seed):
    random = Random(seed)
    cells = random.sample("223..", 5)
    game = fight(f"{cells[0]}{cells[1]}. {cells[2]}@. {cells[3]}{cells[4]}.", rules=MODDED)
    game.hero.hp = random.randint(1, 140)
    for creature in game.world.creatures.values():
        creature.hp = random.choice((10, 300))
    for command in random.sample(game.session.commands(), 4):
        true = sum(chance for chance, _, fatal in outcomes(game, command) if fatal)
        assert_right(odds_of(game.world, command).death, true, crossfire=True)


@pytest.mark.parametrize("seed", range(3))
def test_skipping_the_upkeep_of_plain_rules_changes_nothing(seed):
    quick, thorough = (arena("@.q.h ..C.. n...&", dice=None, seed=seed) for _ in range(2))
    assert quick.world.has_plain_rules
    thorough.world.has_plain_rules = False
    random = Random(seed)
    for _ in range(60):
        command = random.choice(quick.session.commands())
        assert quick.session.apply(command) == thorough.session.apply(command)
    assert quick.session.digest() == thorough.session.digest()
