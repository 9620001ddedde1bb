"""The one hero in the tower."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from game.bots.tower_trials import DOOR, Arrival, enter
from game.cli.protocol import journey as protocol
from game.cli.protocol import parse_action
from game.content.journey import load_campaign
from game.engine.journey import ascent, ascent_outfit, lands
from game.engine.journey.commands import Leave, Raise, Use
from game.engine.journey.events import BossBeaten
from game.engine.journey.rules import DIFFICULTIES, TRAITS
from game.engine.overworld.events import RunesRecovered, RunesWon
from game.engine.overworld.state import LostRunes
from game.engine.records import Continue, Refusal
from game.engine.session import Session
from game.engine.tower.commands import Drink, Hold
from game.engine.tower.events import Hit, LevelGained, Slain, WoundUp
from game.engine.tower.geometry import SECOND, middle_of
from game.maps.maze_solver import solve
from tests.engine.tower.staging import EAST, NO_COLLAPSE, Climb, floor_of

CAMPAIGN = load_campaign()


class Ascent(Climb):
    """A Journey at the foot of some small floors, which run east."""

    def __init__(self, *drawn, cycle=1, **arrival):
        session = enter(Arrival(**arrival))
        session.apply(Leave())
        floors = tuple(floor_of(each, pace=NO_COLLAPSE) for each in drawn)
        setup = session.opening.setup
        setup = replace(setup, campaign=replace(CAMPAIGN, floors=floors), cycle=cycle)
        session.game.state.left_off = None
        self.session = Session(replace(session.opening, setup=setup), session.game.state)
        self.journey, self.events = self.session.game, []
        self.go_in()

    @property
    def game(self):
        return self.session.part

    def go_in(self):
        door = self.journey.world.creatures.values()
        self.do(Use(next(one.id for one in door if one.kind.startswith("tower_door"))))

    def slay(self):
        self.foe.hp = 1
        return self.until(Slain, "forward attack", EAST)

    def die(self):
        """On the ceiling's account."""
        self.game.stage.attempt.collapse = 10**7
        self.hold(5)
        assert self.session.scene == "death"

    def blow(self, **foe):
        """The hero's first, at a monster that stands still in the next cell."""
        self.foe.at = self.hero.at[0] + 5000, self.hero.at[1]
        self.game.stage.set_awake(self.foe, True)
        self.foe.begin(foe.pop("phase", "roar"), 500)
        self.foe.aim, self.foe.rest, self.foe.wary = (-1, 0), 500, True
        self.foe.hp = foe.pop("hp", self.foe.hp)
        return self.until(Hit, "attack", EAST)


@pytest.mark.parametrize(
    ("trait", "figures"),
    [
        ("health", {"max_hp"}),
        ("strength", {"damage"}),
        ("defence", {"block_percent", "block_seconds"}),
        ("speed", {"speed"}),
    ],
)
def test_j1_a_trait_raised_inside_gives_what_was_promised(trait, figures):
    climb = Ascent("@.X")
    journey, traits = climb.journey, dict(climb.journey.pilgrim.traits)
    journey.pilgrim.unspent = 1
    before = ascent.tower_figures(journey)
    promised = ascent.tower_figures(journey, traits | {trait: traits[trait] + 1})
    climb.do(Raise(trait))
    assert ascent.tower_figures(journey) == promised
    assert {
        name for name in before._fields if getattr(promised, name) > getattr(before, name)
    } == figures
    assert climb.hero.traits == ascent_outfit.traits_of(journey, journey.pilgrim)
    assert climb.hero.hp == promised.max_hp
    assert climb.session.apply(Raise(trait)) == Refusal("no_level_to_spend")


def test_wounds_and_flask_uses_go_in_and_out():
    climb = Ascent("@.X")
    outside = climb.journey.hero
    climb.do(Leave())
    outside.hp, outside.flasks = 100, 2
    climb.go_in()
    assert (climb.hero.hp, climb.hero.traits.health) == (100, outside.max_hp)
    climb.do(Drink())
    climb.do(Leave())
    assert (outside.hp, outside.flasks) == (100 + climb.journey.world.rules.figures.flask_heals, 1)


