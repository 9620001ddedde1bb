"""A pack's text, with the pack's id put into the keys that are about its own things."""

from contextlib import suppress
from functools import cached_property
from pathlib import Path

from game.content.catalogues import Entries, entries_in, language_code, read_catalogue
from game.content.packs.pack import Pack
from game.content.wording import ENGLISH, own_entries
from game.files import BadFileError

# The second part of a key in these groups is a name on one of the pack's maps.
PLACES = ("adventure", "region", "site", "goal", "talk")


class PackText:
    """Reads the files in a pack's `text` folder, a language at a time."""

    def __init__(self, pack: Pack) -> None:
        self._pack = pack
        self.files: dict[str, list[Path]] = {}
        for name, path in pack.files.paths.items():
            if name.parts[0] == "text" and len(name.parts) == 3 and name.suffix == ".toml":
                self.files.setdefault(language_code(name.parts[1]), []).append(path)

    @property
    def languages(self) -> list[str]:
        return list(self.files)

    @cached_property
    def english(self) -> Entries:
        """These have the keys as the pack wrote them."""
        return self.written(ENGLISH)

    def written(self, code: str) -> Entries:
        with self._pack.files.naming_the_source():
            return read_catalogue(self.files.get(code, ()))

    def entries(self, code: str) -> Entries:
        written = self.english if code == ENGLISH else self.written(code)
        return {self.whole_key(key): words for key, words in written.items()}

    def language_name(self, code: str) -> str | None:
        files = sorted(self.files.get(code, ()), key=lambda path: path.stem.lower() != "language")
        with suppress(BadFileError):
            names = (entries_in(path).get("language.name") for path in files)
            return next(filter(None, names), None)
        return None

    def whole_key(self, key: str) -> str:
        """A key that the game has is the game's, unless the pack's English has it too."""
        if key in own_entries(ENGLISH) and key not in self.english:
            return key
        group, *parts = key.split(".")
        prefix, added = f"{self._pack.id}:", self._pack.added
        if group in PLACES and parts and ":" not in parts[0]:
            return ".".join([group, prefix + parts[0], *parts[1:]])
        return ".".join([group, *(prefix + part if part in added else part for part in parts)])
