"""The screen of a land's map. It shows each site, the schedule of the collapse, and the run."""

from functools import cache, partial
from math import dist
from typing import Protocol, runtime_checkable

from game.content.wording import say
from game.engine.campaign.game import CampaignGame
from game.engine.overworld.collapse import turns_left
from game.engine.records import Cell
from game.ui.campaign.land_map import places
from game.ui.campaign.land_map.card import CARD, LEFT, WIDTH, champion_icon, fitted, paint_card
from game.ui.campaign.land_map.picture import bands_picture, label_cells, land_picture
from game.ui.campaign.land_map.places import Place
from game.ui.campaign.overlay import CampaignOverlay, region_name
from game.ui.campaign.world_map import WorldMapView
from game.ui.graphics.atlas import Picture
from game.ui.graphics.canvas import Canvas, cached_paint
from game.ui.graphics.fonts import Style, width_of
from game.ui.graphics.geometry import Box, Point, clamp
from game.ui.play.run import Run
from game.ui.screen import ARROWS, Screen
from game.ui.widgets.buttons import footer, hint_for, key_button
from game.ui.widgets.frames import MIDDLE, frame, panel, row_art
from game.ui.widgets.hero import portrait
from game.ui.widgets.text import ASIDE, HEADING, NAME, SMALL

SHEET, RUN = Box(24, 16, 704, 644), Box(740, 16, 516, 144)
ROOM = Box(36, 68, 680, 580)  # The land's picture is fitted into this.
LABEL, TURNS = Style(14, "white", "bold", edge="outline"), Style(14, "text", "bold")
SMALL_CAPITALS = Style(13, "dim", "title")
LABELLED = (-5, 3), (0, 3), (5, 3), (4, -1)  # A site's name and turns lie these cells from it.
MARKER = 20  # This is the radius of a site's marker.


@runtime_checkable
class WalkableView(Protocol):
    """What the map asks of the overworld's view, which is in a higher layer."""

    def follow(self, goal: str) -> None: ...

    def walk_along(self, steps: list[Cell]) -> None: ...


def map_for(under: Screen, run: Run) -> Screen:
    """Return the land's map where a region has landmarks, and the world's map elsewhere."""
    has_landmarks = isinstance(game := run.session.game, CampaignGame) and game.region.landmarks
    return LandMapView(under, run) if has_landmarks else WorldMapView(under, run)


