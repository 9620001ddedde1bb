"""The whole realm in small: each region where it lies, and the roads between them."""

from collections.abc import Callable
from functools import partial
from math import dist, sin

from game.content.wording import say
from game.engine.campaign.game import CampaignGame
from game.engine.campaign.sites import Road
from game.ui.campaign.region_maps import RegionPicture
from game.ui.graphics.canvas import Canvas, cached_paint
from game.ui.graphics.geometry import Box, Point
from game.ui.widgets.frames import MIDDLE, frame, panel
from game.ui.widgets.hero import portrait
from game.ui.widgets.text import NAME

REALM = Box(24, 20, 448, 400)
CROSSROADS = (248, 222)
PLACES: dict[str, Point] = {
    "limgrave": (248, 322),
    "sallowmere": (106, 196),
    "cinderfell": (390, 196),
    "pale_reach": (248, 88),
}
CAPTION = NAME._replace(size=15, edge="outline")


def paint_realm(
    canvas: Canvas,
    game: CampaignGame,
    charts: dict[str, RegionPicture],
    shown: str,
    turn_to: Callable[[str], None],
) -> None:
    """`charts` holds the regions that the hero has been to."""
    panel(canvas, REALM)
    canvas.sprite("realm_sea", (REALM.x + 8, REALM.y + 8))
    first = game.campaign.regions[game.tuning.first_region]
    _paint_road(canvas, PLACES[first.id], CROSSROADS, True)
    for road in first.sites.values():
        if isinstance(road, Road):
            end = PLACES[game.sites[road.to][0].id]
            _paint_road(canvas, CROSSROADS, end, all(map(game.has, road.needs)))
    for region, (x, y) in PLACES.items():
        name, lit = say(f"region.{region}.name"), region == shown
        if chart := charts.get(region):
            box = Box(x - 68, y - 50, 136, 116)
            lit |= canvas.spots.add(region, box, partial(turn_to, region), focusable=False)
            if lit:
                canvas.glow((x, y), 84, "gold2", 0.6)
            canvas.sprite(chart.vignette, (x, y), 2, MIDDLE)
        else:
            canvas.sprite("realm_cloud", (x, y), 2, MIDDLE, flip=x > CROSSROADS[0])
        ink = "bright" if lit else "text" if chart else "dim"
        canvas.text(
            (x, y + 62),
            name,
            CAPTION.coloured(ink),
            "centre",
            room=140 if x != CROSSROADS[0] else 220,
        )
        if region == game.state.region:
            badge = Box(x - 13, y - 13, 26, 26)
            canvas.fill(badge.inset(1), "ink")
            frame(canvas, badge, "bright")
            canvas.sprite(portrait(game.hero_class), badge.centre, 1, MIDDLE)


@cached_paint
def _paint_road(canvas: Canvas, start: Point, end: Point, is_open: bool) -> None:
    """A closed one is barred."""
    steps = round(dist(start, end) / 8)
    for step in range(steps + 1):
        x, y = (
            a + (b - a) * step / steps + sin(step * 0.9) * 2
            for a, b in zip(start, end, strict=True)
        )
        dot = Box(x // 2 * 2 - 2, y // 2 * 2 - 2, 4, 4)
        canvas.fill(dot.inset(-1), "void", 160)
        canvas.fill(dot, "bone2" if is_open else "stone2")
    if not is_open:
        canvas.sprite("barred_gate", (start[0], start[1] - 30), 1, MIDDLE)
