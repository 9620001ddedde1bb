"""Programs that spoke the protocol with the first release get the same answers today."""

import json
import lzma
from pathlib import Path

import pytest

from tests.shell import headless

pytestmark = pytest.mark.slow  # Each test starts the program.

TRANSCRIPTS = sorted((Path(__file__).parent / "fixtures" / "format-1").iterdir())
# This is the first turn that a corrected rule changes, where there is one.
CORRECTED_AT = {
    # The hero kills a skeleton that had not noticed, and its pile now follows (rule C1).
    "classic-bandit": 118,
    "classic-samurai": 26,
    "classic-wretch": 67,
    # Spikes on the third floor hurt more than on the first (rule X5).
    "tower-samurai": 2588,
}


def read(path):
    """A transcript has its command, and then each line that was sent or printed."""
    command, *lines = lzma.decompress(path.read_bytes()).decode().splitlines()
    sent = [line.removeprefix("> ") for line in lines[1::2]]
    return command.split()[2:], sent, [json.loads(line) for line in lines[::2]]


def fields_of(old, new):
    """Return the new value, without the fields that later releases have added."""
    if isinstance(old, dict) and isinstance(new, dict):
        return {name: fields_of(old[name], new[name]) for name in old if name in new}
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        return [fields_of(*pair) for pair in zip(old, new, strict=True)]
    return new


def comparable(line):
    """The hash depends on the format, and the chance of death now counts crossfire (O1)."""
    del line["hash"]
    if line["scene"] == "overworld":
        for odds in line["odds"].values():
            del odds["death"]
    return line


@pytest.mark.parametrize("path", TRANSCRIPTS, ids=lambda path: path.name)
def test_a_transcript_is_the_same_up_to_the_first_corrected_turn(path):
    arguments, sent, printed = read(path)
    pairs = zip(printed, headless(*arguments, lines=sent), strict=True)
    changed = (old["turn"] for old, new in pairs if comparable(old) != fields_of(old, new))
    assert next(changed, None) == CORRECTED_AT.get(path.name.removesuffix(".txt.xz"))
