"""The `tower`, `death` and `victory` scenes of the protocol, in cells, degrees and seconds."""

import re
from fractions import Fraction

from game.cli.protocol.spelling import Fields, spell, unspell, verb_of
from game.engine.records import Continue, Record
from game.engine.tower.commands import Command, Drink, Hold, Raise, Use
from game.engine.tower.game import Tower
from game.engine.tower.geometry import CELL, CIRCLE, DEGREE, SECOND, Point, middle_of
from game.engine.tower.state import Monster
from game.engine.tower.traps import ticks_since_rise, weight_at
from game.engine.tower.world import TowerWorld

VERBS: dict[str, type[Use | Drink | Raise | Continue]] = {
    verb_of(kind): kind for kind in (Use, Drink, Raise, Continue)
}
KEYS = ("forward", "back", "left", "right", "attack", "block", "art")
TICKS = re.compile(r"[0-9]{1,18}")
FACE = re.compile(
    r"face=([+-]?(?:[0-9]{1,30}\.?[0-9]{0,30}|\.[0-9]{1,30})(?:[eE][+-]?[0-9]{1,3})?)"
)


def parse(words: list[str]) -> Command | Continue | None:
    return _parse_hold(words[1:]) if words[:1] == ["hold"] else unspell(words, VERBS)


def describe(game: Tower) -> Fields:
    world, state = game.world, game.state
    return {
        "floor": state.floor,
        "floors": len(game.setup.floors),
        "deaths": state.deaths,
        "hero": _hero(world),
        "actors": [_actor(monster) for monster in world.attempt.monsters if monster.hp],
        "items": items(world),
        "hazards": _hazards(world),
        "cracking": world.ceiling.cracking(),
        "fallen": world.ceiling.fallen(),
        "actions": list(map(listed_as, game.commands())),
        "odds": {},
    }


def listed_as(command: Record) -> str:
    """Spell a legal action. `hold` stands alone, because it may take any ticks and keys."""
    return "hold" if isinstance(command, Hold) else spell(command)


def items(world: TowerWorld, lost_runes: int = 0) -> list[Fields]:
    lying: list[Fields] = [
        {"kind": pickup.item, **_place(middle_of(pickup.cell))} for pickup in world.attempt.pickups
    ]
    if heap := world.attempt.lost_runes_at:
        lying.append({"kind": "runes", **_place(middle_of(heap)), "value": lost_runes})
    return lying


def _parse_hold(words: list[str]) -> Hold | None:
    if not words or not TICKS.fullmatch(words[0]):
        return None
    keys, face = {}, None
    for word in words[1:]:
        if word in KEYS:
            keys[word] = True
        elif face is None and (degrees := FACE.fullmatch(word)):
            face = round(Fraction(degrees[1]) * DEGREE) % CIRCLE
        else:
            return None
    return Hold(int(words[0]), face=face, **keys)


def _place(point: Point) -> dict[str, float]:
    return {"x": point[0] / CELL, "y": point[1] / CELL}


def _hero(world: TowerWorld) -> Fields:
    hero = world.hero
    flasks = {"flasks": hero.flasks} if world.tuning.hero.flask else {}
    art = world.tuning.hero.art
    arts = {"art": {"id": art.id, "ready_in": hero.art_ready_in / SECOND}} if art else {}
    return {
        **flasks,
        **arts,
        "id": hero.id,
        **_place(hero.at),
        "facing": hero.facing / DEGREE,
        "hp": hero.hp,
        "max_hp": hero.traits.health,
        "block": hero.meter / world.full_meter(hero),
        "level": hero.level,
        "exp": hero.exp,
        "unspent": hero.unspent,
        "traits": hero.traits,
        "phase": hero.phase,
        "items": hero.items,
        "effects": {item: ticks / SECOND for item, ticks in hero.effects.items()},
    }


def _actor(monster: Monster) -> Fields:
    return {
        "id": monster.id,
        "kind": monster.kind,
        **_place(monster.at),
        "hp": monster.hp,
        "max_hp": monster.traits.health,
        "following": monster.awake,
        "phase": monster.phase,
    }


def _hazards(world: TowerWorld) -> list[Fields]:
    """List all that would hurt to touch at this tick."""
    attempt, traps = world.attempt, world.tuning.traps
    hazards = [
        *(
            ("spikes", middle_of(cell))
            for cell, steps in world.layout.steps.items()
            if world.layout.grounds[cell] == "spikes"
            and ticks_since_rise(traps.spikes, steps, attempt.clock) < traps.spikes.up
        ),
        *((each.kind, weight_at(traps, each, attempt.clock)) for each in world.floor.weights),
        *(("dart", dart.at) for dart in attempt.darts),
        *(("stone", stone.at) for stone in attempt.stones),
    ]
    return [{"kind": kind, **_place(point)} for kind, point in hazards]
