"""Makes the Journey's data with packs in it, and fills in what their entries leave out."""

from collections.abc import Iterator
from pathlib import Path
from typing import TypeVar

import msgspec
from msgspec.structs import replace

from game.content.checks.campaign import faults_of
from game.content.expedition.library import Library
from game.content.packs.data_files import GROUPS
from game.content.packs.merging import Merger, PackError
from game.content.packs.pack import Entry, Pack
from game.content.rules import load_overworld_rules
from game.content.tables import complaint_about, refuse
from game.engine.campaign.rules import Origin
from game.engine.campaign.state import Campaign
from game.engine.overworld.rules import Rules
from game.files import BadFileError, quoted, suggestion
from game.maps.legend import Scope
from game.maps.loader import MAP_SUFFIXES

T = TypeVar("T", bound=msgspec.Struct)


def merged_library(own: Campaign, merger: Merger, data: Path, maps: Path) -> Library:
    """Return all that campaigns are made from. `own` is the Journey without any pack."""
    tables, small_maps = data / "expedition", maps / "expedition"
    if not merger.packs:
        return Library(tables, small_maps, own, merger.read_table)
    rules = load_overworld_rules(data / "journey" / "overworld", merger.read_table)
    campaign = replace(
        own,
        overworld=rules,
        tuning=replace(own.tuning, origins=_origins(own, merger)),
        tower_weapons=_for_new_weapons(own.tower_weapons, rules, merger),
        catacomb=replace(own.catacomb, moves=_for_new_weapons(own.catacomb.moves, rules, merger)),
    )
    refuse(faults_of(campaign), data / "journey")
    site_maps = {entry.id: _site_map(entry, merger) for entry in _entries(merger, "sites")}
    library = Library(tables, small_maps, campaign, merger.read_table, site_maps)
    for entry in _entries(merger, GROUPS):
        if (land := str(entry.fields.get("land"))) not in library.lands:
            cause = f"land must be one of {', '.join(library.lands)}."
            raise merger.fail(entry, cause + suggestion(land, library.lands))
    for entry in _entries(merger, "sites"):
        try:
            library.site(entry.id)
        except BadFileError as error:
            raise PackError(merger.packs[entry.pack], *error.problems) from error
    return library


def scope_of(pack: Pack, has_properties: bool = False) -> Scope:
    """A pack's maps know its entries by their short ids and their own glyphs."""
    added = [one for one in pack.entries if not one.is_change and one.file.mode == "journey"]
    glyphs = {str(one.fields["glyph"]): one.id for one in added if "glyph" in one.fields}
    return Scope(pack.files.folder, {one.name: one.id for one in added}, glyphs, has_properties)


def _entries(merger: Merger, table: str) -> Iterator[Entry]:
    every = (entry for pack in merger.packs.values() for entry in pack.entries)
    return (entry for entry in every if entry.file.table.endswith(table))


def _site_map(entry: Entry, merger: Merger) -> tuple[Path, Scope]:
    pack = merger.packs[entry.pack]
    short = entry.name.rpartition(":")[2].lower()
    if not (path := pack.files.under("maps/sites", *MAP_SUFFIXES).get(short)):
        raise merger.fail(entry, f"it needs a map, {quoted(f'maps/sites/{short}.tmx')}.")
    return path, scope_of(pack)


def _origins(own: Campaign, merger: Merger) -> dict[str, Origin]:
    """A new class has the focus and the traits of the one that it copies, or else of the first."""
    origins = dict(own.tuning.origins)
    for entry in _entries(merger, "journey/overworld/classes"):
        like = merger.originals.get(entry.id, entry.id)
        given = {key: entry.fields[key] for key in entry.file.extra_keys if key in entry.fields}
        begins_as = msgspec.to_builtins(origins.get(like) or next(iter(origins.values())))
        try:
            origins[entry.id] = msgspec.convert(begins_as | given, Origin)
        except msgspec.ValidationError as error:
            raise merger.fail(entry, complaint_about(error, Origin)) from error
    return origins


def _for_new_weapons(table: dict[str, T], rules: Rules, merger: Merger) -> dict[str, T]:
    """Indoors, a new weapon fights like the one that it copies, or else like the first."""
    new = (name for name, weapon in rules.weapons.items() if ":" in name and weapon.glyph)
    first = next(iter(table.values()))
    return table | {
        name: replace(table.get(merger.originals.get(name, ""), first), id=name) for name in new
    }
