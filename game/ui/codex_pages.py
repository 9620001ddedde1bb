"""The bestiary's and the armoury's pages, with every figure taken from the game's data.

Each mode has a module here, named after it, that is a `Volume`.
"""

from collections.abc import Iterable
from typing import Any, Literal, NamedTuple, Protocol

from game.content.content import Content
from game.engine.overworld.attacks import TelegraphedAttack
from game.engine.session import Session

Book = Literal["bestiary", "armoury"]


class Attack(NamedTuple):
    heavy: TelegraphedAttack
    loosed: bool  # it falls while its maker does other things
    late: bool  # only in a boss's second phase


class Page(NamedTuple):
    mode: str
    id: str
    book: Book
    sprite: str
    figures: dict[str, str]  # by key under `codex.figure` in the wording
    chapter: str = ""  # in words, where a mode has many pages
    attacks: tuple[Attack, ...] = ()
    notes: tuple[tuple[str, str], ...] = ()  # each a heading and a few sentences


class Volume(Protocol):
    def pages(self, content: Content, game: Any = None, /) -> Iterable[Page]:
        """`game` is the one in play, if it is of this mode. Its hero may change the figures."""

    def met_in(self, game: Any) -> Iterable[str]:
        """The ids of what the hero has near or at hand."""


def volume_of(mode: str) -> Volume:
    from game.ui.campaign import codex as campaign
    from game.ui.catacomb import codex as catacomb
    from game.ui.overworld import codex as overworld
    from game.ui.tower import codex as tower

    volumes: dict[str, Volume] = {
        "classic": overworld,
        "catacomb": catacomb,
        "tower": tower,
        "journey": campaign,
    }
    return volumes[mode]


def met_in(session: Session) -> Iterable[str]:
    return volume_of(session.mode).met_in(session.game)
