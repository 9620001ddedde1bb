"""What is said before a road, a door or a fog: where it leads, and why not to take it yet."""

from game.content.wording import say
from game.engine.grid import around
from game.engine.journey.game import Journey
from game.engine.journey.sites import CatacombDoor, Fog, Road, Site
from game.engine.records import Cell

FIT_SHARE = 0.7  # of health, and of the flask


def is_closed(journey: Journey, site: Site | None) -> bool:
    return isinstance(site, Road) and not all(map(journey.has, site.needs))


def road_label(journey: Journey, road: Road) -> str:
    place = say(f"region.{journey.sites[road.to][0].id}.name")
    return say("wilds.road.closed" if is_closed(journey, road) else "wilds.road.open", place=place)


def caution_at(journey: Journey, cell: Cell) -> str:
    site, hero = journey.region.site_at(cell), journey.hero
    if is_closed(journey, site):
        return say("refusal.journey.barred")
    if journey.boss or not isinstance(site, Fog | CatacombDoor):
        return ""
    most = journey.world.rules.figures.flask_uses
    lacks = {"health": hero.hp < hero.max_hp * FIT_SHARE, "flask": hero.flasks < most * FIT_SHARE}
    if key := "_and_".join(name for name, short in lacks.items() if short):
        return say(f"wilds.unready.{key}", uses=hero.flasks, most=most)
    return ""


def caution_nearby(journey: Journey) -> str:
    standing = filter(journey.world.creature_at, around(journey.hero.cell))
    return next(filter(None, (caution_at(journey, cell) for cell in standing)), "")
