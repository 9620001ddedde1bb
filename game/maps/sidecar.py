"""Finds and reads a map's sidecar: the TOML file of the same name that lies beside it.

Windows hides the suffixes of names, and Notepad adds its own. So `hall.maze` also finds
`HALL.TOML`, `hall.toml.txt` and `hall.maze.toml`.
"""

import os
import re
import tomllib
import unicodedata
from dataclasses import dataclass
from pathlib import Path

from game.files import BadFileError, located, read_toml_text

MAX_BYTES = 1 << 20  # TOML is slow to parse, and a real sidecar is a few lines long.
SIDECAR_SUFFIX = re.compile(r"\.toml(?:\.toml|\.txt)*$", re.IGNORECASE)
TEXT_SUFFIXES = (".txt", ".maze")


@dataclass(frozen=True)
class Sidecar:
    """Holds a sidecar's table. A map with no sidecar gets an empty one, at the usual path."""

    path: Path
    table: dict[str, object]
    warnings: tuple[str, ...] = ()


def is_sidecar(path: Path) -> bool:
    return SIDECAR_SUFFIX.search(path.name) is not None


def read_sidecar(map_path: Path) -> Sidecar:
    """Raise BadFileError if the map has a sidecar that is not TOML."""
    found = sidecars_of(map_path)
    if not found:
        return Sidecar(usual_sidecar(map_path), {})
    path, *others = found
    cause = f"it is not used, because {path.name!r} goes with the same map."
    return Sidecar(path, _parse(path), tuple(located(other, cause) for other in others))


def usual_sidecar(map_path: Path) -> Path:
    return map_path.parent / f"{map_path.stem}.toml"


def sidecars_of(map_path: Path) -> list[Path]:
    """List every file that could be the map's sidecar. The one that is used comes first."""
    folder, usual, stems = map_path.parent, usual_sidecar(map_path).name, _stems(map_path)
    try:
        names = os.listdir(folder)  # noqa: PTH208  A Path for each name costs ten times as much.
    except (OSError, ValueError):
        names = [usual]  # A folder may let a file be read and still refuse to be listed.
    matching = [
        name
        for name in filter(SIDECAR_SUFFIX.search, names)
        if _comparable(SIDECAR_SUFFIX.sub("", name)) in stems
    ]
    matching.sort(key=lambda name: (name != usual, len(name), name))
    return [folder / name for name in matching if (folder / name).is_file()]


def _stems(path: Path) -> set[str]:
    """Return the map's name with and without its suffixes, such as `hall.maze` and `hall`."""
    stems = {path.name, path.stem}
    while path.suffix.lower() in TEXT_SUFFIXES:
        path = Path(path.stem)
        stems.add(path.name)
    return set(map(_comparable, stems))


def _comparable(name: str) -> str:
    return unicodedata.normalize("NFC", name).casefold()


def _parse(path: Path) -> dict[str, object]:
    text = read_toml_text(path, MAX_BYTES)
    try:
        return tomllib.loads(text)
    except ValueError as error:
        raise BadFileError(located(path, f"it is not valid TOML: {error}.")) from error
    except RecursionError:
        raise BadFileError(located(path, "its lists are nested too deeply.")) from None
