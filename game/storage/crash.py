"""Saves the game after an unexpected error, writes a report, and says where they are."""

import getpass
import platform
import re
import sys
import tempfile
import traceback
from contextlib import suppress
from dataclasses import dataclass
from hashlib import blake2b
from pathlib import Path

from msgspec import msgpack

from game import __version__
from game.content.wording import say
from game.storage.format_and_checksum import encodable
from game.storage.player_folder import Subfolder, folder, unique_path
from game.storage.recorder import Recorder
from game.storage.replay import REPLAY_SUFFIX, write_replay
from game.storage.safe_io import prepare_folder, write_atomically
from game.storage.saves import SAVE_SUFFIX, capture, write_save
from game.storage.slots import Slot

SUSPECT_COMMANDS = 200  # For this many commands, an error is blamed on a file from elsewhere.
# This matches the folders of an absolute path on any system, but not the file's own name.
FOLDERS = re.compile(r"""(?<![\w.)\]])(?:[A-Za-z]:|~)?[\\/]+(?=\S)(?:[^\\/\n":]+[\\/]+)+""")


@dataclass(frozen=True)
class Crash:
    """Says where the save and the report went, if they could be written."""

    message: str  # It is ready to show to the player.
    save: Path | None
    report: Path | None


def report_crash(
    error: BaseException, recorder: Recorder | None, slot: Slot | None = None, in_play: bool = True
) -> Crash:
    """Save the game as it was after its last whole command, and write a report. It never raises.

    `slot` is where the game saves, if anywhere. With `in_play` false, the error arose elsewhere,
    such as in a replay being watched, and the game is not to blame.
    """
    lines, save = [say("crash.happened", error=type(error).__name__)], None
    if recorder:
        to_blame = in_play and _is_suspect(recorder, slot)
        save = _save_game(recorder, slot, to_blame)
        lines.append(say("crash.saved", path=save) if save else say("crash.not_saved"))
        if to_blame:
            lines.append(say("crash.passed_over"))
    report = None
    for make_folder in (folder, _temporary_folder):
        with suppress(Exception):
            report = report or _write_report(error, recorder, make_folder("reports"))
    lines.append(say("crash.reported", path=report) if report else say("crash.not_reported"))
    return Crash("\n".join(lines), save, report)


def _is_suspect(recorder: Recorder, slot: Slot | None) -> bool:
    """Tell whether continuing this game would probably bring the same error again."""
    if recorder.loaded_at is None:
        played, from_elsewhere = recorder.length, recorder.origin.custom_map
    else:
        played = recorder.length - recorder.loaded_at
        from_elsewhere = not (slot and slot.was_continued)
    return played == 0 or (from_elsewhere and played < SUSPECT_COMMANDS)


def _save_game(recorder: Recorder, slot: Slot | None, to_blame: bool) -> Path | None:
    with suppress(Exception):
        if slot and (slot.is_written or not to_blame):
            if not to_blame or recorder.length != recorder.loaded_at:
                slot.write(capture(recorder))
        else:
            slot = _slot_for_crash(recorder)
        if to_blame:
            slot.mark_crashed()
        return slot.path
    with suppress(Exception):
        path = unique_path(_temporary_folder("saves"), SAVE_SUFFIX)
        write_save(path, capture(recorder))
        return path
    return None


def _slot_for_crash(recorder: Recorder) -> Slot:
    """Name the slot after the game that it holds, so that the same crash never adds a second."""
    save = capture(recorder)
    game = msgpack.encode((save.replay.opening, save.replay.end))
    path = folder("saves") / f"rescued-{blake2b(game, digest_size=8).hexdigest()}{SAVE_SUFFIX}"
    slot = Slot(path)
    if not path.exists():
        slot.write(save)
    return slot


def _temporary_folder(name: Subfolder) -> Path:
    """Make a folder to use when the player's own cannot be written."""
    return Path(tempfile.mkdtemp(prefix=f"lost-grace-{name}-"))


def _write_report(error: BaseException, recorder: Recorder | None, parent: Path) -> Path:
    prepare_folder(parent)
    path = unique_path(parent, ".txt")
    facts: dict[str, object] = {
        "Lost Grace": __version__,
        "Python": platform.python_version(),
        "System": platform.platform(),
    }
    if recorder:
        facts |= {"Mode": recorder.session.mode, "Seed": recorder.session.opening.seed}
        facts["Unfinished command"] = recorder.unfinished
        with suppress(Exception):  # The traceback is useful even without the replay.
            replay, beside = recorder.replay(), path.with_suffix(REPLAY_SUFFIX)
            write_replay(beside, replay)
            facts |= {"Last whole turn": replay.end.turn, "Replay": beside.name}
    text = "".join(f"{name}: {fact}\n" for name, fact in facts.items())
    text += "\n" + anonymize("".join(traceback.format_exception(error)))
    write_atomically(path, encodable(text).encode())
    return path


def anonymize(text: str) -> str:
    """Take folders and the account's name out of text that the player may share.

    A module keeps its path inside its package, so that a traceback can still be followed.
    """
    roots = [Path(__file__).parents[2], *map(Path, sys.path)]
    for root in sorted(roots, key=lambda root: -len(root.parts)):
        if root.is_absolute():
            text = re.sub(rf'(?<=File "){re.escape(str(root))}[\\/]', "", text)
    text = FOLDERS.sub("", text)
    for name in _account_names():
        text = re.sub(rf"(?<![^\W_]){re.escape(name)}(?![^\W_])", "<user>", text, flags=re.I)
    return text


def _account_names() -> set[str]:
    names = set()
    for find in (getpass.getuser, lambda: Path.home().name):
        with suppress(KeyError, OSError, RuntimeError, ImportError):  # An account may have no name.
            names.add(find())
    return names - {""}
