"""What the parts of a download are called."""

from pathlib import Path

from game import __version__

ROOT = Path(__file__).resolve().parents[2]
DIST = ROOT / "dist"

PROGRAM = "lost-grace"
TWIN = "lost-grace-console"  # on Windows, where a program has either a console or none
LICENCES = "LICENCES.txt"


def download_name(system: str, processor: str) -> str:
    return f"{PROGRAM}-{__version__}-{system}-{processor}"


def checksum_of(archive: Path) -> Path:
    return archive.with_name(f"{archive.name}.sha256")
