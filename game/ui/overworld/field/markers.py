"""Stand-ins for hunters that are off the screen, and for anyone hidden by the interface."""

from collections.abc import Iterator, Sequence
from math import atan2, cos, hypot, sin, tau

from game.engine.grid import steps_between
from game.engine.overworld.state import Creature
from game.engine.overworld.world import World
from game.ui.graphics.canvas import Canvas
from game.ui.graphics.geometry import Box, Point, clamp
from game.ui.graphics.sprites import sprite_image
from game.ui.overworld.field.compass import BEARINGS
from game.ui.overworld.field.orders import is_foe
from game.ui.overworld.field.tags import HEIGHT, omen_tag, paint_omen_tag
from game.ui.overworld.scene.wild_scene import WildScene
from game.ui.widgets.frames import MIDDLE, frame

SIDE, ROOM, STRIDE = 40, 32, 12
CAPTION = 32  # above the panels at the bottom
MOSTLY = 0.45  # of a cell
FARTHEST, MOST = 16, 8


def worth_marking(world: World) -> list[Creature]:
    """Foes and merchants within some way of the hero, those that have announced first."""
    hero = world.hero.cell
    near = [
        one
        for one in world.creatures.values()
        if (one.windup or steps_between(one.cell, hero) <= FARTHEST)
        and not world.species(one).obstacle
        and (is_foe(world, one) or world.species(one).merchant)
    ]
    if bosses := [one for one in near if one.following and world.species(one).boss]:
        near = [*bosses, *(one for one in near if one.is_summoned)]  # the fog keeps others out
    return sorted(near, key=lambda one: (not one.windup, steps_between(one.cell, hero)))


def markers(
    scene: WildScene, creatures: Sequence[Creature], screen: Box, panels: Sequence[Box]
) -> Iterator[tuple[Creature, Box]]:
    """Each is put where its line to the hero first comes into the open, but never on a step."""
    taken, own = [*panels], scene.camera.box_of(scene.world.hero.cell)
    hero, steps = own.centre, own.inset(-own.w)
    taken += [panel.moved(0, -CAPTION) for panel in panels if panel.y > screen.h / 2]
    most = len(taken) + MOST
    for one in creatures:
        cell = scene.camera.box_of(one.cell)
        at, hidden = cell.centre, sum(map(cell.overlap, panels)) / (cell.w * cell.h)
        covered = hidden >= MOSTLY and one.cell not in scene.animator.secret
        beyond = one.following and not screen.inset(20).holds(at)
        if (covered or beyond) and len(taken) < most:
            room = _first_open(at, hero, screen.inset(ROOM), taken)
            box = room.inset(ROOM - SIDE / 2)
            shunned = steps.inset(-HEIGHT) if one.windup else steps  # which leaves room for its tag
            if box.overlap(shunned):
                left = shunned.x - SIDE - 2 if at[0] < hero[0] else shunned.right + 2
                box = box._replace(x=left)
            if not any(map(box.overlap, taken)):
                taken.append(box)
                yield one, box


def _first_open(start: Point, end: Point, within: Box, taken: Sequence[Box]) -> Box:
    x, y = clamp(start[0], within.x, within.right), clamp(start[1], within.y, within.bottom)
    dx, dy = end[0] - x, end[1] - y
    strides = max(round(hypot(dx, dy) / STRIDE), 1)
    for stride in range(strides):
        share = stride / strides
        room = Box(round(x + dx * share), round(y + dy * share), 0, 0).inset(-ROOM)
        if not any(map(room.overlap, taken)):
            break
    return room


def paint_marker(canvas: Canvas, scene: WildScene, creature: Creature, box: Box) -> None:
    (x, y), (to_x, to_y) = box.centre, scene.camera.box_of(creature.cell).centre
    angle = atan2(to_y - y, to_x - x)
    far = (SIDE / 2 + 6) / max(abs(cos(angle)), abs(sin(angle)))
    tip = round(x + cos(angle) * far), round(y + sin(angle) * far)
    canvas.fill(box, "blood0" if creature.windup else "void", 235)
    frame(canvas, box, "bad" if creature.following else "stone3")
    zoom = 1 if sprite_image(creature.kind).width <= SIDE else 0.5
    canvas.sprite(creature.kind, box.centre, zoom, MIDDLE)
    canvas.sprite(f"compass_{round(angle / tau * BEARINGS) % BEARINGS}", tip, 1, MIDDLE)
    if creature.windup:
        damage, width = omen_tag(scene.world, creature.windup.attack)
        top = box.y - HEIGHT if to_y > y else box.bottom
        paint_omen_tag(canvas, Box(x - width / 2, top, width, HEIGHT), damage)
