"""What is drawn over the figures: states, the damage announced, and words that rise.

In a fight, nothing is put on a cell next to the hero unless it is about that cell.
"""

from collections.abc import Container, Iterable, Sequence

from game.content.wording import say
from game.engine.campaign.game import CampaignGame
from game.engine.campaign.sites import Find
from game.engine.grid import square
from game.engine.overworld.commands import Wait
from game.engine.overworld.outcomes import outcomes_of
from game.engine.overworld.stats import harm_to
from game.engine.overworld.threats import suffered_by_hero
from game.engine.records import Cell
from game.ui.graphics.canvas import Canvas
from game.ui.graphics.fonts import width_of
from game.ui.graphics.geometry import Box, clamp
from game.ui.overworld.field.tags import HEIGHT, SPILL, omen_tag, paint_cell_tag, paint_omen_tag
from game.ui.overworld.hud import COUNT, MINOR, NUMBER, paint_condition
from game.ui.overworld.scene.actor_sprite import ActorSprite
from game.ui.overworld.scene.animator import WORD_SECONDS, Word
from game.ui.overworld.scene.telegraphs import turns_by_cell
from game.ui.overworld.scene.wild_scene import WildScene, height_of
from game.ui.widgets.frames import MIDDLE, frame

MARK, MARK_ART = 28, 26
UP, DOWN, LEFT, RIGHT = (0, -1), (0, 1), (-1, 0), (1, 0)
RISE = 26
COUNTED = 2  # steps from the hero, within which a cell says in how many turns it is struck
CLOSE_BEHIND = 3  # turns, within which it tells of a second blow too
BUBBLE_SPOTS = ((-4, -16), (22, 0), (-54, 0))  # over a head, or else beside it


def clear_of(box: Box, taken: Iterable[Box], down: bool = False) -> Box:
    """Raised, or lowered, as little as will keep it off all the others."""
    for other in sorted(taken, key=lambda other: other.y if down else -other.bottom):
        if box.overlap(other):
            box = box._replace(y=other.bottom + 1 if down else other.y - box.h - 1)
    return box


def announced_harm(scene: WildScene) -> int | None:
    """To the hero, from the soonest that is announced on the cell that the hero stands on."""
    animator = scene.animator
    telegraphs = [
        telegraph
        for telegraph in animator.telegraphs.values()
        if animator.hero.cell in telegraph.cells
    ]
    if not telegraphs:
        return None
    world, soonest = scene.world, min(telegraph.turns for telegraph in telegraphs)
    due = (
        world.rules.attacks[telegraph.attack]
        for telegraph in telegraphs
        if telegraph.turns == soonest
    )
    return sum(harm_to(world, heavy.damage) for heavy in due)


