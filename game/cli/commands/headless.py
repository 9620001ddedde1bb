"""Play over standard input and output, a JSON line for each line read."""

import argparse
import sys

from game.cli.game_options import add_game_options, choices_from
from game.cli.protocol import parse_action, state_line
from game.content.openings import opening_for
from game.content.wording import say
from game.engine.records import Refusal
from game.engine.session import Session


def configure(parser: argparse.ArgumentParser) -> None:
    add_game_options(parser)


def run(options: argparse.Namespace) -> int:
    session = Session(opening_for(choices_from(options)))
    print(state_line(session), flush=True)
    for line in sys.stdin:
        print(_answer(session, line), flush=True)
    return 0


def _answer(session: Session, line: str) -> str:
    command = parse_action(session, line)
    outcome = Refusal("unknown") if command is None else session.apply(command)
    if isinstance(outcome, Refusal):
        return state_line(session, error=say(f"refusal.{outcome.reason}"))
    return state_line(session, outcome)
