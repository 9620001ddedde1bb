"""What the parts of a download are called."""

from pathlib import Path

from game import __version__

ROOT = Path(__file__).resolve().parents[2]
DIST = ROOT / "dist"

PROGRAM = "lost-grace"
# Windows needs this, because a program there has either a console or none.
TWIN = "lost-grace-console"
LICENCES = "LICENCES.txt"


def download_name(system: str, processor: str) -> str:
    return f"{PROGRAM}-{__version__}-{system}-{processor}"


def checksum_of(archive: Path) -> Path:
    return archive.with_name(f"{archive.name}.sha256")
