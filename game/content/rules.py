"""Reads each mode's rules from their TOML files, and checks them against one another."""

from pathlib import Path
from typing import TypeVar

from msgspec import to_builtins

from game.content.checks.campaign import faults_of
from game.content.checks.catacomb import faults_in_catacomb_rules
from game.content.checks.overworld import faults_in_rules
from game.content.checks.tower import faults_in_tower_rules
from game.content.tables import TableReader, convert, read_record, read_table, read_toml, refuse
from game.engine.campaign import rules as campaign
from game.engine.campaign.catacomb_rules import CatacombTuning, Enemies
from game.engine.campaign.conversations import Conversation
from game.engine.campaign.schools import School
from game.engine.campaign.sites import Region
from game.engine.campaign.state import Campaign
from game.engine.campaign.tower_rules import TowerArt, TowerTuning, TowerWeapon
from game.engine.catacomb import rules as catacomb
from game.engine.effects.pieces import Piece
from game.engine.effects.statuses import Status
from game.engine.overworld import attacks
from game.engine.overworld import rules as overworld
from game.engine.overworld.rules import Champion, Reaction
from game.engine.tower import rules as tower
from game.engine.tower.floor import Floor
from game.files import BadFileError, located
from game.maps.loader import load_map

T = TypeVar("T")
Sections = dict[str, dict[str, object]]


def load_overworld_rules(folder: Path, read: TableReader = read_table) -> overworld.Rules:
    rules = overworld.Rules(
        tuning=read_record(folder / "tuning.toml", overworld.Tuning),
        grounds=read(folder / "grounds.toml", overworld.Ground),
        skills=read(folder / "skills.toml", attacks.Skill),
        weapons=read(folder / "weapons.toml", attacks.Weapon),
        creatures=read(folder / "creatures.toml", overworld.Species),
        classes=read(folder / "classes.toml", overworld.HeroClass),
        attacks=_read_optional(folder / "attacks.toml", attacks.TelegraphedAttack, read),
        tonics=_read_optional(folder / "tonics.toml", overworld.Tonic, read),
        statuses=_read_optional(folder / "statuses.toml", Status, read),
        pieces=_read_optional(folder / "pieces.toml", Piece, read),
        champions=_read_optional(folder / "champions.toml", Champion, read),
        reactions=_read_optional(folder / "reactions.toml", Reaction, read),
    )
    refuse(faults_in_rules(rules), folder)
    return rules


def _read_optional(path: Path, kind: type[T], read: TableReader = read_table) -> dict[str, T]:
    return read(path, kind) if path.exists() else {}


def load_catacomb_rules(folder: Path, read: TableReader = read_table) -> catacomb.Rules:
    tuning = read_record(folder / "tuning.toml", catacomb.Tuning)
    gear = read(folder / "gear.toml", catacomb.Gear)
    try:
        rules = catacomb.Rules(tuning, gear)
    except ValueError as error:
        raise BadFileError(located(folder / "gear.toml", f"{error}.")) from error
    refuse(faults_in_catacomb_rules(rules), folder)
    return rules


def load_catacomb_tuning(folder: Path) -> CatacombTuning:
    """Read the rules of a campaign's catacombs, which are spread over several files."""
    path = folder / "catacombs.toml"
    enemies = read_record(folder / "catacomb_enemies.toml", Enemies)
    gear = read_table(folder / "catacomb_gear.toml", catacomb.Gear)
    moves = _read_optional(folder / "duel_moves.toml", catacomb.DuelMove)
    shrines = _read_optional(folder / "catacomb_shrines.toml", catacomb.Shrine)
    parts = to_builtins({"enemies": enemies, "gear": gear, "moves": moves, "shrines": shrines})
    return convert(read_toml(path) | parts, CatacombTuning, path)


def load_tower_rules(folder: Path, read: TableReader = read_table) -> tower.Rules:
    rules = tower.Rules(
        tuning=read_record(folder / "tuning.toml", tower.Tuning),
        moves=read(folder / "moves.toml", tower.AttackMove),
        monsters=read(folder / "monsters.toml", tower.Species),
    )
    refuse(faults_in_tower_rules(rules), folder)
    return rules


def load_campaign(
    folder: Path, maps: Path, tower_rules: tower.Rules, floors: tuple[Floor, ...]
) -> Campaign:
    rules = load_overworld_rules(folder / "overworld")
    regions = {
        name: _region(name, entry, folder, maps, rules)
        for name, entry in read_record(folder / "regions.toml", Sections).items()
    }
    loaded = Campaign(
        tuning=read_record(folder / "tuning.toml", campaign.Tuning),
        overworld=rules,
        regions=regions,
        keepsakes=read_table(folder / "keepsakes.toml", campaign.Keepsake),
        goals=read_table(folder / "goals.toml", campaign.Goal),
        conversations=_read_optional(folder / "conversations.toml", Conversation),
        quests=_read_optional(folder / "quests.toml", campaign.Quest),
        schools=_read_optional(folder / "schools.toml", School),
        catacomb=load_catacomb_tuning(folder),
        tower=tower_rules,
        floors=floors,
        tower_tuning=read_record(folder / "tower.toml", TowerTuning),
        tower_weapons=read_table(folder / "tower_weapons.toml", TowerWeapon),
        tower_arts=_read_optional(folder / "tower_arts.toml", TowerArt),
    )
    refuse(faults_of(loaded), folder)
    return loaded


def _region(
    name: str, entry: dict[str, object], folder: Path, maps: Path, rules: overworld.Rules
) -> Region:
    path = folder / "regions" / f"{name}.toml"
    loaded, described = load_map(maps / f"{name}.tmx", rules), read_record(path, Sections)
    if unplaced := [site for site in described if site not in loaded.named]:
        cause = f"{name}.tmx has no object named {', '.join(unplaced)}."
        raise BadFileError(located(path, cause))
    sites = {
        site: {**fields, "id": site, "cell": loaded.named[site]}
        for site, fields in described.items()
    }
    fields = {**entry, "id": name, "map": loaded.map, "sites": sites}
    return convert(fields, Region, path)
