"""Paints round the figures: health, status marks, skulls, pips and the words that rise.

Each label has a few places that it may take, and takes the first that covers no figure.
"""

from collections.abc import Container, Mapping, Sequence

from game.content.wording import say
from game.engine.campaign.game import CampaignGame
from game.engine.campaign.sites import Find, Site, Talk
from game.engine.campaign.talking import has_news
from game.engine.overworld.threats import turns_to_rise
from game.ui.graphics.canvas import Canvas
from game.ui.graphics.fonts import Style
from game.ui.graphics.geometry import Box, Point, clamp
from game.ui.graphics.sprites import sprite_image
from game.ui.overworld.carriers import Load
from game.ui.overworld.hud.damage_tags import COUNT, even_width
from game.ui.overworld.hud.health_bars import bar_box, paint_health
from game.ui.overworld.hud.pips import paint_pips
from game.ui.overworld.previews import Forecast
from game.ui.overworld.scene.board import WORD_SECONDS, Figure, Word
from game.ui.overworld.scene.figures import picture_box
from game.ui.overworld.scene.scene import Scene
from game.ui.widgets.frames import MIDDLE

NUMBER = Style(26, "text", "bold", edge="outline")
MINOR, LOSS = NUMBER._replace(size=17), NUMBER._replace(size=21, colour="white")
MARK, SKULL, BUBBLE, RISE = 26, 32, 32, 22  # These are sizes in layout units.
BRUSH = 0.12  # This share of a label may lie on the box round a figure, whose corners are empty.
COMING_ALPHA = 170  # The mark of a status that is only previewed has this alpha.
SCRATCH = 10  # An object gets no bar until it has lost one part in so many.


