"""Pictures of the regions for the world map, which keep their secrets."""

from collections.abc import Set
from concurrent.futures import Future, ThreadPoolExecutor
from functools import lru_cache, partial
from itertools import product
from math import hypot
from threading import Lock

from msgspec.structs import replace
from PIL import Image

from game.content.content import Content
from game.content.paths import RESOURCES
from game.engine.campaign.game import CampaignGame
from game.engine.campaign.sites import Barrier, Grace, Region
from game.engine.grid import around
from game.engine.overworld.map import Map
from game.engine.records import Cell
from game.ui.graphics.atlas import Picture
from game.ui.graphics.geometry import cell_hash
from game.ui.terrain.land import Land
from game.ui.terrain.map_picture import fitted, flat_chart, painted_chart

BAKED = RESOURCES / "charts"  # by tools/bake_charts.py
SECRET, ROCK = "cracked_wall", "crag"
ONE_AT_A_TIME = Lock()  # only one biome's sheet is kept, and two painters would take turns loading


def known_map(game: CampaignGame, region: Region) -> Map:
    """Its map, with solid rock for all that lies behind a secret way not yet opened."""
    land, grounds = region.map, game.campaign.overworld.grounds
    walls = {thing.cell for thing in land.things if thing.kind == SECRET}
    shut = {
        site.cell
        for site in region.sites.values()
        if isinstance(site, Barrier) and site.cell in walls and not game.has(site.id)
    }
    solid = {ground.glyph for ground in grounds.values() if ground.open_to == "nobody"}
    rows = [list(row) for row in land.grounds]
    graces = [site.cell for site in region.sites.values() if isinstance(site, Grace)]
    for x, y in _behind(land, frozenset(graces), frozenset(solid), frozenset(shut)):
        beside = [land.glyph_at(cell) for cell in around((x, y))]
        walled = (x, y) in shut and grounds["wall"].glyph in beside
        rows[y][x] = grounds["wall" if walled else ROCK].glyph
    return replace(land, grounds=tuple(map("".join, rows)), things=())


@lru_cache(maxsize=4)
def _behind(
    land: Map, starts: frozenset[Cell], solid: frozenset[str], shut: frozenset[Cell]
) -> set[Cell]:
    """The cells that can be reached only through the shut ones, and those themselves."""
    if not shut:
        return set()
    rows = enumerate(land.grounds)
    left = {(x, y) for y, row in rows for x, glyph in enumerate(row) if glyph not in solid} - shut
    before = _taken(left, starts)
    doors = {cell for cell in shut if not before.isdisjoint(around(cell))}
    left |= shut
    return _taken(left, doors)


def _taken(cells: set[Cell], starts: Set[Cell]) -> set[Cell]:
    """Take out of `cells` all that are joined to the starts."""
    cells -= starts
    queue = list(starts)
    for cell in queue:
        if near := cells.intersection(around(cell)):
            cells -= near
            queue += near
    return set(queue)


class RegionPicture:
    """The baked picture at once, with every secret shut, while another thread paints it anew."""

    def __init__(self, land: Land, room: tuple[float, float]) -> None:
        self.land = land
        self.size = fitted(land, room)
        self.vignette = Picture(("region vignette", land.biome.id), partial(_vignette, land), land)
        self._painting: Future[Image.Image] | None = None

    def painted(self) -> Future[Image.Image]:
        if self._painting is None:
            worker = ThreadPoolExecutor(max_workers=1, thread_name_prefix="chart")
            self._painting = worker.submit(self._paint)
            worker.shutdown(wait=False)
        return self._painting

    def _paint(self) -> Image.Image:
        with ONE_AT_A_TIME:
            return painted_chart(self.land, self.size)

    @property
    def picture(self) -> Picture:
        if self.painted().done():
            return Picture(("region chart", self.size), self.painted().result, self)
        return Picture(("region chart", self.size), self._baked, self.land.biome.id)

    def _baked(self) -> Image.Image:
        path = BAKED / f"{self.land.biome.id}.png"
        if not path.is_file():  # a region of the player's own
            return flat_chart(self.land)
        baked: Image.Image
        with Image.open(path) as baked:
            return baked.convert("RGB")


def region_picture(
    content: Content, game: CampaignGame, region: Region, room: tuple[float, float]
) -> RegionPicture:
    return _chart(content, region.id, known_map(game, region), room)


@lru_cache(maxsize=4)
def _chart(content: Content, biome: str, known: Map, room: tuple[float, float]) -> RegionPicture:
    return RegionPicture(Land(content, known, content.campaign.overworld, biome=biome), room)


def _vignette(land: Land) -> Image.Image:
    """A pixel a cell, frayed at its edge."""
    image = flat_chart(land).convert("RGBA")
    width, height = image.size
    for x, y in product(range(width), range(height)):
        out = hypot(abs(2 * x / width - 1) ** 2.2, abs(2 * y / height - 1) ** 2.2)
        if out > 0.8 + cell_hash(x, y) % 100 / 400:
            image.putpixel((x, y), (0, 0, 0, 0))
    return image
