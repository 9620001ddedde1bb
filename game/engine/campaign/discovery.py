"""What the hero has seen of each map, and what is known of each boss (rule J10)."""

from game.engine.campaign.playthrough import Playthrough
from game.engine.campaign.sites import Region
from game.engine.records import Cell


def look_around(game: Playthrough) -> None:
    """Note a screen's worth of cells. At a map's edge the screen stops, and so shows more."""
    if game.tuning.discovery is None:
        return
    land, world, (across, down) = game.region.map, game.state.world, game.tuning.discovery.sight
    columns = _span(game.hero.cell[0], across, land.width)
    seen = bytearray(world.seen or land.width * land.height)
    for y in _span(game.hero.cell[1], down, land.height):
        first = y * land.width + columns.start
        seen[first : first + len(columns)] = b"\x01" * len(columns)
    world.seen = bytes(seen)


def _span(middle: int, reach: int, size: int) -> range:
    first = max(min(middle - reach, size - 2 * reach - 1), 0)
    return range(first, min(first + 2 * reach + 1, size))


def seen_of(game: Playthrough, region: Region) -> bytes:
    """Return a byte for each of a region's cells, which is 1 if it has been seen."""
    size, state = region.map.width * region.map.height, game.state
    if game.tuning.discovery is None:
        return b"\x01" * size
    seen = state.world.seen if region.id == state.region else state.seen_elsewhere.get(region.id)
    return seen or bytes(size)


def has_seen(game: Playthrough, region: Region, cell: Cell) -> bool:
    return seen_of(game, region)[cell[1] * region.map.width + cell[0]] == 1


def has_met(game: Playthrough, boss: str) -> bool:
    """A boss behind a fog is met by passing the fog."""
    fogs = [fog for land in game.campaign.regions.values() for fog in land.fogs if fog.boss == boss]
    return not (game.tuning.discovery and fogs) or any(game.has(fog.id) for fog in fogs)


def defeat_by(boss: str) -> str:
    """Name the mark of having died in a boss's fight."""
    return f"{boss}.defeat"


def note_defeat(game: Playthrough, boss: str) -> None:
    if game.tuning.discovery:
        game.mark(defeat_by(boss))


def may_advise_on(game: Playthrough, boss: str) -> bool:
    is_kept_back = game.tuning.discovery and game.state.difficulty != "gentle"
    return not is_kept_back or game.has(defeat_by(boss)) or game.has(boss)
