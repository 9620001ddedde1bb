"""The world map: an overview of all regions, a picture of one, and travel between its graces."""

from collections.abc import Iterable, Iterator
from functools import partial
from math import ceil, dist, sin, sqrt
from typing import NamedTuple

from game.content.content import Content
from game.content.wording import name_of, say, say_or
from game.engine.campaign.commands import Travel
from game.engine.campaign.discovery import has_met, has_seen, seen_of
from game.engine.campaign.game import CampaignGame
from game.engine.campaign.goals import open_goals
from game.engine.campaign.legal_commands import why_illegal
from game.engine.campaign.regions import is_present
from game.engine.campaign.sites import CatacombDoor, Fog, Region, Road, Shop, Talk, TowerDoor
from game.engine.grid import steps_between
from game.engine.records import Cell, Record
from game.ui.campaign.overlay import CampaignOverlay, goal_line, region_name, site_name
from game.ui.campaign.region_maps import camps_of, darkness, region_picture
from game.ui.graphics.canvas import Canvas, cached_paint
from game.ui.graphics.fonts import Style, width_of
from game.ui.graphics.geometry import Box, Point, clamp
from game.ui.graphics.sprites import sprite_image
from game.ui.play.run import Run
from game.ui.screen import Screen
from game.ui.widgets.buttons import BUTTON_HEIGHT, button, footer, hint_for
from game.ui.widgets.frames import MIDDLE, frame, panel
from game.ui.widgets.hero import portrait
from game.ui.widgets.lists import SIDE_STEPS, STEPS, Scroll, next_in
from game.ui.widgets.text import ASIDE, BODY, HEADING, NAME, VALUE, paragraph

OVERVIEW, GOALS, SHEET = Box(24, 20, 448, 400), Box(24, 432, 448, 228), Box(484, 20, 772, 640)
ROOM = Box(SHEET.x + 14, 76, SHEET.w - 28, 508)  # The region's picture is fitted into this.
LABEL, CAPTION = Style(14, "white", "bold", edge="outline"), NAME._replace(size=15, edge="outline")
GOAL = BODY._replace(size=17, colour="text")
MOST_GOALS, MOST_BUTTONS = 3, 5
DARKNESS_PIXELS = 4
MARKER_RADIUS, BUTTON_PADDING = 20, 32


class Position(Record, frozen=True):
    """Says where a region lies on the overview. It is an entry of journey/world_map.toml."""

    id: str
    at: Point
    crossroads: Point | None = None


class Marker(NamedTuple):
    """A sprite on a region's picture, with the name that it shows when it is pointed at."""

    sprite: str
    cell: Cell
    name: str


