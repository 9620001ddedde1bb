"""Keeps what lasts over all the player's games: finished runs, best scores and the journal.

Each run is a file of its own, with its replay, so two copies of the game never write the same one.
"""

import re
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from pathlib import Path

from msgspec import Struct

from game.engine.catacomb.game import rank_of
from game.files import BadFileError
from game.storage.format_and_checksum import StoredFile
from game.storage.player_folder import files_in, folder, home, unique_path
from game.storage.recorder import Recorder
from game.storage.replay import REPLAY_SUFFIX
from game.storage.safe_io import locked, prepare_folder, read_json, write_atomically, write_json
from game.storage.saves import capture
from game.storage.summary import Name, Origin, Statistics, Summary

RETIRED = "retired"  # This is the outcome of a run that the player ended from the menu.
JOURNAL_FILE = "journal.json"
DAILY_SEED = re.compile(r"daily-\d{4}-\d\d-\d\d")


class RunHead(Struct, frozen=True):
    """Holds the head of a finished run's file, which is all that the lists need to read."""

    summary: Summary
    outcome: Name
    statistics: Statistics


@dataclass(frozen=True)
class Run:
    """Describes a finished game, and points at the file that holds its replay."""

    summary: Summary
    outcome: str
    statistics: dict[str, int]
    replay: Path


class Journal(Struct):
    """Lists what the player has met and learnt, such as "classic.lone_wolf". It only ever grows."""

    entries: list[str]
    format: int = 1


def record_run(recorder: Recorder, outcome: str, statistics: Mapping[str, int]) -> Run:
    """Store a finished game, or raise WriteError."""
    save, path = capture(recorder), unique_path(folder("replays"), REPLAY_SUFFIX)
    head = RunHead(save.summary, outcome, dict(statistics))
    prepare_folder(path.parent)
    write_atomically(path, save.replay.encode(path, "run", head))
    return Run(head.summary, head.outcome, head.statistics, path)


def list_runs() -> list[Run]:
    """List the runs with the latest first. Plain replays and bad files are skipped."""
    runs = []
    for path in files_in("replays", REPLAY_SUFFIX):
        with suppress(BadFileError):
            head = StoredFile.read(path).head(RunHead)
            runs.append(Run(head.summary, head.outcome, head.statistics, path))
    return sorted(runs, key=lambda run: run.summary.saved_at, reverse=True)


def best_first(runs: Iterable[Run]) -> list[Run]:
    """Order the scored runs that were played to the end without help. The earlier wins a tie.

    An Expedition's rank counts before its outcome and its score (rule N12).
    """

    def rank(run: Run) -> tuple[object, ...]:
        summary, expedition = run.summary, run.summary.progress.expedition
        result = rank_of(run.outcome, run.statistics["score"], summary.turn)
        return (-expedition.rank if expedition else 0), result, summary.saved_at

    scored = (run for run in runs if "score" in run.statistics and run.outcome != RETIRED)
    return sorted((run for run in scored if not run.summary.assisted), key=rank)


def best_climbs(runs: Iterable[Run], time_waits: bool) -> list[Run]:
    """Order the unassisted wins of the designed Tower by deaths, and then by the game's time."""
    climbs = (run for run in runs if run.summary.mode == "tower" and run.outcome == "victory")
    fair = (run for run in climbs if run.summary.origin == Origin() and not run.summary.assisted)
    alike = (run for run in fair if run.summary.progress.time_waits == time_waits)
    return sorted(alike, key=lambda run: (run.statistics.get("deaths", 0), run.summary.turn))


def daily_results(runs: Iterable[Run]) -> list[Run]:
    """List each mode's best run from each daily seed, with the latest day first."""
    best: dict[tuple[str, str], Run] = {}
    for run in best_first(run for run in runs if DAILY_SEED.fullmatch(run.summary.seed)):
        best.setdefault((run.summary.seed, run.summary.mode), run)
    return [best[key] for key in sorted(best, reverse=True)]


def daily_seed(day: date) -> str:
    """Return a seed that is the same for everyone on that day, and easy to type again later."""
    return f"daily-{day.year:04}-{day.month:02}-{day.day:02}"


def read_journal() -> set[str]:
    journal = read_json(home() / JOURNAL_FILE, Journal)
    return set(journal.entries) if journal else set()


def add_to_journal(entries: frozenset[str]) -> None:
    """Add entries to those that any copy of the game has stored, or raise WriteError."""
    prepare_folder(home())
    with locked(home()):
        write_json(home() / JOURNAL_FILE, Journal(sorted(read_journal() | entries)))
