"""The `overworld` and `death` scenes of the protocol."""

from typing import get_args

from game.cli.protocol.spelling import Fields, spell, unspell, verb_of, xy
from game.engine.overworld.commands import Command
from game.engine.overworld.death_chance import AtMost
from game.engine.overworld.game import Overworld
from game.engine.overworld.odds import odds_of
from game.engine.overworld.state import HERO_ID, Creature, WorldState
from game.engine.overworld.world import World
from game.engine.records import Continue

VERBS = {verb_of(kind): kind for kind in (*get_args(Command), Continue)}


def parse(words: list[str]) -> Command | Continue | None:
    return unspell(words, VERBS)


def describe(game: Overworld) -> Fields:
    hero = game.state.hero
    odds = {spell(command): _odds(game.world, command) for command in game.commands()}
    return {
        "hero": {
            "id": HERO_ID,
            **xy(hero.cell),
            "hp": hero.hp,
            "max_hp": hero.max_hp,
            "runes": hero.runes,
            "flasks": hero.flasks,
            "weapons": hero.weapons,
        },
        "actors": [actor(creature) for creature in game.state.creatures.values()],
        "items": _items(game.state),
        "actions": list(odds),
        "odds": odds,
    }


def actor(creature: Creature) -> Fields:
    return {
        "id": creature.id,
        "kind": creature.kind,
        **xy(creature.cell),
        "hp": creature.hp,
        "following": creature.following,
    }


def _items(state: WorldState) -> list[Fields]:
    items: list[Fields] = []
    if lost := state.lost_runes:
        items.append({"kind": "runes", **xy(lost.cell), "value": lost.value})
    items += [{"kind": weapon.kind, **xy(weapon.cell)} for weapon in state.loose_weapons]
    return items


def _odds(world: World, command: Command | Continue) -> dict[str, float]:
    if isinstance(command, Continue):
        return {"death": 0.0}
    odds = odds_of(world, command)
    chances = {"hit": odds.hit, "kill": odds.kill, "death": odds.death}
    known = {name: float(chance) for name, chance in chances.items() if chance is not None}
    return {**known, "at_most": True} if isinstance(odds.death, AtMost) else known
