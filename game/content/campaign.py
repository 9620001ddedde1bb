"""The Journey's data and maps, read and checked against one another."""

from pathlib import Path

from game.content.catacomb import load_catacomb_tuning
from game.content.checks.campaign import faults_of
from game.content.overworld import load_rules
from game.content.tables import convert, read_record, read_table, refuse
from game.engine.campaign.rules import Goal, Keepsake, Tuning
from game.engine.campaign.sites import Region
from game.engine.campaign.state import Campaign
from game.engine.campaign.tower_rules import TowerTuning, TowerWeapon
from game.engine.overworld.rules import Rules
from game.engine.tower.floor import Floor
from game.engine.tower.rules import Rules as TowerRules
from game.files import BadFileError, located
from game.maps.loader import load_map

Sections = dict[str, dict[str, object]]


def load_campaign(
    folder: Path, maps: Path, tower: TowerRules, floors: tuple[Floor, ...]
) -> Campaign:
    overworld = load_rules(folder / "overworld")
    regions = {
        name: _region(name, entry, folder, maps, overworld)
        for name, entry in read_record(folder / "regions.toml", Sections).items()
    }
    campaign = Campaign(
        tuning=read_record(folder / "tuning.toml", Tuning),
        overworld=overworld,
        regions=regions,
        keepsakes=read_table(folder / "keepsakes.toml", Keepsake),
        goals=read_table(folder / "goals.toml", Goal),
        catacomb=load_catacomb_tuning(folder),
        tower=tower,
        floors=floors,
        tower_tuning=read_record(folder / "tower.toml", TowerTuning),
        tower_weapons=read_table(folder / "tower_weapons.toml", TowerWeapon),
    )
    refuse(faults_of(campaign), folder)
    return campaign


def _region(name: str, entry: dict[str, object], folder: Path, maps: Path, rules: Rules) -> Region:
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
    return convert(fields, Region, path, "")
