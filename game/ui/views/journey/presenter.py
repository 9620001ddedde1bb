"""Shows the Journey out of doors, for the player and for the replay viewer."""

from typing import TYPE_CHECKING

from game.content.wording import say
from game.engine.journey.game import Journey
from game.engine.session import Session
from game.ui.views.classic.presenter import ClassicPresenter

if TYPE_CHECKING:
    from game.ui.window import GameWindow


class FieldPresenter(ClassicPresenter):
    def __init__(self, window: "GameWindow", session: Session) -> None:
        assert isinstance(session.game, Journey)
        self.journey = session.game
        super().__init__(window, session, self.journey.region.id)
        self.place = say(f"region.{self.journey.region.id}.name")
