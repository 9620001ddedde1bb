"""What goes into the program, and what is left out to keep it small and portable."""

import pickle
import re
from collections.abc import Iterable
from importlib.resources import files
from pathlib import Path

from game.ui.graphics.fonts import FILES
from tools.release.names import ROOT

# PyInstaller lists a file by its name in the program, its source and its kind.
Entry = tuple[str, str, str]

UNUSED_MODULES = [
    *("numpy", "setuptools", "tkinter", "yaml", "tomli_w", "pygments", "rich", "asyncio"),
    *("ssl", "_ssl", "_hashlib", "_bz2", "_lzma", "_uuid", "readline", "_curses", "sqlite3"),
    *("PIL._avif", "PIL._imagingcms", "PIL._imagingtk", "pydoc_data"),
]
UNUSED_FILES = [
    r"arcade/resources/system/fonts/",
    r"arcade/lib/",  # This is FFmpeg for macOS: 62 MB under the GPL, which the game never loads.
    r"babel/locale-data/\w+_",  # A region has the plural rules of its language.
    r"uniseg/",  # These are its manual and its tests.
    r"_chipmunk",  # This is a second copy of the one in pymunk/.
    r"(api-ms-win-|ucrtbase)",  # This has been part of Windows since version 10.
]
LOCALES = "babel/locale-data/"
# The player's Linux supplies these, because a new graphics driver fails with an old copy.
# The game needs only zlib, libffi and Expat of them, which Mesa needs too.
SYSTEM_LIBRARY = re.compile(r"lib(?!python)[^/]*\.so[.\d]*")


def hidden_modules() -> list[str]:
    """The game finds its fonts' packages by name, which PyInstaller cannot see."""
    return sorted({package for package, _ in FILES.values()})


def data_files() -> list[tuple[str, str]]:
    """List each file or folder, with the folder that it goes to."""
    folders = [(str(ROOT / name), f"game/bundled/{name}") for name in ("resources", "maps")]
    faces = {
        (str(files(package) / "files" / name), f"{package}/files")
        for package, name in FILES.values()
    }
    return [*folders, *sorted(faces)]


def trimmed(entries: Iterable[Entry]) -> list[Entry]:
    kept = []
    for name, source, kind in entries:
        # Arcade's hook puts its VERSION file in a folder of that name, where Arcade cannot read it.
        name = Path(name).as_posix().replace("arcade/VERSION/VERSION", "arcade/VERSION")
        the_systems = kind == "BINARY" and SYSTEM_LIBRARY.fullmatch(name)
        # PyInstaller adds links to libraries. One that led nowhere would spoil a macOS signature.
        leads_nowhere = kind == "SYMLINK" and _is_unused(Path(source).as_posix())
        if not (the_systems or leads_nowhere or _is_unused(name)):
            source = _only_plural_rules(source) if name.startswith(LOCALES) else source
            kept.append((str(Path(name)), source, kind))
    return kept


def _only_plural_rules(source: str) -> str:
    """Babel's files on the world's languages take 30 MB, and the game reads one rule from each."""
    if not source.endswith(".dat"):
        return source
    data, small = (
        pickle.loads(Path(source).read_bytes()),
        ROOT / "build" / "plurals" / Path(source).name,
    )
    small.parent.mkdir(parents=True, exist_ok=True)
    small.write_bytes(pickle.dumps({key: data[key] for key in data if key == "plural_form"}))
    return str(small)


def _is_unused(name: str) -> bool:
    return any(re.match(pattern, name) for pattern in UNUSED_FILES)


def without_docstrings(modules: Iterable[Entry]) -> list[Entry]:
    """Libraries' docstrings take megabytes. The game's stay, because its help uses them."""
    return [
        (name, source, kind if name.split(".")[0] == "game" else "PYMODULE-2")
        for name, source, kind in modules
    ]
