"""What each of the Journey's difficulties does, from its data."""

from game.content.wording import say
from game.engine.journey.rules import Difficulty
from game.engine.journey.state import Campaign


def difficulty_effects(campaign: Campaign, level: Difficulty) -> str:
    percents = {
        "harm": campaign.figures.harm_percent[level],
        "duels": campaign.catacomb.difficulties[level].health,
        "ceiling": campaign.ascent.mercy[level].ceiling_percent,
    }
    effects = [
        say(f"difficulty.{name}.{'more' if percent > 100 else 'less'}", percent=abs(percent - 100))
        for name, percent in percents.items()
        if percent != 100
    ]
    return " ".join(effects) or say("difficulty.as_meant")
