"""Writes small packs for tests."""

import shutil
import zipfile
from textwrap import dedent

from game.content.pack_list import PackList
from game.content.pack_review import PackReview
from game.content.paths import MAPS, RESOURCES
from game.files import BadFileError

LEGEND = """
[legend]
"c" = "coffer"
"w" = "lone_wolf"
"K" = "toll_knight"
"F" = "fog_gate"
"S" = "waystone"
"B" = "barred_gate"
"D" = "catacomb_door"
"A" = "tower_door"
"P" = "wanderer"
"M" = "merchant_kale"
"""


def write_pack(parent, name="marsh", manifest="", **files):
    """`data__creatures="..."` writes data/creatures.toml, and `maps__yard_txt` maps/yard.txt."""
    folder = parent / name
    files = {"pack": f'id = "{name}"\nname = "{name.title()}"\nversion = "1"\n{manifest}', **files}
    for key, text in files.items():
        stem, _, suffix = key.rpartition("_") if key.endswith("_txt") else (key, "", "toml")
        path = folder / f"{stem.replace('__', '/')}.{suffix}"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(dedent(text).lstrip("\n"), encoding="utf-8")
    return folder


def write_map(folder, name, rows, sidecar=""):
    folder.mkdir(parents=True, exist_ok=True)
    (folder / f"{name}.toml").write_text(LEGEND + dedent(sidecar), encoding="utf-8")
    (folder / f"{name}.txt").write_text("\n".join(rows.split()), encoding="utf-8")
    return folder / f"{name}.txt"


def template(parent):
    """Copy the pack that `new-pack` begins from. Its id is new_pack."""
    folder = shutil.copytree(RESOURCES / "new_pack", parent / "new_pack")
    for name in ("journey.tsx", "journey.png"):
        shutil.copy(MAPS / "journey" / name, folder / "maps")
    return folder


def zipped(folder, top=""):
    with zipfile.ZipFile(path := folder.with_suffix(".zip"), "w", zipfile.ZIP_DEFLATED) as archive:
        for file in sorted(one for one in folder.rglob("*") if one.is_file()):
            archive.write(file, top + file.relative_to(folder).as_posix())
    return path


def loaded(*installed, asked=()):
    found = PackList(installed, asked=asked)
    found.check()
    return found


def rules_with(*installed):
    packs = loaded(*installed).content.packs
    return packs.merged(packs.shared).library.rules


def reviewed(source, *others):
    """Return the errors and the warnings that `check` would print."""
    try:
        found = loaded(*others, asked=[source])
        review = PackReview(found.opened[source], found.content)
    except BadFileError as error:
        return list(error.problems), []
    return review.errors, review.warnings
