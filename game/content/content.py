"""All the data that the game is played with, read from one folder."""

from functools import cached_property
from pathlib import Path
from typing import Any, TypeVar

from game.content import rules
from game.content.dealing import Dealing
from game.content.examples import Example
from game.content.expedition.library import Library
from game.content.feats import check_what_feats_open, load_feats
from game.content.floors import designed_floors, generated_floors, load_floor
from game.content.paths import ROOT
from game.content.tables import read_record, read_table
from game.engine.achievements.feats import Feat
from game.engine.campaign.state import Campaign
from game.engine.catacomb.rules import Rules as CatacombRules
from game.engine.overworld.rules import Rules as OverworldRules
from game.engine.tower.floor import Floor
from game.engine.tower.rules import Rules as TowerRules
from game.maps.legend import Legend
from game.maps.loader import TILED_SUFFIXES, LoadedMap, load_map
from game.maps.maze.reader import LoadedMaze

T = TypeVar("T")


class Content:
    """The rules, maps and tables in a folder that holds `resources/data` and `maps`.

    A program makes one, and passes it to whatever needs data. Each part is read and checked when
    it is first asked for, so the title screen does not wait for the Journey's maps. A part with a
    fault raises BadFileError, which names the file. The parts are shared, so never change one.
    """

    def __init__(self, folder: Path = ROOT) -> None:
        self.maps = folder / "maps"
        self._data = folder / "resources" / "data"
        self._tables: dict[tuple[str, type], dict[str, Any]] = {}
        self._records: dict[tuple[str, type], Any] = {}

    def table(self, name: str, kind: type[T]) -> dict[str, T]:
        """Return the `[id]` sections of the data file NAME.toml, each as a `kind`."""
        if (name, kind) not in self._tables:
            self._tables[name, kind] = read_table(self._data / f"{name}.toml", kind)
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
        return rules.load_overworld_rules(self._data / "overworld")

    @property
    def classic_map(self) -> Path:
        return self.maps / "limgrave.txt"

    @cached_property
    def catacomb(self) -> CatacombRules:
        return rules.load_catacomb_rules(self._data / "catacomb")

    @cached_property
    def tower(self) -> TowerRules:
        return rules.load_tower_rules(self._data / "tower")

    @cached_property
    def floors(self) -> tuple[Floor, ...]:
        """The floors of the designed tower, from the lowest up."""
        return designed_floors(self._data / "tower", self.maps / "tower", self.tower)

    @cached_property
    def campaign(self) -> Campaign:
        """The Journey's rules and regions, as they are drawn. A seed deals them anew."""
        data, maps = self._data / "journey", self.maps / "journey"
        return rules.load_campaign(data, maps, self.tower, self.floors)

    @cached_property
    def expedition(self) -> Library:
        """All that Expeditions are generated from."""
        check_what_feats_open(self._data, self.feats, self.campaign.overworld)
        return Library(self._data / "expedition", self.maps / "expedition", self.campaign)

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

    @cached_property
    def _names_in_other_modes(self) -> frozenset[str]:
        journey = self._data / "journey"  # `self.campaign` would read all its maps too.
        legend = Legend(rules.load_overworld_rules(journey / "overworld"))
        enemies = rules.load_catacomb_tuning(journey).enemies
        return frozenset([*legend.names, *enemies.species, *self.tower.monsters])
