"""Files of format 1 become today's records."""

from pathlib import Path

import pytest

from game.storage.format_and_checksum import FORMAT, StoredFile
from game.storage.history import RunHead
from game.storage.replay import ViewState, read_replay
from game.storage.saves import capture, save_in
from game.storage.slots import list_slots, load_slot
from game.storage.summary import GameProgress, JourneyProgress, Origin
from game.storage.timeline import verify
from tests.storage.games import FIXTURES, format_1, in_saves, more

JOURNEY_NOTES = {
    "figure.level": "7",
    "figure.runes": "1200",
    "journey.region": "limgrave",
    "journey.floor": "3",
    "journey.level": "7",
    "journey.seals": "2",
    "journey.cycle": "1",
    "journey.difficulty": "standard",
    "held": "club",
    "goal": "tower",
}


def opened(name, notes):
    return StoredFile(Path(name), format_1(f"format-1/{name}", notes))


def test_notes_become_typed_records():
    save = save_in(opened("journey.lgsave", JOURNEY_NOTES))
    journey = JourneyProgress("limgrave", level=7, seals=2, cycle=1, difficulty="standard", floor=3)
    assert save.summary.progress == GameProgress({"level": 7, "runes": 1200}, journey)
    assert save.replay.view == ViewState(held="club", goal="tower")


def test_a_finished_run_keeps_how_it_began_and_how_far_it_came():
    notes = JOURNEY_NOTES | {"journey.floor": "top", "generated": "yes", "map": "/a/b.txt"}
    summary = opened("journey-run.lgreplay", notes).head(RunHead).summary
    assert summary.origin == Origin(generated=True, custom_map=True)
    assert (summary.progress.journey.won, summary.progress.journey.floor) == (True, None)


def test_a_dismissed_blow_stays_dismissed_only_if_it_was_the_last_one():
    hashes = []
    format_1(
        "format-1/catacomb.lgsave",
        change_body=lambda body: hashes.extend(step[2] for step in body["chapters"][-1]["steps"]),
    )
    for step_hash, expected in ((hashes[-1], 20), (hashes[-2], None)):
        save = save_in(opened("catacomb.lgsave", {"blow_seen": step_hash.hex()}))
        assert save.replay.view.blow_seen_at == expected


def test_listing_old_saves_unpacks_no_body(monkeypatch):
    in_saves(format_1("format-1/journey.lgsave", JOURNEY_NOTES))
    monkeypatch.delattr(StoredFile, "packed_body")
    (listing,) = list_slots()
    assert (listing.status, listing.summary.progress.journey.level) == ("good", 7)


@pytest.mark.parametrize("mode", ["classic", "catacomb", "tower", "journey"])
def test_an_old_save_goes_on_in_its_slot_and_its_whole_replay_verifies(mode):
    old = (FIXTURES / "format-1" / f"{mode}.lgsave").read_bytes()
    path = in_saves(old)
    recorder, slot = load_slot(path)
    assert not slot.write(capture(more(recorder, 5)))
    assert (StoredFile.read(path).format, Path(f"{path}.bak").read_bytes()) == (FORMAT, old)
    assert verify(read_replay(path))[0].digest() == recorder.session.digest()
