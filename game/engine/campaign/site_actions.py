"""What comes of using each kind of site, and of beating the boss behind a fog."""

from game.engine.campaign import (
    builds,
    catacomb_visit,
    discovery,
    gifts,
    hero_stats,
    regions,
    talking,
    tower_visit,
)
from game.engine.campaign.events import BossBeaten, BossWoke, Event, Found, WayOpened
from game.engine.campaign.playthrough import Playthrough
from game.engine.campaign.sites import (
    Barrier,
    CatacombDoor,
    Find,
    Fog,
    Road,
    Shop,
    Site,
    Talk,
    TowerDoor,
)
from game.engine.dice import Dice
from game.engine.grid import OFFSETS, around, beside, squared_distance, steps_between
from game.engine.overworld.events import Event as OverworldEvent
from game.engine.overworld.events import Moved
from game.engine.overworld.state import HERO_ID, Creature
from game.engine.records import Cell

GUARDS_WITHIN = 4  # A creature whose home is this near to a site guards it.


def why_illegal(game: Playthrough, target: int) -> str | None:
    fixture = game.world.creatures.get(target)
    site = fixture and game.site_of(fixture)
    if not site or isinstance(site, Shop) or steps_between(site.cell, game.hero.cell) != 1:
        return "journey.nothing_to_use"
    if missing := [need for need in site.needs if not game.has(need)]:
        return "journey.sealed" if missing[0] in game.tuning.seals.values() else "journey.barred"
    if isinstance(site, TowerDoor) and game.has(site.top):
        return "journey.climbed"
    if isinstance(site, Fog) and (game.boss or _beyond(game, site) is None):
        return "journey.fog_holds"
    if site.guarded and not game.has(site.id) and any(lives_by(one, site) for one in game.hunters):
        return "journey.guarded"
    if isinstance(site, Barrier) and site.opens_from:
        (dx, dy), (x, y) = OFFSETS[site.opens_from], game.hero.cell
        if (x - site.cell[0]) * dx + (y - site.cell[1]) * dy <= 0:
            return "journey.other_side"
    return None


def lives_by(creature: Creature, site: Site) -> bool:
    """Only these guard a site. A hunter across the water could never be escaped or fought."""
    return creature.home is not None and steps_between(creature.home, site.cell) <= GUARDS_WITHIN


def use(game: Playthrough, fixture: Creature, dice: Dice) -> list[Event | OverworldEvent]:
    match site := game.site_of(fixture):
        case Find():
            return [_take(game, site, fixture)]
        case Talk():
            return [talking.begin(game, site)]
        case Barrier():
            game.mark(site.id)
            game.world.remove(fixture)
            return [WayOpened(site.id, fixture.kind)]
        case Fog():
            return _pass_fog(game, site)
        case Road():
            return [*regions.take_road(game, site, dice)]
        case CatacombDoor():
            game.mark(site.id)
            return [*catacomb_visit.begin(game, site.id, dice)]
        case TowerDoor():
            game.mark(site.id)
            _open(game, fixture)
            return [*tower_visit.begin(game, site.id, dice)]
    raise ValueError(f"{fixture.kind} is no site that can be used")


def beat_boss(game: Playthrough, kind: str) -> list[Event]:
    """Lift a boss's fog for good, and give the hero its spoils."""
    world = game.world
    game.mark(kind)
    builds.earn_reward(game)
    for creature in list(world.creatures.values()):
        if isinstance(site := game.site_of(creature), Fog) and site.boss == kind:
            world.remove(creature)
    game.state.world.spills = ()
    return [
        BossBeaten(kind),
        Found(kind, kind, *gifts.give_goods(game, 0, game.tuning.spoils.get(kind, ()))),
    ]


def _open(game: Playthrough, fixture: Creature) -> None:
    game.world.change_kind(fixture, game.tuning.opened_as.get(fixture.kind, fixture.kind))


def _take(game: Playthrough, site: Find, fixture: Creature) -> Found:
    kind = fixture.kind
    if not game.mark(site.id):
        return Found(site.id, kind, 0, ())
    _open(game, fixture)
    if site.reward:
        builds.earn_reward(game)
    game.state.offers = tuple(piece for piece in site.offers if not game.owns_piece(piece))
    # Treasure grows in later cycles, as rewards do.
    runes = site.runes * hero_stats.foe_percent(game.setup, game.region, []) // 100
    return Found(site.id, kind, *gifts.give_goods(game, runes, site.goods))


def _pass_fog(game: Playthrough, site: Fog) -> list[Event | OverworldEvent]:
    world = game.world
    game.mark(site.id)
    game.hero.cell = _beyond(game, site) or game.hero.cell
    discovery.look_around(game)
    boss = next((other for other in world.creatures.values() if other.kind == site.boss), None)
    if boss is None:
        return [Moved(HERO_ID, *game.hero.cell)]
    boss.following = True
    for other in world.creatures.values():  # What lives in its arena wakes with it.
        is_near = other.steps_to(boss.cell) <= world.rules.tuning.alarm_range
        if is_near and world.is_threat(other) and world.in_sight(other.cell, boss.cell):
            other.following = True
    return [Moved(HERO_ID, *game.hero.cell), BossWoke(boss.id, boss.kind)]


def _beyond(game: Playthrough, site: Fog) -> Cell | None:
    """Find the cell straight through a fog, or else one beside whatever stands there."""
    world, hero = game.world, game.hero.cell
    sides = [cell for cell in beside(site.cell) if world.hero_may_enter(cell)]
    through = max(sides, key=lambda cell: squared_distance(cell, hero))
    far = [cell for cell in around(site.cell) if steps_between(cell, through) <= 1]
    free = [cell for cell in far if world.hero_may_enter(cell) and world.is_empty(cell)]
    return min(free, key=lambda cell: squared_distance(cell, through), default=None)
