"""Records the games that tests/storage replays: `python -m tools.record_catalogue [MODE ...]`.

Run it when a format is released. It adds the files that are missing, and never touches those that
exist: they stand for the files that players have.
"""

import argparse
from pathlib import Path
from random import Random

from msgspec.structs import replace

from game.bots.player import PLAYERS
from game.content.content import Content
from game.content.new_game import MODES, Choices, opening_for
from game.engine.session import Command, Session
from game.engine.tower.commands import Hold
from game.storage.format_and_checksum import FORMAT, encode_file
from game.storage.history import RunHead
from game.storage.recorder import Recorder
from game.storage.replay import REPLAY_SUFFIX, write_replay
from game.storage.saves import SAVE_SUFFIX, capture

CONTENT = Content()
FIXTURES = Path(__file__).resolve().parent.parent / "tests" / "storage" / "fixtures"
GAMES = {"samurai": "1", "bandit": "grâce", "wretch": "9" * 40}  # Each class has its own seed.
COMMANDS = 600
BOT_SHARE = 0.9
KEYS = {"forward": 0.8, "back": 0.1, "left": 0.1, "right": 0.1, "attack": 0.3, "block": 0.1}


def play(recorder: Recorder, commands: int, random: Random) -> None:
    for _ in range(commands):
        if command := next_command(recorder.session, random):
            recorder.apply(command)


def next_command(session: Session, random: Random) -> Command | None:
    """Mostly follow a bot, to get far. Now and then choose at random, to play rare commands."""
    offered = session.commands()
    if not offered:
        return None
    kind = random.choice(list(dict.fromkeys(map(type, offered))))
    if kind is Hold:
        keys = {key: random.random() < chance for key, chance in KEYS.items()}
        return Hold(
            random.randint(1, 12), **keys, face=random.choice((None, *range(0, 36000, 9000)))
        )
    if Hold() not in offered and random.random() < BOT_SHARE:
        bot = PLAYERS[session.mode]
        return bot().choose(session.game)
    return random.choice([one for one in offered if type(one) is kind])


def _game(mode: str, hero_class: str, commands: int) -> Recorder:
    recorder = Recorder(Session(opening_for(Choices(mode, hero_class, GAMES[hero_class]), CONTENT)))
    play(recorder, commands, Random(hero_class))
    return recorder


def _record_catalogue(mode: str) -> None:
    for hero_class in GAMES:
        path = FIXTURES / "catalogue" / f"{mode}-{hero_class}{REPLAY_SUFFIX}"
        path.parent.mkdir(parents=True, exist_ok=True)
        if not path.exists():
            write_replay(path, _game(mode, hero_class, COMMANDS).replay())


def _add_format_fixtures(mode: str) -> None:
    folder = FIXTURES / f"format-{FORMAT}"
    folder.mkdir(parents=True, exist_ok=True)
    save = capture(_game(mode, "bandit", 20), picture=b"picture")
    summary = replace(save.summary, play_time=61.5)
    files = {
        f"{mode}{SAVE_SUFFIX}": encode_file(folder, "save", summary, save.replay),
        f"{mode}{REPLAY_SUFFIX}": encode_file(folder, "replay", None, save.replay),
        f"{mode}-run{REPLAY_SUFFIX}": encode_file(
            folder, "run", RunHead(summary, "defeat", {"score": 7}), save.replay
        ),
    }
    for name, data in files.items():
        if not (folder / name).exists():
            (folder / name).write_bytes(data)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("modes", nargs="*", metavar="MODE", help="default: all")
    for mode in parser.parse_args().modes or MODES:
        if mode not in MODES:
            parser.error(f"MODE must be one of {', '.join(MODES)}")
        _record_catalogue(mode)
        _add_format_fixtures(mode)


if __name__ == "__main__":
    main()
