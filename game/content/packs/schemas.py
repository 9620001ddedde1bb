"""Makes a JSON Schema for each of a pack's files from the game's own records, for editors."""

from typing import Any

import msgspec

from game.content.packs.data_files import DATA_FILES, DataFile
from game.content.packs.pack import Manifest
from game.engine.campaign.rules import Origin

Schema = dict[str, Any]
DIALECT = "http://json-schema.org/draft-07/schema#"  # More editors know this than the later ones.
OWN_KEYS: Schema = {
    "copy": {"type": "string", "description": "It begins as a copy of the entry with this id."},
    "change": {"type": "boolean", "description": "It changes the entry that has this id."},
}
LAND: Schema = {"type": "string", "description": "The group joins those of this land."}


def schemas() -> dict[str, Schema]:
    """Return each schema by the name of its file, such as `creatures` or `pack`."""
    return {
        "pack": _of_record(Manifest),
        **{name: _of_table(one) for name, one in DATA_FILES.items()},
    }


def _of_record(kind: type) -> Schema:
    (root,), parts = msgspec.json.schema_components([kind], ref_template="#/definitions/{name}")
    parts = _portable(parts)
    return {"$schema": DIALECT, **parts[root["$ref"].rpartition("/")[2]], "definitions": parts}


def _of_table(file: DataFile) -> Schema:
    """An entry that is a copy or a change may leave out any key."""
    entry, never_written = _of_record(file.kind), {"id", "slot"} if file.slot else {"id"}
    top = {key: entry.pop(key) for key in ("$schema", "definitions")}
    extras = {"land": LAND, **_of_record(Origin)["properties"]}
    keys = {key: one for key, one in entry["properties"].items() if key not in never_written}
    entry["properties"] = keys | {key: extras[key] for key in file.extra_keys} | OWN_KEYS
    required = [key for key in entry.pop("required") if key not in {*never_written, "glyph"}]
    entry["anyOf"] = [{"required": keys} for keys in (required, ["copy"], ["change"])]
    return {**top, "type": "object", "additionalProperties": entry}


def _portable(part: Any) -> Any:
    """Spell patterns as JavaScript does, and tuples as the older dialect does."""
    if isinstance(part, list):
        return list(map(_portable, part))
    if not isinstance(part, dict):
        return part
    part = {key: _portable(value) for key, value in part.items() if key != "discriminator"}
    if isinstance(part.get("pattern"), str):
        part["pattern"] = part["pattern"].replace("\\A", "^").replace("\\Z", "$")
    if "prefixItems" in part:
        part["items"] = part.pop("prefixItems")
    return part
