"""Makes the pictures of regions for maps, hides their secret places and lists their camps."""

from collections.abc import Set
from concurrent.futures import Future, ThreadPoolExecutor
from functools import lru_cache, partial
from itertools import product
from math import hypot
from threading import Lock

from msgspec.structs import replace
from PIL import Image, ImageFilter

from game.content.content import Content
from game.content.paths import RESOURCES
from game.engine.campaign.discovery import has_seen, seen_of
from game.engine.campaign.game import CampaignGame
from game.engine.campaign.sites import Barrier, Camp, Region
from game.engine.grid import around
from game.engine.overworld.map import Map
from game.engine.overworld.rules import Ground
from game.engine.records import Cell, Record
from game.ui.graphics.atlas import Picture
from game.ui.graphics.geometry import cell_hash
from game.ui.graphics.sprites import rgb
from game.ui.terrain.land import Land
from game.ui.terrain.map_picture import fitted, flat_picture, painted_picture

BAKED = RESOURCES / "region_maps"  # tools/bake_region_maps.py writes them.
KEPT_REGIONS = 12
ONE_AT_A_TIME = Lock()  # Only one biome's sprites are kept, so two painters would be slow.


class Secrets(Record, frozen=True):
    """Says how secret rooms are hidden. It is read from journey/secrets.toml."""

    ways: tuple[str, ...]
    rock: str
    wall: str


def known_map(content: Content, game: CampaignGame, region: Region) -> Map:
    """Return a region's map, with solid rock for all that lies behind an unopened secret way."""
    land, grounds = region.map, game.campaign.overworld.grounds
    secrets = content.record("journey/secrets", Secrets)
    walls = {thing.cell for thing in land.things if thing.kind in secrets.ways}
    shut = {
        site.cell
        for site in region.sites.values()
        if isinstance(site, Barrier) and site.cell in walls and not game.has(site.id)
    }
    solid = {ground.glyph for ground in grounds.values() if ground.open_to == "nobody"}
    rows = [list(row) for row in land.grounds]
    graces = [grace.cell for grace in region.graces]
    for x, y in _cells_behind(land, frozenset(graces), frozenset(solid), frozenset(shut)):
        beside = [land.glyph_at(cell) for cell in around((x, y))]
        walled = (x, y) in shut and grounds[secrets.wall].glyph in beside
        rows[y][x] = grounds[secrets.wall if walled else secrets.rock].glyph
    return replace(land, grounds=tuple(map("".join, rows)), things=())


@lru_cache(maxsize=KEPT_REGIONS)
def _cells_behind(
    land: Map, starts: frozenset[Cell], solid: frozenset[str], shut: frozenset[Cell]
) -> set[Cell]:
    """Return the `shut` cells, and those that can be reached only through them."""
    if not shut:
        return set()
    rows = enumerate(land.grounds)
    unseen = {(x, y) for y, row in rows for x, glyph in enumerate(row) if glyph not in solid}
    unseen -= shut
    before = _remove_connected(unseen, starts)
    doors = {cell for cell in shut if not before.isdisjoint(around(cell))}
    unseen |= shut
    return _remove_connected(unseen, doors)


def _remove_connected(cells: set[Cell], starts: Set[Cell]) -> set[Cell]:
    """Take out of `cells` all that are joined to the starts, and return them with the starts."""
    cells -= starts
    queue = list(starts)
    for cell in queue:
        if near := cells.intersection(around(cell)):
            cells -= near
            queue += near
    return set(queue)


def camps_of(game: CampaignGame, region: Region) -> list[tuple[Camp, str]]:
    """List the camps that are seen and have a reward, each with "won" or "waiting"."""
    seen = (camp for camp in region.camps if camp.reward and has_seen(game, region, camp.cell))
    return [(camp, "won" if game.has(camp.id) else "waiting") for camp in seen]


def darkness(game: CampaignGame, region: Region, side: int) -> Picture:
    """Return a picture that hides all that has not been seen, with `side` pixels to a cell."""
    seen, size = seen_of(game, region), (region.map.width, region.map.height)
    return Picture(("darkness", region.id, side), partial(_darkness, seen, size, side), seen)


def unseen_mask(seen: bytes, size: tuple[int, int]) -> Image.Image:
    return Image.frombytes("L", size, seen).point([255] + [0] * 255)


def _darkness(seen: bytes, size: tuple[int, int], side: int) -> Image.Image:
    """The edge fades by dithering, and only over ground that has been seen."""
    mask = unseen_mask(seen, size).filter(ImageFilter.MaxFilter(3))
    mask = mask.resize((size[0] * side, size[1] * side), Image.Resampling.BILINEAR)
    image = Image.new("RGBA", mask.size, rgb("ink"))
    image.putalpha(mask.convert("1"))
    return image


class RegionPicture:
    """Gives the baked picture at once, with every secret shut, while a thread paints a true one."""

    def __init__(self, region: str, land: Land, room: tuple[float, float]) -> None:
        self.region = region
        self.land = land
        self.size = fitted(land, room)
        self._painting: Future[Image.Image] | None = None

    def thumbnail(self, seen: bytes) -> Picture:
        paint = partial(_thumbnail, self.land, seen)
        return Picture(("region thumbnail", self.region), paint, (self.land, seen))

    def painted(self) -> Future[Image.Image]:
        if self._painting is None:
            worker = ThreadPoolExecutor(max_workers=1, thread_name_prefix="region")
            self._painting = worker.submit(self._paint)
            worker.shutdown(wait=False)
        return self._painting

    def _paint(self) -> Image.Image:
        with ONE_AT_A_TIME:
            return painted_picture(self.land, self.size)

    @property
    def picture(self) -> Picture:
        if self.painted().done():
            return Picture(("region picture", self.size), self.painted().result, self)
        return Picture(("region picture", self.size), self._baked, self.region)

    def _baked(self) -> Image.Image:
        path = BAKED / f"{self.region}.png"
        if ":" in self.region or not path.is_file():  # A region from a pack has no baked picture.
            return flat_picture(self.land)
        baked: Image.Image
        with Image.open(path) as baked:
            return baked.convert("RGB")


def region_picture(
    content: Content, game: CampaignGame, region: Region, room: tuple[float, float]
) -> RegionPicture:
    known, grounds = known_map(content, game, region), game.campaign.overworld.grounds
    return _cached_picture(content, region.id, region.biome, known, tuple(grounds.values()), room)


@lru_cache(maxsize=KEPT_REGIONS)
def _cached_picture(
    content: Content,
    region: str,
    biome: str,
    known: Map,
    grounds: tuple[Ground, ...],
    room: tuple[float, float],
) -> RegionPicture:
    return RegionPicture(region, Land(content, known, grounds, biome=biome), room)


def _thumbnail(land: Land, seen: bytes) -> Image.Image:
    """Paint one pixel for each cell, with a ragged edge."""
    image = flat_picture(land).convert("RGBA")
    image.paste((*rgb("shade"), 255), mask=unseen_mask(seen, image.size))
    width, height = image.size
    for x, y in product(range(width), range(height)):
        out = hypot(abs(2 * x / width - 1) ** 2.2, abs(2 * y / height - 1) ** 2.2)
        if out > 0.8 + cell_hash(x, y) % 100 / 400:
            image.putpixel((x, y), (0, 0, 0, 0))
    return image
