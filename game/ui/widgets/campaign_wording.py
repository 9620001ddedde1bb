"""Lets one kind of campaign say something else in place of an entry that all of them share."""

from game.content.wording import has
from game.engine.campaign.game import CampaignGame


def own(game: CampaignGame | None, key: str) -> str:
    """Return the key under `instead.KIND` if the wording has it, or else the key itself."""
    if game is None:
        return key
    kind = "adventure" if game.campaign.story else game.setup.__struct_config__.tag
    return instead if has(instead := f"instead.{kind}.{key}") else key


def collects_seals(game: CampaignGame) -> bool:
    """Seals open the tower, so they mean nothing in a campaign that is won by a boss outdoors."""
    return not game.tuning.won_by
