"""Keeps the player's settings, and the place where the window was when the game last ended.

The player may edit the settings file. A bad value falls back to its default, and the rest hold. A
change rewrites only its own line, so comments, mistakes and a later release's settings all stay.
"""

import re
import tomllib
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Any, get_type_hints

import msgspec
from msgspec import Meta, Struct, field

from game.content.wording import ENGLISH, PSEUDO, languages, say
from game.files import BadFileError, located, read_toml_text
from game.storage.player_folder import home
from game.storage.safe_io import prepare_folder, read_json, write_atomically, write_json

Volume = Annotated[int, Meta(ge=0, le=100)]
# X11 and Windows both pass a window's place and size in 16 bits.
Coordinate = Annotated[int, Meta(ge=-32768, le=32767)]
Length = Annotated[int, Meta(ge=1, le=32767)]

MAX_BAD_LINES, MAX_LINES = 30, 500
PLACEMENT_FILE = "window.json"


class Settings(Struct):
    """Holds every setting. The type of each one states the values that it allows."""

    master_volume: Volume = 80
    music_volume: Volume = 60
    effects_volume: Volume = 80
    ambience_volume: Volume = 60
    full_screen: bool = False
    interface_size: Annotated[int, Meta(ge=70, le=130)] = 100
    animation_speed: Annotated[int, Meta(ge=50, le=300)] = 100
    most_frames: Annotated[int, Meta(ge=30, le=240)] = 240
    reduced_motion: bool = False
    reduced_flashing: bool = False
    glyph_mode: bool = False
    hints: bool = True
    everything_open: bool = False
    language: str = ENGLISH
    packs_off: list[str] = field(default_factory=list)  # These are the ids of installed packs.
    look_sensitivity: Annotated[int, Meta(ge=10, le=400)] = 100
    invert_look: bool = False
    field_of_view: Annotated[int, Meta(ge=60, le=110)] = 80
    head_bob: bool = True
    keys: dict[str, list[str]] = field(default_factory=dict)  # It lists only rebound intents.


class Placement(Struct, frozen=True):
    """Gives the inside of the window from the desktop's top left, in pixels (points on macOS)."""

    x: Coordinate
    y: Coordinate
    width: Length
    height: Length


SETTING_TYPES = get_type_hints(Settings, include_extras=True)


def settings_path() -> Path:
    return home() / "settings.toml"


def range_of(name: str) -> tuple[int, int]:
    limits = SETTING_TYPES[name].__metadata__[0]
    return limits.ge, limits.le


def read_settings() -> tuple[Settings, list[str]]:
    """Return the settings, and a sentence for each thing in the file that was ignored."""
    path, settings = settings_path(), Settings()
    try:
        text, bad_lines = _without_bad_lines(read_toml_text(path) if path.exists() else "")
    except (BadFileError, OSError) as error:
        return settings, [str(error)]
    problems = [located(path, say("settings.file.bad_line"), line) for line in bad_lines]
    for name, value in tomllib.loads(text).items():
        if name not in SETTING_TYPES:
            problems.append(located(path, say("settings.file.unknown", name=name)))
        elif name == "keys" and isinstance(value, dict):
            problems += _read_keys(path, value, settings)
        else:
            try:
                setattr(settings, name, msgspec.convert(value, SETTING_TYPES[name], strict=False))
            except msgspec.ValidationError:
                wanted = _describe_allowed(name)
                cause = say("settings.file.bad_value", name=name, value=value, wanted=wanted)
                problems.append(located(path, cause))
    if settings.language not in (*languages(), PSEUDO):
        codes = ", ".join(languages())
        cause = say("settings.file.no_language", value=settings.language, codes=codes)
        problems.append(located(path, cause))
        settings.language = ENGLISH
    return settings, problems


def write_settings(settings: Settings, changed: list[str]) -> None:
    """Store the named settings, or raise BadFileError. A new file lists them all."""
    import tomlkit  # It is slow to import, and is needed only here.

    path = settings_path()
    prepare_folder(path.parent)
    if path.exists():
        text = _without_bad_lines(read_toml_text(path))[0]
    else:
        text, changed = f"# {say('settings.file.heading')}\n", list(SETTING_TYPES)
    document = tomlkit.parse(text)
    for name in changed:
        document[name] = getattr(settings, name)
    write_atomically(path, tomlkit.dumps(document).encode())


def read_placement() -> Placement | None:
    return read_json(home() / PLACEMENT_FILE, Placement)


def write_placement(placement: Placement) -> None:
    """Report no failure, because the game is ending and no play is lost."""
    with suppress(BadFileError):
        prepare_folder(home())
        write_json(home() / PLACEMENT_FILE, placement)


def _read_keys(path: Path, table: dict[str, Any], settings: Settings) -> list[str]:
    problems = []
    for intent, value in table.items():
        names = value if isinstance(value, list) else [value]
        if all(isinstance(name, str | int) for name in names):
            settings.keys[intent] = [str(name).upper() for name in names]
        else:
            problems.append(located(path, say("settings.file.bad_keys", name=intent)))
    return problems


def _without_bad_lines(text: str) -> tuple[str, list[int]]:
    """Turn each line that is not TOML into a comment. Return the text and those lines' numbers."""
    lines, bad = text.split("\n"), list[int]()
    while len(bad) < MAX_BAD_LINES and len(lines) <= MAX_LINES:
        if _parses("\n".join(lines)):
            return "\n".join(lines), bad
        # The parser may notice a bad line too late, so look for the longest good beginning.
        good = next(n for n in reversed(range(len(lines))) if _parses("\n".join(lines[:n])))
        lines[good] = "# " + re.sub(r"[\x00-\x08\x0b-\x1f\x7f]", "", lines[good])
        bad.append(good + 1)
    raise BadFileError(located(settings_path(), say("settings.file.not_toml")))


def _parses(text: str) -> bool:
    try:
        tomllib.loads(text)
    except (ValueError, RecursionError):
        return False
    return True


def _describe_allowed(name: str) -> str:
    default = getattr(Settings(), name)
    if isinstance(default, bool):
        return say("settings.file.wants_switch")
    if isinstance(default, int):
        least, most = range_of(name)
        return say("settings.file.wants_number", least=least, most=most)
    if isinstance(default, str):
        return say("settings.file.wants_text")
    return say("settings.file.wants_table")
