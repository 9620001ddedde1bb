"""Opens a map that a player has brought, which is played by Classic's rules."""

from functools import cache
from pathlib import Path

from game.content.campaign import DATA as JOURNEY_DATA
from game.content.catacomb import load_tombs
from game.content.overworld import load_rules
from game.content.tower import load_tower_rules
from game.maps.legend import Legend
from game.maps.loader import TILED_SUFFIXES, LoadedMap, load_map


def load_custom_map(path: Path) -> LoadedMap:
    """Like `load_map`, with a warning for the classes that only the other modes have."""
    has_classes = path.suffix.lower() in TILED_SUFFIXES
    return load_map(path, load_rules(), _other_modes_classes() if has_classes else frozenset())


@cache
def _other_modes_classes() -> frozenset[str]:
    journey = Legend(load_rules(JOURNEY_DATA / "overworld"))
    return frozenset([*journey.names, *load_tombs().foes.natures, *load_tower_rules().monsters])
