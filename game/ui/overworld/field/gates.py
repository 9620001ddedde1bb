"""What is said before a road, a gate or a fog: where it leads, and why not to take it yet."""

from game.content.wording import say
from game.engine.campaign import site_actions
from game.engine.campaign.game import CampaignGame
from game.engine.campaign.sites import CatacombDoor, Fog, Road, Site
from game.engine.overworld.state import Creature
from game.engine.records import Cell

FIT_SHARE = 0.7  # of health, and of the flask


def is_closed(journey: CampaignGame, site: Site | None) -> bool:
    return isinstance(site, Road) and not all(map(journey.has, site.needs))


def hindrance(journey: CampaignGame, fixture: Creature) -> str:
    """Why the hero, who stands next to it, would be refused its use."""
    why = site_actions.why_illegal(journey, fixture.id)
    return say(f"refusal.{why}") if why and why != "journey.nothing_to_use" else ""


def road_label(journey: CampaignGame, road: Road) -> str:
    place = say(f"region.{journey.sites[road.to][0].id}.name")
    return say("wilds.road.closed" if is_closed(journey, road) else "wilds.road.open", place=place)


def caution_at(journey: CampaignGame, cell: Cell) -> str:
    site, hero = journey.region.site_at(cell), journey.hero
    if is_closed(journey, site):
        return say("refusal.journey.barred")
    if journey.boss or not isinstance(site, Fog | CatacombDoor):
        return ""
    most = journey.world.rules.tuning.flask_uses
    lacks = {"health": hero.hp < hero.max_hp * FIT_SHARE, "flask": hero.flasks < most * FIT_SHARE}
    if key := "_and_".join(name for name, short in lacks.items() if short):
        return say(f"wilds.unready.{key}", uses=hero.flasks, most=most)
    return ""


def caution_nearby(journey: CampaignGame) -> str:
    standing = [] if journey.boss else journey.world.creatures_around(journey.hero.cell)
    return next(filter(None, (_caution_before(journey, one) for one in standing)), "")


def _caution_before(journey: CampaignGame, fixture: Creature) -> str:
    if (site := journey.site_of(fixture)) is None:
        return ""
    if why := hindrance(journey, fixture):
        return why
    caution = caution_at(journey, fixture.cell)
    if isinstance(site, Fog):
        return say("wilds.fog_unready", why=caution) if caution else say("wilds.fog")
    return caution


def is_worth_using(journey: CampaignGame, fixture: Creature) -> bool:
    """An emptied catacomb can still be clicked, but is not offered."""
    site = journey.site_of(fixture)
    emptied = isinstance(site, CatacombDoor) and journey.has(journey.tuning.seals[site.id])
    return not (emptied or hindrance(journey, fixture))
