"""Writes a Tiled project whose classes are the Journey's, each with the properties that it uses."""

import json

from game.content.adventures.properties import Defaults, MapProperties, ObjectProperties
from game.engine.overworld.rules import Rules, Species
from game.engine.records import Record

GATE = ("needs", "guarded")
BY_ROLE = {
    "coffer": ("holds", "runes", "reward", "says", *GATE),
    "fog": ("boss", "champion", "needs"),
    "barrier": ("opens_from", *GATE),
    "road": ("to", "needs"),
    "catacomb": ("catacomb", "needs"),
    "tower": ("floors", "needs"),
}
PERSON, MERCHANT, FOE = ("says", "conversation", "holds"), ("sells", "says"), ("camp", "champion")
COLOUR = "#ffc9a24a"


def project_for(rules: Rules, defaults: Defaults) -> str:
    classes = [("adventure", "map", _members(MapProperties, MapProperties.__struct_fields__))]
    classes += [(name, "object", []) for name in ("start", *rules.grounds)]
    for kind in rules.creatures.values():
        members = _members(ObjectProperties, _keys_of(kind, defaults))
        classes.append((kind.id.rpartition(":")[2], "object", members))
    entries = (
        {
            "id": number,
            "name": name,
            "type": "class",
            "color": COLOUR,
            "members": members,
            "useAs": [use, "tile"],
        }
        for number, (name, use, members) in enumerate(classes, 1)
    )
    listed = ",\n".join(f"  {json.dumps(entry)}" for entry in entries)
    return f'{{\n "folders": ["maps"],\n "propertyTypes": [\n{listed}\n ]\n}}\n'


def _keys_of(kind: Species, defaults: Defaults) -> tuple[str, ...]:
    if not kind.harmless:
        return FOE if kind.fights and not kind.boss else ()
    usual = MERCHANT if kind.merchant else PERSON
    return "title", *BY_ROLE.get(defaults.roles.get(kind.id, ""), usual)


def _members(record: type[Record], keys: tuple[str, ...]) -> list[dict[str, object]]:
    """A key whose default is None is text, so that it can be left empty."""
    defaults = {key: getattr(record(), key) for key in keys}
    types: dict[type, str] = {bool: "bool", int: "int"}
    return [
        {
            "name": key,
            "type": types.get(type(value), "string"),
            "value": "" if value is None else value,
        }
        for key, value in defaults.items()
    ]
