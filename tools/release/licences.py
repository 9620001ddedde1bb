"""Gathers the licence of everything that a build took files from."""

import json
import platform
import re
import sys
import sysconfig
from collections.abc import Iterable, Iterator
from importlib.metadata import Distribution, distributions
from pathlib import Path

Notice = tuple[str, str]  # This is the name of a work, and the text of its licence.

LICENCE_NAME = re.compile(r"(licen[cs]e|copying|notice)(?!.*\.pyc?$)", re.IGNORECASE)
NOT_TEXT = (".rtf", ".docx")  # These are copies of a licence that also comes as text.
PREFACE = "Lost Grace is an unofficial fan project. The program includes these works by others.\n"


def write_licences(path: Path, sources: Iterable[str]) -> None:
    """Stops the build if a work's licence cannot be found."""
    bundled = {Path(source).resolve() for source in sources}
    notices = [_python(), *sorted(_packages(bundled)), *sorted(_conda_libraries(bundled))]
    if missing := [title for title, text in notices if not text.strip()]:
        sys.exit(f"No licence was found for {', '.join(missing)}.")
    sections = [f"{'=' * 79}\n{title}\n{'=' * 79}\n\n{text}\n" for title, text in notices]
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text("\n".join([PREFACE, *sections]), encoding="utf-8")


def _python() -> Notice:
    places = (Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix))
    found = [path for place in places for path in place.glob("LICENSE*.txt")]
    return f"Python {platform.python_version()}", _joined(found[:1])


def _packages(bundled: set[Path]) -> Iterator[Notice]:
    for package in distributions():
        site = Path(str(package.locate_file(""))).resolve()
        paths = [site / file for file in package.files or []]
        # PyInstaller's own code is the first thing that the program runs.
        if package.name == "pyinstaller" or bundled.intersection(paths):
            folders = {path.parent for path in bundled.intersection(paths)}
            yield f"{package.name} {package.version}", _licence_of(package, paths, folders)


def _licence_of(package: Distribution, paths: list[Path], folders: set[Path]) -> str:
    """Find a package's licence among its files, or else in its description."""
    texts = _joined(
        path
        for path in paths
        if LICENCE_NAME.match(path.name) and (".dist-info" in str(path) or path.parent in folders)
    )
    return texts or "\n".join(package.metadata.get_all("License") or [])


def _conda_libraries(bundled: set[Path]) -> Iterator[Notice]:
    """A Python from conda takes libraries such as zlib from packages of their own."""
    prefix = Path(sys.base_prefix).resolve()
    for record in (prefix / "conda-meta").glob("*.json"):
        package = json.loads(record.read_bytes())
        libraries = (prefix / name for name in package["files"] if name.endswith(".dll"))
        if package["name"] != "python" and bundled.intersection(libraries):
            folder = Path(package["extracted_package_dir"], "info", "licenses")
            yield f"{package['name']} {package['version']}", _joined(folder.rglob("*"))


def _joined(paths: Iterable[Path]) -> str:
    plain = (
        path for path in sorted(paths) if path.is_file() and path.suffix.lower() not in NOT_TEXT
    )
    texts = (path.read_text(encoding="utf-8", errors="replace").strip() for path in plain)
    return "\n\n".join(dict.fromkeys(texts))
