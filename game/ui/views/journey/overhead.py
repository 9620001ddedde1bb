"""What is drawn over the figures: states, the damage announced, and words that rise."""

from collections.abc import Container, Iterable, Sequence

from game.content.wording import say
from game.engine.grid import steps_between
from game.engine.journey.game import Journey
from game.engine.journey.sites import Find
from game.engine.overworld.blows import harm_to
from game.engine.overworld.world import World
from game.ui.geometry import Box, clamp
from game.ui.render.canvas import Canvas
from game.ui.render.fonts import width_of
from game.ui.render.overworld.omens import turns_by_cell
from game.ui.render.overworld.puppet import Puppet
from game.ui.render.overworld.stage import WORD_SECONDS, Word
from game.ui.render.overworld.wild_scene import WildScene, height_of
from game.ui.views.classic.hud import COUNT, MINOR, NUMBER, paint_condition
from game.ui.widgets.frames import MIDDLE, frame

MARK = 28
COUNTED = 2  # steps from the hero, within which a cell says in how many turns it is struck
BUBBLE_SPOTS = ((-4, -16), (22, 0), (-54, 0))  # over a head, or else beside it


def clear_of(box: Box, taken: Iterable[Box], down: bool = False) -> Box:
    """Raised, or lowered, as little as will keep it off all the others."""
    for other in sorted(taken, key=lambda other: other.y if down else -other.bottom):
        if box.overlap(other):
            box = box._replace(y=other.bottom + 1 if down else other.y - box.h - 1)
    return box


def omen_tag(world: World, attack: str, turns: int = 1) -> tuple[str, int]:
    """The damage and when it is due, and the width of a tag that shows them."""
    damage = str(harm_to(world.hero, world.rules.heavies[attack].damage))
    damage = say("wilds.float.due_in", amount=damage, count=turns) if turns > 1 else damage
    return damage, round(width_of(damage, COUNT) / 2) * 2 + 26


def announced_harm(scene: WildScene) -> int | None:
    """To the hero, from the soonest that is announced on the cell that the hero stands on."""
    stage = scene.stage
    omens = [omen for omen in stage.omens.values() if stage.hero.cell in omen.cells]
    if not omens:
        return None
    world, soonest = scene.world, min(omen.turns for omen in omens)
    due = (world.rules.heavies[omen.attack] for omen in omens if omen.turns == soonest)
    return sum(harm_to(world.hero, heavy.damage) for heavy in due)


def paint_omen_tag(canvas: Canvas, box: Box, damage: str) -> None:
    canvas.fill(box, "void", 225)
    canvas.sprite("icon_warning", (box.x + 10, box.centre[1]), 1, MIDDLE)
    canvas.text((box.right - 5, box.centre[1]), damage, COUNT, "right")


