import re
from random import Random

import pytest
from msgspec import json
from msgspec.structs import replace

from game.content.new_game import Choices, opening_for
from game.engine.dice import Dice
from game.engine.overworld.commands import Move, UseSkill, Wait
from game.engine.overworld.map import Placed
from game.engine.overworld.state import LostRunes
from game.engine.records import Refusal
from game.engine.session import Session, Snapshot
from game.storage.saves import read_save
from tests.arena import arena, rules_with
from tests.shipped import CONTENT
from tests.storage.games import FIXTURES

FIELD = "@#.n&. K#h..~"


def played(session, turns):
    return [(session.apply(Wait()), session.digest()) for _ in range(turns)]


def test_a_new_session():
    session = arena(FIELD).session
    assert (session.mode, session.scene, session.turn) == ("classic", "overworld", 0)
    assert re.fullmatch("[0-9a-f]{16}", session.digest())


def test_a_seed_fixes_the_game():
    first, again, other = (played(arena(FIELD, seed=seed).session, 20) for seed in (1, 1, 2))
    assert first == again
    assert [events for events, _ in first] != [events for events, _ in other]


def test_what_is_no_command_of_this_mode_is_refused():
    assert arena(FIELD).session.apply("wait") == Refusal("not_now")


def test_a_snapshot_is_untouched_by_its_session_and_by_those_restored_from_it():
    session = arena(FIELD).session
    played(session, 5)
    snapshot = session.snapshot()
    future = played(session, 20)
    assert played(Session.restore(snapshot), 20) == future
    assert played(Session.restore(snapshot), 20) == future


def test_a_snapshot_survives_json_even_in_the_death_scene():
    session = arena("XR@!").session
    played(session, 1)
    restored = Session.restore(json.decode(json.encode(session.snapshot()), type=Snapshot))
    assert (restored.scene, restored.digest()) == ("death", session.digest())


@pytest.mark.parametrize(
    "change",
    [
        lambda game: game.session.dice.advance(),
        lambda game: setattr(game.hero, "hp", 1),
        lambda game: setattr(game.hero, "home", (3, 0)),
        lambda game: game.hero.weapons.clear(),
        lambda game: setattr(game.the("h"), "following", True),
        lambda game: setattr(game.the("h"), "fell_on", 0),
        lambda game: setattr(game.state, "last_id", 9),
        lambda game: setattr(game.state, "lost_runes", LostRunes((0, 0), 0)),
        lambda game: setattr(game.state, "loose_weapons", (Placed("club", (0, 0)),)),
    ],
)
def test_the_hash_covers_state_and_dice(change):
    game = arena(FIELD)
    before = game.session.digest()
    change(game)
    assert game.session.digest() != before


def test_the_hash_covers_seed_map_and_rules_but_not_the_maps_name():
    plain = arena(FIELD).session
    others = [
        arena(FIELD, seed="other"),
        arena(FIELD.replace("~", ".")),
        arena(FIELD, rules=rules_with("giant_dog", hp=1)),
    ]
    assert plain.digest() not in [other.session.digest() for other in others]
    assert Session(replace(plain.opening, place="Elsewhere")).digest() == plain.digest()


def test_a_known_game_in_limgrave_still_ends_the_same():
    # A change to the order of rolls shows here, and would break every stored replay.
    session = Session(opening_for(Choices(seed="1", hero_class="bandit"), CONTENT))
    for _ in range(300):
        offers = session.commands()
        wanted = [offer for offer in offers if isinstance(offer, UseSkill)]
        wanted += [offer for offer in offers if offer in (Move("e"), Move("se"))]
        session.apply((wanted or offers)[0])
    state = session.game.state
    ending = state.turn, state.last_id, state.kills, state.deaths, state.hero.cell
    assert ending == (295, 2314, 0, 5, (41, 12))


@pytest.mark.parametrize(
    "save",
    [
        *(f"format-1/{mode}" for mode in ("classic", "catacomb", "tower")),
        *(f"journey-1/{scene}" for scene in ("overworld-boss", "death", "duel", "tower")),
    ],
)
def test_a_fork_plays_as_its_origin_would_and_leaves_it_unchanged(save):
    session = read_save(FIXTURES / f"{save}.lgsave").session
    before, random = session.digest(), Random(1)
    fork = session.fork(Dice(session.dice.seed, session.dice.rng_step))
    commands = []
    while len(commands) < 40 and fork.commands():
        commands.append(random.choice(fork.commands()))
        fork.apply(commands[-1])
    assert session.digest() == before != fork.digest()
    for command in commands:
        session.apply(command)
    assert session.digest() == fork.digest()
