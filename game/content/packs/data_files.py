"""The files that a pack's `data` folder may have, and the game's table that each one adds to."""

from typing import Annotated, NamedTuple

from msgspec import Meta

from game.content.expedition.data import Group, SitePlan
from game.engine.campaign.conversations import Conversation
from game.engine.campaign.state import Words
from game.engine.catacomb.rules import Gear
from game.engine.effects.pieces import Piece
from game.engine.effects.statuses import Status
from game.engine.overworld.attacks import Skill, TelegraphedAttack, Weapon
from game.engine.overworld.rules import Champion, Ground, HeroClass, Reaction, Species, Tonic
from game.engine.records import Id, Record
from game.engine.tower import rules as tower

OVERWORLD, GROUPS = "journey/overworld", "expedition/groups"


class CampaignPlan(Record, frozen=True):
    """Several maps that are played as one campaign (rule U5)."""

    id: Id
    maps: Annotated[tuple[str, ...], Meta(min_length=1, max_length=12)]  # Each is a file's name.
    title: Words = ""
    opening: Words = ""  # This is shown before the first step.
    ending: Words = ""  # This is shown after the victory.
    dark: bool = False  # Its maps are hidden until they are seen.


class DataFile(NamedTuple):
    """Describes one file in a pack's `data` folder, and the records that its entries become."""

    table: str  # This is the game's own file, under resources/data.
    kind: type
    slot: str = ""  # A piece in this file has this slot.
    # An entry may also have these keys, which belong to the game's other files.
    extra_keys: tuple[str, ...] = ()
    is_played_by_itself: bool = False  # An entry joins games without being put on a map.

    @property
    def table_name(self) -> str:
        """The table without its folders, such as `creatures`."""
        return self.table.rpartition("/")[2]

    @property
    def mode(self) -> str:
        """Expeditions and adventures share the Journey's data."""
        folder = self.table.partition("/")[0]
        return {"overworld": "classic", "catacomb": folder, "tower": folder}.get(folder, "journey")


def _pieces(slot: str) -> DataFile:
    return DataFile(f"{OVERWORLD}/pieces", Piece, slot, is_played_by_itself=True)


DATA_FILES = {
    "creatures": DataFile(f"{OVERWORLD}/creatures", Species),
    "attacks": DataFile(f"{OVERWORLD}/attacks", TelegraphedAttack),
    "weapons": DataFile(f"{OVERWORLD}/weapons", Weapon),
    "skills": DataFile(f"{OVERWORLD}/skills", Skill),
    "tonics": DataFile(f"{OVERWORLD}/tonics", Tonic),
    "statuses": DataFile(f"{OVERWORLD}/statuses", Status),
    "talismans": _pieces("talisman"),
    "arts": _pieces("art"),
    "spells": _pieces("spell"),
    "moves": _pieces("move"),
    "passives": _pieces("passive"),
    "grounds": DataFile(f"{OVERWORLD}/grounds", Ground),
    "reactions": DataFile(f"{OVERWORLD}/reactions", Reaction, is_played_by_itself=True),
    "champions": DataFile(f"{OVERWORLD}/champions", Champion, is_played_by_itself=True),
    "classes": DataFile(
        f"{OVERWORLD}/classes", HeroClass, extra_keys=("focus", "traits"), is_played_by_itself=True
    ),
    "groups": DataFile(GROUPS, Group, extra_keys=("land",), is_played_by_itself=True),
    "sites": DataFile("expedition/sites", SitePlan, is_played_by_itself=True),
    "conversations": DataFile("expedition/conversations", Conversation),
    "campaigns": DataFile("campaigns", CampaignPlan),
    "classic/creatures": DataFile("overworld/creatures", Species),
    "classic/weapons": DataFile("overworld/weapons", Weapon),
    "classic/skills": DataFile("overworld/skills", Skill),
    "classic/statuses": DataFile("overworld/statuses", Status),
    "classic/grounds": DataFile("overworld/grounds", Ground),
    "classic/classes": DataFile("overworld/classes", HeroClass),
    "catacomb/gear": DataFile("catacomb/gear", Gear),
    "tower/monsters": DataFile("tower/monsters", tower.Species),
    "tower/moves": DataFile("tower/moves", tower.AttackMove),
}

# A field that `refers_to` one of these names an entry of the tables with these last names.
REFERENCES = {
    **{name: (name,) for name in (
        "creatures", "attacks", "weapons", "skills", "statuses", "pieces", "grounds", "reactions",
        "champions", "conversations", "monsters", "moves",
    )},
    "announced attacks": ("attacks",),
    "bosses and seals": ("creatures",),
    "causes": ("grounds",),
    "fixtures": ("creatures",),
    "goods": ("weapons", "tonics"),
    "hazards": ("grounds", "creatures"),
    "supplies": ("weapons", "tonics"),
    "wares": ("weapons", "tonics"),
    "weapons that can be carried": ("weapons",),
}  # fmt: skip
