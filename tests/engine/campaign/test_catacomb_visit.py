"""A campaign's hero takes its strength into a catacomb, and brings its winnings out."""

from random import Random
from statistics import mean

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from game.bots.catacomb import Bot
from game.engine.campaign import commands as journey_commands
from game.engine.campaign.commands import Raise
from game.engine.campaign.events import Arrived, SealWon
from game.engine.catacomb.commands import Attack, Drink, Leave, Move, Rest
from game.engine.catacomb.state import Round
from game.engine.overworld.events import ExpWon
from game.engine.records import Continue
from game.engine.session import Session
from tests.engine.campaign.catacomb_helpers import (
    SEALS,
    begin_duel,
    enter,
    fell_kind,
    new_journey,
    play_out,
    step_past_guard,
    visit,
)
from tests.engine.catacomb.helpers import do, new_run, refused
from tests.shipped import CONTENT

CATACOMBS = CONTENT.campaign.catacomb


def open_a_chest(session):
    found = do(session, step_past_guard(session, session.part.state.unopened_chests()[0].cell))[1]
    do(session, Continue())
    return found


def leave(session):
    session.part.state.hero.cell = session.part.tuning.board.start
    return do(session, Leave())


def visit_at_level(place, level, seed):
    """Enter a catacomb with a hero of this level, whose points are spread evenly."""
    session = new_journey(seed, list(SEALS.values())[: list(SEALS).index(place)])
    journey = session.game
    journey.gain_exp(journey.exp_for(level))
    journey.state.rewards_owed = 0
    for point in range(level - 1):
        do(session, Raise(list(journey.progress.traits)[point % 4]))
    journey.progress.upgrades[journey.progress.wielded] = level // 4
    return enter(session, place)


def ignore_tells(game):
    """Spend nearly all the stamina whenever possible, whatever the enemy shows."""
    hero = game.state.hero
    if game.scene != "duel":
        return Bot().choose(game)
    if hero.potions and hero.hp * 3 < hero.max_hp:
        return Drink()
    blow = Attack(hero.stamina - game.state.turn % 3)  # Otherwise a tie could repeat for ever.
    return blow if hero.stamina * 3 > hero.max_stamina else Rest()


def damage_per_round(events):
    return mean(event.hero_took for event in events if isinstance(event, Round))


def test_each_trait_raises_one_number():
    points = dict.fromkeys(("health", "strength", "defence", "speed"), 0)

    def numbers(**raised):
        game = visit(**points | raised).part
        hero = game.state.hero
        return hero.max_hp, hero.max_stamina, -game.tuning.hero_defend.takes, hero.agility

    for index, trait in enumerate(points):
        gains = [more - less for less, more in zip(numbers(), numbers(**{trait: 2}), strict=True)]
        assert gains.pop(index) > 0
        assert gains == [0, 0, 0]


def test_the_wielded_weapon_and_its_upgrade_give_the_bonus():
    def bonus(weapon, upgrade):
        session = new_journey()
        session.game.progress.wielded, session.game.progress.upgrades = weapon, {weapon: upgrade}
        return enter(session).part.tuning.hero.weapon_bonus

    assert bonus("great_knife", 0) < bonus("grossmesser", 0) < bonus("grossmesser", 2)


