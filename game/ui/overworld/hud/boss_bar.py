"""The bar at the top of the window with a boss's name, health and intent."""

from game.content.wording import Line, name_of, say
from game.ui.graphics.canvas import Canvas
from game.ui.graphics.geometry import Box
from game.ui.overworld.hud.damage_tags import COUNT, TAG_HEIGHT, paint_attack_tag, tag_width
from game.ui.overworld.hud.messages import top_room
from game.ui.overworld.intents import intent_of
from game.ui.overworld.scene.board import Board, Figure
from game.ui.widgets.frames import Trail, bar, gem, panel
from game.ui.widgets.text import BODY, NAME

TAG_ROOM, NAME_ROOM = 110, 250


class BossBar:
    """It also has the damage that the boss has announced, which over its head would hide a cell."""

    def __init__(self, board: Board) -> None:
        self._board, self._health = board, Trail(0)
        self._intent: Line = ()

    @property
    def boss(self) -> Figure | None:
        """This is the boss that is being fought, even if it is too far off to be on the board."""
        board, actor = self._board, self._board.boss or -1
        if actor not in board.figures and actor in board.world.creatures:
            return board.figure_of(board.world.creatures[actor])
        return board.figures.get(actor)

    def box(self, canvas: Canvas) -> Box:
        return top_room(canvas)._replace(h=86)

    def refresh(self) -> None:
        boss = self._board.known.boss
        self._intent = intent_of(self._board.world, boss) if boss else ()

    def update(self, seconds: float) -> None:
        if boss := self.boss:
            self._health.update(boss.hp / boss.max_hp, seconds)

    def paint(self, canvas: Canvas) -> None:
        if (boss := self.boss) is None:
            return
        box, name, style = self.box(canvas), name_of(boss.kind), NAME.coloured("gold")
        if boss.enraged:
            name, style = say("wilds.hud.enraged", name=name), NAME.coloured("bad")
        panel(canvas, box)
        left = min(max(box.w - TAG_ROOM - NAME_ROOM, 14), TAG_ROOM)
        room = box.w - left - TAG_ROOM
        canvas.text((box.x + left + room / 2, box.y + 19), name, style, "centre", room=room)
        if telegraph := self._board.telegraphs.get(boss.id):
            width = tag_width(telegraph)
            paint_attack_tag(
                canvas, Box(box.right - 18 - width, box.y + 9, width, TAG_HEIGHT), telegraph
            )
        gauge = Box(box.x + 18, box.y + 33, box.w - 36, 18)
        bar(canvas, gauge, self._health.share, "health", lost=self._health.lost)
        canvas.text((gauge.right - 6, gauge.centre[1]), f"{boss.hp:,}", COUNT, "right")
        if boss.species and boss.species.second_pattern and not boss.enraged:
            gem(canvas, (gauge.centre[0], gauge.bottom + 3))  # Its second phase begins here.
        at = box.centre[0], box.bottom - 18
        canvas.text(at, self._intent, BODY.coloured("text"), "centre", room=box.w - 28)
