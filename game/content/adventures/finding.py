"""Finds the adventures and campaigns of the packs, and what each is made from."""

from contextlib import nullcontext, suppress
from dataclasses import replace
from pathlib import Path

from game.content.adventures.campaign import Adventure, AdventureBuilder, Outline
from game.content.adventures.drawn_map import short_id
from game.content.adventures.properties import Defaults
from game.content.packs.campaign import scope_of
from game.content.packs.data_files import CampaignPlan
from game.content.packs.files import MANIFEST
from game.content.packs.merging import Merger
from game.content.packs.pack import LONGEST_PACK_ID, Pack
from game.content.packs.pack_set import PackSet
from game.content.tables import DataError, read_record
from game.engine.campaign.conversations import Conversation
from game.files import quoted, suggestion
from game.maps.legend import Scope
from game.maps.loader import MAP_SUFFIXES

Wanted = str | Path  # This is the id of an adventure in a pack, or any map.


class Adventures:
    def __init__(self, packs: PackSet) -> None:
        self._packs = packs

    @property
    def listed(self) -> dict[str, Pack]:
        """The id of each adventure and campaign, with the pack that has it."""
        return {name: pack for pack in self._packs for name in adventures_of(pack)}

    def packs_for(self, wanted: Wanted) -> tuple[Pack, ...]:
        """A map that is in no pack may use what any of them has."""
        if own := self._pack_with(wanted):
            return self._packs.with_needs([own, *self._packs.for_mode("journey")])
        return self._packs.shared

    def read(self, wanted: Wanted) -> Adventure:
        """Raise BadFileError if the adventure cannot be played."""
        merger, library = self._packs.merged(self.packs_for(wanted))
        defaults = read_record(self._packs.data / "journey" / "adventures.toml", Defaults)
        pack = self._pack_with(wanted)
        with pack.files.naming_the_source() if pack else nullcontext():
            outline = (
                self._outline_in(pack, wanted, merger)
                if pack
                else self._outline_of(Path(wanted), merger)
            )
            try:
                built = AdventureBuilder(outline, library, defaults).build()
            except DataError as error:
                raise merger.blame(error) from None
        return replace(
            built, warnings=tuple(map(pack.files.shown if pack else str, built.warnings))
        )

    def _pack_with(self, wanted: Wanted) -> Pack | None:
        if isinstance(wanted, str):
            return self.listed[wanted]
        folder = pack_around(wanted)
        owners = (one for one in self._packs if folder and one.files.folder.resolve() == folder)
        return next((one for one in owners if short_id(wanted.stem) in maps_of(one)), None)

    def _outline_in(self, pack: Pack, wanted: Wanted, merger: Merger) -> Outline:
        """A map of a campaign is played in that campaign, since its people may speak of others."""
        name = wanted if isinstance(wanted, str) else f"{pack.id}:{short_id(wanted.stem)}"
        maps, plans = (
            maps_of(pack),
            merger.read_table(self._packs.data / "campaigns.toml", CampaignPlan),
        )
        short = name.partition(":")[2]
        own = (one for one in plans.values() if one.id.startswith(f"{pack.id}:"))
        around = next((one for one in own if short in map(_map_id, one.maps)), None)
        plan = plans.get(name) or around or CampaignPlan(name, (short,))
        for written in (one for one in plan.maps if _map_id(one) not in maps):
            entry = next(
                one for one in pack.entries if one.file.kind is CampaignPlan and one.id == name
            )
            raise merger.fail(
                entry, f"there is no map {quoted(written)}.{suggestion(written, maps)}"
            )
        paths = [maps[one] for one in dict.fromkeys(map(_map_id, plan.maps))]
        scope = scope_of(pack, has_properties=True)
        first = paths.index(maps[short]) if name not in plans else 0
        talks = self._conversations(merger)
        return Outline(pack.id, plan, paths, scope, talks, merger.originals, first)

    def _outline_of(self, path: Path, merger: Merger) -> Outline:
        prefix = short_id(path.stem)[:LONGEST_PACK_ID] or "map"
        ids = {name: one.id for pack in merger.packs.values() for name, one in pack.added.items()}
        plan = CampaignPlan(f"{prefix}:{short_id(path.stem)}", (path.name,))
        scope = Scope(ids=ids, has_properties=True)
        return Outline(prefix, plan, [path], scope, self._conversations(merger), merger.originals)

    def _conversations(self, merger: Merger) -> dict[str, Conversation]:
        """The game's own are left out, since they ask about the Expedition's sites."""
        every = merger.read_table(
            self._packs.data / "expedition" / "conversations.toml", Conversation
        )
        return {name: talk for name, talk in every.items() if ":" in name}


def maps_of(pack: Pack) -> dict[str, Path]:
    """Return the files in its `maps` folder, each by its short id."""
    return {short_id(stem): path for stem, path in pack.files.under("maps", *MAP_SUFFIXES).items()}


def adventures_of(pack: Pack) -> list[str]:
    """List the ids of its campaigns, and then of each map that is in none of them."""
    campaigns = [entry for entry in pack.entries if entry.file.kind is CampaignPlan]
    listed = (entry.fields.get("maps") for entry in campaigns)
    used = {_map_id(str(name)) for names in listed if isinstance(names, list) for name in names}
    alone = (f"{pack.id}:{name}" for name in maps_of(pack) if name not in used)
    return list(dict.fromkeys([*(one.id for one in campaigns if not one.is_change), *alone]))


def pack_around(path: Path) -> Path | None:
    """Return the folder of the pack that has a map among its adventures, if there is one."""
    with suppress(OSError, ValueError):
        maps = path.parent.resolve()
        if maps.name.lower() == "maps" and (maps.parent / MANIFEST).is_file():
            return maps.parent
    return None


def _map_id(written: str) -> str:
    name = Path(written)
    return short_id(name.stem if name.suffix.lower() in MAP_SUFFIXES else written)
