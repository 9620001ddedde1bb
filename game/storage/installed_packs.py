"""Finds the packs in the player's folder, and installs one there."""

import shutil
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from game.content.pack_list import PackList
from game.content.packs.files import may_be_pack
from game.content.packs.pack import Pack
from game.content.paths import SHIPPED_PACKS
from game.storage.player_folder import folder, unique_path
from game.storage.safe_io import as_write_error, prepare_folder
from game.storage.settings import read_settings

MOST_INSTALLED = 200


def list_packs(asked: Sequence[Path] = (), off: Sequence[str] | None = None) -> PackList:
    """Open the player's packs, the shipped ones, and those that are `asked` for."""
    off = read_settings()[0].packs_off if off is None else off
    return PackList([*_packs_in(folder("packs")), *_packs_in(SHIPPED_PACKS)], off, asked)


def _packs_in(parent: Path) -> list[Path]:
    with suppress(OSError):
        found = (path for path in sorted(parent.iterdir()) if not path.name.startswith("."))
        return list(filter(may_be_pack, found))[:MOST_INSTALLED]
    return []


def install(pack: Pack, replaced: Sequence[Path]) -> None:
    """Copy a pack in as a folder, or raise WriteError. What it replaces is kept in `old-packs`."""
    target, unfinished = folder("packs") / pack.id, folder("packs") / f".{pack.id}"
    prepare_folder(folder("packs"))
    with as_write_error(target):
        shutil.rmtree(unfinished, ignore_errors=True)
        for path in pack.files.paths.values():
            copy = unfinished / path.relative_to(pack.files.folder)
            copy.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(path, copy)
        for old in (path for path in dict.fromkeys([*replaced, target]) if path.exists()):
            prepare_folder(folder("old-packs"))
            old.rename(unique_path(folder("old-packs"), f"-{old.name}"))
        unfinished.rename(target)