def test_a_draught_leaves_the_hero_open_and_is_never_wasted():
    climb = Ascent("@.X")
    assert climb.session.apply(Drink()) == Refusal("ascent.unhurt")
    climb.hero.hp, climb.hero.flasks = 1, 2
    climb.do(Drink())
    assert climb.session.apply(Drink()) == Refusal("ascent.drinking")
    climb.hold(CAMPAIGN.ascent.drinking - 1, "block")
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
    climb = Ascent("@X", "@.X")
    uses, climb.hero.hp, climb.hero.flasks = climb.hero.flasks, 5, 0
    climb.hold(SECOND, "forward", EAST)
    assert (climb.game.state.floor, climb.hero.flasks) == (2, uses)
    assert climb.hero.hp == climb.journey.hero.hp == climb.journey.hero.max_hp


def test_gear_gives_health_and_speed_but_never_slows():
    journey = Ascent("@.X").journey
    journey.pilgrim.traits["speed"] = 0
    gear = dict(journey.campaign.catacomb.gear)
    gear["fleet"] = replace(gear["raven_feather"], health=10, agility=2)
    gear["leaden"] = replace(gear["raven_feather"], health=0, agility=-9)
    catacomb = replace(journey.campaign.catacomb, gear=gear)
    journey.campaign = replace(journey.campaign, catacomb=catacomb)
    journey.setup = replace(journey.setup, campaign=journey.campaign)
    bare, fleet, leaden = (
        ascent_outfit.traits_of(journey, replace(journey.pilgrim, gear=worn))
        for worn in ([], ["fleet"], ["leaden"])
    )
    assert fleet.health > bare.health
    assert fleet.speed > bare.speed == leaden.speed == CAMPAIGN.tower.figures.hero.traits.speed


@pytest.mark.parametrize("difficulty", DIFFICULTIES)
def test_j9_every_race_is_won_unharmed_with_no_point_in_speed(difficulty):
    journey = enter(Arrival(difficulty=difficulty)).game
    journey.pilgrim.traits["speed"] = 0
    setup = ascent_outfit.setup_for(journey)
    figures = setup.rules.figures
    past_the_warden = replace(figures, hunt=replace(figures.hunt, boss_keeps_exit=False))
    rules = replace(setup.rules, figures=past_the_warden)
    assert [solve(rules, floor).fault for floor in setup.floors if floor.needs] == [None] * 6


def test_every_weapon_and_monster_has_figures():
    weapons = CAMPAIGN.overworld.weapons.values()
    assert set(CAMPAIGN.tower_arms) == {weapon.id for weapon in weapons if weapon.skill}
    assert set(CAMPAIGN.ascent.foes) == set(CAMPAIGN.tower.monsters)


def test_j6_no_weapon_is_bettered_in_every_way_and_the_hardest_hitter_outside_is_slow_here():
    def rate(arm):
        return arm.damage / (arm.windup + arm.strike + arm.recover)

    def merits(arm):
        return rate(arm), arm.damage, arm.reach, arm.arc, -arm.windup

    arms = CAMPAIGN.tower_arms
    for arm in (arm for arm in arms.values() if not arm.edge):
        for other in (other for other in arms.values() if other is not arm):
            assert any(a > b for a, b in zip(merits(arm), merits(other), strict=True))
    outside = CAMPAIGN.overworld.weapons
    best = max(arms, key=lambda name: outside[name].damage * outside[name].accuracy)
    assert sum(rate(arm) > rate(arms[best]) for arm in arms.values()) >= len(arms) / 2


def test_the_weapon_and_its_upgrade_give_the_damage_shown():
    plain, keen = (Ascent("@R.X", upgrade=upgrade) for upgrade in (0, 8))
    assert plain.blow().damage == ascent.tower_figures(plain.journey).damage
    assert keen.blow().damage == ascent.tower_figures(keen.journey).damage > plain.events[-1].damage


@pytest.mark.parametrize(("weapon", "lands"), [("great_knife", False), ("hunting_bow", True)])
def test_the_weapon_gives_reach(weapon, lands):
    climb = Ascent("@.R.X", weapon=weapon)
    climb.hold(30, "attack", EAST)
    assert bool(climb.seen(Hit)) == lands


@pytest.mark.parametrize(
    ("weapon", "maze", "foe"),
    [
        ("venom_fang", "@R.X", {"hp": 500}),
        ("duelling_rapier", "@R.X", {"phase": "recover"}),
        ("club", "@K.X", {}),
    ],
)
def test_j6_an_edge_adds_damage_only_where_it_applies(weapon, maze, foe):
    plain = Ascent("@R.X", weapon=weapon)
    shown = ascent.tower_figures(plain.journey).damage
    assert Ascent(maze, weapon=weapon).blow(**foe).damage > plain.blow().damage == shown


