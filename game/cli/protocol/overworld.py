"""The `overworld` and `death` scenes of the protocol."""

from typing import get_args

from msgspec import Struct

from game.cli.protocol.spelling import Fields, spell, unspell, verb_of, xy
from game.engine.overworld.commands import Command, Strike
from game.engine.overworld.death_chance import AtMost, is_out_of_danger
from game.engine.overworld.game import Overworld
from game.engine.overworld.map import Placed
from game.engine.overworld.odds import odds_of
from game.engine.overworld.state import HERO_ID, WorldState
from game.engine.overworld.world import World
from game.engine.records import Continue, keeps_last_answer

VERBS = {verb_of(kind): kind for kind in (*get_args(Command), Continue)}
NO_RISK = {"death": 0.0}


class Actor(Struct):
    """One of `actors`. A line has many, and this is made and encoded sooner than a dict."""

    id: int
    kind: str
    x: int
    y: int
    hp: int
    following: bool


def parse(words: list[str]) -> Command | Continue | None:
    return unspell(words, VERBS)


def describe(game: Overworld) -> Fields:
    hero, is_safe = game.state.hero, is_out_of_danger(game.world)
    odds = {
        spell(one): NO_RISK if is_safe and not isinstance(one, Strike) else _odds(game.world, one)
        for one in game.commands()
    }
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
        "actors": actors(game.state),
        "items": _items(game.state),
        "actions": list(odds),
        "odds": odds,
    }


def actors(state: WorldState) -> list[Actor]:
    return [
        Actor(one.id, one.kind, one.cell[0], one.cell[1], one.hp, one.following)
        for one in state.creatures.values()
    ]


def _items(state: WorldState) -> list[Fields]:
    items: list[Fields] = []
    if lost := state.lost_runes:
        items.append({"kind": "runes", **xy(lost.cell), "value": lost.value})
    return items + _weapons(state.loose_weapons)


@keeps_last_answer
def _weapons(weapons: tuple[Placed, ...]) -> list[Fields]:
    return [{"kind": weapon.kind, **xy(weapon.cell)} for weapon in weapons]


def _odds(world: World, command: Command | Continue) -> dict[str, float]:
    if isinstance(command, Continue):
        return NO_RISK
    odds = odds_of(world, command)
    chances = {"hit": odds.hit, "kill": odds.kill, "death": odds.death}
    known = {name: float(chance) for name, chance in chances.items() if chance is not None}
    return {**known, "at_most": True} if isinstance(odds.death, AtMost) else known
