"""All the data that the game is played with, read from one folder."""

from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from typing import Any, TypeVar

from game.content import rules
from game.content.adventures.finding import Adventures
from game.content.dealing import Dealing
from game.content.examples import Example
from game.content.expedition.library import Library
from game.content.feats import check_what_feats_open, load_feats
from game.content.floors import designed_floors, generated_floors, load_floor
from game.content.packs.pack import Pack, originals_in
from game.content.packs.pack_set import PackSet
from game.content.paths import ROOT
from game.content.tables import read_record, read_table
from game.engine.achievements.feats import Feat
from game.engine.campaign.state import Campaign
from game.engine.catacomb.rules import Rules as CatacombRules
from game.engine.overworld.rules import Rules as OverworldRules
from game.engine.tower.floor import Floor
from game.engine.tower.rules import Rules as TowerRules
from game.files import BadFileError, LimitError
from game.maps.legend import Legend
from game.maps.loader import TILED_SUFFIXES, LoadedMap, load_map
from game.maps.maze.reader import LoadedMaze

T = TypeVar("T")


class Content:
    """The rules, maps and tables in a folder that holds `resources/data` and `maps`, with packs.

    A program makes one, and passes it to whatever needs data. Each part is read and checked when
    it is first asked for, so the title screen does not wait for the Journey's maps. A part with a
    fault raises BadFileError, which names the file. The parts are shared, so never change one.
    """

    def __init__(self, folder: Path = ROOT, packs: Sequence[Pack] = ()) -> None:
        """The packs must be in the order of their needs."""
        self.maps = folder / "maps"
        self._folder, self._data = folder, folder / "resources" / "data"
        self._without_packs = Content(folder) if packs else self
        self._tables: dict[tuple[str, type], dict[str, Any]] = {}
        self._records: dict[tuple[str, type], Any] = {}
        self.packs = PackSet(packs, self._data, self.maps, lambda: self._without_packs._journey)
        self.adventures = Adventures(self.packs)

    def with_packs(self, packs: Sequence[Pack]) -> "Content":
        other = Content(self._folder, packs)
        other._without_packs = self._without_packs
        return other

    def table(self, name: str, kind: type[T]) -> dict[str, T]:
        """Return the `[id]` sections of the data file NAME.toml, each as a `kind`."""
        if (name, kind) not in self._tables:
            table = read_table(self._data / f"{name}.toml", kind)
            if name.startswith("looks/"):  # A pack's copy looks like its original.
                copies = originals_in(self.packs).items()
                table |= {copy: table[original] for copy, original in copies if original in table}
            self._tables[name, kind] = table
        return self._tables[name, kind]

    def record(self, name: str, kind: type[T]) -> T:
        """Return the whole of the data file NAME.toml as one `kind`."""
        if (name, kind) not in self._records:
            self._records[name, kind] = read_record(self._data / f"{name}.toml", kind)
        record: T = self._records[name, kind]
        return record

    @cached_property
    def overworld(self) -> OverworldRules:
        """Classic's rules. Their classes serve Catacomb and Tower too."""
        with self.packs.merging(self.packs.for_mode("classic")) as merger:
            return rules.load_overworld_rules(self._data / "overworld", merger.read_table)

    @property
    def classic_map(self) -> Path:
        return self.maps / "limgrave.txt"

    @cached_property
    def catacomb(self) -> CatacombRules:
        with self.packs.merging(self.packs.for_mode("catacomb")) as merger:
            return rules.load_catacomb_rules(self._data / "catacomb", merger.read_table)

    @cached_property
    def tower(self) -> TowerRules:
        with self.packs.merging(self.packs.for_mode("tower")) as merger:
            return rules.load_tower_rules(self._data / "tower", merger.read_table)

    @cached_property
    def floors(self) -> tuple[Floor, ...]:
        """The floors of the designed tower, from the lowest up."""
        return designed_floors(self._data / "tower", self.maps / "tower", self.tower)

    @property
    def campaign(self) -> Campaign:
        """The Journey's rules and regions, as they are drawn. A seed deals them anew."""
        return (
            self.expedition.base if self.packs.for_mode("journey") else self._without_packs._journey
        )

    @cached_property
    def _journey(self) -> Campaign:
        data, maps = self._data / "journey", self.maps / "journey"
        return rules.load_campaign(data, maps, self.tower, self.floors)

    @cached_property
    def expedition(self) -> Library:
        """All that Expeditions are generated from."""
        library = self.packs.merged(self.packs.for_mode("journey")).library
        check_what_feats_open(self._data, self.feats, library.rules)
        return library

    @property
    def dealing(self) -> Dealing:
        return self.record("journey/dealing", Dealing)

    @cached_property
    def feats(self) -> dict[str, Feat]:
        return load_feats(self._data)

    @property
    def examples(self) -> dict[str, Example]:
        """The scene that shows each of the Journey's pieces and champions."""
        return self.table("journey/examples", Example)

    def generate_floors(self, seed: str) -> tuple[Floor, ...]:
        return generated_floors(self._data / "tower", self.tower, seed)

    def read_floor(self, path: Path) -> LoadedMaze:
        """Read a player's maze file, for the tower's rules."""
        return load_floor(path, self.tower)

    def read_map(self, path: Path) -> LoadedMap:
        """Read a player's map, for Classic's rules. It warns of what only other modes have."""
        if path.suffix.lower() in TILED_SUFFIXES:
            return load_map(path, self.overworld, self._names_in_other_modes)
        return load_map(path, self.overworld)

    def is_adventure(self, path: Path) -> bool:
        """Whether a map has things that Classic lacks, and can be played by the Journey's rules."""
        try:
            if not self.read_map(path).other_classes:
                return False
        except LimitError:
            return False
        except BadFileError:
            pass  # The Journey may know what Classic refuses.
        try:
            self.adventures.read(path)
        except BadFileError:
            return False
        return True

    @cached_property
    def _names_in_other_modes(self) -> frozenset[str]:
        journey = self._data / "journey"  # `self.campaign` would read all its maps too.
        legend = Legend(rules.load_overworld_rules(journey / "overworld"))
        enemies = rules.load_catacomb_tuning(journey).enemies
        return frozenset([*legend.names, *enemies.species, *self.tower.monsters])
