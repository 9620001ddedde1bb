"""The opening of a run that is won by a boss: its lands in order, and who waits at the end."""

from collections import Counter

from game.content.wording import Line, line, name_of, say, say_or
from game.engine.campaign.game import CampaignGame
from game.engine.campaign.regions import regions_in_order
from game.engine.campaign.sites import Region
from game.engine.campaign.state import ExpeditionSetup
from game.ui.campaign.overlay import CampaignOverlay, region_name
from game.ui.graphics.canvas import Canvas
from game.ui.graphics.geometry import Box, Point
from game.ui.graphics.sprites import sprite_image
from game.ui.play.run import Run
from game.ui.screen import Screen
from game.ui.widgets.buttons import BUTTON_HEIGHT, button
from game.ui.widgets.campaign_wording import own
from game.ui.widgets.frames import MIDDLE, SLOT, divider, idle_sprite, panel_art, slot
from game.ui.widgets.text import ASIDE, BODY, HEADING, PAGE_TITLE, SMALL, paragraph

CARDS, CARD_GAP = Box(64, 214, 1152, 340), 32
FOES_SHOWN = 3


class RouteOpeningView(CampaignOverlay):
    """Shows a card for each land, and one for the last boss. Any key or click begins the run."""

    repeats = False

    def __init__(self, under: Screen, run: Run) -> None:
        super().__init__(under, run)
        self.lands = regions_in_order(self.game)
        self.boss = self.game.tuning.won_by[-1]

    def handle(self, intent: str) -> bool:
        self.back()
        return True

    def click_scene(self, point: Point, button: int) -> None:
        self.back()

    def paint(self, canvas: Canvas) -> None:
        pitch = (CARDS.w + CARD_GAP) // (len(self.lands) + 1)
        card = CARDS._replace(w=pitch - CARD_GAP)
        with canvas.page():
            canvas.text(
                (640, 76), say("route.heading"), PAGE_TITLE._replace(size=46), "centre", room=1100
            )
            divider(canvas, (640, 114), 520, set_gem=True)
            style = BODY._replace(size=19, colour="text")
            paragraph(canvas, (640, 148), line("route.story"), style, 860, "centre", height=56)
            for number, land in enumerate(self.lands, 1):
                self._paint_land(canvas, card, land, number)
                canvas.sprite("compass_0", (card.right + CARD_GAP / 2, card.centre[1]), 2, MIDDLE)
                card = card.moved(pitch, 0)
            self._paint_boss(canvas, card)
            canvas.text((640, 590), self._stakes(), style._replace(size=17), "centre", room=1150)
            box = Box(510, 630, 260, BUTTON_HEIGHT)
            button(canvas, box, say("route.begin"), self.back, "confirm", primary=True)

    def _paint_land(self, canvas: Canvas, box: Box, land: Region, number: int) -> None:
        x = box.centre[0]
        panel_art(canvas, box)
        canvas.glow((x, box.y + 124), 110, "gold1", 0.2)
        met = Counter(foe for mark in land.landmarks.values() for foe in mark.foes)
        foes = [kind for kind, _ in met.most_common(FOES_SHOWN)]
        for index, kind in enumerate(foes):
            at = x + (index - (len(foes) - 1) / 2) * 72, box.y + (104 if index % 2 else 136)
            zoom = max(80 // max(sprite_image(kind).size), 1)
            canvas.sprite(idle_sprite(kind, self.age + index / 5), at, zoom, MIDDLE)
        blurb = say_or(own(self.game, f"region.{land.id}.blurb"))
        _paint_words(canvas, box, say("route.land", number=number), region_name(land.id), blurb)

    def _paint_boss(self, canvas: Canvas, box: Box) -> None:
        at = box.centre[0], box.y + 120
        panel_art(canvas, box, lit=True)
        canvas.glow(at, 110, "blood2", 0.45)
        zoom = max(144 // max(sprite_image(self.boss).size), 1)
        canvas.sprite(idle_sprite(self.boss, self.age), at, zoom, MIDDLE)
        title = say_or(own(self.game, f"boss.{self.boss}.title"))
        _paint_words(canvas, box, say("route.last"), name_of(self.boss), title)

    def _stakes(self) -> Line:
        setup, embers = self.game.setup, self.game.state.embers
        if isinstance(setup, ExpeditionSetup) and setup.haunt:
            haunt = setup.haunt
            return line("route.haunt", champion=name_of(haunt.champion), name=name_of(haunt.kind))
        if self.game.tuning.embers is None:
            return ()
        return line("route.embers", count=embers)


def paint_bosses(canvas: Canvas, game: CampaignGame, top_centre: Point) -> None:
    """Paint each land's boss, with a skull on those that have fallen."""
    bosses, (x, y) = [fog.boss for land in regions_in_order(game) for fog in land.fogs], top_centre
    if not bosses:
        return
    tally = say("route.felled", felled=sum(map(game.has, bosses)), all=len(bosses))
    canvas.text(top_centre, tally, SMALL, "centre", room=272)
    pitch = min(SLOT + 16, 216 // max(len(bosses) - 1, 1))
    for index, boss in enumerate(bosses):
        left, has_fallen = x + (index - (len(bosses) - 1) / 2) * pitch - SLOT / 2, game.has(boss)
        zoom = min((SLOT - 8) / max(sprite_image(boss).size), 2)
        slot(canvas, (left, y + 18), boss, lit=has_fallen, disabled=has_fallen, zoom=zoom)
        if has_fallen:
            canvas.sprite("icon_skull", (left + SLOT / 2, y + 18 + SLOT / 2), 2, MIDDLE)


def _paint_words(canvas: Canvas, box: Box, caption: str, name: str, remark: str) -> None:
    x, room = box.centre[0], box.w - 32
    canvas.text((x, box.y + 28), caption, SMALL.coloured("soft"), "centre", room=room)
    canvas.text((x, box.y + 216), name, HEADING._replace(size=22), "centre", room=room)
    divider(canvas, (x, box.y + 238), room)
    paragraph(canvas, (x, box.y + 262), remark, ASIDE.coloured("soft"), room, "centre", height=70)