def test_j6_a_pick_passes_a_guard():
    assert Ascent("@K.X").blow(phase="block").blocked
    assert not Ascent("@K.X", weapon="war_pick").blow(phase="block").blocked


def test_j6_a_sickle_heals():
    climb = Ascent("@R.X", weapon="leech_sickle")
    climb.hero.hp = 100
    climb.blow()
    assert climb.hero.hp > 100


@pytest.mark.parametrize(("maze", "reels"), [("@R.X", True), ("@W.X", False)])
def test_j6_a_maul_staggers_all_but_a_boss(maze, reels):
    climb = Ascent(maze, weapon="bell_maul")
    climb.blow()
    assert (climb.foe.phase == "stagger") == reels


@pytest.mark.parametrize(("weapon", "struck"), [("uchigatana", 1), ("grave_scythe", 2)])
def test_j6_a_scythe_strikes_all_in_its_arc(weapon, struck):
    climb = Ascent("@RR.X", weapon=weapon)
    climb.game.stage.attempt.monsters[1].at = climb.hero.at[0] + 7000, climb.hero.at[1] + 2000
    climb.blow()
    assert len(climb.seen(Hit)) == struck


def test_j1_a_kill_gives_runes_and_the_journeys_levels():
    climb = Ascent("@.R.X")
    pilgrim = climb.journey.pilgrim
    pilgrim.exp = climb.hero.exp = climb.journey.exp_for(28) - 1
    climb.slay()
    assert climb.seen(LevelGained) == [LevelGained(28)]
    assert (pilgrim.level, pilgrim.unspent, pilgrim.exp) == (28, 1, climb.hero.exp)
    assert climb.journey.hero.runes == climb.seen(RunesWon)[0].amount > 0
    assert set(map(Raise, TRAITS)) <= set(climb.session.commands())


@pytest.mark.parametrize("leaves", [False, True])
def test_j1_a_retry_neither_pays_again_nor_takes_levels_away(leaves):
    climb = Ascent("@.R.X", "@.R.X")
    pilgrim, world = climb.journey.pilgrim, climb.journey.state.world
    pilgrim.exp = climb.hero.exp = climb.journey.exp_for(28) - 1
    climb.slay()
    climb.do(Raise("strength"))
    earned = pilgrim.exp, climb.journey.hero.runes, climb.hero.traits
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
    climb = Ascent("@..X")
    climb.journey.hero.runes = 700
    climb.die()
    climb.do(Continue())
    assert climb.journey.hero.runes == 0
    heap = {"kind": "runes", "x": 1.5, "y": 0.5, "value": 700}
    assert protocol.describe(climb.journey)["items"] == [heap]
    assert climb.until(RunesRecovered, "forward", EAST).amount == climb.journey.hero.runes == 700
    assert climb.journey.state.far_runes is None


def test_r6_a_death_inside_forfeits_a_heap_inside_or_outside():
    climb = Ascent("@..X")
    journey = climb.journey
    journey.state.world.lost_runes, journey.hero.runes = LostRunes((1, 1), 300), 700
    climb.die()
    assert (journey.state.world.lost_runes, journey.state.ascent.forfeited) == (None, 300)
    climb.do(Continue())
    climb.die()
    assert (ascent.lost_runes(journey), journey.state.ascent.forfeited) == (0, 700)
    climb.do(Continue())
    assert climb.game.stage.attempt.heap is None


def test_r6_a_death_outside_forfeits_the_heap_inside():
    climb = Ascent("@..X")
    climb.journey.hero.runes = 700
    climb.die()
    climb.do(Leave())
    assert ascent.lost_runes(climb.journey) == 700
    lands.die_at_the_door(climb.journey, climb.session.dice, "lone_wolf", "bite", 1, 1)
    assert climb.journey.state.world.death.forfeited == 700
    assert ascent.lost_runes(climb.journey) == 0


def test_j9_the_hero_leaves_from_a_start_and_returns_to_that_floor_with_another_weapon():
    climb = Ascent("@hX", "@..X")
    climb.hold(3 * SECOND, "forward", EAST)
    climb.hold(SECOND, "forward", EAST)
    assert Leave() not in climb.session.commands()
    assert climb.session.apply(Leave()) == Refusal("ascent.not_at_start")
    climb.hold(SECOND, "back", EAST)
    climb.do(Leave())
    climb.session = Session.restore(climb.session.snapshot())
    climb.journey = climb.session.game
    assert climb.journey.indoors is None
    climb.journey.pilgrim.wielded = "club"
    climb.go_in()
    assert (climb.game.state.floor, climb.hero.items["haste"]) == (2, 1)
    assert climb.until(WoundUp, "attack").move == "club"


