"""Points the way on the land: to the goal, to lost runes, to hidden foes and to deadly steps."""

from collections.abc import Iterable, Sequence
from math import atan2, cos, hypot, sin, tau

from game.engine.grid import steps_between
from game.engine.overworld.state import Creature
from game.engine.records import Cell
from game.ui.graphics.canvas import Canvas
from game.ui.graphics.geometry import Box, Point, clamp
from game.ui.graphics.sprites import sprite_image
from game.ui.overworld.compass import Compass
from game.ui.overworld.hud.damage_tags import COUNT, TAG_HEIGHT, paint_attack_tag, tag_width
from game.ui.overworld.knowledge import Knowledge
from game.ui.overworld.scene.scene import Scene
from game.ui.widgets.frames import MIDDLE, frame

ARROWS = 16  # The arrow has a sprite for each of this many angles.
SIDE, ROOM, ARROW_ROOM, STRIDE = 40, 32, 6, 12
CAPTION_ROOM = 32  # The caption takes this much above the panels at the bottom.
MOSTLY = 0.45  # A creature is hidden when panels cover this share of its cell.
FARTHEST, MOST_MARKERS = 16, 8
NOTICE_MARGIN = 3  # An unaware foe is marked when the hero is this near to its sight.


def paint_compass_arrow(canvas: Canvas, scene: Scene, compass: Compass | None) -> list[Box]:
    """Paint the arrow by the hero, except in a fight, and return the room that it takes."""
    board, (x, y) = scene.board, scene.world.hero.cell
    if compass is None or board.foe is not None or not (heading := compass.heading()):
        return []
    to_x, to_y = heading
    angle, hero = atan2(to_y - y, to_x - x), scene.camera.box_of(board.hero.position(board.now))
    far = hero.w * 0.8 + (0 if scene.settings.reduced_motion else sin(board.now * 4) * 3)
    return [Box(*_paint_arrow(canvas, hero.centre, angle, far, 2), 0, 0).inset(-18)]


def paint_deadly_steps(canvas: Canvas, scene: Scene, cells: Iterable[Cell]) -> None:
    for cell in () if scene.animator.busy else cells:
        canvas.sprite("icon_skull", scene.camera.box_of(cell).centre, 2, MIDDLE)


def paint_rune_pointer(canvas: Canvas, scene: Scene, steps: int) -> None:
    """While the lost runes are out of view, mark their way at the window's edge."""
    lost = scene.world.state.lost_runes
    if lost and lost.value and not canvas.whole.holds(at := scene.camera.box_of(lost.cell).centre):
        x = round(clamp(at[0], 34, canvas.width - 34))
        y = round(clamp(at[1], 262, canvas.height - 216))  # The panels leave these heights free.
        canvas.glow((x, y), 40)
        canvas.sprite("icon_runes", (x, y), 1, MIDDLE)
        canvas.text((x, y + 24), str(steps or ""), COUNT, "centre")


def worth_marking(known: Knowledge) -> list[Creature]:
    """List the hunters, merchants and kegs near the hero, with those that have announced first."""
    world, hero, near = known.world, known.world.hero.cell, []
    for one in world.creatures.values():
        species, steps = world.species(one), steps_between(one.cell, hero)
        may_notice = species.sight and steps <= species.sight + NOTICE_MARGIN
        hunts = (one.following or may_notice) and known.is_foe(one) and not species.obstacle
        if (hunts or species.merchant) and (one.windup or steps <= FARTHEST):
            near.append(one)
    if boss := known.boss:  # The fog keeps all others out.
        near = [one for one in near if one is boss or one.is_summoned] + known.things_at_hand()
    return sorted(near, key=lambda one: (not one.windup, steps_between(one.cell, hero)))


def paint_markers(
    canvas: Canvas, scene: Scene, creatures: Sequence[Creature], panels: Sequence[Box]
) -> list[tuple[Creature, Box]]:
    """Mark those that are under a panel, or hunt from beyond the window, and return the markers.

    Each is put where its line to the hero first comes into the open, but never on a step.
    """
    screen, hero = canvas.whole, scene.camera.box_of(scene.world.hero.cell)
    taken = [*panels, *(one.moved(0, -CAPTION_ROOM) for one in panels if one.y > screen.h / 2)]
    figures = scene.figure_boxes() if creatures else []
    markers: list[tuple[Creature, Box]] = []
    for one in creatures:
        cell = scene.camera.box_of(one.cell)
        is_covered = sum(map(cell.overlap, panels)) >= MOSTLY * cell.w * cell.h
        is_beyond = one.following and not screen.inset(20).holds(cell.centre)
        if (is_covered or is_beyond) and len(markers) < MOST_MARKERS:
            room = _first_open(cell.centre, hero.centre, screen.inset(ROOM), taken + figures)
            box = room.inset(ROOM - SIDE / 2)
            steps = hero.inset(-hero.w - (TAG_HEIGHT if one.windup else 0))
            if box.overlap(steps):
                box = box._replace(x=steps.x - SIDE - 2 if cell.x < hero.x else steps.right + 2)
            if not any(map(box.overlap, taken)):
                taken.append(room_of(one, box))
                markers.append((one, box))
                _paint_marker(canvas, scene, one, box)
    return markers


def room_of(creature: Creature, marker: Box) -> Box:
    """Return what a marker takes with its arrow, and with the tag of an announced attack."""
    return marker.inset(-TAG_HEIGHT if creature.windup else -ARROW_ROOM)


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


def _paint_marker(canvas: Canvas, scene: Scene, creature: Creature, box: Box) -> None:
    (x, y), (to_x, to_y) = box.centre, scene.camera.box_of(creature.cell).centre
    angle = atan2(to_y - y, to_x - x)
    canvas.fill(box, "blood0" if creature.windup else "void", 235)
    frame(canvas, box, "bad" if creature.following else "stone3")
    zoom = 1 if sprite_image(creature.kind).width <= SIDE else 0.5
    canvas.sprite(creature.kind, box.centre, zoom, MIDDLE)
    _paint_arrow(
        canvas, box.centre, angle, (SIDE / 2 + 6) / max(abs(cos(angle)), abs(sin(angle))), 1
    )
    if telegraph := scene.board.telegraphs.get(creature.id):
        width, top = tag_width(telegraph), box.y - TAG_HEIGHT if to_y > y else box.bottom
        paint_attack_tag(canvas, Box(x - width / 2, top, width, TAG_HEIGHT), telegraph)


def _paint_arrow(canvas: Canvas, origin: Point, angle: float, far: float, zoom: int) -> Point:
    at = round(origin[0] + cos(angle) * far), round(origin[1] + sin(angle) * far)
    canvas.sprite(f"compass_{round(angle / tau * ARROWS) % ARROWS}", at, zoom, MIDDLE)
    return at
