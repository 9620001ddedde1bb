"""Makes games and files for the storage tests, in any mode."""

import zlib
from pathlib import Path
from random import Random

from backports import zstd
from msgspec import msgpack

from game.content.new_game import Choices, opening_for
from game.engine.session import Session
from game.storage.format_and_checksum import StoredFile
from game.storage.player_folder import folder
from game.storage.recorder import Recorder
from tests.shipped import CONTENT
from tools.record_catalogue import FIXTURES, play

FAULTY = Path(__file__).parent / "faulty-saves"
NAME = Path("some.lgsave")
ACCOUNT = "melina"


def new_game(mode="classic", seed="1", **choices):
    return Recorder(Session(opening_for(Choices(mode=mode, seed=seed, **choices), CONTENT)))


def played(commands, mode="classic", seed="1"):
    return more(new_game(mode, seed), commands)


def more(recorder, commands, seed=0):
    play(recorder, commands, Random(seed))
    return recorder


def damage(path, at=-20):
    data = bytearray(path.read_bytes())
    data[at] ^= 1
    path.write_bytes(data)
    return bytes(data)


def format_1(name, notes=None, change_body=None):
    """Return the bytes of a real file of format 1, with other notes or a changed body."""
    file = StoredFile.read(FIXTURES / name)
    head, body = file.plain_head(), msgpack.decode(file.packed_body())
    if notes is not None:
        head.get("summary", head)["notes"] = notes
    if change_body:
        change_body(body)
    return framed(file.kind, 1, msgpack.encode(head), zstd.compress(msgpack.encode(body)))


def framed(kind, number, head, body):
    data = f"lost-grace {kind} {number} 0.1.0\n".encode() + len(head).to_bytes(4) + head + body
    return data + zlib.crc32(data).to_bytes(4)


def in_saves(data, name="old.lgsave"):
    folder("saves").mkdir(exist_ok=True)
    (folder("saves") / name).write_bytes(data)
    return folder("saves") / name


def unpacked(path):
    """Return all that can be read in a stored game."""
    file = StoredFile.read(path)
    return file.data + file.packed_body()