def test_difficulty_and_cycle_scale_the_tower():
    def figures(**choices):
        climb = Ascent("@K.X", **choices)
        spikes = climb.game.stage.figures.traps.spikes.damage
        return climb.wound().damage, spikes, climb.foe.traits.health

    gentle, standard, harsh = (figures(difficulty=each) for each in DIFFICULTIES)
    assert all(gentle[part] < standard[part] < harsh[part] for part in (0, 1))
    assert all(later > first for later, first in zip(figures(cycle=2), standard, strict=True))


def test_j2_the_warden_is_marked_and_stays_beaten_and_the_last_exit_wins():
    climb = Ascent("@.W.X")
    climb.slay()
    assert climb.seen(BossBeaten) == [BossBeaten("hollow_warden")]
    climb.die()
    climb.do(Continue())
    assert not climb.foe.hp
    climb.hold(5 * SECOND, "forward", EAST)
    assert climb.session.scene == "victory"
    assert climb.journey.state.marks.count("hollow_warden") == 1


def test_the_warden_comes_for_a_hero_who_has_crept_to_the_last_stair():
    session = enter(Arrival(floor=10))
    stage = session.part.stage
    stage.hero.at = middle_of(stage.floor.exit)
    events = session.apply(Hold(30 * SECOND))
    assert any(isinstance(event, Hit) and event.cause == "hollow_warden" for event in events)
    assert not session.game.state.won


def fallen_on_the_last_floor(meets_the_warden):
    session = enter(Arrival(floor=10))
    session.game.hero.runes = 700
    stage = session.part.stage
    stage.hero.flasks = 0
    if meets_the_warden:
        stage.hero.at = middle_of((10, 7))
    session.apply(Hold(600 * SECOND))
    assert (stage.attempt.death.killer == "hollow_warden") == meets_the_warden
    return Session.restore(session.snapshot())


@pytest.mark.parametrize("leaves", [False, True])
def test_once_the_warden_has_woken_a_retry_begins_at_his_door_under_a_still_ceiling(leaves):
    session = fallen_on_the_last_floor(meets_the_warden=True)
    session.apply(Leave() if leaves else Continue())
    if leaves:
        ascent.begin(session.game, DOOR, session.dice)
    stage = session.part.stage
    assert stage.hero.at == middle_of((10, 10))
    assert Leave() in session.commands()
    assert session.apply(Hold(600 * SECOND)) == []
    assert (stage.hero.hp, stage.hero.flasks) == (session.game.hero.max_hp, 6)
    while not session.game.hero.runes and stage.hero.at[1] > middle_of((10, 9))[1]:
        session.apply(Hold(forward=True))
    assert (session.game.hero.runes, stage.boss) == (700, None)


def test_a_death_before_the_warden_has_woken_starts_his_floor_again():
    session = fallen_on_the_last_floor(meets_the_warden=False)
    session.apply(Continue())
    assert session.part.stage.hero.at == middle_of(session.part.stage.floor.start)


def test_the_protocol_has_the_flask_the_runes_raise_and_leave():
    session = enter(Arrival())
    session.part.stage.hero.hp = session.game.pilgrim.unspent = 1
    told = protocol.describe(session.game)
    assert {"hold", "flask", "raise health", "leave"} <= set(told["actions"])
    assert (told["hero"]["flasks"], told["hero"]["runes"]) == (6, 0)
    for action in ("flask", "raise health", "leave"):
        assert not isinstance(session.apply(parse_action(session, action)), Refusal)
    assert session.game.state.left_off.door == DOOR


@settings(max_examples=5, derandomize=True, deadline=None)
@given(st.lists(st.integers(0, 2**16), min_size=20, max_size=40))
def test_any_climb_goes_on_alike_from_a_save(choices):
    climb = Ascent("@.I^RX", "@K.W.X", level=3, upgrade=0)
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
        hero, pilgrim = climb.hero, climb.journey.pilgrim
        assert (hero.level, hero.exp, hero.unspent) == (pilgrim.level, pilgrim.exp, pilgrim.unspent)
