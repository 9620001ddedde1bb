"""Puts a difficulty into words, for the class screen and the menu at a grace."""

from game.content.wording import say
from game.engine.campaign.rules import Difficulty
from game.engine.campaign.state import Campaign


def difficulty_effects(campaign: Campaign, level: Difficulty) -> str:
    """Say how a difficulty differs from the standard one."""
    own, standard = _difficulty_data(campaign, level), _difficulty_data(campaign, "standard")
    changes = {name: round(100 * own[name] / standard[name]) - 100 for name in own}
    effects = [
        say(f"difficulty.{name}.{'more' if change > 0 else 'less'}", percent=abs(change))
        for name, change in changes.items()
        if change
    ]
    return " ".join(effects) or say("difficulty.as_meant")


def _difficulty_data(campaign: Campaign, level: Difficulty) -> dict[str, int]:
    return {
        "harm": campaign.tuning.harm_percent[level],
        "duels": campaign.catacomb.difficulties[level].health,
        "ceiling": campaign.tower_tuning.timings[level].ceiling_percent,
    }
