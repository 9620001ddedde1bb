"""Times Classic's turns on a huge map and late in a long game: python -m tools.bench_scale."""

import time
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory

from game.content.content import Content
from game.content.new_game import Choices, opening_for
from game.content.paths import MAPS
from game.engine.overworld.commands import Attack, Move, Wait
from game.engine.overworld.game import Overworld
from game.engine.records import Continue
from game.engine.session import Command, Session
from game.storage.recorder import Recorder

CONTENT = Content()
COPIES_A_SIDE, FILLING_TURNS = 10, 40
LONG_GAME, EARLY, STRETCH = 120_000, 500, 300
ROUNDS = 9


def classic(map_path: Path | None = None) -> Session:
    return Session(opening_for(Choices("classic", seed="1", map_path=map_path), CONTENT))


def seconds_a_wait(session: Session, turns: int) -> float:
    """The hero is healed, since a death would empty the map."""
    assert isinstance(session.game, Overworld)
    hero, began = session.game.state.hero, time.process_time()
    for _ in range(turns):
        hero.hp = 10**6
        session.apply(Wait())
    return (time.process_time() - began) / turns


def huge_map_over_one() -> float:
    rows = (MAPS / "limgrave.txt").read_text(encoding="utf-8").splitlines()
    tiled = "\n".join([row * COPIES_A_SIDE for row in rows] * COPIES_A_SIDE)
    first, _, rest = tiled.partition("@")
    with TemporaryDirectory() as folder:
        path = Path(folder) / "limgraves.txt"
        path.write_text(f"{first}@{rest.replace('@', '.')}", encoding="utf-8")
        huge, one = classic(path), classic()
    for session in (huge, one):
        seconds_a_wait(session, FILLING_TURNS)
    return median(seconds_a_wait(huge, 4) / seconds_a_wait(one, 400) for _ in range(ROUNDS))


def brawl(recorder: Recorder, random: Random, commands: int) -> float:
    """Attack whatever is in reach, and else step at random. Return the time that the game took."""
    spent = 0.0
    for _ in range(commands):
        began = time.process_time()
        legal = recorder.session.commands()
        attacks = [one for one in legal if isinstance(one, Attack | Continue)]
        steps: list[Command] = [one for one in legal if isinstance(one, Move | Wait)]
        recorder.apply(attacks[0] if attacks else random.choice(steps))
        spent += time.process_time() - began
    return spent


def late_over_early() -> float:
    """Short stretches of the two games take turns, so that both meet the same load."""
    early, late, random = Recorder(classic()), Recorder(classic()), Random(1)
    brawl(early, random, EARLY)
    brawl(late, random, LONG_GAME)
    assert isinstance(late.session.game, Overworld)
    print(f"weapons on the ground: {len(late.session.game.state.loose_weapons):,}")
    times = [[brawl(one, random, STRETCH) for one in (late, early)] for _ in range(ROUNDS)]
    return sum(pair[0] for pair in times) / sum(pair[1] for pair in times)


if __name__ == "__main__":
    print(f"a turn on 100 Limgraves: {huge_map_over_one():.0f} times one", flush=True)
    print(f"a turn after {LONG_GAME:,} commands: {late_over_early():.2f} times an early one")
