"""Damages the game's own packs at random: python -m tools.fuzz_packs COUNT [FIRST_SEED].

Each result must be refused with a BadFileError, or else must play. Any other error stops the run.
"""

import re
import shutil
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path
from random import Random

from game.bots.campaign.player import Bot
from game.bots.running import play
from game.content.checks.stored_game import check_opening
from game.content.content import Content
from game.content.new_game import Choices, opening_for
from game.content.pack_list import PackList
from game.content.pack_review import PackReview
from game.content.paths import MAPS, RESOURCES, SHIPPED_PACKS
from game.engine.session import Session
from game.files import BadFileError

TOKEN = re.compile(rb'"[^"\n]*"|\w+|\S')
ODD = (
    *b"0 -1 999 99999999999999999999 1.5 nan true [] {} [[]] [{}] [1,2] 1979-05-27".split(),
    *(b'""', b'"{x}"', b'"a:b"', b'"../x"', b'"\\u0000"', b""),
    *(b'"' + b"w" * 3000 + b'"', b"[" * 2000),
)  # fmt: skip
TURNS = 15
BARE = Content()


def mutated(data: bytes, random: Random) -> bytes:
    """Mostly change one word, since random bytes seldom get past the parser."""
    tokens = list(TOKEN.finditer(data))
    if not tokens or random.random() < 0.1:
        at = random.randrange(len(data) + 1)
        return data[:at] + random.choice((b"", random.randbytes(4) + data[at:]))
    values = [one for one in tokens if data[: one.start()].rstrip()[-1:] in b"=[,"] or tokens
    old = random.choice(random.choice((values, values, tokens)))
    new = random.choice((random.choice(ODD), random.choice(values)[0]))
    return data[: old.start()] + new + data[old.end() :]


def try_mutation(random: Random, folder: Path) -> str:
    shutil.copytree(
        random.choice([RESOURCES / "new_pack", *sorted(SHIPPED_PACKS.iterdir())]), folder
    )
    for name in ("journey.tsx", "journey.png"):
        shutil.copy(MAPS / "journey" / name, folder / "maps")
    path = random.choice(sorted(one for one in folder.rglob("*") if one.is_file()))
    path.write_bytes(mutated(path.read_bytes(), random))
    try:
        found = PackList((), asked=[folder])
        found.content = BARE.with_packs(list(found.content.packs))
        found.check()
        if PackReview(found.opened[folder], found.content).errors:
            return "refused"
    except BadFileError:
        return "refused"
    for name in found.content.adventures.listed:
        session = Session(opening_for(Choices(adventure=name, seed="1"), found.content))
        check_opening(session.opening)
        list(play(session, Bot("reflex"), TURNS))
    return "played"


def main(count: int, first: int = 0) -> None:
    outcomes, slowest = Counter[str](), 0.0
    for seed in range(first, first + count):
        with tempfile.TemporaryDirectory() as scratch:
            began = time.process_time()
            try:
                outcomes[try_mutation(Random(seed), Path(scratch) / "pack")] += 1
            except Exception as error:
                raise RuntimeError(f"seed {seed}") from error
            slowest = max(slowest, time.process_time() - began)
    print(dict(outcomes), f"and the slowest took {slowest:.2f} s.")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
