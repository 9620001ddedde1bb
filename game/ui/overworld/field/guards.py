"""J5: who guards which gate or coffer, and how the player is told."""

from game.content.wording import say
from game.engine.campaign.game import CampaignGame
from game.engine.campaign.site_actions import lives_by
from game.engine.campaign.sites import Barrier, Site
from game.engine.overworld.state import Creature
from game.ui.campaign.overlay import site_name
from game.ui.widgets.tooltip import Row


def guards_of(journey: CampaignGame, site: Site) -> list[Creature]:
    """All that keep it shut by hunting the hero, but for those that still lie in wait."""
    if not site.guarded or journey.has(site.id):
        return []
    world = journey.world
    near = (one for one in world.creatures.values() if lives_by(one, site))
    return [one for one in near if world.is_threat(one) and not one.lurking]


def posts(journey: CampaignGame) -> dict[int, Site]:
    """What each guard keeps, by the guard's id."""
    sites = journey.region.sites.values()
    return {one.id: site for site in sites for one in guards_of(journey, site)}


def post_rows(journey: CampaignGame, creature: Creature) -> list[Row]:
    """For a foe's card."""
    if (site := posts(journey).get(creature.id)) is None:
        return []
    name = site_name(site.id, "barred_gate" if isinstance(site, Barrier) else "coffer")
    return [Row(say("wilds.tip.guard_of"), name, "gold")]


def watch_rows(journey: CampaignGame, site: Site) -> list[Row]:
    """For the card of what is guarded."""
    if not (guards := guards_of(journey, site)):
        return []
    hunting = sum(one.following for one in guards)
    count = say("wilds.tip.so_many_of", count=hunting, all=len(guards))
    return [Row(say("wilds.tip.guards_hunting"), count, "bad" if hunting else "good")]
