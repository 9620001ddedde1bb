"""What the player is told at a campaign's roads, gates, fogs and coffers, and who guards them."""

from game.content.wording import name_of, say
from game.engine.campaign import site_actions
from game.engine.campaign.discovery import has_met
from game.engine.campaign.game import CampaignGame
from game.engine.campaign.sites import Barrier, CatacombDoor, Fog, Road, Shop, Site
from game.engine.overworld.state import Creature
from game.ui.campaign.overlay import region_name
from game.ui.widgets.campaign_wording import own

READY_SHARE = 0.7  # With less of their health or flask than this, the player is told to rest.


def road_label(game: CampaignGame, road: Road) -> str:
    key = "wilds.road.closed" if _is_closed(game, road) else "wilds.road.open"
    return say(key, place=region_name(game.sites[road.to][0].id))


def why_refused(game: CampaignGame, fixture: Creature) -> str:
    """Say why the hero, standing next to a fixture, could not use it."""
    why = site_actions.why_illegal(game, fixture.id)
    return say(own(game, f"refusal.{why}")) if why and why != "journey.nothing_to_use" else ""


def is_offered(game: CampaignGame, fixture: Creature) -> bool:
    """An emptied catacomb can still be clicked, but it is not offered."""
    return not (_is_emptied(game, game.site_of(fixture)) or why_refused(game, fixture))


def about(game: CampaignGame, site: Site, usual: str) -> str:
    """Say what is special about a site now, or else give the `usual` words for its kind."""
    if isinstance(site, Fog) and not has_met(game, site.boss):
        return say("wilds.fog")
    if isinstance(site, Fog):
        return say("wilds.about.fog", name=name_of(site.boss))
    if _is_emptied(game, site):
        return say(own(game, "wilds.about.emptied"))
    if isinstance(site, Shop) and not (site.smith and site.stock):
        return say("wilds.about.smith" if site.smith else "wilds.about.trader")
    if guards_of(game, site):
        return f"{say('wilds.about.guarded')} {usual}".strip()
    if isinstance(site, Barrier) and site.opens_from:
        return say("wilds.about.one_way", way=say(f"way.{site.opens_from}"))
    return usual


def warning_at(game: CampaignGame, site: Site) -> str:
    hero, most = game.hero, game.world.rules.tuning.flask_uses
    if _is_closed(game, site):
        return say(own(game, "refusal.journey.barred"))
    if game.boss or not isinstance(site, Fog | CatacombDoor):
        return ""
    low = {"health": hero.hp < hero.max_hp * READY_SHARE, "flask": hero.flasks < most * READY_SHARE}
    key = "_and_".join(name for name, is_low in low.items() if is_low)
    return say(f"wilds.unready.{key}", uses=hero.flasks, most=most) if key else ""


def warning_nearby(game: CampaignGame) -> str:
    for fixture in [] if game.boss else game.world.creatures_around(game.hero.cell):
        if site := game.site_of(fixture):
            refusal, warning = why_refused(game, fixture), warning_at(game, site)
            if isinstance(site, Fog):
                warning = say("wilds.fog_unready", why=warning) if warning else say("wilds.fog")
            if refusal or warning:
                return refusal or warning
    return ""


def guards_of(game: CampaignGame, site: Site) -> list[Creature]:
    """List those that keep a site shut by hunting the hero (rule J5). Lurkers are left out."""
    if not site.guarded or game.has(site.id):
        return []
    near = (one for one in game.world.creatures.values() if site_actions.lives_by(one, site))
    return [one for one in near if game.world.is_threat(one) and not one.lurking]


def guard_posts(game: CampaignGame) -> dict[int, Site]:
    """Return the site that each guard keeps, by the guard's id."""
    return {one.id: site for site in game.region.sites.values() for one in guards_of(game, site)}


def _is_closed(game: CampaignGame, site: Site) -> bool:
    return isinstance(site, Road) and not all(map(game.has, site.needs))


def _is_emptied(game: CampaignGame, site: Site | None) -> bool:
    return isinstance(site, CatacombDoor) and game.has(game.tuning.seals[site.id])
