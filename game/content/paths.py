"""Where the game's own files are."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent.parent
# A wheel or an executable carries them inside the package; a checkout has them beside it.
ROOT = _PACKAGE / "bundled" if (_PACKAGE / "bundled").is_dir() else _PACKAGE.parent

RESOURCES = ROOT / "resources"
MAPS = ROOT / "maps"
SHIPPED_PACKS = RESOURCES / "packs"