class Overhead:
    """Each thing takes its room in turn, and gives way to those that came before it."""

    def __init__(self, journey: CampaignGame, scene: WildScene) -> None:
        self.journey = journey
        self.scene = scene
        self.taken: list[Box] = []
        self.foreseen = ""  # the cost of an action that is pointed at and leaves the hero in place
        self.guards: Container[int] = ()
        self._lifts: dict[Word, float] = {}  # so that a word never sinks when another fades
        self._ways: dict[Word, Cell] = {}  # by which each leaves the cells next to the hero
        self._steps = Box(0, 0, 0, 0)  # those cells, in a fight

    def paint(self, canvas: Canvas, taken: Sequence[Box], panels: Sequence[Box]) -> None:
        scene, animator, self.taken = self.scene, self.scene.animator, [*taken]
        own = scene.camera.box_of(animator.hero.position(animator.now))
        self._steps = own.inset(-own.w) if scene.foe is not None else Box(0, 0, 0, 0)
        self._ways = {
            word: self._ways.get(word) or self._way(word, panels) for word in animator.words
        }
        for actor_sprite in animator.actor_sprites.values():
            if not actor_sprite.gone:
                if actor_sprite is not animator.hero and actor_sprite.id != scene.boss:
                    paint_condition(canvas, scene, actor_sprite)
                self._paint_marks(canvas, actor_sprite, panels)
        self._paint_peril(canvas)
        self._lifts = {word: self._paint_word(canvas, word, panels) for word in animator.words}
        self._paint_counts(canvas, panels)

    def _paint_counts(self, canvas: Canvas, panels: Sequence[Box]) -> None:
        animator = self.scene.animator
        for cell in square(animator.hero.cell, COUNTED):
            counts = sorted(
                {
                    telegraph.turns
                    for telegraph in animator.telegraphs.values()
                    if cell in telegraph.cells
                }
            )
            if not counts or counts[0] == 1 or cell == animator.hero.cell:  # its tag says when
                continue
            told = [count for count in counts[:2] if count <= counts[0] + CLOSE_BEHIND]
            words, box = ", ".join(map(str, told)), self.scene.camera.box_of(cell).inset(5)
            width = round(width_of(words, COUNT) / 2) * 2 + 6
            corners = (Box(round(x), round(box.y), width, 20) for x in (box.x, box.right - width))
            clear = (one for one in corners if not any(map(one.overlap, (*self.taken, *panels))))
            if room := next(clear, None):
                canvas.text(room.centre, words, COUNT, "centre")

    def _paint_peril(self, canvas: Canvas) -> None:
        """The hero's figure covers the stripes, so that one cell is framed and says its cost."""
        animator, harm = self.scene.animator, announced_harm(self.scene)
        if harm is None or animator.hero.gone:
            return
        cell = self.scene.camera.box_of(animator.hero.cell)
        turns = turns_by_cell(animator.telegraphs.values())[animator.hero.cell]
        for inset, ink in ((-5, "ink"), (-3, "blood3" if turns == 1 else "gold2"), (-1, "white")):
            frame(canvas, cell.inset(inset), ink)
        if turns == 1:  # fire and poison come in the same turn
            world = self.scene.world
            harm += max(suffered_by_hero(turn) for _, turn in outcomes_of(world, Wait(), []))
        key = "wilds.float.later" if turns > 1 else "float.damage"
        words = self.foreseen or say(key, amount=harm, count=turns)
        self.taken.append(paint_cell_tag(canvas, cell, words, COUNT, "white", warns=True))

    def _room_for(
        self, box: Box, panels: Sequence[Box], shunned: Sequence[Box] = (), down: bool = False
    ) -> Box:
        """What would go under a panel at the top is put below it."""
        placed = clear_of(box, [*self.taken, *shunned], down)
        if any(placed.overlap(panel) and panel.y < box.y < 300 for panel in panels):
            placed = clear_of(box, [*self.taken, *shunned, *panels], down=True)
        return placed

    def _paint_marks(
        self, canvas: Canvas, actor_sprite: ActorSprite, panels: Sequence[Box]
    ) -> None:
        """Over its head, or else within its own cell. A boss's tag is in its bar."""
        journey, scene, animator = self.journey, self.scene, self.scene.animator
        sign, until = animator.signs.get(actor_sprite.id, ("", 0))
        marks = [*[sign] * (animator.now < until), *actor_sprite.marks]
        marks += ["key"] * (actor_sprite.id in self.guards)
        telegraph, speaks = (
            animator.telegraphs.get(actor_sprite.id),
            actor_sprite.kind == "lamplighter",
        )
        if not (marks or telegraph or speaks):
            return
        cell = scene.camera.box_of(actor_sprite.position(animator.now))
        if any(panel.holds(cell.centre) for panel in panels):
            return
        if actor_sprite.id == scene.boss:
            span = cell.inset(SPILL if len(marks) < 3 else -SPILL)
            self._paint_marks_within(canvas, marks, span, cell.bottom - MARK_ART + 2)
            return
        tall = 28 if scene.services.settings.glyph_mode else height_of(actor_sprite.kind) + 4
        x, y = round(cell.centre[0]), round(cell.bottom - tall * scene.camera.units) - 12
        if self._would_hide_someone(actor_sprite, (x, y)):
            y = round(cell.bottom) - 22
        damage, width = (
            omen_tag(journey.world, telegraph.attack, telegraph.turns) if telegraph else ("", 0)
        )
        width, below = max(width, MARK * len(marks)), MARK_ART * bool(marks)
        height = below + HEIGHT * bool(telegraph)
        room = self._room_for(Box(x - width / 2, y + 12 - height, width, height), panels)
        if room.overlap(self._steps):
            self._paint_marks_within(canvas, marks, cell.inset(-SPILL), cell.y - SPILL)
            if telegraph:
                over_bar = cell.moved(0, -10)
                self.taken.append(paint_cell_tag(canvas, over_bar, damage, COUNT, warns=True))
        elif height:
            self.taken.append(room)
            for index, mark in enumerate(marks):
                left = x - MARK * len(marks) / 2 + MARK * index + 1
                canvas.sprite(f"mark_{mark}", (left, room.bottom - below), 2)
            if telegraph:
                paint_omen_tag(canvas, room._replace(h=HEIGHT), damage)
        if speaks:
            self._paint_bubble(canvas, actor_sprite, x, y)

    def _paint_marks_within(self, canvas: Canvas, marks: list[str], span: Box, top: float) -> None:
        """From corner to corner, so that the figure shows between them."""
        first, last = span.right - MARK_ART, span.x
        for index, mark in enumerate(marks):
            left = first + (last - first) * index / max(len(marks) - 1, 1)
            canvas.sprite(f"mark_{mark}", (round(left), round(top)), 2)
        if marks:
            left = last if len(marks) > 1 else first
            self.taken.append(Box(left, top, first + MARK_ART - left, MARK_ART))

    def _paint_bubble(self, canvas: Canvas, speaker: ActorSprite, x: int, y: int) -> None:
        site = self.journey.region.site_at(speaker.cell)
        if isinstance(site, Find) and not self.journey.has(site.id):
            sides = [Box(x + dx, y + dy, 32, 32) for dx, dy in BUBBLE_SPOTS]
            bubble = min(sides, key=lambda side: sum(map(side.overlap, self.taken)))
            bob = int(self.scene.animator.now * 2) % 2 * 2
            canvas.sprite("icon_talk", bubble.moved(0, bob).centre, 1, MIDDLE)

    def _would_hide_someone(self, actor_sprite: ActorSprite, point: tuple[int, int]) -> bool:
        cell, others = self.scene.camera.cell_at(point), self.scene.animator.actor_sprites.values()
        return any(
            one.cell == cell and one is not actor_sprite and not one.lurking for one in others
        )

    def _way(self, word: Word, panels: Sequence[Box]) -> Cell:
        """To the side that its cell is on. The hero's own keep away from a foe's, which rise."""
        (x, y), foe = (
            self.scene.animator.hero.cell,
            self.scene.world.creatures.get(self.scene.foe or 0),
        )
        across, down = word.cell[0] - x, word.cell[1] - y
        if across:
            return RIGHT if across > 0 else LEFT
        if down > 0:
            under = self._steps._replace(y=self._steps.bottom, h=2 * RISE)
            return RIGHT if any(map(under.overlap, panels)) else DOWN
        return RIGHT if down == 0 and foe and foe.cell == (x, y - 1) else UP

    def _off_the_steps(self, box: Box, way: Cell) -> Box:
        steps = self._steps
        return {
            UP: box._replace(y=round(steps.y) - box.h - 1),
            DOWN: box._replace(y=round(steps.bottom) + RISE + 1),
            LEFT: box._replace(x=round(steps.x) - box.w - 1, y=box.y + RISE),
            RIGHT: box._replace(x=round(steps.right) + 1, y=box.y + RISE),
        }[way]

    def _paint_word(self, canvas: Canvas, word: Word, panels: Sequence[Box]) -> float:
        """Returns how far it has been lifted out of the way."""
        animator, cell = self.scene.animator, self.scene.camera.box_of(word.cell)
        age, way = (animator.now - word.start) / WORD_SECONDS, self._ways[word]
        style = (MINOR if word.minor else NUMBER).coloured(word.colour)
        width, height = round(width_of(word.words, style) / 2) * 2 + 10, 20 if word.minor else 28
        box = Box(round(cell.centre[0]) - width / 2, round(cell.y - 8 - height / 2), width, height)
        moved = box._replace(y=box.y - RISE, h=height + RISE).overlap(self._steps) > 0
        box = self._off_the_steps(box, way) if moved else box
        top = box.y - round(RISE * (1 - (1 - age) ** 3))
        shunned = (
            self._steps if self._steps.w else self.scene.camera.box_of(animator.hero.cell).inset(8)
        )
        wanted = box._replace(y=top - self._lifts.get(word, 0))
        box = self._room_for(wanted, panels, [shunned], down=way == DOWN and shunned is self._steps)
        self.taken.append(box)
        shown = round(clamp((1 - age) * 3, 0, 1) * 15)
        if animator.telegraphs or word.colour == "white":  # no ink can be read on stripes
            canvas.fill(box, "void", shown * 14)
        canvas.text(box.centre, word.words, style, "centre", shown * 17)
        return max(top - box.y, 0)
