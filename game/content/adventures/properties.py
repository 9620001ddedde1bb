"""The properties that an adventure's map and its objects may have. Each has a default."""

import re
from typing import Literal, TypeVar

import msgspec
from msgspec import Struct

from game.content.tables import complaint_about
from game.engine.campaign.rules import Strength
from game.engine.campaign.state import Words
from game.engine.effects.areas import Steps
from game.engine.grid import Direction
from game.engine.records import Amount, PositiveFactor, Record
from game.files import BadFileError, quoted, suggestion
from game.maps.legend import normal_name
from game.maps.properties import Described

T = TypeVar("T", bound=Struct)
# Any map may have these, and its reader uses them.
TILE_PROPERTIES = ("glyph", "solid", "collides")
Role = Literal["coffer", "fog", "barrier", "road", "catacomb", "tower"]


class MapProperties(Record, frozen=True):
    """The properties of the map itself."""

    title: Words = ""  # Without one, it is named after its file.
    opening: Words = ""  # This is shown before the first step.
    ending: Words = ""  # This is shown after the victory.
    # It lists names of objects, ids of bosses, or `foes`. The default is its bosses.
    goal: str = ""
    goal_text: Words = ""  # Each line takes the place of the game's words for one goal.
    biome: Literal["limgrave", "sallowmere", "cinderfell", "pale_reach"] = "limgrave"
    strength: PositiveFactor = 100  # Its foes have this percentage of health, damage and reward.
    dark: bool = False  # The map is hidden until it is seen.


class ObjectProperties(Record, frozen=True):
    """The properties of an object. A list is written with commas."""

    title: Words = ""  # Without one, it is named after its kind.
    says: Words = ""  # Each line is a paragraph.
    conversation: str = ""  # A person holds this one, from conversations.toml.
    holds: str = ""  # It lists weapons, supplies, keepsakes, and pieces to choose one of.
    runes: Amount | None = None
    reward: bool | None = None  # It offers a choice of three pieces, as an empty coffer does.
    sells: str = ""  # A merchant sells these weapons and supplies.
    needs: str = ""  # It is shut until these bosses, objects and replies are done.
    guarded: bool = False  # It is shut while a foe that lives near it hunts the hero.
    opens_from: Direction | None = None  # A gate opens only from this side.
    boss: str = ""  # A fog gate belongs to this boss. The default is the nearest.
    # A waystone leads to the waystone or grace of this name. The default is the next map.
    to: str = ""
    catacomb: str = ""  # A catacomb's door leads to this one of the Journey's three.
    # A tower's door leads up these, each a .maze beside the map or the game's own.
    floors: str = ""
    camp: Steps = 0  # A foe leads a camp of all within this many steps, which gives a reward.
    champion: str = ""  # The leader of a camp, or a fog gate's boss, is this kind of champion.


class Defaults(Record, frozen=True):
    """The file journey/adventures.toml, which explains each field."""

    roles: dict[str, Role]
    coffer_runes: Amount
    stock: tuple[str, ...]
    floor: str
    foes: Strength
    bosses: Strength
    tower: Strength


def properties_of(described: Described, kind: type[T], warnings: list[str]) -> T:
    """An unknown property is only warned of, since a map may have been made for another game."""
    known, given = kind.__struct_fields__, {}
    for name, value in described.properties.items():
        if name in known and value not in ("", None):
            given[name] = ", ".join(map(str, value)) if isinstance(value, list) else value
        elif name not in (*known, *TILE_PROPERTIES):
            cause = f"the property {quoted(name)} means nothing.{suggestion(name, known)}"
            warnings.append(described.located(cause))
    try:
        return msgspec.convert(given, kind, strict=False)
    except msgspec.ValidationError as error:
        raise BadFileError(described.located(complaint_about(error, kind))) from error


def names_in(listed: str) -> list[str]:
    return [normal_name(name) for name in re.split(r"[,\n]", listed) if name.strip()]


def lines_in(words: str) -> list[str]:
    return [line.strip() for line in words.splitlines() if line.strip()]
