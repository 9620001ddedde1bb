"""What comes of using each kind of site, and of beating the boss behind a fog."""

from game.engine.dice import Dice
from game.engine.grid import OFFSETS, around, beside, squared_distance, steps_between
from game.engine.journey import ascent, delve, keepsakes, lands, outfit
from game.engine.journey.events import BossBeaten, BossWoke, Event, Found, WayOpened
from game.engine.journey.sites import Barrier, CatacombDoor, Find, Fog, Road, Shop, Site, TowerDoor
from game.engine.journey.tale import Tale
from game.engine.overworld.events import Event as OverworldEvent
from game.engine.overworld.events import Moved
from game.engine.overworld.hero import receive
from game.engine.overworld.state import HERO_ID, Creature
from game.engine.records import Cell

GUARDS_WITHIN = 4  # steps


def objection(tale: Tale, target: int) -> str | None:
    fixture = tale.world.creatures.get(target)
    site = fixture and tale.site_of(fixture)
    if not site or isinstance(site, Shop) or steps_between(site.cell, tale.hero.cell) != 1:
        return "journey.nothing_to_use"
    if missing := [need for need in site.needs if not tale.has(need)]:
        return "journey.sealed" if missing[0] in tale.figures.seals.values() else "journey.barred"
    if isinstance(site, Fog) and (tale.boss or _beyond(tale, site) is None):
        return "journey.fog_holds"
    if site.guarded and not tale.has(site.id) and any(lives_by(one, site) for one in tale.hunters):
        return "journey.guarded"
    if isinstance(site, Barrier) and site.opens_from:
        (dx, dy), (x, y) = OFFSETS[site.opens_from], tale.hero.cell
        if (x - site.cell[0]) * dx + (y - site.cell[1]) * dy <= 0:
            return "journey.other_side"
    return None


def lives_by(creature: Creature, site: Site) -> bool:
    """Only these guard it: a hunter across the water could never be shaken off or fought."""
    return creature.home is not None and steps_between(creature.home, site.cell) <= GUARDS_WITHIN


def use(tale: Tale, fixture: Creature, dice: Dice) -> list[Event | OverworldEvent]:
    match site := tale.site_of(fixture):
        case Find():
            return [_take(tale, site, fixture)]
        case Barrier():
            tale.mark(site.id)
            tale.world.remove(fixture)
            return [WayOpened(site.id, fixture.kind)]
        case Fog():
            return _pass_fog(tale, site)
        case Road():
            tale.mark(site.id)
            tale.mark(site.to)
            return [*lands.go_to(tale, site.to, dice)]
        case CatacombDoor():
            tale.mark(site.id)
            return [*delve.begin(tale, site.id, dice)]
        case TowerDoor():
            tale.mark(site.id)
            fixture.kind = tale.figures.opened_as.get(fixture.kind, fixture.kind)
            return [*ascent.begin(tale, site.id, dice)]
    raise ValueError(f"{fixture.kind} is no site that can be used")


def beat_boss(tale: Tale, kind: str) -> list[Event]:
    """Its fog lifts for good, and it leaves its spoils."""
    world = tale.world
    tale.mark(kind)
    for creature in list(world.creatures.values()):
        if isinstance(site := tale.site_of(creature), Fog) and site.boss == kind:
            world.remove(creature)
    tale.state.world.spills = []
    return [BossBeaten(kind), Found(kind, kind, *_give(tale, 0, tale.figures.spoils.get(kind, ())))]


def _take(tale: Tale, site: Find, fixture: Creature) -> Found:
    kind = fixture.kind
    if not tale.mark(site.id):
        return Found(site.id, kind, 0, ())
    fixture.kind = tale.figures.opened_as.get(kind, kind)
    runes = site.runes * outfit.foe_percent(tale.setup, tale.region, []) // 100  # in a later cycle
    return Found(site.id, kind, *_give(tale, runes, site.goods))


def _give(tale: Tale, runes: int, gifts: tuple[str, ...]) -> tuple[int, tuple[str, ...]]:
    """The runes and the goods that the hero gains."""
    hero, goods = tale.hero, []
    for good in gifts:
        if good in hero.weapons:  # a second of a kind is only worth its price
            runes += tale.world.rules.weapons[good].resale
            continue
        keepsake = tale.campaign.keepsakes.get(good)
        if keepsake and not keepsakes.has_room_for(tale, good):
            runes += keepsake.worth
            continue
        goods.append(good)
        if keepsake:
            keepsakes.gain(tale, good)
        else:
            receive(tale.world, good)
    hero.runes += runes
    return runes, tuple(goods)


def _pass_fog(tale: Tale, site: Fog) -> list[Event | OverworldEvent]:
    world = tale.world
    tale.mark(site.id)
    tale.hero.cell = _beyond(tale, site) or tale.hero.cell
    boss = next((other for other in world.creatures.values() if other.kind == site.boss), None)
    if boss is None:
        return [Moved(HERO_ID, *tale.hero.cell)]
    boss.following = True
    return [Moved(HERO_ID, *tale.hero.cell), BossWoke(boss.id, boss.kind)]


def _beyond(tale: Tale, site: Fog) -> Cell | None:
    """Straight through, or else beside whatever has drifted into the way."""
    world, hero = tale.world, tale.hero.cell
    sides = [cell for cell in beside(site.cell) if world.hero_may_enter(cell)]
    through = max(sides, key=lambda cell: squared_distance(cell, hero))
    far = [cell for cell in around(site.cell) if steps_between(cell, through) <= 1]
    free = [cell for cell in far if world.hero_may_enter(cell) and world.is_empty(cell)]
    return min(free, key=lambda cell: squared_distance(cell, through), default=None)