class Labels:
    """Places labels one at a time, so that each keeps off the earlier ones."""

    def __init__(self, scene: Scene) -> None:
        self.scene, self.board, self.camera = scene, scene.board, scene.camera
        self.taken: list[Box] = []
        self.guards: Container[int] = ()
        self.loads: Mapping[int, Load] = {}
        self._figures: list[Box] = []
        self._offsets: dict[Word, Point] = {}  # A word keeps its place while others come and go.

    def paint(
        self, canvas: Canvas, forecast: Forecast | None = None, taken: Sequence[Box] = ()
    ) -> None:
        board, outcome = self.board, self.board.outcome
        self.taken, self._figures = [*taken], self.scene.figure_boxes()
        blows = forecast.blows if forecast and self.scene.preview is None else {}
        figures = [one for one in board.figures.values() if not (one.gone or one.lurking)]
        bodies = self.camera.to_layout(picture_box(one, self._place_of(one)) for one in figures)
        losses = []
        for figure, body in zip(figures, bodies, strict=True):
            loss = outcome.losses[figure.id] or blows.get(figure.cell, 0)
            if figure.id == board.boss:  # Its bar is at the top of the window.
                self._paint_boss_loss(canvas, body, loss)
            elif (bar := self._paint_health(canvas, figure, body, loss)) and loss:
                losses.append((bar, loss))
        for bar, loss in losses:
            self._paint_loss(canvas, bar, loss)
        for figure, body in zip(figures, bodies, strict=True):
            self._paint_over_head(canvas, figure, body)
        self.taken += paint_pips(canvas, self.scene, [*self._figures, *self.taken])
        self._offsets = {word: self._paint_word(canvas, word) for word in board.words}

    def _place_of(self, figure: Figure) -> Point:
        """The labels of one that would be moved and hurt go with its ghost, if that stands free."""
        board, outcome = self.board, self.board.outcome
        is_hurt = figure.id in outcome.losses and figure is not board.hero
        cell = outcome.moves.get(figure.id)
        if cell and (is_hurt or figure.id in outcome.deaths) and board.world.is_empty(cell):
            return cell
        return figure.position(board.now)

    def _take(self, places: Sequence[Box]) -> Box:
        """Take the first place that is clear, or else the last."""
        others = [*self._figures, *self.taken]
        clear = (box for box in places if sum(map(box.overlap, others)) <= BRUSH * box.w * box.h)
        self.taken.append(next(clear, places[-1]))
        return self.taken[-1]

    def _paint_health(self, canvas: Canvas, figure: Figure, body: Box, loss: int) -> Box | None:
        """Only those that matter get a bar, and a pile gets its turns instead."""
        board, creature = self.board, self.board.world.creatures.get(figure.id)
        if figure.species is None or figure.species.harmless:
            return None
        foot, role = (body.centre[0], body.bottom + 4), figure.species.role
        is_current = creature is not None and creature.kind == figure.kind
        if creature and is_current and (turns := turns_to_rise(board.world, creature)):
            canvas.sprite("icon_wait", (foot[0] - 2, foot[1] + 2), 0.75, (1, 0.5))
            canvas.text((round(foot[0]), round(foot[1]) + 2), str(turns), COUNT)
            return None
        poise = board.outcome.poise.get(figure.id, figure.poise)
        is_changing = loss > 0 or poise != figure.poise
        if role in ("object", "decoy"):
            is_shown = (
                figure.max_hp > 1 and SCRATCH * (figure.max_hp - figure.hp + loss) > figure.max_hp
            )
        else:
            is_noted = figure.hp < figure.max_hp or figure.id == board.highlights.outlined
            follows = figure.id in board.fighters or (creature and creature.following)
            is_shown = any((is_changing, is_noted, follows, role, figure.champion))
        if not is_shown:
            return None
        loss = figure.hp if figure.id in board.outcome.deaths else loss
        room = bar_box(figure, foot, loss > 0, self._figures)
        self.taken.append(paint_health(canvas, figure, room, loss, poise))
        return self.taken[-1]

    def _paint_boss_loss(self, canvas: Canvas, body: Box, loss: int) -> None:
        if loss:
            words = say("float.damage", amount=loss)
            width = even_width(words, LOSS) + 4
            under = Box(body.centre[0] - width / 2, body.bottom + 2, width, 20)
            box = self._take([under, under._replace(y=body.centre[1])])
            canvas.text(box.centre, words, LOSS, "centre")

    def _paint_loss(self, canvas: Canvas, bar: Box, loss: int) -> None:
        """The number goes under its bar, or else beside it, or else small and on it."""
        words = say("float.damage", amount=loss)
        width, (x, y) = even_width(words, LOSS) + 4, bar.centre
        under = Box(x - width / 2, bar.bottom + 1, width, 20)
        sides = [Box(left, y - 10, width, 20) for left in (bar.right + 1, bar.x - width - 1)]
        # A number at another figure's feet would seem to be about that one.
        sides = [one for one in sides if not any(map(one.moved(0, -20).overlap, self._figures))]
        box = self._take([under, *sides, bar])
        if box is bar:
            self.taken.pop()
            canvas.fill(Box(x - width / 2 + 6, bar.y, width - 12, 14), "void", 220)
            canvas.text((x, bar.y + 7), words, COUNT, "centre")
        else:
            canvas.text(box.centre, words, LOSS, "centre")

    def _paint_over_head(self, canvas: Canvas, figure: Figure, body: Box) -> None:
        board, (sign, until), marks = self.board, figure.sign, [*figure.marks]
        if figure.id in board.outcome.deaths:
            box = self._take([*_places_round(body, SKULL, SKULL), _corner_of(body, SKULL)])
            canvas.sprite("board_skull", box.centre, 2, MIDDLE)
            return
        if board.now < until:
            marks.insert(0, sign)
        if figure.id in self.guards:
            marks.append("key")
        coming = [one for one in board.outcome.statuses.get(figure.id, ()) if one not in marks]
        if marks := [*marks, *dict.fromkeys(coming)]:
            self._paint_marks(canvas, marks, coming, body)
        if load := self.loads.get(figure.id):
            self._paint_load(canvas, load, body)
        if figure.look.speaks:
            self._paint_bubble(canvas, figure, body)

    def _paint_marks(self, canvas: Canvas, marks: list[str], coming: list[str], body: Box) -> None:
        """They stand in a row or a column. In a crowd they are small, at the figure's shoulder."""
        length = MARK * len(marks)
        row, column = _places_round(body, length, MARK)[0], _places_round(body, MARK, length)[1:]
        box = self._take([row, *column, _corner_of(body, MARK / 2)._replace(h=length / 2)])
        side = min(box.w, box.h)
        for index, mark in enumerate(marks):
            look, alpha = self.board.known.looks.status(mark), 255
            if mark in coming:
                alpha = COMING_ALPHA
            dx, dy = (index * side, 0) if box is row else (0, index * side)
            at = round(box.x + dx), round(box.y + dy)
            canvas.sprite(look.mark, at, 2 * side / MARK, tint=look.tint, alpha=alpha)

    def _paint_load(self, canvas: Canvas, load: Load, body: Box) -> None:
        """Show what a foe holds for the hero, and beside it the turns that a thief has left."""
        count = str(load.turns) if load.is_running else ""
        width = BUBBLE + (even_width(count, LOSS) + 4 if count else 0)
        box = self._take(_places_round(body, width, BUBBLE))
        at = box.x + BUBBLE / 2, box.centre[1]
        canvas.glow(at, 26, "gold1" if load.role == "thief" else "blood3", 0.7)
        canvas.sprite(load.icon, at, max(BUBBLE // sprite_image(load.icon).width, 1), MIDDLE)
        canvas.text((box.x + BUBBLE + 2, at[1]), count, LOSS)

    def _paint_bubble(self, canvas: Canvas, speaker: Figure, body: Box) -> None:
        game, site = self.board.known.campaign, self.board.known.site_at(speaker.cell)
        if game and site and _has_something_to_say(game, site):
            bubble = self._take(_places_round(body, BUBBLE, BUBBLE))
            bob = 0 if self.scene.settings.reduced_motion else int(self.board.now * 2) % 2 * 2
            canvas.sprite("icon_talk", bubble.moved(0, -bob).centre, 1, MIDDLE)

    def _paint_word(self, canvas: Canvas, word: Word) -> Point:
        """Paint a word, and return how far from its cell it has been put."""
        age, cell = (self.board.now - word.start) / WORD_SECONDS, self.camera.box_of(word.cell)
        style, height = (MINOR, 20) if word.minor else (NUMBER, 26)
        icon = sprite_image(word.icon).width if word.icon else 0
        zoom = 2 if icon < height / 2 else 1
        lead = icon * zoom + 4 if icon else 0
        width, height = even_width(word.text, style) + 6 + lead, max(height, icon)
        if word in self._offsets:
            box = Box(cell.x, cell.y, width, height).moved(*self._offsets[word])
            self.taken.append(box)
        else:
            box = self._room_for_word(cell, width, height)
        sunk = 0 if self.scene.settings.reduced_motion else round(RISE * (1 - age) ** 5)
        x, y = round(box.x), round(box.centre[1]) + sunk
        alpha = round(clamp((1 - age) * 3, 0, 1) * 15) * 17
        if word.icon:
            canvas.sprite(word.icon, (x, y), zoom, (0, 0.5), alpha=alpha)
        canvas.text((x + lead + 3, y), word.text, style.coloured(word.colour), alpha=alpha)
        return box.x - cell.x, box.y - cell.y

    def _room_for_word(self, cell: Box, width: int, height: int) -> Box:
        """Find the nearest place round a cell that has no label on it, and no figure if it can."""
        above, *sides = _places_round(cell.moved(0, -6), width, height)
        places = [above, *sides, *(side.moved(0, height + 1) for side in sides)]
        places += [above.moved(0, -rows * height / 2) for rows in range(1, 20)]
        others = [*self.taken, *self.scene.panels]
        free = [box for box in places if not any(map(box.overlap, others))] or [above]
        return self._take([*free[:7], free[0]])


def _places_round(body: Box, width: float, height: float) -> list[Box]:
    """List the places over a figure's head, and to its right and its left."""
    over = Box(body.centre[0] - width / 2, body.y - height - 1, width, height)
    return [over, *(Box(x, body.y, width, height) for x in (body.right, body.x - width))]


def _corner_of(body: Box, side: float) -> Box:
    return Box(body.right - side * 0.6, body.y - side * 0.3, side, side)


def _has_something_to_say(game: CampaignGame, site: Site) -> bool:
    if isinstance(site, Talk):
        return not game.has(site.id) and has_news(game, site)
    return isinstance(site, Find) and not game.has(site.id)
