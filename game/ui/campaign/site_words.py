"""Finds the words of a site, and of each topic of its conversation."""

from game.content.wording import name_of, paragraphs
from game.engine.campaign.discovery import may_advise_on
from game.engine.campaign.game import CampaignGame
from game.engine.campaign.sites import TowerDoor
from game.engine.campaign.talking import conversation_at
from game.ui.campaign.overlay import site_name


def words_at(game: CampaignGame, site: str) -> list[str]:
    """Advice on a boss of the region is added once the hero has earned it (rule J10)."""
    again = paragraphs(f"site.{site}.again") if game.setup.cycle > 1 else []
    words = again or paragraphs(f"site.{site}.lines")
    fogs = game.sites[site][0].fogs if site in game.sites else []
    for boss in dict.fromkeys(fog.boss for fog in fogs):
        if may_advise_on(game, boss):
            words = words + paragraphs(f"site.{site}.advice.{boss}")
    return words


def words_of_topic(game: CampaignGame, site: str, topic: str) -> list[str]:
    """A topic with no words of its own has those of its site."""
    own = paragraphs(f"talk.{conversation_at(game, site).id}.{topic}.lines")
    return own or words_at(game, site)


def _speaker_at(game: CampaignGame, site_id: str) -> str:
    """Return the kind of creature that a site's words come from. At a tower, that is its boss."""
    region, site = game.sites[site_id]
    if isinstance(site, TowerDoor):
        return game.campaign.tower_bosses[0]
    return next(thing.kind for thing in region.map.things if thing.cell == site.cell)


def speaker_sprite(game: CampaignGame, site: str) -> str:
    kind = _speaker_at(game, site)
    return f"tower_{kind}" if isinstance(game.sites[site][1], TowerDoor) else kind


def speaker_name(game: CampaignGame, site: str) -> str:
    kind = _speaker_at(game, site)
    return name_of(kind) if isinstance(game.sites[site][1], TowerDoor) else site_name(site, kind)
