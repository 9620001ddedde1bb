"""The `overworld` and `death` scenes of the protocol."""

from typing import get_args

from game.cli.protocol.spelling import spell, unspell, verb_of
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


def describe(game: Overworld) -> dict[str, object]:
    hero = game.state.hero
    odds = {spell(command): _odds(game.world, command) for command in game.commands()}
    return {
        "hero": {
            "id": HERO_ID,
            "x": hero.cell[0],
            "y": hero.cell[1],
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


def actor(creature: Creature) -> dict[str, object]:
    return {
        "id": creature.id,
        "kind": creature.kind,
        "x": creature.cell[0],
        "y": creature.cell[1],
        "hp": creature.hp,
        "following": creature.following,
    }


def _items(state: WorldState) -> list[dict[str, object]]:
    items: list[dict[str, object]] = []
    if lost := state.lost_runes:
        items.append({"kind": "runes", "x": lost.cell[0], "y": lost.cell[1], "value": lost.value})
    items += [{"kind": arm.kind, "x": arm.cell[0], "y": arm.cell[1]} for arm in state.loose_weapons]
    return items


def _odds(world: World, command: Command | Continue) -> dict[str, float]:
    if isinstance(command, Continue):
        return {"death": 0.0}
    odds = odds_of(world, command)
    chances = {"hit": odds.hit, "kill": odds.kill, "death": odds.death}
    told = {name: float(chance) for name, chance in chances.items() if chance is not None}
    return {**told, "at_most": True} if isinstance(odds.death, AtMost) else told
