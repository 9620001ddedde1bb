"""Reads and checks the feats."""

from collections.abc import Iterator
from pathlib import Path

from game.content.checks.references import Fault, bad_references_in, in_section
from game.content.tables import read_table, refuse
from game.engine.achievements.deeds import DEEDS
from game.engine.achievements.feats import MEASURES, Feat
from game.engine.overworld.rules import Rules

FILE = "feats.toml"


def load_feats(data: Path) -> dict[str, Feat]:
    feats = read_table(data / FILE, Feat)
    refuse(_unknown_deeds(feats), data)
    return feats


def check_what_feats_open(data: Path, feats: dict[str, Feat], rules: Rules) -> None:
    """This is apart from loading, so that a game of Classic need not read the Journey's data."""
    tables = {"classes and pieces": {*rules.classes, *rules.pieces}}
    refuse(bad_references_in(FILE, feats, tables), data)


def _unknown_deeds(feats: dict[str, Feat]) -> Iterator[Fault]:
    for feat in feats.values():
        names = [feat.on, *(name for name in (*feat.least, *feat.most) if name not in MEASURES)]
        unknown = (name for name in names if name.partition(".")[0] not in DEEDS)
        yield from in_section(FILE, feat.id, (f"{name} is not a deed." for name in unknown))
