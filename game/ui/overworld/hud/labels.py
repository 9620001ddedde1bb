"""Paints over the figures: health bars, status marks, announced damage and words that rise.

In a fight, nothing is put on a cell next to the hero unless it is about that cell.
"""

from collections.abc import Container, Iterable, Sequence

from game.engine.campaign.sites import Find
from game.engine.grid import square
from game.engine.overworld.threats import turns_to_rise
from game.engine.records import Cell
from game.ui.graphics.canvas import Canvas
from game.ui.graphics.fonts import Style
from game.ui.graphics.geometry import Box, clamp
from game.ui.overworld.hud import damage_tags as tags
from game.ui.overworld.hud.damage_tags import COUNT, OVERHANG, TAG_HEIGHT
from game.ui.overworld.previews import Forecast
from game.ui.overworld.scene.board import WORD_SECONDS, Figure, Word
from game.ui.overworld.scene.figures import size_of
from game.ui.overworld.scene.scene import Scene
from game.ui.widgets.frames import MIDDLE, bar

NUMBER = Style(26, "text", "bold", edge="outline")
MINOR = NUMBER._replace(size=17)
MARK_PITCH, MARK_SIZE, RISE = 28, 26, 26
UP, DOWN, LEFT, RIGHT = (0, -1), (0, 1), (-1, 0), (1, 0)
COUNTED = 2  # Within this many steps of the hero, a cell says in how many turns it is struck.
CLOSE_BEHIND = 3  # It tells of a second blow too, if that comes within this many turns.
BUBBLE_SPOTS = ((-4, -16), (22, 0), (-54, 0))  # A bubble goes over a head, or else beside it.


