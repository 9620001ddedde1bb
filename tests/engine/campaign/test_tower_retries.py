"""The hero can die in the tower, leave it, and try again."""

import pytest

from game.cli.protocol import campaign as protocol
from game.engine.campaign import regions, tower_visit
from game.engine.campaign.commands import Leave, Raise
from game.engine.campaign.events import BossBeaten
from game.engine.overworld.events import RunesRecovered
from game.engine.overworld.state import LostRunes
from game.engine.records import Continue, Refusal
from game.engine.session import Session
from game.engine.tower.commands import Hold
from game.engine.tower.events import Hit, WoundUp
from game.engine.tower.geometry import SECOND, middle_of
from tests.engine.campaign.tower_helpers import CampaignClimb
from tests.engine.tower.helpers import EAST
from tools.balance.tower_trials import DOOR, Arrival, enter


@pytest.mark.parametrize("leaves", [False, True])
def test_j1_a_retry_neither_pays_again_nor_takes_levels_away(leaves):
    climb = CampaignClimb("@.R.X", "@.R.X")
    progress, world = climb.journey.progress, climb.journey.state.world
    progress.exp = climb.hero.exp = climb.journey.exp_for(28) - 1
    climb.slay()
    climb.do(Raise("strength"))
    earned = progress.exp, climb.journey.hero.runes, climb.hero.traits
    climb.die()
    climb.do(Leave() if leaves else Continue())
    if leaves:
        climb.go_in()
    assert climb.slay().exp == 0
    assert (climb.hero.exp, climb.journey.hero.runes, climb.hero.traits) == earned
    assert (climb.hero.level, world.kills, world.deaths) == (28, 2, 1)
    climb.hold(5 * SECOND, "forward", EAST)
    assert climb.slay().exp > 0


def test_r4_runes_wait_at_the_floors_start():
    climb = CampaignClimb("@..X")
    climb.journey.hero.runes = 700
    climb.die()
    climb.do(Continue())
    assert climb.journey.hero.runes == 0
    heap = {"kind": "runes", "x": 1.5, "y": 0.5, "value": 700}
    assert protocol.describe(climb.journey)["items"] == [heap]
    assert climb.until(RunesRecovered, "forward", EAST).amount == climb.journey.hero.runes == 700
    assert climb.journey.state.far_runes is None


def test_r6_a_death_inside_forfeits_the_runes_inside_or_outside():
    climb = CampaignClimb("@..X")
    journey = climb.journey
    journey.state.world.lost_runes, journey.hero.runes = LostRunes((1, 1), 300), 700
    climb.die()
    assert (journey.state.world.lost_runes, journey.state.tower_visit.forfeited) == (None, 300)
    climb.do(Continue())
    climb.die()
    assert (tower_visit.lost_runes(journey), journey.state.tower_visit.forfeited) == (0, 700)
    climb.do(Continue())
    assert climb.game.world.attempt.lost_runes_at is None


def test_r6_a_death_outside_forfeits_the_runes_inside():
    climb = CampaignClimb("@..X")
    climb.journey.hero.runes = 700
    climb.die()
    climb.do(Leave())
    assert tower_visit.lost_runes(climb.journey) == 700
    regions.die_at_the_door(climb.journey, climb.session.dice, "lone_wolf", "bite", 1, 1)
    assert climb.journey.state.world.death.forfeited == 700
    assert tower_visit.lost_runes(climb.journey) == 0


def test_j9_the_hero_leaves_from_a_start_and_returns_to_that_floor_with_another_weapon():
    climb = CampaignClimb("@hX", "@..X")
    climb.hold(3 * SECOND, "forward", EAST)
    climb.hold(SECOND, "forward", EAST)
    assert Leave() not in climb.session.commands()
    assert climb.session.apply(Leave()) == Refusal("ascent.not_at_start")
    climb.hold(SECOND, "back", EAST)
    climb.do(Leave())
    climb.session = Session.restore(climb.session.snapshot())
    climb.journey = climb.session.game
    assert climb.journey.indoors is None
    climb.journey.progress.wielded = "club"
    climb.go_in()
    assert (climb.game.state.floor, climb.hero.items["haste"]) == (2, 1)
    assert climb.until(WoundUp, "attack").move == "club"


def test_j2_the_warden_is_marked_and_stays_beaten_and_the_last_exit_wins():
    climb = CampaignClimb("@.W.X")
    climb.slay()
    assert climb.seen(BossBeaten) == [BossBeaten("hollow_warden")]
    climb.die()
    climb.do(Continue())
    assert not climb.monster.hp
    climb.hold(5 * SECOND, "forward", EAST)
    assert climb.session.scene == "victory"
    assert climb.journey.state.marks.count("hollow_warden") == 1


def test_the_warden_comes_for_a_hero_who_has_crept_to_the_last_stair():
    session = enter(Arrival(floor=10))
    world = session.part.world
    world.hero.at = middle_of(world.floor.exit)
    events = session.apply(Hold(30 * SECOND))
    assert any(isinstance(event, Hit) and event.cause == "hollow_warden" for event in events)
    assert not session.game.state.won


def dead_on_the_last_floor(meets_the_warden):
    session = enter(Arrival(floor=10))
    session.game.hero.runes = 700
    world = session.part.world
    world.hero.flasks = 0
    if meets_the_warden:
        world.hero.at = middle_of((10, 7))
    session.apply(Hold(600 * SECOND))
    assert (world.attempt.death.killer == "hollow_warden") == meets_the_warden
    return Session.restore(session.snapshot())


@pytest.mark.slow
@pytest.mark.parametrize("leaves", [False, True])
def test_once_the_warden_has_woken_a_retry_begins_at_his_door_under_a_still_ceiling(leaves):
    session = dead_on_the_last_floor(meets_the_warden=True)
    session.apply(Leave() if leaves else Continue())
    if leaves:
        tower_visit.begin(session.game, DOOR, session.dice)
    world = session.part.world
    assert world.hero.at == middle_of((10, 10))
    assert Leave() in session.commands()
    assert session.apply(Hold(600 * SECOND)) == []
    assert (world.hero.hp, world.hero.flasks) == (session.game.hero.max_hp, 6)
    while not session.game.hero.runes and world.hero.at[1] > middle_of((10, 9))[1]:
        session.apply(Hold(forward=True))
    assert (session.game.hero.runes, world.boss) == (700, None)


def test_a_death_before_the_warden_has_woken_starts_his_floor_again():
    session = dead_on_the_last_floor(meets_the_warden=False)
    session.apply(Continue())
    assert session.part.world.hero.at == middle_of(session.part.world.floor.start)