class LandMapView(CampaignOverlay):
    """Shows a land, with a card for the place that is pointed at, or else the one last chosen."""

    opened_by = "map"

    def __init__(self, under: Screen, run: Run) -> None:
        super().__init__(under, run)
        game, region = self.game, self.game.region
        grounds = tuple(game.campaign.overworld.grounds.values())
        self.picture = land_picture(
            self.services.content, region.biome, region.map, grounds, ROOM[2:]
        )
        width, height = self.picture.size
        self.box = Box(ROOM.centre[0] - width // 2, ROOM.centre[1] - height // 2, width, height)
        self.sites = list(places.sites_of(game, run.recorder.story))
        self.bosses = list(places.bosses_of(game))
        self.minor = [*places.graces_of(game), *places.losses_of(game)]
        self.places = {one.id: one for one in (*self.sites, *self.minor, *self.bosses)}
        self.walk_to = cache(places.Walks(game.world).to)
        self.band_labels = self._place_band_labels()
        self.chosen = self.spots.focus = self._first_choice().id

    def _first_choice(self) -> Place:
        """Begin on the goal, or else on the nearest site that is still open."""
        open_sites = [
            one for one in self.sites if one.state == "open" and self._walk(one) is not None
        ]
        wanted = (one for one in open_sites if one.id == self.run.view_state.goal)
        gate = next(one for one in self.bosses if one.cell)
        nearest = min(open_sites, key=lambda one: len(self._walk(one) or ()), default=gate)
        return next(wanted, nearest)

    def _place_band_labels(self) -> dict[int, Cell]:
        collapse, marked = self.game.region.map.collapse, [self.game.hero.cell]
        for place in self.places.values():
            if place.cell:
                (x, y), is_named = place.cell, place.landmark or place.boss
                marked += [(x, y), *((x + dx, y + dy) for dx, dy in LABELLED if is_named)]
        return label_cells(collapse, self.game.state.world.fallen_bands, marked) if collapse else {}

    def _walk(self, place: Place) -> list[Cell] | None:
        return self.walk_to(place.cell) if place.cell and place.state != "lost" else None

    @property
    def shown(self) -> Place:
        return self.places.get(str(self.spots.focus)) or self.places[self.chosen]

    def update(self, seconds: float) -> None:
        if self.age > seconds:  # The first frame is busy enough.
            self.picture.paint_more(self.game.hero.cell)

    # These take input.

    def point(self, point: Point) -> None:
        if self.spots.hovered != self.spots.focus:
            self.spots.focus = self.chosen

    def handle(self, intent: str) -> bool:
        if intent == "confirm":
            self.set_out()
            return True
        is_handled = super().handle(intent)
        if intent in (*ARROWS, "next"):
            self.choose(self.shown)
        return is_handled

    def choose(self, place: Place) -> None:
        self.chosen = self.spots.focus = place.id

    def _can_follow(self, place: Place) -> bool:
        is_goal = place.state == "open" and bool(place.landmark or place.boss)
        return is_goal and self._can_walk(place)

    def _can_walk(self, place: Place) -> bool:
        is_free = isinstance(self.play_view, WalkableView) and not self.game.state.world.death
        return is_free and self._walk(place) is not None

    def follow(self) -> None:
        if self._can_follow(self.shown) and isinstance(view := self.play_view, WalkableView):
            view.follow(self.shown.id)

    def set_out(self) -> None:
        """Close every menu through which the map was opened, and walk until something happens."""
        place, view = self.shown, self.play_view
        if place.cell and self._can_walk(place) and isinstance(view, WalkableView):
            self.follow()
            self.window.show_view(view)
            view.walk_along(self._walk(place) or [])

    # These paint.

    def paint(self, canvas: Canvas) -> None:
        with canvas.page():
            place = self.shown
            self._paint_land(canvas)
            _paint_walk(canvas, tuple(map(self._point_of, self._walk(place) or ())))
            self._paint_markers(canvas)
            self._paint_run(canvas)
            paint_card(canvas, self.game, self.picture, place, self._walk(place))
            if place.cell:
                self._paint_buttons(canvas, place)
            keys = [hint_for("up down left right", "land.choose")]
            footer(canvas, keys, say("hint.close"), self.back)

    def _paint_land(self, canvas: Canvas) -> None:
        game, picture, fallen = self.game, self.picture, self.game.state.world.fallen_bands
        panel(canvas, SHEET)
        name = region_name(game.region.id)
        right = canvas.text((SHEET.x + 22, 44), name, HEADING._replace(size=24), room=250)
        picture.paint(canvas, self.box)
        if collapse := game.region.map.collapse:
            room = SHEET.right - right - 40
            canvas.text((SHEET.right - 22, 45), say("land.legend"), ASIDE, "right", room=room)
            draw = partial(bands_picture, picture.land, fallen, picture.size)
            canvas.stretch(Picture("land bands", draw, (picture, fallen)), self.box)
            for band, cell in self.band_labels.items():
                left = collapse.falls_on[band] - game.state.world.clock
                _paint_turns(canvas, self._point_of(cell), left, band == fallen)
        frame(canvas, self.box.inset(-2), "earth2")

    def _point_of(self, cell: Cell) -> Point:
        (x, y), side = cell, self.picture.side
        return round(self.box.x + (x + 0.5) * side), round(self.box.y + (y + 0.5) * side)

    def _paint_markers(self, canvas: Canvas) -> None:
        for place in (*self.sites, *self.bosses, *self.minor):
            if place.cell is None:
                continue
            x, y = at = self._point_of(place.cell)
            if place.boss:  # It is shown in its arena, clear of the grace before the gate.
                x, y = at = x, max(y - 2 * MARKER - 4, self.box.y + MARKER)
            is_major = bool(place.landmark or place.boss)
            if not is_major:
                x, y = at = self._clear_of_sites(at)
            box = Box(x, y, 0, 0).inset(-MARKER if is_major else -13)
            is_shown = canvas.spots.add(place.id, box, partial(self.choose, place))
            if is_major:
                self._paint_site(canvas, place, at, is_shown)
            else:
                canvas.glow(at, 30, "dusk3" if place.foes else "gold2", 0.8)
                canvas.sprite(fitted(place.icon, 32), at, 1, MIDDLE)
            if place.runes:
                canvas.text((x, y - 22), f"{place.runes:,}", LABEL.coloured("gold"), "centre")
                canvas.sprite("icon_rune_small", (x - 12, y + 10), 1, MIDDLE)
            if is_shown:
                canvas.sprite("brackets", at, 1.5 if is_major else 1, MIDDLE)
        self._paint_hero(canvas)

    def _clear_of_sites(self, at: Point) -> Point:
        """A nemesis often waits in a site, and is then shown beside its marker."""
        sites = (self._point_of(one.cell) for one in self.sites if one.cell)
        return next(((x - 2 * MARKER, y) for x, y in sites if dist((x, y), at) < 2.5 * MARKER), at)

    def _paint_site(self, canvas: Canvas, place: Place, at: Point, is_shown: bool) -> None:
        (x, y), is_open = at, place.state == "open"
        if is_shown:
            canvas.glow(at, 48, strength=0.6)
        tint = "plain" if is_open else "stone2"
        canvas.sprite("socket_round_lit" if is_shown else "socket_round", at, 1, MIDDLE, tint=tint)
        canvas.sprite(fitted(place.icon, 32), at, 1, MIDDLE, tint=tint)
        if place.state in ("done", "beaten"):
            canvas.sprite("map_done", (x + 13, y + 9), 1, MIDDLE)
        if is_open:
            for _, power in place.champions:
                canvas.sprite(champion_icon(power), (x - 17, y - 14), 1, MIDDLE)
        if is_open and place.id == self.run.view_state.goal:
            canvas.sprite("icon_goal", (x - 24, y + 6), 0.75, MIDDLE)
        left = turns_left(self.game.world, place.cell) if place.cell and is_open else None
        if left and (collapse := self.game.region.map.collapse):
            _paint_turns(canvas, (x + 36, y - 10), left, left <= collapse.warning, "gold")
        half = width_of(place.name, LABEL) / 2 + 4
        middle = clamp(x, self.box.x + half, self.box.right - half)
        style = LABEL.coloured("bright" if is_shown else "white" if is_open else "dim")
        canvas.text((middle, y + MARKER + 11), place.name, style, "centre", room=180)

    def _paint_hero(self, canvas: Canvas) -> None:
        x, y = self._point_of(self.game.hero.cell)
        y += 0 if self.services.settings.reduced_motion else int(self.age * 2) % 2
        badge = Box(x, y, 0, 0).inset(-13)
        canvas.glow((x, y), 34, "spirit1", 0.7)
        canvas.fill(badge.inset(1), "ink")
        frame(canvas, badge, "white")
        canvas.sprite(portrait(self.game.hero_class), (x, y), 1, MIDDLE)

    def _paint_run(self, canvas: Canvas) -> None:
        """Paint each land of the run with its boss, so that a build can be made for the last."""
        panel(canvas, RUN)
        pitch = (RUN.w - 16) // len(self.bosses)
        for index, boss in enumerate(self.bosses):
            box = Box(RUN.x + 8 + index * pitch, RUN.y + 8, pitch, RUN.h - 16).inset(2)
            # This land's boss takes the focus on the map, at its gate.
            name = ("run", boss.id) if boss.cell else boss.id
            canvas.spots.add(name, box, partial(self.choose, boss), focusable=not boss.cell)
            row_art(canvas, box, boss is self.shown)
            (x, _), is_last = box.centre, boss.boss in self.game.tuning.won_by
            is_beaten, room = boss.state == "beaten", box.w - 10
            if is_last:
                canvas.glow((x, box.y + 54), 60, "blood3", 0.5)
            tint = "stone2" if is_beaten else "plain"
            canvas.sprite(fitted(boss.icon, 62), (x, box.y + 54), 1, MIDDLE, tint=tint)
            if is_beaten:
                canvas.sprite("map_done", (x + 26, box.y + 72), 1, MIDDLE)
            if boss.cell:
                canvas.sprite(portrait(self.game.hero_class), (box.x + 18, box.y + 70), 1, MIDDLE)
            land = SMALL.coloured("bright" if boss.cell else "soft")
            canvas.text((x, box.y + 12), region_name(boss.region), land, "centre", room=room)
            canvas.text((x, box.y + 95), boss.name, NAME._replace(size=15), "centre", room=room)
            order = say("land.last") if is_last else say("land.number", number=index + 1)
            style = SMALL_CAPITALS.coloured("bad" if is_last else "soft")
            canvas.text((x, box.y + 113), order, style, "centre", room=room)

    def _paint_buttons(self, canvas: Canvas, place: Place) -> None:
        left = Box(LEFT, CARD.bottom - 60, WIDTH // 2 - 6, 44)
        set_out = self.set_out if self._can_walk(place) and self._walk(place) else None
        key_button(canvas, left, say("land.walk"), set_out, "confirm")
        is_followed = place.id == self.run.view_state.goal and place.state == "open"
        follow = self.follow if self._can_follow(place) and not is_followed else None
        label = say("land.followed" if is_followed else "land.follow")
        key_button(canvas, left.moved(WIDTH // 2 + 6, 0), label, follow, "other")


@cached_paint
def _paint_walk(canvas: Canvas, points: tuple[Point, ...]) -> None:
    for x, y in points:
        canvas.fill(Box(x - 3, y - 3, 6, 6), "void", 200)
        canvas.fill(Box(x - 2, y - 2, 4, 4), "bright")


@cached_paint
def _paint_turns(
    canvas: Canvas, at: Point, left: int, is_urgent: bool, colour: str = "soft"
) -> None:
    width = round(width_of(str(left), TURNS) / 2) * 2 + 12
    box = Box(at[0] - width // 2, at[1] - 10, width, 20)
    canvas.fill(box.inset(1), "blood1" if is_urgent else "void", 235)
    frame(canvas, box, "blood4" if is_urgent else "gold1" if colour == "gold" else "void")
    canvas.text(box.centre, str(left), TURNS.coloured("white" if is_urgent else colour), "centre")
