"""The weapon's art in the tower, and the Warden's words (rules J15 and J19)."""

from game.engine.campaign import tower_visit
from game.engine.campaign.commands import Leave, Say
from game.engine.campaign.tower_stats import rules_for
from game.engine.records import Refusal
from game.engine.tower.commands import Hold
from game.engine.tower.events import ArtBegan, Hit
from game.engine.tower.geometry import SECOND
from tests.engine.campaign.tower_helpers import CAMPAIGN, CampaignClimb
from tests.engine.tower.helpers import EAST
from tools.balance.tower_trials import Arrival, enter

CORRIDOR = "0,1|0,6|0,2|0,9"


def facing_a_monster(**arrival):
    climb = CampaignClimb(CORRIDOR, **arrival)
    climb.monster.at = climb.hero.at[0] + 5000, climb.hero.at[1]
    climb.game.world.set_awake(climb.monster, True)
    climb.monster.begin("roar", 5000)
    return climb


def first(kind, events):
    return next((event for event in events if isinstance(event, kind)), None)


def test_j19_every_skill_and_art_has_a_use_in_the_tower():
    rules = CAMPAIGN.overworld
    arts = {piece.id for piece in rules.pieces.values() if piece.slot == "art"}
    skills = {rules.weapons[name].skill for name in CAMPAIGN.tower_weapons}
    assert CAMPAIGN.tower_arts.keys() == arts | skills


def test_j19_an_art_hits_harder_and_must_then_recharge():
    plain = first(Hit, facing_a_monster().hold(30, "attack", EAST))
    climb = facing_a_monster()
    climb.monster.hp = 10**5
    events = climb.hold(8 * SECOND, "art", EAST)
    assert [one for one in events if isinstance(one, ArtBegan)] == [ArtBegan("unsheathe")]
    assert abs(first(Hit, events).damage - plain.damage * 2.2) <= 3
    assert first(ArtBegan, climb.session.apply(Hold(SECOND, art=True)))


def test_j19_a_fitted_art_takes_the_place_of_the_skill():
    journey = enter(Arrival()).game
    journey.hero.arts = (("uchigatana", "shield_wall"),)
    art = rules_for(journey, journey.progress).tuning.hero.art
    assert (art.id, art.shields) == ("shield_wall", True)


def test_j19_a_lunge_carries_the_hero():
    climb = CampaignClimb("0,1|0,2|0,2|0,9", weapon="duelling_rapier")
    before = climb.hero.at[0]
    climb.hold(SECOND, "art", EAST)
    assert climb.hero.at[0] > before + 5000


def test_j15_the_warden_speaks_once_in_a_visit_and_time_stands_while_he_does():
    session = enter(Arrival(floor=10))
    for _ in range(2):
        world = session.part.world
        world.set_awake(world.bosses()[0], True)
        session.apply(Hold())
        assert session.scene == "talk"
        assert session.apply(Hold()) == Refusal("journey.answer_first")
        session.apply(Say(2))
        session.apply(Hold())
        assert session.scene == "tower"
        session.apply(Leave())
        tower_visit.begin(session.game, "tower", session.dice)


def test_j9_a_hero_who_has_heard_the_warden_can_go_down_and_come_back_to_his_door():
    session = enter(Arrival(floor=10))
    world = session.part.world
    world.set_awake(world.bosses()[0], True)
    session.part.state.met_boss = True
    session.apply(Hold())
    session.apply(Say(1))
    session.apply(Say(2))
    assert (session.scene, session.game.state.world.deaths) == ("overworld", 0)
    tower_visit.begin(session.game, "tower", session.dice)
    assert (session.part.state.floor, session.part.world.attempt.at_hall) == (10, True)
