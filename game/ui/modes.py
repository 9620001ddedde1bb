"""The table of modes. `Mode`, in `services.py`, says what each must offer.

A mode's views are imported when it is first needed, so that the title screen comes up sooner.
"""

from collections.abc import Callable
from typing import Any

from game.content.content import Content
from game.engine.session import Session
from game.ui.services import Mode
from game.ui.sound.director import GameSounds


def _journey() -> Mode[Any]:
    from game.ui.campaign_mode.mode import JOURNEY

    return JOURNEY


def _classic() -> Mode[Any]:
    from game.ui.overworld.mode import CLASSIC

    return CLASSIC


def _catacomb() -> Mode[Any]:
    from game.ui.catacomb.mode import CATACOMB

    return CATACOMB


def _tower() -> Mode[Any]:
    from game.ui.tower.mode import TOWER

    return TOWER


MODES: dict[str, Callable[[], Mode[Any]]] = {
    "journey": _journey,
    "expedition": _journey,
    "classic": _classic,
    "catacomb": _catacomb,
    "tower": _tower,
}


def sounds_for(content: Content, session: Session) -> GameSounds:
    return MODES[session.mode]().sounds_for(content, session.game)
