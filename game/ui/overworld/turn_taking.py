"""The base of the trader and the pack, whose actions each take a turn."""

from game.content.wording import Line, line
from game.engine.overworld.commands import Command
from game.ui.overworld.orders import death_chance
from game.ui.overworld.play import Play
from game.ui.screen import Overlay, Screen
from game.ui.widgets.text import percent


class TurnTakingView(Overlay):
    """Turns pass behind it, so it closes when a blow lands and warns of the chance of one."""

    is_play = True

    def __init__(self, under: Screen, play: Play) -> None:
        super().__init__(under)
        self.play = play
        self.world = play.world

    def update(self, seconds: float) -> None:
        self.play.presenter.update(seconds)

    def order(self, command: Command) -> None:
        hp = self.world.hero.hp
        self.play.order(command)
        if self.world.state.death or self.world.hero.hp < hp:
            self.back()

    def risk_of(self, command: Command) -> Line:
        chance = death_chance(self.world, command)
        return line("risk.deadly" if chance else "risk.safe", chance=percent(chance))
