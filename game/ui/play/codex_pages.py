"""A page of one of the codex's books. Each mode makes its own pages, in its `codex.py`."""

from collections.abc import Callable
from typing import Literal, NamedTuple

from game.content.wording import Line
from game.engine.overworld.attacks import TelegraphedAttack
from game.ui.widgets.diagrams import Diagram

Book = Literal["bestiary", "armoury", "pieces", "grounds"]
BOOKS: tuple[Book, ...] = ("bestiary", "armoury", "pieces", "grounds")


class ListedAttack(NamedTuple):
    attack: TelegraphedAttack
    delayed: bool  # It falls while the creature does other things.
    second_phase: bool  # A boss uses it only in its second phase.


class Page(NamedTuple):
    """Describes one creature, item, piece or rule. `menus/codex.py` shows it."""

    mode: str
    id: str
    book: Book
    sprite: str
    stats: dict[str, str]  # Each key is one under `codex.figure` in the wording.
    chapter: str = ""  # A mode with many pages sorts them under these headings.
    attacks: tuple[ListedAttack, ...] = ()
    notes: tuple[tuple[str, str | Line], ...] = ()  # Each is a heading and a few sentences.
    text: Line = ()  # This says what the diagram shows.
    diagram: Callable[[], Diagram | None] | None = None  # It is made only when it is looked at.
    is_rule: bool = False  # It can be read without having been met.
    has_advice: bool = True  # A campaign may keep back its advice on a boss.
