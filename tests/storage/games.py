"""Games for the storage tests, in any mode."""

from random import Random

from game.content.openings import Choices, opening_for
from game.engine.session import Session
from game.storage.recorder import Recorder
from tools.record_catalogue import play


def new_game(mode="classic", seed="1", **choices):
    return Recorder(Session(opening_for(Choices(mode=mode, seed=seed, **choices))))


def played(commands, mode="classic", seed="1"):
    return more(new_game(mode, seed), commands)


def more(recorder, commands, whim=0):
    play(recorder, commands, Random(whim))
    return recorder


def damage(path, at=-20):
    data = bytearray(path.read_bytes())
    data[at] ^= 1
    path.write_bytes(data)
    return bytes(data)
