"""Works out the keys of each intent, from the defaults, the layout and the player's own keys."""

from collections.abc import Mapping, Sequence
from fnmatch import fnmatchcase
from functools import cache, cached_property

import pyglet

from game.content.paths import RESOURCES
from game.content.tables import read_toml
from game.content.wording import has, say
from game.ui.input.key_names import PAD_BUTTONS, PAD_SHIFT, Layout, key_cap, key_named

KeyTable = dict[str, list[str]]  # This gives the names of the keys or buttons of each intent.
COMMON = "common"
EXTENDS = {"journey": "classic"}  # The first context has all the keys of the second too.
# These keep their meaning whatever else is bound, so that the menus can always be worked.
KEPT = {
    "back": "ESCAPE",
    "confirm": "ENTER",
    "up": "UP",
    "down": "DOWN",
    "left": "LEFT",
    "right": "RIGHT",
}
# The first release had none of these, so a player may have given their keys another meaning.
ADDED_LATER = {
    "shove",
    "class_move",
    "spell_1",
    "spell_2",
    "read_panels",
    "tower_art",
    "tower_wait",
    "duel_move",
    "pray",
}


class Keymap:
    """Which keys give which intents. A new one is made whenever the layout or a key changes."""

    def __init__(self, layout: Layout, own: Mapping[str, Sequence[str]]) -> None:
        self.layout = layout
        usual = {
            intent: names for table in tables("keys").values() for intent, names in table.items()
        }
        of_system = tables("keys/systems").get(pyglet.compat_platform, {})
        self.defaults: KeyTable = {
            intent: list(dict.fromkeys(layout.fitted(key_named(name) or name) for name in names))
            for intent, names in (usual | of_system).items()
        }
        self.keys = dict(self.defaults)
        # Each of the player's lines that is ignored gets a sentence here.
        self.problems: list[str] = []
        for intent, written in own.items():
            if problem := self._problem_in(intent, written):
                self.problems.append(problem)
            else:
                names = [key_named(name) for name in written] + [KEPT.get(intent)]
                self.keys[intent] = list(dict.fromkeys(filter(None, names)))
        for intent in (of_system.keys() | ADDED_LATER) - own.keys():
            self._yield_to_own_keys(intent, own)

    def intents_of(self, symbol: int, context: str) -> list[str]:
        contexts = dict.fromkeys((context, EXTENDS.get(context, context), COMMON))
        if button := PAD_BUTTONS.get(symbol):
            pad = [tables("pad").get(each, {}) for each in contexts]
            return [intent for table in pad for intent in table if button in table[intent]]
        name = self.layout.name_of(symbol)
        intents = (intent for each in contexts for intent in tables("keys").get(each, {}))
        return [intent for intent in intents if name in self.keys[intent]]

    @cached_property
    def clashes(self) -> dict[str, list[tuple[str, str]]]:
        """Find each intent's keys that clash with another intent of the same screen."""
        return {
            intent: [
                (name, other)
                for other in neighbours(intent)
                for name in names
                if name in self.keys[other]
            ]
            for intent, names in self.keys.items()
        }

    def _yield_to_own_keys(self, intent: str, own: Mapping[str, Sequence[str]]) -> None:
        """Keep an intent's default keys from taking any that the player has given a meaning."""
        taken = {name for other in neighbours(intent) if other in own for name in self.keys[other]}
        self.keys[intent] = [name for name in self.keys[intent] if name not in taken]

    def _problem_in(self, intent: str, written: Sequence[str]) -> str | None:
        if intent not in self.defaults:
            return say("keys.file.unknown_intent", intent=intent)
        for each in written:
            if (name := key_named(each)) is None:
                return say("keys.file.unknown_key", intent=intent, key=each)
            if reason := why_kept(intent, name):
                return say("keys.file.kept", intent=intent, why=reason)
        return None


def why_kept(intent: str, name: str) -> str | None:
    """Return a sentence on why the key cannot be given to `intent`, or None if it can."""
    in_duel = intent in screens()["duel"] and intent not in tables("keys")[COMMON]
    if name.isdigit() and in_duel:
        return say("keys.types_stamina", key=key_cap(name))
    owner = next((other for other in neighbours(intent) if KEPT.get(other) == name), None)
    return owner and say("keys.kept", key=key_cap(name), meaning=meaning_of(owner))


def meaning_of(intent: str) -> str:
    known = has(f"intent.{intent}")
    return say(f"intent.{intent}") if known else intent.replace("_", " ").capitalize()


def buttons_of(intent: str, context: str) -> list[str]:
    """Return an intent's pad buttons. A mode's file may give a common intent other buttons."""
    files = (tables("pad").get(context, {}), tables("pad")[COMMON], *tables("pad").values())
    buttons = next((table[intent] for table in files if intent in table), [])
    return [button for button in buttons if has_pad_shift(context) or "+" not in button]


def has_pad_shift(context: str) -> bool:
    """Whether the left trigger is free to give the other buttons a second meaning."""
    return all(PAD_SHIFT not in buttons for buttons in tables("pad").get(context, {}).values())


@cache
def tables(folder: str) -> dict[str, KeyTable]:
    """Read the files of a folder in resources, such as keys or pad, by their names."""
    return {path.stem: read_toml(path) for path in sorted((RESOURCES / folder).glob("*.toml"))}


@cache
def neighbours(intent: str) -> tuple[str, ...]:
    """Return the other intents that some screen listens for along with this one."""
    together = (other for screen in screens().values() if intent in screen for other in screen)
    return tuple(other for other in dict.fromkeys(together) if other != intent)


@cache
def screens() -> dict[str, list[str]]:
    """Return the intents that each kind of screen listens for."""
    listed: KeyTable = read_toml(RESOURCES / "screens.toml")
    everywhere = listed.pop("everywhere")
    intents = {f"{name}.{each}": each for name, table in tables("keys").items() for each in table}
    return {
        screen: [
            intent
            for full_name, intent in intents.items()
            if any(fnmatchcase(full_name, pattern) for pattern in (*patterns, *everywhere))
        ]
        for screen, patterns in listed.items()
    }
