"""A campaign's hero takes its strength into the tower, and keeps what it gains there."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from game.cli.protocol import campaign as protocol
from game.cli.protocol.lines import parse_action
from game.engine.campaign import tower_stats
from game.engine.campaign.commands import Leave, Raise
from game.engine.campaign.rules import DIFFICULTIES, TRAITS
from game.engine.overworld.events import RunesWon
from game.engine.records import Refusal
from game.engine.session import Session
from game.engine.tower.commands import Drink, Hold
from game.engine.tower.events import LevelGained
from game.engine.tower.geometry import SECOND
from game.maps.maze.solver import solve
from tests.engine.campaign.tower_helpers import CAMPAIGN, CampaignClimb
from tests.engine.tower.helpers import EAST, Climb
from tools.balance.tower_trials import DOOR, Arrival, enter


@pytest.mark.parametrize(
    ("trait", "changed"),
    [
        ("health", {"max_hp"}),
        ("strength", {"damage"}),
        ("defence", {"block_percent", "block_seconds"}),
        ("speed", {"speed"}),
    ],
)
def test_j1_a_trait_raised_inside_gives_what_was_promised(trait, changed):
    climb = CampaignClimb("@.X")
    journey, traits = climb.journey, dict(climb.journey.progress.traits)
    journey.progress.unspent = 1
    before = tower_stats.shown_stats(journey)
    promised = tower_stats.shown_stats(journey, traits | {trait: traits[trait] + 1})
    climb.do(Raise(trait))
    assert tower_stats.shown_stats(journey) == promised
    assert {
        name for name in before._fields if getattr(promised, name) > getattr(before, name)
    } == changed
    assert climb.hero.traits == tower_stats.traits_of(journey, journey.progress)
    assert climb.hero.hp == promised.max_hp
    assert climb.session.apply(Raise(trait)) == Refusal("no_level_to_spend")


def test_wounds_and_flask_uses_go_in_and_out():
    climb = CampaignClimb("@.X")
    outside = climb.journey.hero
    climb.do(Leave())
    outside.hp, outside.flasks = 100, 2
    climb.go_in()
    assert (climb.hero.hp, climb.hero.traits.health) == (100, outside.max_hp)
    climb.do(Drink())
    climb.do(Leave())
    assert (outside.hp, outside.flasks) == (100 + climb.journey.world.rules.tuning.flask_heals, 1)


def test_a_drink_leaves_the_hero_open_and_is_never_wasted():
    climb = CampaignClimb("@.X")
    assert climb.session.apply(Drink()) == Refusal("ascent.unhurt")
    climb.hero.hp, climb.hero.flasks = 1, 2
    climb.do(Drink())
    assert climb.session.apply(Drink()) == Refusal("ascent.drinking")
    climb.hold(CAMPAIGN.tower_tuning.drinking - 1, "block")
    assert climb.hero.phase == "drink"
    climb.hold(1, "block")
    assert climb.hero.phase == "block"
    climb.do(Drink())
    assert climb.session.apply(Drink()) == Refusal("ascent.flask_empty")


def test_tower_mode_has_no_flask():
    climb = Climb("@.X")
    climb.hero.hp = 1
    assert Drink() not in climb.session.commands()
    assert isinstance(climb.session.apply(Drink()), Refusal)


def test_each_new_floor_refills_as_a_grace_does():
    climb = CampaignClimb("@X", "@.X")
    uses, climb.hero.hp, climb.hero.flasks = climb.hero.flasks, 5, 0
    climb.hold(SECOND, "forward", EAST)
    assert (climb.game.state.floor, climb.hero.flasks) == (2, uses)
    assert climb.hero.hp == climb.journey.hero.hp == climb.journey.hero.max_hp


def test_gear_gives_health_and_speed_but_never_slows():
    journey = CampaignClimb("@.X").journey
    journey.progress.traits["speed"] = 0
    gear = dict(journey.campaign.catacomb.gear)
    gear["quick"] = replace(gear["raven_feather"], health=10, agility=2)
    gear["slow"] = replace(gear["raven_feather"], health=0, agility=-9)
    catacomb = replace(journey.campaign.catacomb, gear=gear)
    journey.campaign = replace(journey.campaign, catacomb=catacomb)
    journey.setup = replace(journey.setup, campaign=journey.campaign)
    bare, quick, slow = (
        tower_stats.traits_of(journey, replace(journey.progress, gear=worn))
        for worn in ([], ["quick"], ["slow"])
    )
    assert quick.health > bare.health
    assert quick.speed > bare.speed == slow.speed == CAMPAIGN.tower.tuning.hero.traits.speed


@pytest.mark.slow
@pytest.mark.parametrize("difficulty", DIFFICULTIES)
def test_j9_every_race_is_won_unharmed_with_no_point_in_speed(difficulty):
    journey = enter(Arrival(difficulty=difficulty)).game
    journey.progress.traits["speed"] = 0
    setup = tower_stats.setup_for(journey)
    tuning = setup.rules.tuning
    past_the_warden = replace(tuning, monsters=replace(tuning.monsters, boss_guards_exit=False))
    rules = replace(setup.rules, tuning=past_the_warden)
    assert [solve(rules, floor).failure for floor in setup.floors if floor.needs] == [None] * 6


def test_j1_a_kill_gives_runes_and_the_journeys_levels():
    climb = CampaignClimb("@.R.X")
    progress = climb.journey.progress
    progress.exp = climb.hero.exp = climb.journey.exp_for(28) - 1
    climb.slay()
    assert climb.seen(LevelGained) == [LevelGained(28)]
    assert (progress.level, progress.unspent, progress.exp) == (28, 1, climb.hero.exp)
    assert climb.journey.hero.runes == climb.seen(RunesWon)[0].amount > 0
    assert set(map(Raise, TRAITS)) <= set(climb.session.commands())


def test_difficulty_and_cycle_scale_the_tower():
    def numbers(**choices):
        climb = CampaignClimb("@K.X", **choices)
        spikes = climb.game.world.tuning.traps.spikes.damage
        return climb.until_hurt().damage, spikes, climb.monster.traits.health

    gentle, standard, harsh = (numbers(difficulty=each) for each in DIFFICULTIES)
    assert all(gentle[part] < standard[part] < harsh[part] for part in (0, 1))
    assert all(later > first for later, first in zip(numbers(cycle=2), standard, strict=True))


def test_the_protocol_has_the_flask_the_runes_raise_and_leave():
    session = enter(Arrival())
    session.part.world.hero.hp = session.game.progress.unspent = 1
    fields = protocol.describe(session.game)
    assert {"hold", "flask", "raise health", "leave"} <= set(fields["actions"])
    assert (fields["hero"]["flasks"], fields["hero"]["runes"]) == (6, 0)
    for action in ("flask", "raise health", "leave"):
        assert not isinstance(session.apply(parse_action(session, action)), Refusal)
    assert session.game.state.left_off.door == DOOR


@pytest.mark.slow
@settings(max_examples=5, derandomize=True, deadline=None)
@given(st.lists(st.integers(0, 2**16), min_size=20, max_size=40))
def test_any_climb_goes_on_alike_from_a_save(choices):
    climb = CampaignClimb("@.I^RX", "@K.W.X", level=3, upgrade=0)
    session = climb.session
    for choice in choices:
        offered = [one for one in session.commands() if not isinstance(one, Leave)]
        if not offered:
            break
        command = offered[choice % len(offered)]
        if isinstance(command, Hold):
            command = Hold(40 + choice % 90, forward=True, attack=choice % 5 > 0)
        twin = Session.restore(session.snapshot())
        assert twin.apply(command) == session.apply(command)
        assert twin.digest() == session.digest()
        hero, progress = climb.hero, climb.journey.progress
        assert (hero.level, hero.exp, hero.unspent) == (
            progress.level,
            progress.exp,
            progress.unspent,
        )
