"""What the view works out once for each turn, although it draws it in every frame."""

from typing import NamedTuple

from game.engine.grid import steps_between
from game.engine.overworld.state import Creature
from game.ui.overworld import lessons, sites
from game.ui.overworld.hero_control import HeroControl
from game.ui.overworld.hud import action_bar, markers


class TurnFacts(NamedTuple):
    slots: list[action_bar.Slot]
    pouch: list[action_bar.Slot]
    marked: list[Creature]
    steps_to_runes: int
    warning: str
    lessons: list[str]


def facts_of(control: HeroControl, in_fight: bool) -> TurnFacts:
    """A fight hides the rack of weapons, so the second weapon joins the pouch."""
    game, swap = control.campaign, action_bar.swap_pocket(control) if in_fight else []
    topic, journal = f"lesson.{lessons.TOPIC}.", control.services.journal
    had = {key.removeprefix(topic) for key in journal.known if key.startswith(topic)}
    return TurnFacts(
        action_bar.slots(control),
        [*action_bar.pouch(control), *swap],
        markers.worth_marking(control.known),
        _steps_to_runes(control),
        sites.warning_nearby(game) if game else "",
        lessons.lessons_due(control.services.content, control.known, game, had) if game else [],
    )


def _steps_to_runes(control: HeroControl) -> int:
    hero, lost = control.world.hero.cell, control.world.state.lost_runes
    if lost is None:
        return 0
    walk = control.compass.steps(hero, lost.cell) if control.compass else None
    return steps_between(hero, lost.cell) if walk is None else len(walk)