@pytest.mark.parametrize("hp", [1, 2, 137, 454, 455])
def test_a_door_neither_heals_nor_hurts(hp):
    session = new_journey()
    session.game.hero.hp = hp
    inside = enter(session).part.state.hero
    assert inside.hp == max(inside.max_hp * hp // session.game.hero.max_hp, 1)
    leave(session)
    assert session.game.hero.hp == hp


def test_wounds_come_out_as_the_same_share_and_potions_are_the_flask():
    session = new_journey()
    hero = session.game.hero
    hero.flasks = 2
    inside = enter(session).part.state.hero
    inside.hp = 10
    do(session, Drink())
    leave(session)
    assert hero.flasks == 1
    assert hero.hp / hero.max_hp == pytest.approx(inside.hp / inside.max_hp, abs=1 / hero.max_hp)


def test_gold_becomes_runes_and_gear_is_worn_outside():
    session = visit("kiln_ossuary")
    hero = session.game.hero
    before = replace(hero)
    gold = sum(open_a_chest(session).gold for _ in CATACOMBS.places["kiln_ossuary"].gear)
    assert hero.runes == before.runes + gold > 0
    assert hero.max_hp > before.max_hp
    assert hero.max_focus > before.max_focus


def test_j9_no_gear_is_cursed_and_none_lies_in_two_places():
    placed = [piece for place in CATACOMBS.places.values() for piece in place.gear]
    assert len(set(placed)) == len(placed)
    assert all(min(g.health, g.stamina, g.agility) >= 0 for g in CATACOMBS.gear.values())


def test_j1_a_kill_gives_exp_and_a_level_can_be_spent_on_the_board():
    session = visit()
    journey, hero = session.game, session.part.state.hero
    assert refused(session, Raise("health")) == "no_level_to_spend"
    journey.progress.exp = journey.exp_for(2) - 1
    assert any(isinstance(event, ExpWon) for event in fell_kind(session, "tomb_rat"))
    before = replace(hero)
    do(session, Raise("health"))
    assert hero.hp - before.hp == hero.max_hp - before.max_hp == CATACOMBS.hero.health.gain
    assert hero.moves == before.moves
    journey.progress.unspent = 1
    begin_duel(session, "grave_wraith")
    assert refused(session, Raise("health")) == "not_now"


def test_the_keeper_holds_the_seal_and_the_rest_is_optional():
    session = visit()
    assert SealWon("seal_of_dusk") in fell_kind(session, "veiled_widow")
    assert (session.scene, session.commands()) == ("seal", [Continue()])
    assert refused(session, Move("s")) == "catacomb.at_seal"
    do(session, Continue())
    assert session.scene == "catacomb"
    assert leave(session)[0] == Arrived("limgrave")
    assert session.scene == "reward"
    assert session.game.seals == ["seal_of_dusk"]


def test_j2_taken_treasure_and_a_won_seal_stay_taken():
    session = visit()
    taken = open_a_chest(session).gear
    fell_kind(session, "veiled_widow")
    do(session, Continue())
    leave(session)
    game = enter(session).part
    assert game.keeper is None
    left = {chest.loot.gear for chest in game.state.chests}
    assert left == set(CATACOMBS.places["mourners_rest"].gear) - {taken}


def test_j9_the_way_out_is_the_door_room_outside_a_duel():
    session = visit()
    assert Leave() in session.commands()
    begin_duel(session, "tomb_rat")
    assert refused(session, Leave()) == "catacomb.no_fleeing"
    session.part.state.foe = None
    assert refused(session, Leave()) == "catacomb.no_door"
    assert do(visit(), journey_commands.Leave()) == [Arrived("limgrave")]
    assert refused(new_run(1), Leave()) == "catacomb.no_door"


def test_death_leaves_the_runes_at_the_door_and_returns_the_hero_to_grace():
    session = new_journey()
    journey = session.game
    journey.hero.runes, journey.hero.cell = 900, journey.sites["mourners_rest"][1].cell
    begin_duel(enter(session), "skeletal_swordsman")
    session.part.state.hero.hp = 1
    do(session, Rest())
    death = journey.state.world.death
    assert (death.killer, death.weapon) == ("skeletal_swordsman", "swing")
    assert (death.left.cell, death.left.value) == (journey.sites["mourners_rest"][1].cell, 900)
    do(session, Continue())
    assert (journey.hero.runes, journey.hero.hp) == (0, journey.hero.max_hp)
    assert journey.hero.cell == journey.sites[journey.state.grace][1].cell


def test_j7_later_catacombs_are_larger_and_harder():
    games = [visit("kiln_ossuary", seals=list(SEALS.values())[:held]).part for held in range(3)]
    sizes = [(g.tuning.board.width, g.keeper.stamina, g.keeper.hp) for g in games]
    for values in zip(*sizes, strict=True):
        assert values[0] < values[1] < values[2]


def test_difficulty_and_cycle_scale_the_enemies():
    def keeper(difficulty, cycle=1):
        opening = new_journey().opening
        session = Session(replace(opening, setup=replace(opening.setup, cycle=cycle)))
        session.game.state.difficulty = difficulty
        return enter(session).part.keeper

    keepers = [keeper("gentle"), keeper("standard"), keeper("harsh"), keeper("harsh", 2)]
    for values in ([k.hp for k in keepers], [k.stamina for k in keepers]):
        assert values == sorted(set(values))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("place", "level"), [("mourners_rest", 4), ("drowned_vault", 14), ("kiln_ossuary", 21)]
)
def test_j7_reading_tells_wins_and_ignoring_them_doubles_the_damage(place, level):
    for seed in range(2):
        session = visit_at_level(place, level, seed)
        journey = session.game
        events = play_out(session)
        assert SealWon(SEALS[place]) in events
        assert journey.state.world.death is None
        assert journey.exp_for(level + 1) < journey.progress.exp < journey.exp_for(level + 2)
        assert damage_per_round(
            play_out(visit_at_level(place, level, seed), ignore_tells)
        ) > 2 * damage_per_round(events)


@pytest.mark.slow
@settings(max_examples=6, deadline=None, derandomize=True)
@given(st.integers(0, 999), st.sampled_from(list(SEALS)))
def test_a_visit_restored_at_any_moment_has_the_same_rules(seed, place):
    session, rng = visit_at_level(place, 9, seed), Random(seed)
    game, journey = session.part, session.game
    while session.part is game and game.state.turn < 150:
        if rng.random() < 0.1:
            twin = Session.restore(session.snapshot())
            assert twin.part.rules == game.rules
        hero = game.state.hero
        assert hero.hp == max(journey.hero.hp * hero.max_hp // journey.hero.max_hp, 1)
        assert hero.max_hp == game.tuning.hero.health[0]
        assert hero.agility - game.tuning.hero.agility in (0, 1)  # One shrine gives a move.
        assert game.keeper is None or game.keeper.cell == game.tuning.board.keeper_room
        assert game.state.enemy_at(game.tuning.board.start) is None
        offered = session.commands()
        plays_at_random = rng.random() < 0.15 and Leave() not in offered
        do(session, rng.choice(offered) if plays_at_random else Bot().choose(game))
