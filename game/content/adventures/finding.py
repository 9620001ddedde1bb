"""Finds the adventures and campaigns of the packs, and what each is made from."""

from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from game.content.adventures.campaign import Adventure, AdventureBuilder, Outline
from game.content.adventures.drawn_map import short_id
from game.content.adventures.properties import Defaults
from game.content.packs.campaign import scope_of
from game.content.packs.data_files import CampaignPlan
from game.content.packs.files import MANIFEST
from game.content.packs.merging import Merger
from game.content.packs.pack import LONGEST_PACK_ID, Entry, Pack
from game.content.packs.pack_set import Merged, PackSet
from game.content.tables import DataError, read_record
from game.engine.campaign.conversations import Conversation
from game.files import quoted, suggestion
from game.maps.legend import Scope
from game.maps.loader import MAP_SUFFIXES

Wanted = str | Path  # This is the id of an adventure in a pack, or any map.


class Adventures:
    """Lists the adventures of the packs that are on, and builds one of them, or one of any map."""

    def __init__(self, packs: PackSet) -> None:
        self._packs = packs

    @property
    def listed(self) -> dict[str, Pack]:
        """The id of each adventure and campaign, with the pack that has it."""
        return {name: pack for pack in self._packs for name in adventures_of(pack)}

    def packs_for(self, wanted: Wanted) -> tuple[Pack, ...]:
        """A map that is in no pack may use what any of them has."""
        if name := self._id_in_pack(wanted):
            return self._packs.with_needs([self._pack_of(name), *self._packs.for_mode("journey")])
        return self._packs.shared

    def read(self, wanted: Wanted) -> Adventure:
        """Build an adventure, or raise BadFileError. An id must be one of those `listed`."""
        merged = self._packs.merged(self.packs_for(wanted))
        if (name := self._id_in_pack(wanted)) is None:
            return self._build(self._outline_of(Path(wanted), merged.merger), merged)
        pack = self._pack_of(name)
        with pack.files.naming_the_source():
            built = self._build(self._outline_in(pack, name, merged.merger), merged)
        return replace(built, warnings=tuple(map(pack.files.shown, built.warnings)))

    def _id_in_pack(self, wanted: Wanted) -> str | None:
        """Return an id such as `marsh:yard`, or None for a map that is in no pack."""
        if isinstance(wanted, str):
            return wanted
        folder, short = pack_around(wanted), short_id(wanted.stem)
        owners = (one for one in self._packs if one.files.folder.resolve() == folder)
        return next((f"{one.id}:{short}" for one in owners if short in maps_of(one)), None)

    def _pack_of(self, name: str) -> Pack:
        return {pack.id: pack for pack in self._packs}[name.partition(":")[0]]

    def _build(self, outline: Outline, merged: Merged) -> Adventure:
        defaults = read_record(self._packs.data / "journey" / "adventures.toml", Defaults)
        try:
            return AdventureBuilder(outline, merged.library, defaults).build()
        except DataError as error:
            raise merged.merger.blame(error) from None

    def _outline_in(self, pack: Pack, name: str, merger: Merger) -> Outline:
        """A map of a campaign is played in that campaign, since its people may speak of others."""
        plans = merger.read_table(self._packs.data / "campaigns.toml", CampaignPlan)
        maps, short = maps_of(pack), name.partition(":")[2]
        own = (one for one in plans.values() if one.id.startswith(f"{pack.id}:"))
        around = next((one for one in own if short in map(_map_id, one.maps)), None)
        plan = plans.get(name) or around or CampaignPlan(name, (short,))
        if missing := [one for one in plan.maps if _map_id(one) not in maps]:
            entry = next(one for one in _campaigns_of(pack) if one.id == plan.id)
            cause = f"there is no map {quoted(missing[0])}.{suggestion(missing[0], maps)}"
            raise merger.fail(entry, cause)
        paths = [maps[one] for one in dict.fromkeys(map(_map_id, plan.maps))]
        scope = scope_of(pack, has_properties=True)
        first = 0 if name in plans else paths.index(maps[short])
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
        path = self._packs.data / "expedition" / "conversations.toml"
        every = merger.read_table(path, Conversation)
        return {name: talk for name, talk in every.items() if ":" in name}


def maps_of(pack: Pack) -> dict[str, Path]:
    """Return the files in its `maps` folder, each by its short id."""
    return {short_id(stem): path for stem, path in pack.files.under("maps", *MAP_SUFFIXES).items()}


def adventures_of(pack: Pack) -> list[str]:
    """List the ids of its campaigns, and then of each map that is in none of them."""
    campaigns = _campaigns_of(pack)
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


def _campaigns_of(pack: Pack) -> list[Entry]:
    return [entry for entry in pack.entries if entry.file.kind is CampaignPlan]


def _map_id(written: str) -> str:
    name = Path(written)
    return short_id(name.stem if name.suffix.lower() in MAP_SUFFIXES else written)
