"""Says what a small before-and-after diagram shows. `diagram_art.py` paints it.

A piece's diagram comes from playing its example by the real rules, so it cannot go out of date.
"""

from collections.abc import Iterator
from functools import lru_cache
from itertools import product
from typing import Literal, NamedTuple

from game.content.content import Content
from game.content.examples import Example, play_example
from game.engine.effects.statuses import DAZED
from game.engine.overworld.events import AttackFell, Collided, Moved, Shoved
from game.engine.overworld.rules import Ground, Reaction
from game.engine.overworld.state import Actor, Creature
from game.engine.overworld.turn import Turn
from game.engine.overworld.world import World
from game.engine.records import Cell, Record
from game.ui.graphics.sprites import has_sprite, sprite_or

AreaKind = Literal["next", "later", "own"]


class GroundSprite(Record, frozen=True):
    """An entry of journey/diagram_grounds.toml."""

    id: str
    sprite: str


class Figure(NamedTuple):
    sprite: str
    cell: Cell
    size: int = 1
    held: str = ""
    faces_left: bool = False
    is_target: bool = False
    marks: tuple[str, ...] = ()  # These sprites float beside its head.
    loss: int = 0  # The action has cost it this much health.


class Area(NamedTuple):
    cells: frozenset[Cell]
    kind: AreaKind


class Frame(NamedTuple):
    """One of a diagram's two pictures."""

    decals: tuple[tuple[Cell, str], ...] = ()
    areas: tuple[Area, ...] = ()
    figures: tuple[Figure, ...] = ()
    arrows: tuple[tuple[Cell, Cell], ...] = ()
    aim: Cell | None = None  # The action is aimed at this cell, where nobody stands.


class Diagram(NamedTuple):
    before: Frame
    after: Frame

    def cells(self) -> set[Cell]:
        """Return the cells that must be in view. What does not change may be cut off."""
        before, after = self
        cells = {figure.cell for figure in (*before.figures, *after.figures)}
        beside = {(x + step, y) for x, y in cells for step in (-1, 1)}
        cells |= beside.intersection(cell for cell, _ in before.decals)
        cells |= {cell for cell, _ in set(before.decals) ^ set(after.decals)}
        announced = set[Cell]().union(*(area.cells for area in before.areas))
        for area in after.areas:
            cells |= area.cells if area.kind == "own" else area.cells - announced
        return cells | ({before.aim} if before.aim else set())


@lru_cache(maxsize=128)
def example_diagram(content: Content, name: str, hero_class: str | None = None) -> Diagram | None:
    """Return the diagram of a piece or a champion, or None if it has no example."""
    if name not in content.examples:
        return None
    example, rules = content.examples[name], content.campaign.overworld
    before, turn = play_example(rules, example, hero_class if hero_class in rules.classes else None)
    return Diagram(_before(content, example, before, turn), _after(content, before, turn))


def reaction_diagram(content: Content, reaction: Reaction) -> Diagram:
    """Show the ground with what reaches it, and then what is left."""
    grounds, here, beside = content.campaign.overworld.grounds, (1, 0), (0, 0)

    def decals(*names: str | None, cell: Cell = here) -> tuple[tuple[Cell, str], ...]:
        sprites = (ground_sprite(content, grounds[name]) for name in names if name)
        return tuple((cell, sprite) for sprite in sprites if sprite)

    if reaction.by in grounds:
        both = decals(reaction.ground) + decals(reaction.by, cell=beside)
        before = Frame(both, arrows=((beside, here),))
    else:
        before = Frame(decals(reaction.ground), aim=here)
    return Diagram(before, Frame(decals(reaction.becomes or reaction.ground, reaction.lays)))


def ground_sprite(content: Content, ground: Ground) -> str:
    """Return the sprite that stands for a ground, or "" for one that is drawn as grass."""
    if listed := content.table("journey/diagram_grounds", GroundSprite).get(ground.id):
        return listed.sprite
    if ground.drop:
        return sprite_or(f"ground_{ground.id}", sprite_or("ground_pit", ""))
    return sprite_or(f"ground_{ground.id}", "wall_0_0_0" if ground.open_to == "nobody" else "")


