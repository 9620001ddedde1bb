"""The four regions and their roads, a chart of one of them, and travel between graces."""

from collections.abc import Iterable, Iterator
from functools import partial

from game.content.wording import line, name_of, say
from game.engine.campaign.commands import Travel
from game.engine.campaign.game import CampaignGame
from game.engine.campaign.goals import open_goals
from game.engine.campaign.legal_commands import why_illegal
from game.engine.campaign.sites import CatacombDoor, Region, Road, Shop, TowerDoor
from game.engine.grid import steps_between
from game.engine.records import Cell
from game.ui.campaign import region_maps
from game.ui.campaign.overlay import CampaignOverlay, site_name
from game.ui.campaign.realm_map import REALM, paint_realm
from game.ui.graphics.canvas import Canvas
from game.ui.graphics.fonts import Style, width_of
from game.ui.graphics.geometry import Box, Point, clamp
from game.ui.graphics.sprites import sprite_image
from game.ui.input.controls import key_label, keys_label
from game.ui.play.run import Run
from game.ui.screen import Overlay, Screen
from game.ui.widgets.buttons import BUTTON_HEIGHT, Hint, button, footer
from game.ui.widgets.frames import MIDDLE, frame, panel
from game.ui.widgets.hero import portrait
from game.ui.widgets.text import ASIDE, BODY, HEADING, NAME, VALUE, paragraph

GOALS = Box(24, REALM.bottom + 12, REALM.w, 648 - REALM.bottom)
SHEET = Box(484, 20, 772, 640)
ROOM = Box(SHEET.x + 14, 76, SHEET.w - 28, 508)
LABEL = Style(14, "white", "bold", edge="outline")
GOAL = BODY._replace(size=17, colour="text")
MOST_GOALS = 3
MARKER = 20  # how far one reaches from its cell
PADDING = 32  # round the name on a button, with the gap to the next


