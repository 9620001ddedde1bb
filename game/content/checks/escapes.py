"""Finds announced attacks that a hero on open ground cannot step out of (rule A6)."""

from collections.abc import Iterator

from game.engine.grid import square
from game.engine.overworld.attack_patterns import cells_of
from game.engine.overworld.map import Map, Placed
from game.engine.overworld.rules import Rules
from game.engine.overworld.state import OverworldSetup
from game.engine.overworld.world import World

FARTHEST = 4  # An attack that can be left from every cell this near can be left from farther off.
SIDE = 2 * FARTHEST + 40


def inescapable_attacks(rules: Rules, kind: str) -> Iterator[tuple[str, int]]:
    """Yield each such attack of a creature, with a distance at which it traps the hero."""
    species, middle = rules.creatures[kind], (SIDE // 2, SIDE // 2)
    ground = next(iter(rules.grounds.values())).glyph
    field = Map((ground * SIDE,) * SIDE, (0, 0), (Placed(kind, middle),))
    world = World(OverworldSetup(rules, field, next(iter(rules.classes))))
    foe = world.creature_at(middle) or world.add_at_home(kind, middle)
    for attack in rules.chain_of(*species.pattern, *species.second_pattern):
        least, most = attack.effects.reach
        if attack.rolls or not attack.damage:  # A rolling one is crossed, and not outrun.
            continue
        for cell in square(middle, least + FARTHEST):
            if least <= (steps := foe.steps_to(cell)) <= most:
                ways = set(square(cell, attack.warning)).difference(foe.cells)
                if ways.issubset(cells_of(world, foe, attack, cell)):
                    yield attack.id, steps
                    break
