"""The one way to open an overworld map."""

from dataclasses import dataclass
from pathlib import Path

from game.engine.overworld.region import Region
from game.engine.overworld.rules import Rules
from game.maps.ascii import parse_ascii
from game.maps.files import read_text
from game.maps.legend import Legend


@dataclass(frozen=True)
class LoadedMap:
    name: str
    region: Region
    warnings: tuple[str, ...] = ()


def load_map(path: Path, rules: Rules) -> LoadedMap:
    """Read and check a map. Raises BadFileError with every problem found."""
    region = parse_ascii(read_text(path), path, Legend(rules))
    return LoadedMap(_name_of(path), region)


def _name_of(path: Path) -> str:
    words = path.stem.replace("_", " ").replace("-", " ").split()
    return " ".join(word[0].upper() + word[1:] for word in words)
