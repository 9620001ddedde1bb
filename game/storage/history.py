"""Finished runs. Each is a file of its own, replay and all, so two copies never write the same."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from pathlib import Path

from msgspec import Struct

from game.engine.catacomb.ranking import rank_of
from game.maps.problems import BadFileError
from game.storage.atomic import prepare_folder, write_atomically
from game.storage.envelope import Envelope
from game.storage.home import files_in, folder, fresh_path
from game.storage.recorder import Recorder
from game.storage.replay import REPLAY_SUFFIX
from game.storage.saves import capture
from game.storage.summary import Figures, Name, Summary

RETIRED = "retired"  # the outcome of a run that the player ended from the menu


class RunHead(Struct, frozen=True):
    summary: Summary
    outcome: Name
    figures: Figures


@dataclass(frozen=True)
class Run:
    summary: Summary  # mode, class, seed, turn, play time, assisted, and when it ended
    outcome: str
    figures: dict[str, int]
    replay: Path


def record_run(recorder: Recorder, outcome: str, figures: Mapping[str, int]) -> Run:
    """Raises WriteError."""
    save, path = capture(recorder), fresh_path(folder("replays"), REPLAY_SUFFIX)
    head = RunHead(save.summary, outcome, dict(figures))
    prepare_folder(path.parent)
    write_atomically(path, save.replay.sealed(path, "run", head))
    return Run(head.summary, head.outcome, head.figures, path)


def list_runs() -> list[Run]:
    """The latest first. Plain replays and files that cannot be read are passed over."""
    runs = []
    for path in files_in("replays", REPLAY_SUFFIX):
        with suppress(BadFileError):
            head = Envelope.read(path).head(RunHead)
            runs.append(Run(head.summary, head.outcome, head.figures, path))
    return sorted(runs, key=lambda run: run.summary.saved_at, reverse=True)


def best_first(runs: Iterable[Run]) -> list[Run]:
    """Scored runs, played out unassisted. Of two that rank alike, the earlier comes first."""
    scored = (run for run in runs if "score" in run.figures and run.outcome != RETIRED)
    fair = [run for run in scored if not run.summary.assisted]
    return sorted(
        fair,
        key=lambda run: (
            rank_of(run.outcome, run.figures["score"], run.summary.turn),
            run.summary.saved_at,
        ),
    )


def daily_seed(day: date) -> str:
    """The same for everyone on that day, and easy to type again later."""
    return f"daily-{day.year:04}-{day.month:02}-{day.day:02}"
