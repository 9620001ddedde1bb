"""The route of an Expedition: each land's map with the hero's way, its sites and its boss."""

from functools import partial

from PIL import Image, ImageDraw, ImageEnhance

from game.content.content import Content
from game.content.wording import name_of, say
from game.engine.achievements.story import Moment, Story
from game.engine.campaign.game import CampaignGame
from game.engine.campaign.sites import Region
from game.engine.records import Cell
from game.ui.campaign.overlay import region_name, site_name
from game.ui.graphics.atlas import Picture
from game.ui.graphics.canvas import Canvas
from game.ui.graphics.geometry import Box, Point
from game.ui.graphics.sprites import rgb, sprite_or
from game.ui.terrain.land import Land
from game.ui.terrain.map_picture import fitted, flat_picture
from game.ui.widgets.frames import MIDDLE, divider, frame, gem, panel_art
from game.ui.widgets.pieces import paint_fitted
from game.ui.widgets.text import ASIDE, BODY, NAME, SMALL, brief

MAP_ROOM = (204, 174)
SITE, SITE_PITCH, MOST_SITES = BODY._replace(size=14), 18, 7


class LandCard:
    """Tells what the hero did in one land."""

    def __init__(self, content: Content, game: CampaignGame, region: Region, story: Story) -> None:
        self.region, self.boss = region, region.boss
        self.story = Story(tuple(one for one in story.moments if one.region == region.id))
        self.is_won, self.is_last = game.has(self.boss), region.id == game.state.region
        self.is_reached = self.is_won or self.is_last
        grounds = game.campaign.overworld.grounds.values()
        self.land = Land(content, region.map, grounds, biome=region.biome)
        self.size = fitted(self.land, MAP_ROOM)
        self.picture = Picture(("route", region.id), self._draw_map, self)

    def paint(self, canvas: Canvas, box: Box) -> None:
        panel_art(canvas, box, lit=self.is_won)
        name = NAME.coloured("gold" if self.is_reached else "dim")
        canvas.text((box.x + 18, box.y + 24), region_name(self.region.id), name, room=MAP_ROOM[0])
        place = Box(box.x + 16, box.y + 44, *self.size)
        self._paint_map(canvas, place)
        column = Box(place.right + 12, box.y + 16, box.right - place.right - 24, box.h - 28)
        for index, moment in enumerate(self.story.all("site")[:MOST_SITES]):
            y = column.y + 10 + index * SITE_PITCH
            gem(canvas, (column.x + 5, y))
            words = brief(site_name(moment.name), SITE.tightest, column.w - 16)
            canvas.text((column.x + 16, y), words, SITE, room=column.w - 16)
        if not self.is_reached:
            middle = (column.centre[0], column.y + 70)
            canvas.text(middle, say("results.unreached"), ASIDE, "centre", room=column.w)
        self._paint_boss(canvas, Box(column.x, column.bottom - 70, column.w, 70))

    def _paint_map(self, canvas: Canvas, place: Box) -> None:
        canvas.sprite(self.picture, (place.x, place.y), 1)
        frame(canvas, place.inset(-2), "earth2")
        for moment in self.story.all("site", "death"):
            x, y = self._point_of(moment.cell)
            if moment.kind == "site":
                gem(canvas, (place.x + x, place.y + y), large=True)
            else:
                canvas.sprite("icon_skull", (place.x + x, place.y + y), 2, MIDDLE)

    def _paint_boss(self, canvas: Canvas, box: Box) -> None:
        divider(canvas, (box.centre[0], box.y), box.w, "earth2")
        tint = "plain" if self.is_reached else "stone1"
        paint_fitted(canvas, sprite_or(self.boss, "icon_skull"), (box.x + 28, box.y + 38), 64, tint)
        left, room = box.x + 64, box.w - 64
        name = brief(name_of(self.boss), SITE.tightest, room)
        canvas.text((left, box.y + 28), name, SITE.coloured("text"), room=room)
        key, colour = ("felled", "good") if self.is_won else ("standing", "dim")
        canvas.text((left, box.y + 48), say(f"results.{key}"), SMALL.coloured(colour), room=room)

    def _point_of(self, cell: Cell) -> Point:
        side = self.size[0] / self.region.map.width
        return round((cell[0] + 0.5) * side), round((cell[1] + 0.5) * side)

    def _draw_map(self) -> Image.Image:
        image = flat_picture(self.land).resize(self.size, Image.Resampling.NEAREST)
        image = ImageEnhance.Brightness(image).enhance(0.8 if self.is_reached else 0.3)
        line = partial(ImageDraw.Draw(image).line, joint="curve")
        ways = [[self._point_of(one.cell) for one in way] for way in self._ways()]
        for colour, width in (("void", 4), ("gold4", 2)):
            for way in ways:
                line(way, rgb(colour), width)
        return image

    def _ways(self) -> list[list[Moment]]:
        """A new way begins wherever the hero arrived, as after a death."""
        ways: list[list[Moment]] = [[]]
        for moment in self.story.all("arrive", "step"):
            if moment.kind == "arrive":
                ways.append([])
            ways[-1].append(moment)
        return [way for way in ways if len(way) > 1]
