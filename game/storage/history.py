"""Finished runs. Each is a file of its own, replay and all, so two copies never write the same."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from pathlib import Path

import msgspec
from msgspec import Struct

from game.engine.catacomb.game import rank_of
from game.files import BadFileError, read_bytes
from game.storage.format_and_checksum import StoredFile
from game.storage.player_folder import files_in, folder, home, unique_path
from game.storage.recorder import Recorder
from game.storage.replay import REPLAY_SUFFIX
from game.storage.safe_io import locked, prepare_folder, write_atomically
from game.storage.saves import capture
from game.storage.summary import Name, Statistics, Summary

RETIRED = "retired"  # the outcome of a run that the player ended from the menu


class RunHead(Struct, frozen=True):
    summary: Summary
    outcome: Name
    statistics: Statistics


@dataclass(frozen=True)
class Run:
    summary: Summary  # mode, class, seed, turn, play time, assisted, and when it ended
    outcome: str
    statistics: dict[str, int]
    replay: Path


def record_run(recorder: Recorder, outcome: str, statistics: Mapping[str, int]) -> Run:
    """Raises WriteError."""
    save, path = capture(recorder), unique_path(folder("replays"), REPLAY_SUFFIX)
    head = RunHead(save.summary, outcome, dict(statistics))
    prepare_folder(path.parent)
    write_atomically(path, save.replay.encode(path, "run", head))
    return Run(head.summary, head.outcome, head.statistics, path)


def list_runs() -> list[Run]:
    """The latest first. Plain replays and files that cannot be read are passed over."""
    runs = []
    for path in files_in("replays", REPLAY_SUFFIX):
        with suppress(BadFileError):
            head = StoredFile.read(path).head(RunHead)
            runs.append(Run(head.summary, head.outcome, head.statistics, path))
    return sorted(runs, key=lambda run: run.summary.saved_at, reverse=True)


def best_first(runs: Iterable[Run]) -> list[Run]:
    """Scored runs, played out unassisted. Of two that rank alike, the earlier comes first."""
    scored = (run for run in runs if "score" in run.statistics and run.outcome != RETIRED)
    fair = [run for run in scored if not run.summary.assisted]
    return sorted(
        fair,
        key=lambda run: (
            rank_of(run.outcome, run.statistics["score"], run.summary.turn),
            run.summary.saved_at,
        ),
    )


def daily_seed(day: date) -> str:
    """The same for everyone on that day, and easy to type again later."""
    return f"daily-{day.year:04}-{day.month:02}-{day.day:02}"


class Journal(Struct):
    entries: list[str]  # such as "classic.lone_wolf"; those of a later release are kept
    format: int = 1


def read_journal() -> set[str]:
    """Empty if there is none, or it cannot be read: nothing in it is needed to play."""
    try:
        return set(msgspec.json.decode(read_bytes(home() / "journal.json"), type=Journal).entries)
    except (BadFileError, msgspec.MsgspecError, UnicodeError):
        return set()


def add_to_journal(entries: frozenset[str]) -> None:
    """Keeps what another copy of the game has added meanwhile. Raises BadFileError."""
    prepare_folder(home())
    with locked(home()):
        journal = Journal(sorted(read_journal() | entries))
        write_atomically(home() / "journal.json", msgspec.json.format(msgspec.json.encode(journal)))
