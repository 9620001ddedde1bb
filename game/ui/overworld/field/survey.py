"""What is worked out once for each state of play, though it is drawn every frame."""

from collections.abc import Callable, Hashable, Sequence
from functools import cache
from typing import NamedTuple

from game.engine.overworld.commands import Command
from game.engine.overworld.state import Creature
from game.engine.overworld.threats import opponent
from game.ui.overworld.action_bar import Slot
from game.ui.overworld.field import action_bar, aim, gates, lessons, markers
from game.ui.overworld.field.play import FieldPlay


class Survey(NamedTuple):
    fighting: bool
    caution: str
    to_runes: int  # steps of the walk, if there is one
    lessons: list[str]
    marked: list[Creature]
    pouch: list[Slot]
    forecast: Callable[[Hashable], aim.Forecast | None]  # by a slot's intent


def survey_of(play: FieldPlay, slots: Sequence[Slot]) -> Survey:
    world, pouch = play.world, action_bar.pouch(play)
    commands: dict[Hashable, Command | None] = {one.intent: one.command for one in (*slots, *pouch)}
    lost = world.state.lost_runes
    return Survey(
        fighting=opponent(world) is not None,
        caution=gates.caution_nearby(play.journey),
        to_runes=len(play.presenter.compass.steps(world.hero.cell, lost.cell)) if lost else 0,
        lessons=lessons.lessons_due(play.journey, play.scene.animator.secret),
        marked=markers.worth_marking(world),
        pouch=pouch,
        forecast=cache(lambda intent: aim.forecast_of(world, commands.get(intent))),
    )
