"""Builds small catacombs for tests, and checks what must hold in every catacomb."""

from msgspec.structs import replace

from game.content.new_game import Choices, opening_for
from game.engine.catacomb.state import CatacombSetup, CatacombState, Chest, Enemy, Hero, Loot
from game.engine.records import Refusal
from game.engine.session import Opening, Session
from tests.shipped import CONTENT

RULES = CONTENT.catacomb
PLAIN_LOOT = Loot(gold=100, gear="ugly_facemask", potion=False)


def new_run(seed, **choices):
    return Session(opening_for(Choices("catacomb", seed=str(seed), **choices), CONTENT))


def from_picture(picture, seed=1, loot=PLAIN_LOOT, **hero_fields):
    """Spaces separate the rows of the picture. @ is the hero, e is an enemy and c is a chest."""
    rooms = {(x, y): mark for y, row in enumerate(picture.split()) for x, mark in enumerate(row)}

    def marked(wanted):
        return [room for room, mark in rooms.items() if mark == wanted]

    hero = replace(Hero(marked("@")[0], 100, 100, 100, 100, 3, 3, 3), **hero_fields)
    enemies = {
        number: Enemy(room, 80, 80, 80, 80, number, "tomb_rat")
        for number, room in enumerate(marked("e"), 1)
    }
    state = CatacombState(hero, enemies, [Chest(room, loot) for room in marked("c")])
    return Session(Opening(str(seed), CatacombSetup(RULES, "samurai")), state)


def in_duel(foe=None, seed=1, **hero_fields):
    """Return a run in which a duel has just begun. Another enemy stands far away."""
    session = from_picture("@e... ..... ..... ..... ....e", seed, **hero_fields)
    state = session.game.state
    state.enemies[1] = replace(state.enemies[1], **(foe or {}))
    state.hero.cell, state.foe = (1, 0), 1
    return session


def do(session, *commands):
    """Apply commands that must all be legal, and return the events of the last."""
    for command in commands:
        events = session.apply(command)
        assert not isinstance(events, Refusal), events
    return events


def refused(session, command):
    """Return the reason for a refusal, and check that the game has not changed."""
    before = session.digest()
    refusal = session.apply(command)
    assert session.digest() == before
    return refusal.reason


def check_invariants(game):
    state, hero = game.state, game.state.hero
    others = [enemy for enemy in state.enemies.values() if enemy.id != state.foe]
    rooms = [thing.cell for thing in (hero, *others, *state.unopened_chests())]
    assert len(set(rooms)) == len(rooms)
    assert all(game.tuning.board.contains(room) for room in rooms)
    assert state.foe is None or state.current_foe().cell == hero.cell
    for fighter in (hero, *state.enemies.values()):
        assert 0 <= fighter.hp <= fighter.max_hp
        assert 0 <= fighter.stamina <= fighter.max_stamina
    assert all(enemy.hp for enemy in state.enemies.values())
    assert 0 <= hero.potions <= 3
    assert hero.agility >= 1
    assert hero.moves >= (1 if game.scene == "catacomb" else 0)
    assert len(set(hero.gear)) == len(hero.gear)
    assert bool(game.commands()) != game.over
