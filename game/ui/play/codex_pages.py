"""A page of the bestiary or the armoury. Each mode makes its own pages, in its `codex.py`."""

from typing import Literal, NamedTuple

from game.engine.overworld.attacks import TelegraphedAttack

Book = Literal["bestiary", "armoury"]


class ListedAttack(NamedTuple):
    attack: TelegraphedAttack
    delayed: bool  # It falls while the creature does other things.
    second_phase: bool  # A boss uses it only in its second phase.


class Page(NamedTuple):
    """Describes one creature or item. `menus/codex.py` shows it."""

    mode: str
    id: str
    book: Book
    sprite: str
    stats: dict[str, str]  # Each key is one under `codex.figure` in the wording.
    chapter: str = ""  # A mode with many pages sorts them under these headings.
    attacks: tuple[ListedAttack, ...] = ()
    notes: tuple[tuple[str, str], ...] = ()  # Each is a heading and a few sentences.