class WorldMapView(CampaignOverlay):
    opened_by = "map"

    def __init__(self, under: Screen, run: Run) -> None:
        super().__init__(under, run)
        game = self.game
        self.pictures = {
            region.id: region_maps.region_picture(self.services.content, game, region, ROOM[2:])
            for region in game.campaign.regions.values()
            if any(map(game.has, region.sites))
        }
        self.goals = open_goals(game)[:MOST_GOALS]
        self.turn_to(game.state.region)

    def turn_to(self, region: str) -> None:
        self.region = self.game.campaign.regions[region]
        self.graces = [site for site in self.game.graces if site in self.region.sites]
        self.spots.focus = self.game.state.grace if self.game.state.grace in self.graces else None
        self.landmarks = list(_landmarks(self.game, self.region))
        self._shown = 0  # the landmark that keys have asked the name of, counting from 1
        width, height = self.pictures[region].size
        self.box = Box(ROOM.centre[0] - width // 2, ROOM.centre[1] - height // 2, width, height)

    def turn_on(self, way: int = 1) -> None:
        known = list(self.pictures)
        self.turn_to(known[(known.index(self.region.id) + way) % len(known)])

    def name_next(self) -> None:
        self._shown = (self._shown + 1) % (len(self.landmarks) + 1)

    def handle(self, intent: str) -> bool:
        if intent == "other":
            self.name_next()
        elif intent in ("next", "up", "down"):
            self.turn_on(-1 if intent == "up" else 1)
        else:
            self._shown = 0
            return super().handle(intent)
        return True

    def travel(self, grace: str) -> None:
        """The hero arrives in the open, whatever menus this one was opened through."""
        if self.order(Travel(grace)):
            view = self.under
            while isinstance(view, Overlay):
                view = view.under
            self.window.show_view(view)

    def _why_no_travel(self) -> str:
        if self.game.indoors or self.game.state.world.death:
            return say("world.not_from_here")
        reason = why_illegal(self.game, Travel(self.game.state.grace))
        return say(f"refusal.{reason}") if reason else ""

    def paint(self, canvas: Canvas) -> None:
        with canvas.page():
            paint_realm(canvas, self.game, self.pictures, self.region.id, self.turn_to)
            self._paint_goals(canvas)
            panel(canvas, SHEET, lit=True)
            name, blurb = (say(f"region.{self.region.id}.{part}") for part in ("name", "blurb"))
            right = canvas.text((SHEET.x + 22, 50), name, HEADING._replace(size=24), room=250)
            canvas.text(
                (SHEET.right - 22, 51), blurb, ASIDE, "right", room=SHEET.right - right - 40
            )
            canvas.stretch(self.pictures[self.region.id].picture, self.box)
            frame(canvas, self.box.inset(-2), "earth2")
            self._paint_places(canvas)
            self._paint_travel(canvas)
            keys = [
                Hint(keys_label("left", "right"), say("world.choose")),
                Hint(key_label("confirm"), say("rest.travel")),
                Hint(key_label("other"), say("world.places"), self.name_next),
            ]
            if len(self.pictures) > 1:
                keys.append(Hint(key_label("next"), say("world.next"), self.turn_on))
            footer(canvas, keys, say("hint.close"), self.back)

    def _paint_goals(self, canvas: Canvas) -> None:
        panel(canvas, GOALS, say("world.goals"))
        for index, goal in enumerate(self.goals):
            y, words = GOALS.y + 84 + index * 50, line(f"goal.{goal.id}")
            canvas.sprite("icon_goal", (GOALS.x + 34, y), 1, MIDDLE)
            paragraph(canvas, (GOALS.x + 60, y), words, GOAL, GOALS.w - 76, height=46)

    def _spot(self, cell: Cell) -> Point:
        side = self.box.w / self.region.map.width
        return round(self.box.x + (cell[0] + 0.5) * side), round(
            self.box.y + (cell[1] + 0.5) * side
        )

    def _paint_places(self, canvas: Canvas) -> None:
        game, landmarks, named = self.game, self.landmarks, None
        for number, (sprite, cell, name) in enumerate(landmarks, 1):
            at, zoom = self._spot(cell), 1 if sprite_image(sprite).height <= 44 else 0.5
            canvas.glow(at, 30, strength=0.35)
            canvas.sprite(sprite, at, zoom, (0.5, 0.7))
            pointed = canvas.spots.add((sprite, cell), Box(*at, 0, 0).inset(-16), focusable=False)
            if pointed or (number == self._shown and not named):
                named = at, name
                canvas.sprite("brackets", (at[0], at[1] - 4), 1.5, MIDDLE)
        for goal in self.goals:
            if goal.site in self.region.sites:
                cell = self.region.sites[goal.site].cell
                (x, y), taken = self._spot(cell), [game.hero.cell, *(mark[1] for mark in landmarks)]
                lift = 34 * any(steps_between(cell, other) <= 2 for other in taken)
                canvas.sprite("icon_goal", (x, y - lift - int(self.age * 2) % 2 * 2), 1, MIDDLE)
        for grace in self.graces:
            at = self._spot(self.region.sites[grace].cell)
            canvas.glow(at, 34, strength=0.7)
            canvas.sprite("grace", at, 1, (0.5, 0.7))
            reach, go = Box(*at, 0, 0).inset(-18), partial(self.travel, grace)
            if canvas.spots.add(("grace", grace), reach, go, focusable=False):
                self.spots.focus = grace
            if self.spots.focus == grace:
                canvas.sprite("brackets", (at[0], at[1] - 4), 1.5, MIDDLE)
                named = named or (at, site_name(grace))
        if self.region.id == game.state.region:
            badge = (
                Box(*self._spot(game.hero.cell), 0, 0).inset(-13).moved(0, -int(self.age * 2) % 2)
            )
            canvas.fill(badge.inset(1), "ink")
            frame(canvas, badge, "bright")
            canvas.sprite(portrait(game.hero_class), badge.centre, 1, MIDDLE)
        if named:
            cells = [mark[1] for mark in landmarks]
            cells += [self.region.sites[grace].cell for grace in self.graces]
            cells += [game.hero.cell] * (self.region.id == game.state.region)
            plate = label_box(named[0], width_of(named[1], LABEL), map(self._spot, cells), self.box)
            canvas.fill(plate, "void", 225)
            canvas.text(plate.centre, named[1], LABEL, "centre")

    def _paint_travel(self, canvas: Canvas) -> None:
        why_not = self._why_no_travel() or ("" if self.graces else say("world.no_grace"))
        if why_not:
            canvas.text(
                (SHEET.centre[0], 620), why_not, VALUE.coloured("bad"), "centre", room=ROOM.w
            )
            return
        needs = [width_of(site_name(grace), NAME) for grace in self.graces]
        scale = min((ROOM.w - PADDING * len(needs)) / sum(needs), 1.3)
        pitches = [round(need * scale) + PADDING for need in needs]
        x = SHEET.centre[0] - sum(pitches) // 2
        for grace, pitch in zip(self.graces, pitches, strict=True):
            box = Box(x + 4, 596, pitch - 8, BUTTON_HEIGHT)
            button(canvas, box, site_name(grace), partial(self.travel, grace), name=grace)
            x += pitch


def label_box(at: Point, text_width: float, markers: Iterable[Point], within: Box) -> Box:
    """The nearest place by `at` that covers the fewest markers."""
    width, markers = round(text_width) + 16, list(markers)
    places = [
        Box(
            clamp(at[0] + across - width // 2, within.x, within.right - width),
            clamp(at[1] + down - 11, within.y, within.bottom - 22),
            width,
            22,
        )
        for far in (0, 14, 28)
        for across, down in (
            (0, 33 + far),
            (0, -39 - far),
            (width // 2 + 24 + far, 0),
            (-width // 2 - 24 - far, 0),
        )
    ]
    return min(places, key=lambda box: sum(map(box.inset(-MARKER).holds, markers)))


def _landmarks(game: CampaignGame, region: Region) -> Iterator[tuple[str, Cell, str]]:
    """The sprite, cell and name of all that anyone would tell a traveller of."""
    for thing in region.map.things:
        site = region.site_at(thing.cell)
        if isinstance(site, Shop | Road | CatacombDoor | TowerDoor):
            yield thing.kind, thing.cell, site_name(site.id, thing.kind)
        elif game.campaign.overworld.creatures[thing.kind].boss and not game.has(thing.kind):
            yield thing.kind, thing.cell, name_of(thing.kind)
    far, heap, cell = game.state.far_runes, None, None
    if region.id == game.state.region and (heap := game.state.world.lost_runes):
        cell = heap.cell
    elif far and far.region in (region.id, *region.sites):  # in the tower, they are at its door
        heap, door = far.heap, region.sites.get(far.region)
        cell = door.cell if door else heap.cell
    if heap and heap.value and cell:
        yield "dropped_runes", cell, say("world.lost_runes", runes=heap.value)
