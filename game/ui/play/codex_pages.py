"""A page of the bestiary or the armoury. Each mode makes its own, in its `codex.py`."""

from typing import Literal, NamedTuple

from game.engine.overworld.attacks import TelegraphedAttack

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
