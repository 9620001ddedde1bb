"""Write a small pack that works, to begin your own from."""

import argparse
import json
import re
from collections.abc import Iterator
from pathlib import Path

from game.content.adventures.drawn_map import short_id
from game.content.adventures.finding import adventures_of
from game.content.adventures.properties import Defaults
from game.content.adventures.tiled_project import project_for
from game.content.catalogues import language_code
from game.content.content import Content
from game.content.packs.files import MANIFEST
from game.content.packs.pack import LONGEST_PACK_ID, Pack
from game.content.packs.schemas import schemas
from game.content.paths import RESOURCES, SHIPPED_PACKS
from game.content.translations import SOURCES, sources_of
from game.content.wording import ENGLISH, TEXT, own_entries
from game.files import BadFileError, located
from game.storage.safe_io import as_write_error, prepare_folder, write_atomically

TEMPLATE = RESOURCES / "new_pack"
TILESET = ("journey.tsx", "journey.png")
File = tuple[str, bytes]


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", type=Path, metavar="DIR", help="the pack is named after it")
    kinds = parser.add_mutually_exclusive_group()
    kinds.add_argument(
        "--from", dest="original", choices=[path.name for path in SHIPPED_PACKS.iterdir()],
        help="begin from a copy of this pack that comes with the game",
    )  # fmt: skip
    kinds.add_argument(
        "--language",
        type=_language,
        metavar="CODE",
        help="write a translation instead, such as fr or pt-BR",
    )


def run(options: argparse.Namespace, content: Content) -> int:
    folder: Path = options.folder
    with as_write_error(folder):
        name = folder.resolve().name
        if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
            raise BadFileError(
                located(folder, "it is not an empty folder, so nothing was written.")
            )
    pack_id = short_id(name)[:LONGEST_PACK_ID] or "pack"
    original = Pack(SHIPPED_PACKS / options.original if options.original else TEMPLATE)
    rest = _translation(options.language) if options.language else _copy(original, pack_id, content)
    manifest = _manifest(pack_id, name, original.manifest.stands_alone)
    for path, data in ((MANIFEST, manifest), *rest):
        prepare_folder((folder / path).parent)
        write_atomically(folder / path, data)
    print(f"Wrote the pack {pack_id!r} in {folder}. Try it with:")
    typed = f'"{folder}"' if " " in str(folder) else folder
    adventure = adventures_of(original)[0].partition(":")[2]
    more = "" if options.language else f" --adventure {pack_id}:{adventure}"
    print(f"  lost-grace play --pack {typed}{more}")
    return 0


def _language(typed: str) -> str:
    if re.fullmatch(r"[A-Za-z]{2,3}([-_][A-Za-z0-9]{2,8}){0,2}", typed):
        return language_code(typed)
    raise argparse.ArgumentTypeError(f"{typed!r} is not the code of a language, such as fr")


def _manifest(pack_id: str, folder_name: str, stands_alone: bool) -> bytes:
    import tomlkit  # It is slow to import, and other commands start sooner without it.

    words = re.split(r"[\s_-]+", folder_name.encode(errors="replace").decode())
    name = " ".join(word[0].upper() + word[1:] for word in words if word)[:60] or "Pack"
    fields = {"id": pack_id, "name": name, "version": "1.0", "authors": [], "description": ""}
    text = tomlkit.dumps(fields | {"stands_alone": stands_alone})
    return f"#:schema schemas/pack.json\n{text}".encode()


def _copy(original: Pack, pack_id: str, content: Content) -> Iterator[File]:
    """Add what an editor needs: the tileset, a Tiled project and the schemas."""
    for path in original.files.paths.values():
        if path != original.manifest_path:
            yield path.relative_to(original.files.folder).as_posix(), path.read_bytes()
    yield from (
        (f"maps/{name}", (content.maps / "journey" / name).read_bytes()) for name in TILESET
    )
    rules = content.packs.merged([original]).library.rules
    defaults = content.record("journey/adventures", Defaults)
    yield f"{pack_id}.tiled-project", project_for(rules, defaults).encode()
    for name, schema in schemas().items():
        yield f"schemas/{name}.json", json.dumps(schema, indent=1).encode()


def _translation(code: str) -> Iterator[File]:
    """Yield the files of a new translation, which begins as a copy of the English."""
    yield from (
        (f"text/{code}/{path.name}", path.read_bytes()) for path in (TEXT / ENGLISH).glob("*.toml")
    )
    yield f"text/{code}/{SOURCES}", sources_of(own_entries(ENGLISH)).encode()
    yield "schemas/pack.json", json.dumps(schemas()["pack"], indent=1).encode()