class Overhead:
    """Each thing takes its room in turn, and gives way to those that came before it."""

    def __init__(self, journey: Journey, scene: WildScene) -> None:
        self.journey = journey
        self.scene = scene
        self.taken: list[Box] = []
        self.foreseen = ""  # the cost of an action that is pointed at and leaves the hero in place
        self.guards: Container[int] = ()
        self._lifts: dict[Word, float] = {}  # so that a word never sinks when another fades

    def paint(self, canvas: Canvas, taken: Sequence[Box], panels: Sequence[Box]) -> None:
        scene, stage, self.taken = self.scene, self.scene.stage, [*taken]
        self._paint_peril(canvas)
        for puppet in stage.puppets.values():
            if not puppet.gone:
                if puppet is not stage.hero and puppet.id != scene.boss:
                    paint_condition(canvas, scene, puppet)
                self._paint_marks(canvas, puppet, panels)
        self._lifts = {word: self._paint_word(canvas, word, panels) for word in stage.words}
        self._paint_counts(canvas)

    def _paint_counts(self, canvas: Canvas) -> None:
        """On striped cells too, if something more is to fall there."""
        stage = self.scene.stage
        later = [omen for omen in stage.omens.values() if omen.turns > 1]
        for cell, turns in turns_by_cell(later).items():
            if steps_between(cell, stage.hero.cell) <= COUNTED:
                box = self.scene.camera.box_of(cell)
                room = Box(round(box.x) + 5, round(box.y) + 4, 16, 20)
                if not any(map(room.overlap, self.taken)):
                    canvas.text(room.centre, str(turns), COUNT, "centre")

    def _paint_peril(self, canvas: Canvas) -> None:
        """The hero's figure covers the stripes, so that one cell is framed and says its cost."""
        stage, harm = self.scene.stage, announced_harm(self.scene)
        if harm is None or stage.hero.gone:
            return
        cell = self.scene.camera.box_of(stage.hero.cell)
        turns = turns_by_cell(stage.omens.values())[stage.hero.cell]
        for inset, ink in ((-5, "ink"), (-3, "blood3" if turns == 1 else "gold2"), (-1, "white")):
            frame(canvas, cell.inset(inset), ink)
        key = "wilds.float.later" if turns > 1 else "float.damage"
        words = self.foreseen or say(key, amount=harm, count=turns)
        width = round(width_of(words, COUNT) / 2) * 2 + 30
        tag = Box(round(cell.centre[0]) - width / 2, round(cell.bottom) - 14, width, 22)
        canvas.fill(tag.inset(-2), "white")
        paint_omen_tag(canvas, tag, words)
        self.taken.append(tag.inset(-2))

    def _place(self, box: Box, panels: Sequence[Box], shunned: Sequence[Box] = ()) -> Box:
        """What would go under a panel at the top is put below it."""
        placed = clear_of(box, [*self.taken, *shunned])
        if any(placed.overlap(panel) and panel.y < box.y < 300 for panel in panels):
            placed = clear_of(box, [*self.taken, *panels], down=True)
        self.taken.append(placed)
        return placed

    def _paint_marks(self, canvas: Canvas, puppet: Puppet, panels: Sequence[Box]) -> None:
        journey, scene, stage = self.journey, self.scene, self.scene.stage
        sign, until = stage.signs.get(puppet.id, ("", 0))
        marks = [*[sign] * (stage.now < until), *puppet.marks]
        marks += ["key"] * (puppet.id in self.guards)
        omen, speaks = stage.omens.get(puppet.id), puppet.kind == "lamplighter"
        if not (marks or omen or speaks):
            return
        cell = scene.camera.box_of(puppet.position(stage.now))
        if any(panel.holds(cell.centre) for panel in panels):
            return
        tall = 28 if scene.window.settings.glyph_mode else height_of(puppet.kind) + 4
        x, y = round(cell.centre[0]), round(cell.bottom - tall * scene.camera.units) - 12
        if self._would_hide_someone(puppet, (x, y)):
            y = round(cell.bottom) - 22
        if marks:
            row = self._place(Box(x - MARK * len(marks) / 2, y - 13, MARK * len(marks), 26), panels)
            for index, mark in enumerate(marks):
                canvas.sprite(f"mark_{mark}", (row.x + MARK * index + 1, row.y), 2)
        if omen:
            damage, width = omen_tag(journey.world, omen.attack, omen.turns)
            paint_omen_tag(
                canvas, self._place(Box(x - width / 2, y - 10, width, 20), panels), damage
            )
        site = journey.region.site_at(puppet.cell) if speaks else None
        if isinstance(site, Find) and not journey.has(site.id):
            sides = [Box(x + dx, y + dy, 32, 32) for dx, dy in BUBBLE_SPOTS]
            bubble = min(sides, key=lambda side: sum(map(side.overlap, self.taken)))
            canvas.sprite(
                "icon_talk", bubble.moved(0, int(stage.now * 2) % 2 * 2).centre, 1, MIDDLE
            )

    def _would_hide_someone(self, puppet: Puppet, point: tuple[int, int]) -> bool:
        cell, others = self.scene.camera.cell_at(point), self.scene.stage.puppets.values()
        return any(one.cell == cell and one is not puppet and not one.lurking for one in others)

    def _paint_word(self, canvas: Canvas, word: Word, panels: Sequence[Box]) -> float:
        """Returns how far it has been lifted out of the way."""
        stage, cell = self.scene.stage, self.scene.camera.box_of(word.cell)
        age = (stage.now - word.start) / WORD_SECONDS
        style = (MINOR if word.minor else NUMBER).inked(word.colour)
        width, height = round(width_of(word.words, style) / 2) * 2 + 10, 20 if word.minor else 28
        top = round(cell.y - 8 - 26 * (1 - (1 - age) ** 3) - height / 2)
        lift = self._lifts.get(word, 0)
        wanted = Box(round(cell.centre[0]) - width / 2, top - lift, width, height)
        box = self._place(wanted, panels, [self.scene.camera.box_of(stage.hero.cell).inset(8)])
        shown = round(clamp((1 - age) * 3, 0, 1) * 15)
        if stage.omens or word.colour == "white":  # no ink can be read on stripes
            canvas.fill(box, "void", shown * 14)
        canvas.text(box.centre, word.words, style, "centre", shown * 17)
        return max(top - box.y, 0)
