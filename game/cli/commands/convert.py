"""Convert a map between ASCII (.txt) and Tiled (.tmx, .tmj)."""

import argparse
import os
from collections.abc import Iterator
from pathlib import Path

from game.cli.messages import print_warnings
from game.content.content import Content
from game.engine.overworld.map import Map
from game.files import BadFileError, located, read_bytes
from game.maps.legend import Legend
from game.maps.loader import MAP_SUFFIXES, LoadedMap
from game.maps.sidecar import sidecars_of
from game.maps.text_map import map_from_rows
from game.maps.warnings import describe_cell
from game.storage.safe_io import write_atomically


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("source", type=Path, metavar="IN")
    parser.add_argument("target", type=Path, metavar="OUT", help="its ending picks the format")
    parser.add_argument("--force", action="store_true", help="overwrite files that are in the way")


def run(options: argparse.Namespace, content: Content) -> int:
    target: Path = options.target
    if target.suffix.lower() not in MAP_SUFFIXES:
        options.usage_error(f"OUT must end in one of {', '.join(MAP_SUFFIXES)}")
    legend, loaded = Legend(content.overworld), content.read_map(options.source)
    if target.suffix.lower() == ".txt":
        files = _ascii_files(loaded.map, target, legend)
    else:
        files = _tiled_files(loaded.map, target, legend, content.maps / "lost-grace.tsx")
    in_the_way = [] if options.force else [path for path in files if os.path.lexists(path)]
    if in_the_way:
        raise BadFileError(*(_refusal(path, target) for path in in_the_way))
    for path, data in files.items():
        write_atomically(path, data)
        print(f"wrote {path}")
    losses = (located(target, cause) for cause in _losses(loaded, legend, target))
    print_warnings([*loaded.warnings, *losses])
    return 0


def _ascii_files(region: Map, target: Path, legend: Legend) -> dict[Path, bytes]:
    return {target: "".join(f"{row}\n" for row in legend.rows_of(region)).encode()}


def _tiled_files(region: Map, target: Path, legend: Legend, tileset: Path) -> dict[Path, bytes]:
    """Return the tileset's files, unless they are there already, and then the map's."""
    from game.maps.tiled.writer import TiledWriter  # Other commands start sooner without it.

    writer = TiledWriter(tileset, legend)
    text = writer.tmx(region) if target.suffix.lower() == ".tmx" else writer.tmj(region)
    shipped = {target.with_name(path.name): read_bytes(path) for path in writer.tileset_files}
    needed = {path: data for path, data in shipped.items() if not _has_contents(path, data)}
    return needed | {target: text.encode()}


def _has_contents(path: Path, data: bytes) -> bool:
    try:
        return read_bytes(path) == data
    except BadFileError:
        return False


def _refusal(path: Path, target: Path) -> str:
    state = "it exists already" if path == target else "it differs from the game's tileset"
    return located(path, f"{state}, so nothing was written. Add --force to overwrite it.")


def _losses(loaded: LoadedMap, legend: Legend, target: Path) -> Iterator[str]:
    if loaded.art:
        yield "the map's own art is not carried over; it is drawn in the game's."
    if target.suffix.lower() == ".txt":
        if sidecars := sidecars_of(target):
            yield f"a legend in {sidecars[0].name!r} will apply to it, and may change its glyphs."
        before = loaded.map
        after = map_from_rows(legend.rows_of(before), legend)
        covered = [before.start, *(thing.cell for thing in before.things)]
        if changed := [cell for cell in covered if before.glyph_at(cell) != after.glyph_at(cell)]:
            where = describe_cell(changed[0])
            if len(changed) > 1:
                where += f" and {len(changed) - 1} more"
            yield f"ASCII cannot show the ground under a thing, which changes at {where}."
