"""Takes a file of format 1 apart, and converts its head and each part of its body."""

from collections.abc import Iterator
from typing import Annotated

from msgspec import Meta, Raw, Struct

from game.storage.limits import Packed, decode, decode_part
from game.storage.migrations.plain import Plain, rename
from game.storage.migrations.records import convert_setup, convert_state

MAX_CHAPTERS = 300_000  # No file of format 1 had room for so many.
LONGEST_PLACE = 200


def convert_head(kind: str, head: Plain) -> Plain:
    if kind == "save":
        return _convert_summary(head)
    if kind == "run":
        rename(head, "", figures="statistics")
        return head | {"summary": _convert_summary(head["summary"])}
    return head


def map_path_in(kind: str, head: Plain) -> str:
    """Return the path of a custom map, which format 1 kept in the file."""
    return str(_notes_in(kind, head).get("map", ""))


class _Keyframe(Struct, forbid_unknown_fields=True):
    index: int
    turn: int
    shakes: int
    state: Raw


class _Chapter(Struct, forbid_unknown_fields=True):
    start: _Keyframe
    steps: Raw


class _Body(Struct, forbid_unknown_fields=True):
    opening: Raw
    chapters: Annotated[list[_Chapter], Meta(max_length=MAX_CHAPTERS)]
    end: _Keyframe
    assisted: bool = False


class OldBody:
    """Converts the body of a file of format 1, a part at a time.

    A long game is too large to hold as plain data all at once, and a bad file should be refused
    before any time is spent on its chapters. Every method raises InvalidGameError.
    """

    def __init__(self, kind: str, head: Plain, packed: Packed) -> None:
        self._notes = _notes_in(kind, head)
        self._body = decode(packed, _Body, "recording")
        self._setup = _plain(self._body.opening, "opening")["setup"]

    def opening(self) -> Plain:
        opening = _plain(self._body.opening, "opening")
        return opening | {"setup": convert_setup(opening["setup"])}

    def end(self) -> Plain:
        return self._keyframe(self._body.end)

    def chapters(self) -> Iterator[Plain]:
        """Drop the hashes of the steps, which depended on the encoding. Keyframes check instead."""
        for chapter in self._body.chapters:
            steps = [[command, turn] for command, turn, _ in _plain(chapter.steps, "steps")]
            yield {"start": self._keyframe(chapter.start), "steps": steps}

    def other_fields(self) -> Plain:
        view = {name: self._notes[name] for name in ("held", "goal") if name in self._notes}
        # This note was the hash of the state in which the player dismissed a final blow.
        if "blow_seen" in self._notes and self._notes["blow_seen"] == self._last_hash():
            view["blow_seen_at"] = self._body.end.index
        return {"assisted": self._body.assisted, "origin": _origin(self._notes), "view": view}

    def _keyframe(self, old: _Keyframe) -> Plain:
        state = convert_state(_plain(old.state, "state"), self._setup)
        return {"index": old.index, "turn": old.turn, "rng_step": old.shakes, "state": state}

    def _last_hash(self) -> str:
        chapters = self._body.chapters
        return _plain(chapters[-1].steps, "steps")[-1][2].hex() if chapters else ""


def _convert_summary(old: Plain) -> Plain:
    notes = old["notes"]
    statistics = {
        name.removeprefix("figure."): int(note)
        for name, note in notes.items()
        if name.startswith("figure.")
    }
    return {name: value for name, value in old.items() if name != "notes"} | {
        "place": old["place"][:LONGEST_PLACE],
        "origin": _origin(notes),
        "progress": {"statistics": statistics, "journey": _journey_progress(notes)},
    }


def _journey_progress(notes: Plain) -> Plain:
    if "journey.region" not in notes:
        return None
    floor = notes.get("journey.floor", "")
    return {
        "region": notes["journey.region"],
        "level": int(notes.get("journey.level", 1)),
        "seals": int(notes.get("journey.seals", 0)),
        "cycle": int(notes.get("journey.cycle", 1)),
        "difficulty": notes.get("journey.difficulty", "standard"),
        "floor": int(floor) if floor.isdecimal() else None,
        "won": floor == "top",
    }


def _origin(notes: Plain) -> Plain:
    return {"generated": "generated" in notes, "custom_map": "map" in notes}


def _notes_in(kind: str, head: Plain) -> Plain:
    if kind == "save":
        return head["notes"]
    return head["summary"]["notes"] if kind == "run" else {}


def _plain(part: Raw, name: str) -> Plain:
    return decode_part(part, object, name)