class WorldMapView(CampaignOverlay):
    """Shows one region at a time, as far as the hero has seen it, beside the overview."""

    opened_by = "map"

    def __init__(self, under: Screen, run: Run) -> None:
        super().__init__(under, run)
        game, content = self.game, self.services.content
        self.pictures = {  # Only the regions that the hero has been to have one.
            region.id: region_picture(content, game, region, ROOM[2:])
            for region in game.campaign.regions.values()
            if region.id == game.state.region or any(map(game.has, region.sites))
        }
        self.positions, self._scale = _lay_out(content, list(game.campaign.regions))
        self.goals = open_goals(game)[:MOST_GOALS]
        self.show_region(game.state.region)

    def show_region(self, region: str) -> None:
        self.region = self.game.campaign.regions[region]
        self.graces = [site for site in self.game.graces if site in self.region.sites]
        self.spots.focus = self.game.state.grace if self.game.state.grace in self.graces else None
        self.markers = list(_markers(self.game, self.region))
        self._named: Marker | None = None  # A key has asked for the name of this one.
        self._buttons = Scroll(MOST_BUTTONS)
        width, height = self.pictures[region].size
        self.box = Box(ROOM.centre[0] - width // 2, ROOM.centre[1] - height // 2, width, height)

    def next_region(self, step: int = 1) -> None:
        self.show_region(next_in(self.pictures, self.region.id, step))

    def name_next_marker(self) -> None:
        self._named = next_in([None, *self.markers], self._named)

    def handle(self, intent: str) -> bool:
        if intent == "other":
            self.name_next_marker()
        elif intent in ("next", "up", "down"):
            self.next_region(STEPS.get(intent, 1))
        elif intent in SIDE_STEPS and self.graces:
            self._named = None
            self.spots.focus = next_in(self.graces, self.spots.focus, SIDE_STEPS[intent])
            self.services.sound.play("ui_hover")
        else:
            return super().handle(intent)
        return True

    def travel(self, grace: str) -> None:
        """Close every menu through which the map was opened, so that the hero is seen to arrive."""
        if self.send(Travel(grace)):
            self.window.show_view(self.play_view)

    def _why_no_travel(self) -> str:
        if self.game.indoors or self.game.state.world.death:
            return say("world.not_from_here")
        if reason := why_illegal(self.game, Travel(self.game.state.grace)):
            return say(f"refusal.{reason}")
        return "" if self.graces else say("world.no_grace")

    def paint(self, canvas: Canvas) -> None:
        with canvas.page():
            panel(canvas, OVERVIEW)
            canvas.sprite("realm_sea", (OVERVIEW.x + 8, OVERVIEW.y + 8))
            self._paint_roads(canvas)
            for position in self.positions.values():
                self._paint_thumbnail(canvas, position.id, *position.at)
            panel(canvas, GOALS, say("world.goals"))
            self._paint_camp_tally(canvas)
            for index, goal in enumerate(self.goals):
                y, words = GOALS.y + 84 + index * 50, goal_line(self.game, goal.id)
                canvas.sprite("icon_goal", (GOALS.x + 34, y), 1, MIDDLE)
                paragraph(canvas, (GOALS.x + 60, y), words, GOAL, GOALS.w - 76, height=46)
            self._paint_region(canvas)
            self._paint_markers(canvas)
            self._paint_travel(canvas)
            keys = [hint_for("left right", "world.choose"), hint_for("confirm", "rest.travel")]
            keys.append(hint_for("other", "world.places", self.name_next_marker))
            if len(self.pictures) > 1:
                keys.append(hint_for("next", "world.next", self.next_region))
            footer(canvas, keys, say("hint.close"), self.back)

    def _paint_camp_tally(self, canvas: Canvas) -> None:
        if camps := camps_of(self.game, self.region):
            won = sum(state == "won" for _, state in camps)
            x, y = OVERVIEW.x + 26, OVERVIEW.bottom - 24
            canvas.sprite("map_camp_waiting", (x, y), 1, MIDDLE)
            words = say("world.camps", won=won, all=len(camps))
            canvas.text((x + 16, y + 2), words, LABEL, room=140)

    def _paint_roads(self, canvas: Canvas) -> None:
        """Paint each road once, from the one of its two regions that comes first in the data."""
        game, painted = self.game, set()
        for region, road in game.sites.values():
            if isinstance(road, Road) and road.id not in painted:
                painted.add(road.to)
                start, end = self.positions[region.id], self.positions[game.sites[road.to][0].id].at
                is_open = all(map(game.has, road.needs))
                _paint_road(canvas, start.crossroads or start.at, end, is_open)
                if not is_open:
                    between = ((start.at[0] + end[0]) / 2, (start.at[1] + end[1]) / 2 - 13)
                    canvas.sprite("map_road_shut", between, 1, MIDDLE)
        for position in self.positions.values():
            if position.crossroads:
                _paint_road(canvas, position.at, position.crossroads, True)

    def _paint_thumbnail(self, canvas: Canvas, region: str, x: float, y: float) -> None:
        scale, lit, colour = self._scale, region == self.region.id, "dim"
        if picture := self.pictures.get(region):
            box = Box(x - 68 * scale, y - 50 * scale, 136 * scale, 116 * scale)
            lit |= canvas.spots.add(region, box, partial(self.show_region, region), focusable=False)
            if lit:
                canvas.glow((x, y), 84 * scale, "gold2", 0.6)
            land, colour = self.game.campaign.regions[region].map, "bright" if lit else "text"
            zoom = min(2, 160 / land.width, 112 / land.height) * scale
            seen = seen_of(self.game, self.game.campaign.regions[region])
            canvas.sprite(picture.thumbnail(seen), (x, y), zoom, MIDDLE)
        else:
            canvas.sprite("realm_cloud", (x, y), 2 * scale, MIDDLE, flip=x > OVERVIEW.centre[0])
        room = 220 if scale == 1 and x == OVERVIEW.centre[0] else 140 * max(scale, 0.75)
        style = CAPTION.coloured(colour)
        canvas.text((x, y + 62 * scale), region_name(region), style, "centre", room=room)
        if region == self.game.state.region:
            self._paint_hero(canvas, (x, y))

    def _paint_hero(self, canvas: Canvas, at: Point) -> None:
        badge = Box(*at, 0, 0).inset(-13)
        canvas.fill(badge.inset(1), "ink")
        frame(canvas, badge, "bright")
        canvas.sprite(portrait(self.game.hero_class), at, 1, MIDDLE)

    def _paint_region(self, canvas: Canvas) -> None:
        panel(canvas, SHEET, lit=True)
        name, blurb = region_name(self.region.id), say_or(f"region.{self.region.id}.blurb")
        right = canvas.text((SHEET.x + 22, 50), name, HEADING._replace(size=24), room=250)
        canvas.text((SHEET.right - 22, 51), blurb, ASIDE, "right", room=SHEET.right - right - 40)
        canvas.stretch(self.pictures[self.region.id].picture, self.box)
        canvas.stretch(darkness(self.game, self.region, DARKNESS_PIXELS), self.box)
        frame(canvas, self.box.inset(-2), "earth2")

    def _point_of(self, cell: Cell) -> Point:
        side, (x, y) = self.box.w / self.region.map.width, cell
        return round(self.box.x + (x + 0.5) * side), round(self.box.y + (y + 0.5) * side)

    def _paint_markers(self, canvas: Canvas) -> None:
        """Paint the markers, goals, graces and hero, and then the name of one of them."""
        sites, hero, bob = self.region.sites, self.game.hero.cell, int(self.age * 2) % 2
        cells, named = [marker.cell for marker in self.markers], None
        for marker in self.markers:
            sprite, at = marker.sprite, self._point_of(marker.cell)
            canvas.glow(at, 30, strength=0.35)
            canvas.sprite(sprite, at, 1 if sprite_image(sprite).height <= 44 else 0.5, (0.5, 0.7))
            pointed = canvas.spots.add(marker, Box(*at, 0, 0).inset(-16), focusable=False)
            if pointed or (marker == self._named and not named):
                named = at, marker.name
                canvas.sprite("brackets", (at[0], at[1] - 4), 1.5, MIDDLE)
        goals = (sites[goal.site].cell for goal in self.goals if goal.site in sites)
        for cell in (cell for cell in goals if has_seen(self.game, self.region, cell)):
            x, y = self._point_of(cell)
            if any(steps_between(cell, other) <= 2 for other in (hero, *cells)):
                y -= 34
            canvas.sprite("icon_goal", (x, y - 2 * bob), 1, MIDDLE)
        for grace in self.graces:
            cells.append(sites[grace].cell)
            at, travel = self._point_of(sites[grace].cell), partial(self.travel, grace)
            canvas.glow(at, 34, strength=0.7)
            canvas.sprite("grace", at, 1, (0.5, 0.7))
            box = Box(*at, 0, 0).inset(-18)
            if canvas.spots.add(("grace", grace), box, travel, focusable=False):
                self.spots.focus = grace
            if self.spots.focus == grace:
                canvas.sprite("brackets", (at[0], at[1] - 4), 1.5, MIDDLE)
                named = named or (at, site_name(grace))
        if self.region.id == self.game.state.region:
            cells.append(hero)
            x, y = self._point_of(hero)
            self._paint_hero(canvas, (x, y + bob))
        if named:
            at, name = named
            box = label_box(at, width_of(name, LABEL), map(self._point_of, cells), self.box)
            canvas.fill(box, "void", 225)
            canvas.text(box.centre, name, LABEL, "centre")

    def _paint_travel(self, canvas: Canvas) -> None:
        """Paint a button for each grace. If there are too many, the row follows the focus."""
        if why_not := self._why_no_travel():
            style = VALUE.coloured("bad")
            canvas.text((SHEET.centre[0], 620), why_not, style, "centre", room=ROOM.w)
            return
        if isinstance(focus := self.spots.focus, str) and focus in self.graces:
            self._buttons.reveal(self.graces.index(focus))
        graces = [self.graces[index] for index in self._buttons.shown(len(self.graces))]
        widths = [width_of(site_name(grace), NAME) for grace in graces]
        scale = min((ROOM.w - BUTTON_PADDING * len(widths)) / sum(widths), 1.3)
        pitches = [round(width * scale) + BUTTON_PADDING for width in widths]
        x = SHEET.centre[0] - sum(pitches) // 2
        for grace, pitch in zip(graces, pitches, strict=True):
            box = Box(x + 4, 596, pitch - 8, BUTTON_HEIGHT)
            button(canvas, box, site_name(grace), partial(self.travel, grace), name=grace)
            x += pitch


def _lay_out(content: Content, regions: list[str]) -> tuple[dict[str, Position], float]:
    """Return where each region lies on the overview, and the scale of its thumbnail."""
    table = content.table("journey/world_map", Position)
    if all(region in table for region in regions):
        return {region: table[region] for region in regions}, 1
    side, positions = ceil(sqrt(len(regions))), {}
    for index, region in enumerate(regions):
        row, column = divmod(index, side)
        x, y = (column + 0.5) * (OVERVIEW.w - 16) / side, (row + 0.4) * (OVERVIEW.h - 16) / side
        positions[region] = Position(region, (OVERVIEW.x + 8 + x, OVERVIEW.y + 8 + y))
    return positions, min(2.5 / side, 1)


@cached_paint
def _paint_road(canvas: Canvas, start: Point, end: Point, is_open: bool) -> None:
    steps = max(round(dist(start, end) / 8), 1)
    for step in range(steps + 1):
        share, bend = step / steps, sin(step * 0.9) * 2
        x, y = (a + (b - a) * share + bend for a, b in zip(start, end, strict=True))
        dot = Box(x // 2 * 2 - 2, y // 2 * 2 - 2, 4, 4)
        canvas.fill(dot.inset(-1), "void", 160)
        canvas.fill(dot, "bone2" if is_open else "stone2")


def label_box(at: Point, text_width: float, markers: Iterable[Point], within: Box) -> Box:
    """Find the place nearest to `at` where a label covers the fewest markers."""
    width, markers, boxes = round(text_width) + 16, list(markers), []
    for gap in (0, 14, 28):
        aside = width // 2 + 24 + gap
        for right, down in ((0, 33 + gap), (0, -39 - gap), (aside, 0), (-aside, 0)):
            x = clamp(at[0] + right - width // 2, within.x, within.right - width)
            boxes.append(Box(x, clamp(at[1] + down - 11, within.y, within.bottom - 22), width, 22))
    return min(boxes, key=lambda box: sum(map(box.inset(-MARKER_RADIUS).holds, markers)))


def _markers(game: CampaignGame, region: Region) -> Iterator[Marker]:
    """Yield the merchants, people, ways, bosses and camps that are known, and the lost runes."""
    for thing in region.map.things:
        site, kind = region.site_at(thing.cell), thing.kind
        if not has_seen(game, region, thing.cell):
            continue
        is_boss = game.campaign.overworld.creatures[kind].boss
        if isinstance(site, Shop | Talk | Road | CatacombDoor | TowerDoor):
            if is_present(game, site):
                yield Marker(kind, thing.cell, site_name(site.id, kind))
        elif (isinstance(site, Fog) and not has_met(game, site.boss)) or (
            is_boss and has_met(game, kind) and not game.has(kind)
        ):
            yield Marker(kind, thing.cell, name_of(kind))
    for camp, state in camps_of(game, region):
        name = say_or(f"site.{camp.id}.name", say("world.camp.plain"))
        yield Marker(f"map_camp_{state}", camp.cell, say(f"world.camp.{state}", name=name))
    far, heap, cell = game.state.far_runes, None, None
    if region.id == game.state.region and (heap := game.state.world.lost_runes):
        cell = heap.cell
    elif far and far.region in (region.id, *region.sites):  # Runes in the tower show at its door.
        heap, door = far.heap, region.sites.get(far.region)
        cell = door.cell if door else heap.cell
    if heap and heap.value and cell:
        yield Marker("dropped_runes", cell, say("world.lost_runes", runes=heap.value))
