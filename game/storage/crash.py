"""After an unexpected error: save the game, write a report, and say where they are."""

import platform
import tempfile
import traceback
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from game import __version__
from game.content.wording import say
from game.storage.atomic import prepare_folder, write_atomically
from game.storage.envelope import storable
from game.storage.home import Subfolder, folder, fresh_path
from game.storage.recorder import Recorder
from game.storage.replay import REPLAY_SUFFIX, write_replay
from game.storage.saves import SAVE_SUFFIX, capture, write_save


@dataclass(frozen=True)
class Crash:
    message: str  # for the player
    save: Path | None
    report: Path | None


def report_crash(error: BaseException, recorder: Recorder | None) -> Crash:
    """Never raises. The game goes into a new slot, as it was after its last whole command."""
    save = report = None
    for place in (folder, _temporary_folder):
        with suppress(Exception):
            if recorder and not save:
                save = _save(recorder, place("saves"))
        with suppress(Exception):
            report = report or _report(error, recorder, place("reports"))
    lines = [say("crash.happened", error=type(error).__name__)]
    if save:
        lines.append(say("crash.saved", path=save))
    elif recorder:
        lines.append(say("crash.not_saved"))
    lines.append(say("crash.reported", path=report) if report else say("crash.not_reported"))
    return Crash("\n".join(lines), save, report)


def _temporary_folder(name: Subfolder) -> Path:
    """For when the player's own cannot be written."""
    return Path(tempfile.mkdtemp(prefix=f"lost-grace-{name}-"))


def _save(recorder: Recorder, within: Path) -> Path:
    prepare_folder(within)
    path = fresh_path(within, SAVE_SUFFIX)
    write_save(path, capture(recorder))
    return path


def _report(error: BaseException, recorder: Recorder | None, within: Path) -> Path:
    prepare_folder(within)
    path = fresh_path(within, ".txt")
    facts: dict[str, object] = {
        "Lost Grace": __version__,
        "Python": platform.python_version(),
        "System": platform.platform(),
    }
    if recorder:
        facts |= {"Mode": recorder.session.mode, "Seed": recorder.session.opening.seed}
        facts["Unfinished command"] = recorder.unfinished
        with suppress(Exception):  # the traceback is worth having without it
            replay, beside = recorder.replay(), path.with_suffix(REPLAY_SUFFIX)
            write_replay(beside, replay)
            facts |= {"Last whole turn": replay.end.turn, "Replay": beside.name}
    text = "".join(f"{name}: {fact}\n" for name, fact in facts.items())
    text += "\n" + "".join(traceback.format_exception(error))
    write_atomically(path, storable(text).encode())
    return path
