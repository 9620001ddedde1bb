"""Which keys mean what. Views deal in intents, and ask here for the key to show."""

from functools import cache

from pyglet.window import key as keys

from game.content.paths import RESOURCES
from game.content.tables import read_toml
from game.content.wording import has, say


def intents_of(symbol: int, context: str) -> list[str]:
    """What a key may mean, the context's own meanings before the common ones."""
    name = keys.symbol_string(symbol).removeprefix("_")
    tables = (_bindings().get(context, {}), _bindings()["common"])
    return [intent for table in tables for intent, names in table.items() if name in names]


@cache
def key_label(intent: str) -> str:
    name = next(table[intent][0] for table in _bindings().values() if intent in table)
    return say(f"key.{name}") if has(f"key.{name}") else name


@cache
def _bindings() -> dict[str, dict[str, list[str]]]:
    files = sorted((RESOURCES / "keys").glob("*.toml"))
    return {path.stem: read_toml(path) for path in files}
