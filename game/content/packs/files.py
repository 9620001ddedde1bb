"""Opens a pack's folder or .zip, and refuses one that is too large or leads outside itself."""

import os
import re
import shutil
import stat
import tempfile
import weakref
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path, PurePosixPath, PureWindowsPath

from game.files import BadFileError, LimitError, located, quoted, read_bytes

MANIFEST = "pack.toml"
KILOBYTE, MEGABYTE = 1 << 10, 1 << 20
MOST_FILES, MOST_BYTES = 2000, 64 * MEGABYTE
# Text is slow to parse, so these parts have smaller limits. Each language is a part of its own.
MOST_BYTES_IN = {MANIFEST: 16 * KILOBYTE, "data": 256 * KILOBYTE, "text": MEGABYTE}
# Systems and editors add these files of their own accord.
LITTER = re.compile(r"\..*|.*(~|\.bak|\.tiled-session)|__macosx|thumbs\.db|desktop\.ini")
JUNCTION = 0xA0000003  # Windows marks its own kind of link so.
ZIP_ENTRY = b"PK\1\2"
ZIP_METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)  # The others unpack with no bound.


class PackFiles:
    """The files of one pack. A .zip is unpacked to a temporary folder, which lasts as this does."""

    def __init__(self, source: Path) -> None:
        self.source = self.folder = source
        if not source.is_dir():
            self.folder = Path(tempfile.mkdtemp(prefix="lost-grace-pack-"))
            weakref.finalize(self, shutil.rmtree, self.folder, ignore_errors=True)
            _unpack(source, self.folder)
        self._opened = self.folder
        with self.naming_the_source():
            self._list_files()

    def _list_files(self) -> None:
        sizes = sizes_in(self.folder)
        manifests = [path for path in sizes if _usual_name(path.name) == MANIFEST]
        if not manifests:
            raise BadFileError(located(self.source, f"it has no {MANIFEST}, so it is not a pack."))
        self.folder = min(manifests, key=lambda path: len(path.parts)).parent
        self.paths = {
            PurePosixPath(_usual_name(path.relative_to(self.folder).as_posix())): path
            for path in sorted(sizes)
            if path.is_relative_to(self.folder)
        }
        totals: dict[tuple[str, ...], int] = {}
        for name, path in self.paths.items():
            part = name.parts[: 2 if name.parts[0] == "text" else 1]
            totals[part] = totals.get(part, 0) + sizes[path]
            if totals[part] > (most := MOST_BYTES_IN.get(part[0], MOST_BYTES)):
                cause = f"{'/'.join(part)} is larger than the limit of {most // KILOBYTE:,} KB."
                raise LimitError(located(path, cause))

    def get(self, name: str) -> Path | None:
        return self.paths.get(PurePosixPath(name))

    def under(self, folder: str, *suffixes: str) -> dict[str, Path]:
        """Return the files in a folder that have one of the suffixes, each by its stem."""
        return {
            name.stem: path
            for name, path in self.paths.items()
            if name.parent.as_posix() == folder and name.suffix in suffixes
        }

    def shown(self, problem: str) -> str:
        """Name the .zip in place of the temporary folder."""
        return problem.replace(str(self._opened), str(self.source))

    @contextmanager
    def naming_the_source(self) -> Iterator[None]:
        try:
            yield
        except BadFileError as error:
            raise BadFileError(*map(self.shown, error.problems)) from error


def may_be_pack(path: Path) -> bool:
    return path.suffix.lower() == ".zip" or os.path.isdir(path)  # noqa: PTH112  It never raises.


def sizes_in(folder: Path) -> dict[Path, int]:
    """List the files of a pack's folder with their sizes, or raise BadFileError."""
    sizes, folders = {}, [folder]
    for parent in folders:
        try:
            with os.scandir(parent) as entries:
                for entry in (one for one in entries if not is_litter(one.name)):
                    status = entry.stat(follow_symlinks=False)
                    if entry.is_symlink() or getattr(status, "st_reparse_tag", 0) == JUNCTION:
                        cause = "it is a link, and a pack may read nothing outside itself."
                        raise BadFileError(located(Path(entry.path), cause))
                    if stat.S_ISDIR(status.st_mode):
                        folders.append(Path(entry.path))
                    else:
                        sizes[Path(entry.path)] = status.st_size
                    if len(sizes) + len(folders) > MOST_FILES:
                        raise _too_many_files(folder)
        except OSError as error:
            raise BadFileError(located(parent, f"it cannot be read ({error.strerror}).")) from error
    if sum(sizes.values()) > MOST_BYTES:
        raise _too_large(folder)
    return sizes


def _usual_name(name: str) -> str:
    """Windows ignores capitals, and Notepad adds a suffix of its own."""
    return name.lower().replace(".toml.txt", ".toml").replace(".toml.toml", ".toml")


def is_litter(name: str) -> bool:
    return LITTER.fullmatch(name.lower()) is not None


def _unpack(source: Path, folder: Path) -> None:
    data = read_bytes(source, MOST_BYTES)
    if data.count(ZIP_ENTRY) > 2 * MOST_FILES:  # Counting is quicker than reading the list.
        raise _too_many_files(source)
    try:
        with zipfile.ZipFile(BytesIO(data)) as archive:
            if sum(member.file_size for member in archive.infolist()) > MOST_BYTES:
                raise _too_large(source)
            for member in archive.infolist():
                if target := _target_of(member, source, folder):
                    target.parent.mkdir(parents=True, exist_ok=True)
                    with archive.open(member) as packed, target.open("wb") as file:
                        shutil.copyfileobj(packed, file)
    except (zipfile.BadZipFile, zlib.error, EOFError, ValueError, NotImplementedError) as error:
        cause = "it is neither a folder nor a whole .zip file."
        raise BadFileError(located(source, cause)) from error
    except (OSError, RuntimeError) as error:  # The second is raised for a password.
        raise BadFileError(located(source, f"it cannot be unpacked ({quoted(error)}).")) from error


def _target_of(member: zipfile.ZipInfo, source: Path, folder: Path) -> Path | None:
    """Return None for a folder and for litter. Windows' rules of paths are the strictest."""
    name = PureWindowsPath(member.filename)
    is_link = stat.S_ISLNK(member.external_attr >> 16)
    if name.anchor or ".." in name.parts or ":" in member.filename or is_link:
        raise BadFileError(located(source, f"{quoted(member.filename)} leads outside the pack."))
    if member.compress_type not in ZIP_METHODS:
        raise BadFileError(located(source, "it must be packed by the usual method, Deflate."))
    if member.filename.endswith(("/", "\\")) or any(map(is_litter, name.parts)):
        return None
    return folder.joinpath(*name.parts)


def _too_many_files(source: Path) -> LimitError:
    return LimitError(located(source, f"it has more than the limit of {MOST_FILES:,} files."))


def _too_large(source: Path) -> LimitError:
    cause = f"its files are larger than the limit of {MOST_BYTES // MEGABYTE} MB."
    return LimitError(located(source, cause))