def _before(content: Content, example: Example, world: World, turn: Turn) -> Frame:
    target = example.at if example.action in ("attack", "use") else None
    collisions = {one.actor: (one.x, one.y) for one in turn.events if isinstance(one, Collided)}
    ends = collisions | _destinations(turn)
    figures, arrows = [], []
    for actor in _actors(world):
        figure = _figure(world, actor)._replace(is_target=target in actor.cells)
        if actor is world.hero and example.action == "wait":
            figure = figure._replace(marks=("icon_wait",))
        figures.append(figure)
        if ends.get(actor.id, actor.cell) != actor.cell:
            arrows.append((actor.cell, ends[actor.id]))
    aim = target if target and world.is_empty(target) else None
    return Frame(_decals(content, world), _areas(world), tuple(figures), tuple(arrows), aim)


def _after(content: Content, before: World, turn: Turn) -> Frame:
    world, earlier = turn.world, {actor.id: actor for actor in _actors(before)}
    figures = []
    for actor in _actors(world):
        was = earlier.pop(actor.id, actor)
        figure = _figure(world, actor)
        marks = (*figure.marks, *_new_marks(was, actor))
        figures.append(figure._replace(marks=marks, loss=max(was.hp - actor.hp, 0)))
    graves = (_destinations(turn).get(dead.id, dead.cell) for dead in earlier.values())
    figures += [Figure("board_skull", cell) for cell in graves if world.is_empty(cell)]
    # A blow is shown once more if it fell somewhere else than where it was announced.
    fallen = (frozenset(one.cells) for one in turn.events if isinstance(one, AttackFell))
    moved = [Area(cells, "next") for cells in fallen if not cells <= before.announced()]
    return Frame(_decals(content, world), (*moved, *_areas(world)), tuple(figures))


def _destinations(turn: Turn) -> dict[int, Cell]:
    return {one.actor: (one.x, one.y) for one in turn.events if isinstance(one, Moved | Shoved)}


def _new_marks(was: Actor, actor: Actor) -> Iterator[str]:
    for status in actor.statuses:
        is_new = status not in was.statuses or status == DAZED
        if is_new and has_sprite(f"mark_{status}"):
            yield f"mark_{status}"
    if not isinstance(actor, Creature) and actor.has_free_step:
        yield "mark_free_step"


def _actors(world: World) -> list[Actor]:
    return [world.hero, *world.creatures.values()]


def _figure(world: World, actor: Actor) -> Figure:
    if not isinstance(actor, Creature):
        body = sprite_or(f"{world.hero_class}_bare", "stand_in")
        return Figure(body, actor.cell, held=sprite_or(f"held_{actor.weapons[0]}", ""))
    sprite = sprite_or(actor.kind, "stand_in")
    if actor.windup:
        sprite = sprite_or(f"{actor.kind}_windup", sprite)
    crest = f"champion_{actor.champion}"
    faces_left = world.is_threat(actor) and actor.cell[0] > world.hero.cell[0]
    marks = (crest,) if has_sprite(crest) else ()
    return Figure(sprite, actor.cell, actor.size, faces_left=faces_left, marks=marks)


def _areas(world: World) -> tuple[Area, ...]:
    """List them in the order of painting, so that the soonest lies on top."""
    warnings = sorted((windup for _, windup in world.warnings()), key=lambda one: -one.left)
    areas = [Area(frozenset(blow.cells), "own") for blow in world.hero.windups]
    areas += [Area(frozenset(one.cells), "next" if one.left == 1 else "later") for one in warnings]
    return tuple(areas)


def _decals(content: Content, world: World) -> tuple[tuple[Cell, str], ...]:
    cells = product(range(world.map.width), range(world.map.height))
    grounds = ((cell, world.surface_at(cell)) for cell in cells)
    sprites = ((cell, ground_sprite(content, ground)) for cell, ground in grounds if ground)
    return tuple((cell, sprite) for cell, sprite in sprites if sprite)
