"""A creature notices the hero by sight, calls its pack, and gives up (rules J5 and J6)."""

from game.engine.overworld import events as ev
from tests.arena import only
from tests.campaign_arena import fight, rules

KINDS, TUNING = rules().creatures, rules().tuning


def test_j5_a_follower_led_far_from_home_gives_up_heals_and_walks_back():
    game = fight("l.@" + "." * 30)
    leech = game.the("l")
    leech.hp = 5
    events = game.do(*["move e"] * (TUNING.leash + TUNING.patience))
    assert only(ev.GaveUp, events) == [ev.GaveUp(leech.id)]
    game.wait(20)
    assert (leech.hp, leech.cell[0] <= TUNING.roam) == (KINDS["marsh_leech"].hp, True)


def test_a_creature_notices_the_hero_within_its_sight_but_not_through_a_wall_or_in_grass():
    def noticed(picture, grounds=None):
        return bool(only(ev.Noticed, fight(picture, hunting=False, grounds=grounds).wait()))

    assert noticed("@.....m")
    assert not noticed("@......m")
    assert not noticed("@..#..m")
    assert not noticed("@.m", grounds='"..')


def test_j6_a_wolf_calls_its_pack_from_beyond_sight():
    game = fight("@...h#...h", hunting=False)
    game.wait()
    assert all(wolf.following for wolf in game.all("h"))


def test_j6_a_lurker_springs_with_a_warning_and_never_strikes_unseen():
    game = fight("@..k")
    assert not game.wait()
    events = game.do("move e")
    assert only(ev.Sprang, events)
    assert only(ev.Announced, events)
    assert not only(ev.Attacked, events)


def test_an_attack_from_tall_grass_gives_the_hero_away_to_its_target():
    game = fight("@...m", grounds='"....', weapons=["hunting_bow"])
    assert not only(ev.Announced, game.wait())
    assert only(ev.Announced, game.do("attack m hunting_bow"))
