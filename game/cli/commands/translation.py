"""List the entries of a translation that are missing, out of date or broken."""

import argparse
from pathlib import Path

from game.cli.messages import print_warnings
from game.content.content import Content
from game.content.packs.files import MANIFEST
from game.content.translations import SOURCES, review, sources_of
from game.content.wording import ENGLISH, own_entries
from game.files import BadFileError, located
from game.storage.safe_io import write_atomically


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "folder", type=Path, metavar="DIR", help="a language's folder, such as text/fr"
    )
    parser.add_argument(
        "--accept", action="store_true", help="note that its entries match today's English"
    )


def run(options: argparse.Namespace, content: Content) -> int:
    folder: Path = options.folder
    if not (files := sorted(folder.glob("*.toml"))) or folder / MANIFEST in files:
        raise BadFileError(located(folder, "it is not the folder of a language, such as text/fr."))
    found = review(files, folder / SOURCES)
    if options.accept:
        write_atomically(folder / SOURCES, sources_of(found.present).encode())
        found.outdated.clear()
    for state, keys in (("missing", found.missing), ("out of date", found.outdated)):
        for key in keys:
            print(f"{state}: {key} = {own_entries(ENGLISH)[key]}")
    print_warnings(found.warnings)
    if found.errors:
        raise BadFileError(*found.errors)
    print(f"{folder}: {len(found.missing):,} missing, {len(found.outdated):,} out of date.")
    return 0
