"""Play over standard input and output, a JSON line for each line read."""

import argparse
import sys
from pathlib import Path

from game.cli import game_options
from game.cli.protocol.lines import parse_action, state_line
from game.cli.recording import add_record_option, recording
from game.content.content import Content
from game.content.wording import say
from game.engine.records import Refusal
from game.storage.errors import WriteError
from game.storage.recorder import Recorder
from game.storage.saves import capture, write_save


def configure(parser: argparse.ArgumentParser) -> None:
    game_options.add_game_options(parser)
    add_record_option(parser)


def run(options: argparse.Namespace, content: Content) -> int:
    recorder = game_options.recorder_from(options, content)
    with recording(recorder, options.record):
        print(state_line(recorder.session), flush=True)
        for line in sys.stdin:
            print(answer(recorder, line), flush=True)
    return 0


def answer(recorder: Recorder, line: str) -> str:
    """Carry out one line of input, and return the state line that replies to it."""
    session = recorder.session
    match line.removeprefix("\ufeff").strip().split(maxsplit=1):
        case ["save"]:
            return state_line(session, error=say("storage.no_path"))
        case ["save", path]:
            return state_line(session, error=_save(recorder, Path(path)))
    command = parse_action(session, line)
    outcome = Refusal("unknown") if command is None else recorder.apply(command)
    if isinstance(outcome, Refusal):
        return state_line(session, error=say(f"refusal.{outcome.reason}"))
    return state_line(session, outcome, digest=recorder.digest)


def _save(recorder: Recorder, path: Path) -> str | None:
    """Write a save. If that fails, return the reason."""
    try:
        write_save(path, capture(recorder))
    except WriteError as error:
        return str(error)
    return None