class Labels:
    """Each label takes its room in turn, and gives way to those that came before it."""

    def __init__(self, scene: Scene) -> None:
        self.scene, self.board, self.camera = scene, scene.board, scene.camera
        self.taken: list[Box] = []
        self.guards: Container[int] = ()
        self._lifts: dict[Word, float] = {}  # These keep a word from sinking when another fades.
        self._ways: dict[Word, Cell] = {}  # Each word leaves the hero's steps this way.
        self._steps = Box(0, 0, 0, 0)  # These are the cells next to the hero, in a fight.

    def paint(
        self, canvas: Canvas, forecast: Forecast | None = None, taken: Sequence[Box] = ()
    ) -> None:
        board, self.taken = self.board, [*taken]
        own = self.camera.box_of(board.hero.position(board.now))
        self._steps = own.inset(-own.w) if board.foe is not None else Box(0, 0, 0, 0)
        self._ways = {word: self._ways.get(word) or self._way(word) for word in board.words}
        if forecast:
            self.taken += tags.paint_forecast(canvas, self.scene, forecast)
        for figure in board.figures.values():
            if not (figure.gone or figure.lurking):
                self._paint_health(canvas, figure)
                self._paint_marks(canvas, figure)
        self.taken += tags.paint_hero_danger(canvas, self.scene, forecast)
        self._lifts = {word: self._paint_word(canvas, word) for word in board.words}
        for cell in square(board.hero.cell, COUNTED) if board.telegraphs else ():
            self._paint_count(canvas, cell)

    def _paint_health(self, canvas: Canvas, figure: Figure) -> None:
        """Only the wounded, the following and the outlined get a bar. A pile gets its turns."""
        board, creature = self.board, self.board.world.creatures.get(figure.id)
        if creature is None or figure.id == board.boss or board.world.species(creature).harmless:
            return
        turns = turns_to_rise(board.world, creature) if creature.kind == figure.kind else None
        is_noted = figure.hp < figure.max_hp or figure.id == board.highlights.outlined
        if turns is None and not (is_noted or creature.following):
            return
        cell = self.camera.box_of(figure.position(board.now))
        x, y = round(cell.centre[0]), round(cell.bottom)
        if turns is None:
            bar(canvas, Box(x - 20, y - 8, 40, 8), figure.hp / figure.max_hp)
        else:
            canvas.sprite("icon_wait", (x - 2, y - cell.h * 0.7), 0.75, (1, 0.5))
            canvas.text((x, y - round(cell.h * 0.7)), str(turns), COUNT)

    def _paint_count(self, canvas: Canvas, cell: Cell) -> None:
        counts = sorted({telegraph.turns for telegraph in self.board.telegraphs_on(cell)})
        if (
            not counts or counts[0] == 1 or cell == self.board.hero.cell
        ):  # The hero's tag says when.
            return
        words = ", ".join(str(count) for count in counts[:2] if count <= counts[0] + CLOSE_BEHIND)
        box, width = self.camera.box_of(cell).inset(5), tags.even_width(words, COUNT) + 6
        for x in (box.x, box.right - width):
            corner = Box(round(x), round(box.y), width, 20)
            if not any(map(corner.overlap, (*self.taken, *self.camera.panels))):
                canvas.text(corner.centre, words, COUNT, "centre")
                return

    def _paint_marks(self, canvas: Canvas, figure: Figure) -> None:
        """They go over its head, or else within its own cell. A boss's tag is in its bar."""
        board, (sign, until), marks = self.board, figure.sign, [*figure.marks]
        if board.now < until:
            marks.insert(0, sign)
        if figure.id in self.guards:
            marks.append("key")
        telegraph = board.telegraphs.get(figure.id)
        if not (marks or telegraph or figure.look.speaks):
            return
        cell = self.camera.box_of(figure.position(board.now))
        if any(panel.holds(cell.centre) for panel in self.camera.panels):
            return
        if figure.id == board.boss:
            span = cell.inset(OVERHANG if len(marks) < 3 else -OVERHANG)
            self._paint_marks_within(canvas, marks, span, cell.bottom - MARK_SIZE + 2)
            return
        x, y = self._over_head(figure, cell)
        width = max(tags.tag_width(telegraph) if telegraph else 0, MARK_PITCH * len(marks))
        height = (MARK_SIZE if marks else 0) + (TAG_HEIGHT if telegraph else 0)
        room = self._room_for(Box(x - width / 2, y + 12 - height, width, height))
        if room.overlap(self._steps):
            self._paint_marks_within(canvas, marks, cell.inset(-OVERHANG), cell.y - OVERHANG)
            if telegraph:
                words, over_bar = tags.attack_words(telegraph), cell.moved(0, -10)
                self.taken.append(tags.paint_cell_tag(canvas, over_bar, words, COUNT, warns=True))
        elif height:
            self.taken.append(room)
            for index, mark in enumerate(marks):
                left = x + MARK_PITCH * (index - len(marks) / 2) + 1
                self._paint_mark(canvas, mark, left, room.bottom - MARK_SIZE)
            if telegraph:
                tags.paint_attack_tag(canvas, room._replace(h=TAG_HEIGHT), telegraph)
        if figure.look.speaks:
            self._paint_bubble(canvas, figure, x, y)

    def _over_head(self, figure: Figure, cell: Box) -> tuple[int, int]:
        """Give the point over a figure's head, or one at its feet if that would hide somebody."""
        is_glyph = self.scene.settings.glyph_mode
        tall = (
            28
            if is_glyph
            else size_of(figure.kind if figure.species else f"{figure.kind}_bare")[1] + 4
        )
        x, y = round(cell.centre[0]), round(cell.bottom - tall * self.camera.units) - 12
        others = (one for one in self.board.figures.values() if one is not figure)
        under = self.camera.cell_at((x, y))
        if any(one.cell == under and not one.lurking for one in others):
            y = round(cell.bottom) - 22
        return x, y

    def _paint_marks_within(self, canvas: Canvas, marks: list[str], span: Box, top: float) -> None:
        """They spread from corner to corner, so that the figure shows between them."""
        first, last = span.right - MARK_SIZE, span.x
        for index, mark in enumerate(marks):
            left = first + (last - first) * index / max(len(marks) - 1, 1)
            self._paint_mark(canvas, mark, round(left), round(top))
        if marks:
            left = last if len(marks) > 1 else first
            self.taken.append(Box(left, top, first + MARK_SIZE - left, MARK_SIZE))

    def _paint_mark(self, canvas: Canvas, mark: str, x: float, y: float) -> None:
        look = self.board.known.looks.status(mark)
        canvas.sprite(look.mark, (x, y), 2, tint=look.tint)

    def _paint_bubble(self, canvas: Canvas, speaker: Figure, x: int, y: int) -> None:
        game, site = self.board.known.campaign, self.board.known.site_at(speaker.cell)
        if game and isinstance(site, Find) and not game.has(site.id):
            spots = [Box(x + dx, y + dy, 32, 32) for dx, dy in BUBBLE_SPOTS]
            bubble = min(spots, key=lambda spot: sum(map(spot.overlap, self.taken)))
            bob = int(self.board.now * 2) % 2 * 2
            canvas.sprite("icon_talk", bubble.moved(0, bob).centre, 1, MIDDLE)

    def _way(self, word: Word) -> Cell:
        """A word leaves to the side that its cell is on. The hero's keep away from a foe's."""
        (x, y), foe = self.board.hero.cell, self.board.world.creatures.get(self.board.foe or -1)
        across, down = word.cell[0] - x, word.cell[1] - y
        if across:
            return RIGHT if across > 0 else LEFT
        if down > 0:
            under = self._steps._replace(y=self._steps.bottom, h=2 * RISE)
            return RIGHT if any(map(under.overlap, self.camera.panels)) else DOWN
        return RIGHT if down == 0 and foe and foe.cell == (x, y - 1) else UP

    def _paint_word(self, canvas: Canvas, word: Word) -> float:
        """Paint a word, and return how far it has been lifted out of the way."""
        board, steps, way = self.board, self._steps, self._ways[word]
        age, cell = (board.now - word.start) / WORD_SECONDS, self.camera.box_of(word.cell)
        style, height = (MINOR, 20) if word.minor else (NUMBER, 28)
        width = tags.even_width(word.text, style) + 10
        box = Box(round(cell.centre[0]) - width / 2, round(cell.y - 8 - height / 2), width, height)
        if box._replace(y=box.y - RISE, h=height + RISE).overlap(steps):
            box = {
                UP: box._replace(y=round(steps.y) - box.h - 1),
                DOWN: box._replace(y=round(steps.bottom) + RISE + 1),
                LEFT: box._replace(x=round(steps.x) - box.w - 1, y=box.y + RISE),
                RIGHT: box._replace(x=round(steps.right) + 1, y=box.y + RISE),
            }[way]
        top = box.y - round(RISE * (1 - (1 - age) ** 3))
        avoided = steps if steps.w else self.camera.box_of(board.hero.cell).inset(8)
        wanted = box._replace(y=top - self._lifts.get(word, 0))
        box = self._room_for(wanted, [avoided], down=way == DOWN and avoided is steps)
        self.taken.append(box)
        shown = round(clamp((1 - age) * 3, 0, 1) * 15)
        if board.telegraphs or word.colour == "white":  # No colour can be read on stripes.
            canvas.fill(box, "void", shown * 14)
        canvas.text(box.centre, word.text, style.coloured(word.colour), "centre", shown * 17)
        return max(top - box.y, 0)

    def _room_for(self, box: Box, avoided: Sequence[Box] = (), down: bool = False) -> Box:
        """A label that would go under a panel at the top is put below that panel."""
        placed, panels = _clear_of(box, [*self.taken, *avoided], down), self.camera.panels
        if any(placed.overlap(panel) and panel.y < box.y < 300 for panel in panels):
            return _clear_of(box, [*self.taken, *avoided, *panels], down=True)
        return placed


def _clear_of(box: Box, others: Iterable[Box], down: bool) -> Box:
    """Raise or lower a box as little as will keep it off all the others."""
    for other in sorted(others, key=lambda other: other.y if down else -other.bottom):
        if box.overlap(other):
            box = box._replace(y=other.bottom + 1 if down else other.y - box.h - 1)
    return box
