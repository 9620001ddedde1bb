"""The names by which maps made for other games mark their walls, their roofs and their start."""

import re

from game.maps.legend import LONGEST_NAME, plain_name

WALL_NAMES = {"wall", "walls", "blocked"}
WALL_WORDS = {"collision", "collisions", "blocking", "blocker", "blockers", "obstacles"}
OVERHEAD_WORDS = {"above", "overhead", "foreground"}
# The surest come first, because a spawn point may also be where monsters appear.
START_ALIASES = ("playerstart", "playerspawn", "player", "startpoint", "spawnpoint")

LETTERS = re.compile(r"[^\W\d_]+")
CAMEL_CASE_WORD = re.compile(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+")


def names_walls(name: str) -> bool:
    return name.strip().lower() in WALL_NAMES or not WALL_WORDS.isdisjoint(_words(name))


def names_overhead(name: str) -> bool:
    return not OVERHEAD_WORDS.isdisjoint(_words(name))


def start_rank(*names: str) -> int | None:
    """How surely one of an object's names marks the start: 0 is surest, and None is not at all."""
    joined = {plain_name(name).replace("_", "") for name in names}
    return next((rank for rank, alias in enumerate(START_ALIASES) if alias in joined), None)


def _words(name: str) -> set[str]:
    """`Collision 2`, `walls_blocking` and `AbovePlayer` all fall into words."""
    name = name[:LONGEST_NAME]
    return {word.lower() for word in (*LETTERS.findall(name), *CAMEL_CASE_WORD.findall(name))}
