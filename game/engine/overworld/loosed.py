"""J3: attacks that leave their maker, and fall in their own time while it fights on."""

from msgspec.structs import replace

from game.engine.grid import steps_between
from game.engine.overworld import events
from game.engine.overworld.arms import Heavy, blow_with
from game.engine.overworld.combat import spill, strike_cells
from game.engine.overworld.shapes import covered
from game.engine.overworld.state import Creature, Windup
from game.engine.overworld.turn import Turn
from game.engine.overworld.world import World
from game.engine.records import Cell


def loose(turn: Turn, maker: Creature, names: tuple[str, ...], origin: Cell) -> None:
    """One that rolls, or leads to more, waits until the last of its kind is over."""
    for heavy in map(turn.world.rules.heavies.__getitem__, names):
        under_way = any(windup.heavy == heavy.id for windup in maker.loosed)
        if not (under_way and (heavy.rolls or heavy.then)):
            maker.loosed += _stages(turn.world, heavy, origin)
            turn.events.append(events.Loosed(maker.id, heavy.id))


def _stages(world: World, heavy: Heavy, origin: Cell) -> tuple[Windup, ...]:
    hero, first = world.hero.cell, heavy.delay + heavy.warning
    rings: dict[int, list[Cell]] = {}
    for cell in covered(world, heavy.edge, origin, hero):
        rings.setdefault(steps_between(origin, cell) if heavy.rolls else 0, []).append(cell)
    return tuple(
        Windup(heavy.id, tuple(rings[ring]), hero, first + later)
        for later, ring in enumerate(sorted(rings, reverse=heavy.rolls == "in"))
    )


def damage_due(world: World, maker: Creature, cell: Cell) -> list[int]:
    """Of each that will fall on a cell in the coming turn. They never miss."""
    due = (one for one in maker.loosed if one.left == 1 and cell in one.cells)
    return [world.rules.heavies[one.heavy].damage for one in due]


def let_fall(turn: Turn, maker: Creature) -> None:
    due = [one for one in maker.loosed if one.left == 1]
    maker.loosed = tuple(replace(one, left=one.left - 1) for one in maker.loosed if one.left > 1)
    for windup in due:
        heavy = turn.world.rules.heavies[windup.heavy]
        turn.events.append(events.Unleashed(maker.id, heavy.id, windup.cells, loosed=True))
        strike_cells(turn, maker, blow_with(heavy), windup.cells)
        if heavy.recoil and maker.cell in windup.cells:
            turn.recoils.setdefault(maker.id, {})[heavy.id] = heavy.recoil
        spill(turn, heavy.edge.leaves, windup.cells, heavy.lingers)
        if heavy.then:
            maker.loosed += _stages(turn.world, turn.world.rules.heavies[heavy.then], maker.cell)
