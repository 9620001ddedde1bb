"""Attacks that are launched, and fall in their own time while their maker fights on (rule J3)."""

from msgspec.structs import replace

from game.engine.grid import steps_between
from game.engine.overworld import events
from game.engine.overworld.attacks import TelegraphedAttack, blow_with
from game.engine.overworld.combat import finish_blow, strike_cells
from game.engine.overworld.shapes import covered
from game.engine.overworld.state import Creature, Windup
from game.engine.overworld.turn import Turn
from game.engine.overworld.world import World
from game.engine.records import Cell


def launch(turn: Turn, maker: Creature, names: tuple[str, ...], origin: Creature | Cell) -> None:
    """Launch attacks. Skip one that rolls or repeats while another of its kind is under way."""
    for attack in map(turn.world.rules.attacks.__getitem__, names):
        under_way = any(windup.attack == attack.id for windup in maker.delayed)
        if not (under_way and (attack.rolls or attack.then)):
            maker.delayed += _stages(turn.world, attack, origin)
            turn.events.append(events.Launched(maker.id, attack.id))


def _stages(world: World, attack: TelegraphedAttack, origin: Creature | Cell) -> tuple[Windup, ...]:
    hero, first = world.hero.cell, attack.delay + attack.warning
    rings: dict[int, list[Cell]] = {}
    for cell in covered(world, attack.effects, origin, hero):
        nearest = origin if isinstance(origin, tuple) else origin.face(cell)
        rings.setdefault(steps_between(nearest, cell) if attack.rolls else 0, []).append(cell)
    return tuple(
        Windup(attack.id, tuple(rings[ring]), hero, first + later)
        for later, ring in enumerate(sorted(rings, reverse=attack.rolls == "in"))
    )


def due_on(world: World, maker: Creature, cell: Cell) -> list[TelegraphedAttack]:
    """List what a creature has launched that will fall on a cell in the coming turn."""
    due = (one for one in maker.delayed if one.left == 1 and cell in one.cells)
    return [world.rules.attacks[one.attack] for one in due]


def let_fall(turn: Turn, maker: Creature) -> None:
    due = [one for one in maker.delayed if one.left == 1]
    maker.delayed = tuple(replace(one, left=one.left - 1) for one in maker.delayed if one.left > 1)
    for windup in due:
        attack = turn.world.rules.attacks[windup.attack]
        turn.events.append(events.AttackFell(maker.id, attack.id, windup.cells, launched=True))
        strike_cells(turn, maker, blow_with(attack), windup.cells)
        if attack.recoil and not set(maker.cells).isdisjoint(windup.cells):
            turn.recoils.setdefault(maker.id, {})[attack.id] = attack.recoil
        finish_blow(turn, maker, blow_with(attack), windup.cells)
        if attack.then and not windup.altered:
            maker.delayed += _stages(turn.world, turn.world.rules.attacks[attack.then], maker)
