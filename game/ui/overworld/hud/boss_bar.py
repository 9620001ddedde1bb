"""The bar at the top of the window with a boss's name, health, poise and next intent."""

from game.content.wording import Line, name_of, say
from game.engine.effects.statuses import BARED
from game.ui.graphics.canvas import Canvas
from game.ui.graphics.fonts import width_of
from game.ui.graphics.geometry import Box
from game.ui.overworld.hud.messages import top_room
from game.ui.overworld.intents import intent_of
from game.ui.overworld.scene.board import Board, Figure
from game.ui.overworld.scene.camera import SIDE_PANELS
from game.ui.widgets.frames import Trail, bar, panel
from game.ui.widgets.text import BODY, NAME, VALUE

SMALL = BODY._replace(size=14)
SPOT = "boss_bar"
WIDEST = 680


class BossBar:
    """Call `refresh` whenever the world has changed."""

    def __init__(self, board: Board) -> None:
        self._board, self._health = board, Trail(0)
        self._intent: Line = ()
        self._is_wide = False

    @property
    def boss(self) -> Figure | None:
        """This is the boss that is being fought, even if it is too far off to be on the board."""
        board, actor = self._board, self._board.boss or -1
        if actor not in board.figures and actor in board.world.creatures:
            return board.figure_of(board.world.creatures[actor])
        return board.figures.get(actor)

    def box(self, canvas: Canvas) -> Box:
        box = top_room(canvas)._replace(y=0, h=80)
        width = min(canvas.width - 2 * (SIDE_PANELS + 6), WIDEST)
        if self._is_wide and width > box.w:
            return box._replace(x=(canvas.width - width) // 2, w=width)
        return box

    def refresh(self) -> None:
        boss = self._board.known.boss
        self._intent = intent_of(self._board.world, boss) if boss else ()

    def update(self, seconds: float, is_wide: bool) -> None:
        """It is wide while a fight has put the large panels away."""
        self._is_wide = is_wide
        if boss := self.boss:
            self._health.update(boss.hp / boss.max_hp, seconds)

    def paint(self, canvas: Canvas) -> None:
        if (boss := self.boss) is None:
            return
        box, name, style = self.box(canvas), name_of(boss.kind), NAME.coloured("gold")
        if boss.enraged:
            name, style = say("wilds.hud.enraged", name=name), NAME.coloured("bad")
        panel(canvas, box)
        canvas.spots.add(SPOT, box, focusable=False)
        gauge, y, most = Box(box.x + 16, 29, box.w - 32, 16), 16, f"/ {boss.max_hp:,}"
        canvas.text((gauge.x, y), name, style, room=gauge.w - 110)
        canvas.text((gauge.right, y), most, SMALL.coloured("dim"), "right")
        canvas.text((gauge.right - width_of(most, SMALL) - 5, y), f"{boss.hp:,}", VALUE, "right")
        bar(canvas, gauge, self._health.share, "health", lost=self._health.lost)
        if boss.species and boss.species.second_pattern and not boss.enraged:
            tick = Box(gauge.centre[0] - 1, gauge.y, 2, gauge.h)  # Its second phase begins here.
            canvas.fill(tick, "bone3")
        self._paint_poise(canvas, boss, Box(gauge.x, gauge.bottom + 4, gauge.w, 8))
        canvas.text((box.centre[0], 66), self._intent, SMALL, "centre", room=box.w - 28)

    def _paint_poise(self, canvas: Canvas, boss: Figure, row: Box) -> None:
        world = self._board.world
        creature = world.creatures.get(boss.id)
        if creature is None or not (most := world.max_poise(creature)):
            return
        label = SMALL._replace(size=12, colour="steel2")
        start = round(canvas.text((row.x, row.centre[1]), say("hud.poise"), label)) + 10
        left = most - creature.poise_lost
        colour = "stone1" if BARED in creature.statuses else "steel1"  # An open boss loses none.
        width = (row.right - start) / most
        for index in range(most):
            segment = Box(start + index * width, row.y, width, row.h)
            canvas.fill(segment, "void")
            canvas.fill(segment.inset(1), colour if index < left else "shade")
