"""Makes the picture of a map, an adventure or a tower floor, for the list of custom maps."""

from dataclasses import dataclass
from pathlib import Path

from PIL import Image, ImageDraw, ImageOps

from game.content.adventures.finding import Wanted
from game.content.content import Content
from game.content.wording import name_of
from game.engine.overworld.rules import Rules
from game.files import BadFileError
from game.maps.maze.reader import is_maze
from game.ui.graphics.sprites import STAND_IN, rgb, sprite_image, sprite_or
from game.ui.terrain.land import Land
from game.ui.terrain.map_picture import fitted, painted_picture

MOST_THINGS = 400


@dataclass(frozen=True)
class Preview:
    """What the list of custom maps shows of one file."""

    name: str
    problems: tuple[str, ...]  # These are errors if there is no picture, and else warnings.
    size: tuple[int, int] = (0, 0)
    picture: Image.Image | None = None

    def thumbnail(self, size: tuple[int, int]) -> Image.Image:
        assert self.picture
        shown = self.picture.crop(self.picture.getbbox())
        return ImageOps.fit(shown, size, Image.Resampling.BOX)


def preview_of(content: Content, wanted: Wanted, room: tuple[int, int]) -> Preview:
    try:
        if isinstance(wanted, str) or (not is_maze(wanted) and content.is_adventure(wanted)):
            return _adventure(content, wanted, room)
        read = _floor if is_maze(wanted) else _overworld
        return read(content, wanted, room)
    except BadFileError as error:
        return Preview(name_of(wanted) if isinstance(wanted, str) else wanted.stem, error.problems)


def _centred(drawn: Image.Image, room: tuple[int, int]) -> Image.Image:
    picture = Image.new("RGBA", room)
    picture.paste(drawn, ((room[0] - drawn.width) // 2, (room[1] - drawn.height) // 2))
    return picture


def _overworld(content: Content, path: Path, room: tuple[int, int]) -> Preview:
    rules, loaded = content.overworld, content.read_map(path)
    land = Land(content, loaded.map, rules.grounds.values(), loaded.art)
    size = loaded.map.width, loaded.map.height
    return Preview(loaded.name, loaded.warnings, size, _with_things(land, rules, room))


def _adventure(content: Content, wanted: Wanted, room: tuple[int, int]) -> Preview:
    adventure = content.adventures.read(wanted)
    campaign = adventure.campaign
    first = campaign.regions[campaign.tuning.first_region]
    art = next((art for own, art in adventure.arts if own == first.map), None)
    land = Land(content, first.map, campaign.overworld.grounds.values(), art, first.biome)
    drawn = _with_things(land, campaign.overworld, room)
    return Preview(adventure.title, adventure.warnings, (first.map.width, first.map.height), drawn)


def _with_things(land: Land, rules: Rules, room: tuple[int, int]) -> Image.Image:
    drawn = painted_picture(land, fitted(land, room))
    side = drawn.width / land.map.width
    things = [(thing.kind, thing.cell) for thing in land.map.things[:MOST_THINGS]]
    for kind, (x, y) in [*things, (next(iter(rules.classes)), land.map.start)]:
        sprite = sprite_image(sprite_or(kind, sprite_or(f"icon_{kind}", STAND_IN)))
        sprite = sprite if side >= 24 else sprite.reduce(2)
        at = round((x + 0.5) * side - sprite.width / 2), round((y + 1) * side - sprite.height)
        drawn.paste(sprite, at, sprite)
    return _centred(drawn, room)


def _floor(content: Content, path: Path, room: tuple[int, int]) -> Preview:
    """Draw the plan of a tower floor."""
    loaded = content.read_floor(path)
    floor = loaded.floor
    side = max(min(room[0] // floor.width, room[1] // floor.height, 40), 3)
    plan = Image.new("RGB", (floor.width * side + 1, floor.height * side + 1), rgb("shade"))
    pen = ImageDraw.Draw(plan)
    for x, y in floor.cells():
        ways, left, top = floor.neighbours((x, y)), x * side, y * side
        if (x, y - 1) not in ways:
            pen.line((left, top, left + side, top), rgb("stone4"))
        if (x - 1, y) not in ways:
            pen.line((left, top, left, top + side), rgb("stone4"))
    pen.rectangle((0, 0, plan.width - 1, plan.height - 1), outline=rgb("stone4"))
    marks = [("icon_skull", spawn.cell) for spawn in floor.spawns[:MOST_THINGS]]
    for name, (x, y) in [*marks, ("path_goal", floor.exit), ("cursor", floor.start)]:
        sprite = sprite_image(name)
        at = (x * side + (side - sprite.width) // 2, y * side + (side - sprite.height) // 2)
        plan.paste(sprite, at, sprite)
    plan.thumbnail(room)
    return Preview(path.stem, loaded.warnings, (floor.width, floor.height), _centred(plan, room))
