"""Finds all in a pack that its author would regret, for `lost-grace check`."""

from collections.abc import Container, Iterator
from contextlib import contextmanager
from pathlib import Path

import miniaudio
from PIL import ImageFont

from game.content import translations
from game.content.adventures.finding import adventures_of
from game.content.checks.escapes import inescapable_attacks
from game.content.content import Content
from game.content.packs import media
from game.content.packs.data_files import DATA_FILES, OVERWORLD
from game.content.packs.pack import Entry, Pack
from game.content.packs.text import PackText
from game.content.wording import ENGLISH
from game.engine.campaign.conversations import Conversation
from game.files import BadFileError, located, read_bytes, suggestion

HOW_TO_LIST = "`lost-grace translation` lists them."
NAMED = ("creatures", "weapons", "tonics", "pieces", "classes")  # A player reads their names.


class PackReview:
    """Looks over one pack when it is made, and lists what it found in `errors` and `warnings`.

    The pack must be among those of the content, and must have passed the checks of loading.
    """

    def __init__(self, pack: Pack, content: Content) -> None:
        self._pack, self._content, self._text = pack, content, PackText(pack)
        self._errors: list[str] = []
        self._warnings: list[str] = []
        packs = content.packs
        merger, library = packs.merged(packs.with_needs([pack, *packs.shared]))
        self._rules = library.rules
        self._warnings += (words for _, words in merger.warnings)
        self._check_for_unused_files()
        self._check_media()
        self._check_entries()
        self._check_attacks()
        self._check_maps()
        self._check_text()
        self.errors = list(dict.fromkeys(map(pack.files.shown, self._errors)))
        self.warnings = list(dict.fromkeys(map(pack.files.shown, self._warnings)))

    @contextmanager
    def _noting_errors(self) -> Iterator[None]:
        try:
            yield
        except BadFileError as error:
            self._errors += error.problems

    def _check_for_unused_files(self) -> None:
        pack, data = self._pack, [f"data/{name}.toml" for name in DATA_FILES]
        pictures, sounds = [one.path for one in media.pictures_of(pack)], media.sounds_of(pack)
        used = {*pictures, *sounds.values(), *map(pack.files.get, data)}
        for name, path in pack.files.paths.items():
            if name.parts[0] in ("data", "sprites", "sounds") and path not in used:
                is_data = name.parts[0] == "data"
                guess = (
                    suggestion(str(name), data) if is_data else suggestion(name.stem, pack.added)
                )
                # Without a misnamed table, the pack is not what its author wrote.
                problems = self._errors if is_data and name.suffix == ".toml" else self._warnings
                problems.append(located(path, f"the game has no use for this file.{guess}"))

    def _check_media(self) -> None:
        for picture in media.pictures_of(self._pack):
            with self._noting_errors():
                media.open_picture(picture.path)
        for path in media.sounds_of(self._pack).values():
            if not _is_sound(path):
                self._errors.append(located(path, "it is not a sound."))
        for path in media.fonts_of(self._pack):
            if not _is_font(path):
                self._errors.append(located(path, "it is not a font."))

    def _check_entries(self) -> None:
        frames = (frame for one in media.pictures_of(self._pack) for frame in one.use.frames)
        sprites, sounds = {name for frame in frames for name in frame}, media.sounds_of(self._pack)
        for entry in (one for one in self._pack.entries if not one.is_change):
            causes = list(self._missing_words(entry))
            if "copy" not in entry.fields:  # A copy looks and sounds like its original.
                causes += self._warnings_for_original(entry, sprites, sounds)
            self._warnings += map(entry.problem, causes)

    def _warnings_for_original(
        self, entry: Entry, sprites: Container[str], sounds: Container[str]
    ) -> Iterator[str]:
        table, use = entry.file.table_name, media.use_of(entry)
        if use and table in NAMED and use.frames[0][0].format(entry.id) not in sprites:
            yield f"it has no picture, sprites/{entry.name}.png, so a stand-in is shown."
        if table == "creatures" and self._is_mute(entry, sounds):
            yield f"it has no sound, sounds/{entry.name}_call.ogg, so it is silent."
        if entry.file.table.startswith(OVERWORLD) and entry.name in getattr(self._rules, table):
            yield "the game has this id too. To change the game's, add change = true."

    def _is_mute(self, entry: Entry, sounds: Container[str]) -> bool:
        """A creature of one of the game's families has that family's voice."""
        families = {kind.family for kind in self._rules.creatures.values() if ":" not in kind.id}
        return f"{entry.id}_call" not in sounds and entry.fields.get("family") not in families

    def _missing_words(self, entry: Entry) -> Iterator[str]:
        keys = [f"name.{entry.name}"] if entry.file.table.endswith(NAMED) else []
        topics = entry.fields.get("topics")
        if entry.file.kind is Conversation and isinstance(topics, dict):
            replies = (one for topic in topics.values() for one in topic["replies"])
            keys += dict.fromkeys(f"talk.{entry.name}.replies.{one['id']}" for one in replies)
        for key in keys:
            if key not in self._text.english:
                yield f"text/en has no {key}, so its id is shown."

    def _check_attacks(self) -> None:
        own = {
            (one.file.table_name, one.id): one
            for one in self._pack.entries
            if one.file.table.startswith(OVERWORLD)
        }
        for kind in self._rules.creatures.values():
            attacks = self._rules.chain_of(*kind.pattern, *kind.second_pattern)
            has_own_attack = any(("attacks", one.id) in own for one in attacks)
            if not (has_own_attack or ("creatures", kind.id) in own):
                continue
            for attack, steps in inescapable_attacks(self._rules, kind.id):
                if entry := own.get(("attacks", attack)) or own.get(("creatures", kind.id)):
                    name = attack.rpartition(":")[2]
                    cause = f"the attack {name!r} cannot be escaped, at a distance of {steps}."
                    self._errors.append(
                        entry.problem(f"{cause} Give it a smaller size or a longer warning.")
                    )

    def _check_maps(self) -> None:
        for name in adventures_of(self._pack):
            with self._noting_errors():
                self._warnings += self._content.adventures.read(name).warnings
        for path in self._pack.files.under("maps", ".maze").values():
            with self._noting_errors():
                self._warnings += self._content.read_floor(path).warnings

    def _check_text(self) -> None:
        for code, files in self._text.files.items():
            folder = files[0].parent
            with self._noting_errors():
                found = translations.review(
                    files, folder / translations.SOURCES, self._text.whole_key
                )
                self._errors += found.errors
                self._warnings += found.warnings
                is_translation = code != ENGLISH and "language.name" in found.present
                for keys, state in ((found.missing, "missing"), (found.outdated, "out of date")):
                    if is_translation and keys:
                        cause = f"{len(keys):,} entries are {state}. {HOW_TO_LIST}"
                        self._warnings.append(located(folder, cause))


def _is_sound(path: Path) -> bool:
    try:
        return bool(next(miniaudio.stream_memory(read_bytes(path)), None))
    except miniaudio.MiniaudioError:
        return False


def _is_font(path: Path) -> bool:
    try:
        return bool(ImageFont.truetype(path))
    except OSError:
        return False
