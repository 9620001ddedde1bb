"""What a newcomer is told in the tower, each at the moment when it is of use."""

from game.ui.tower.crosshair import CARD_TICKS
from game.ui.tower.hud import collapse_waits
from game.ui.tower.play import Play

LOW_METER = LOW_HEALTH = 0.5
MANY_DEATHS = 4


def lessons_due(play: Play) -> list[str]:
    """The most pressing first. None while a floor's card, which has a hint of its own, is up."""
    world, foe = play.game.world, play.presenter.foe.monster
    if play.waiting or world.attempt.collapse_ended or world.attempt.clock < CARD_TICKS:
        return []
    due = {
        "meter": world.hero.meter < world.full_meter(world.hero) * LOW_METER,
        "strike": foe is not None and foe.hp == foe.traits.health,
        "parry": foe is not None and foe.hp > 0,
        "collapse": world.ceiling.cracked_rings > 0 and not collapse_waits(world),
        "map": foe is None and play.game.state.floor > 1 and not play.presenter.banner.headline,
    }
    return [name for name, is_due in due.items() if is_due]


def journey_lessons_due(play: Play) -> list[str]:
    """These come before the tower's own."""
    journey, state, hero = play.journey, play.game.state, play.game.world.hero
    if journey is None or play.game.world.attempt.collapse_ended:
        return []
    struggling = state.deaths >= MANY_DEATHS and journey.state.difficulty != "gentle"
    due = {
        "flask": hero.flasks and hero.hp < hero.traits.health * LOW_HEALTH,
        "gentler": struggling and play.waiting,
        "look": state.floor == 1 and not play.waiting and not play.climb_input.pitch,
    }
    return [name for name, is_due in due.items() if is_due]
