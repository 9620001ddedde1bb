"""Edits one field of a stored game at a time, and plays whatever the checks let through.

python -m tools.fuzz_saves [EDITS]            headless: commands, odds and the protocol's state line
python -m tools.fuzz_saves --window [EDITS]   in the real window, which is much slower

Each crash or hang is printed with its number, and `--first NUMBER 1` repeats it. Linux and macOS.
"""

import argparse
import os
import signal
import sys
import traceback
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cached_property, partial
from itertools import islice
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING, Any, NamedTuple

from msgspec import Struct, ValidationError, msgpack

from game.cli.protocol.lines import state_line
from game.content.checks.stored_game import InvalidGameError, check_opening, check_state
from game.content.content import Content
from game.engine.records import Refusal
from game.engine.session import Command, Session, Snapshot
from game.engine.tower.commands import Hold
from game.storage.recorder import Recorder
from game.storage.replay import read_replay
from game.storage.saves import SAVE_SUFFIX
from tools.record_catalogue import FIXTURES, KEYS

if TYPE_CHECKING:
    from game.ui.window import GameWindow

Steps = tuple[Any, ...]  # These keys and indexes lead to a value.
Player = Callable[[Session, Iterable[Command]], None]

COMMANDS, WINDOW_COMMANDS = 16, 6
# Each of these intents opens a screen.
SCREENS = ("map", "pack", "options", "hero_sheet", "floor_map", "tower_sheet", "back")
MOST_SECONDS = 5  # All of an edit's commands get this much CPU time.
FRAMES = (0.05, 0.2, 0.6)  # The frames that are drawn wait these seconds in turn.
# These numbers lie at the records' limits, or beyond them.
NUMBERS = (-1000, -1, 0, 0, 1, 1, 2, 3, 20, 100, 1000, 50_000, 10**6, 10**18, 2**63)
WORDS = ("", "nope", "nope", "{x}[red]", "\N{SNOWMAN}\0", "x" * 64, "x" * 100_000)
REMOVED = object()
MOST_PLACES = 100


class Edit(NamedTuple):
    places: list[Steps]  # This is one field, or the same field of every rule that is in play.
    value: object

    def __str__(self) -> str:
        value = "removed" if self.value is REMOVED else f"= {self.value!r:.80}"
        return f"{'.'.join(map(str, self.places[0]))} {value}, {len(self.places)} in all"


@dataclass
class Sample:
    """An honest game at one moment, with the commands that came next."""

    name: str
    scene: str
    rule_set: str  # This is the package of the engine that is in play.
    snapshot: Snapshot
    commands: list[Command]
    fields: dict[str, list[Steps]] = field(default_factory=lambda: defaultdict(list))

    @cached_property
    def document(self) -> Any:
        """Return the game as plain data, with the defaults written out, and fill `fields`."""
        return self._plain(self.snapshot, (), "")

    def _plain(self, value: object, steps: Steps, name: str) -> Any:
        self.fields[name].append(steps)
        if isinstance(value, Struct):
            kind, tag = type(value), value.__struct_config__.tag
            owner = f"{kind.__module__}.{kind.__name__}"
            return ({"type": tag} if tag else {}) | {
                key: self._plain(getattr(value, key), (*steps, key), f"{owner}.{key}")
                for key in value.__struct_fields__
            }
        if isinstance(value, dict):
            return {key: self._plain(one, (*steps, key), f"{name}[]") for key, one in value.items()}
        if isinstance(value, list | tuple):
            return [self._plain(one, (*steps, n), f"{name}[]") for n, one in enumerate(value)]
        return value

    @cached_property
    def names_in_play(self) -> set[str]:
        """Collect the names in the state and in their rules, such as a creature's attacks."""
        names = set(_words(self.document["state"]))
        entries = (steps for places in self.fields.values() for steps in places[1:])
        named = (steps for steps in entries if steps[0] == "opening" and steps[-1] in names)
        return names.union(*(_words(_at(self.document, steps)) for steps in list(named)))


def samples_in(paths: Iterable[Path]) -> list[Sample]:
    """Take the end of each save, and a replay's keyframe for each scene, place and boss."""
    samples: dict[str, Sample] = {}
    for path in paths:
        replay = read_replay(path)
        keyframes = list(enumerate([*(chapter.start for chapter in replay.chapters), replay.end]))
        is_save = path.suffix == SAVE_SUFFIX
        for number, keyframe in (
            keyframes[-1:] if is_save else keyframes[:: len(keyframes) // 99 + 1]
        ):
            session = keyframe.restore(replay.opening)
            game, part = session.game, session.part.state
            boss = getattr(game, "boss", None)
            place = getattr(part, "floor", None) or getattr(game.state, "region", "")
            scene = f"{session.mode} {session.scene} {boss.kind if boss else ''}"
            name = f"{scene} {place} {path.name}"
            steps = replay.chapters[number].read() if number < len(replay.chapters) else []
            commands = [step.command for step in steps[:COMMANDS]]
            rule_set = type(part).__module__.removesuffix(".state")
            samples[name] = Sample(name, scene, rule_set, session.snapshot(), commands)
    return list(samples.values())


def choose_sample(samples: list[Sample], random: Random) -> Sample:
    """A scene with many samples comes up more often, but does not crowd the others out."""
    counts = Counter(sample.scene for sample in samples)
    return random.choices(samples, [counts[sample.scene] ** -0.5 for sample in samples])[0]


def choose_edit(sample: Sample, others: list[Sample], random: Random) -> Edit:
    """Choose a kind of field, mostly of the rule set in play, and then one of that kind."""
    document, half = sample.document, random.choice(("opening", "state"))
    names = [name for name, at in sample.fields.items() if half in at[-1][:1]]
    name = random.choices(names, [10 if sample.rule_set in name else 1 for name in names])[0]
    places = sample.fields[name]
    in_play = [at for at in places if sample.names_in_play.intersection(at[3:])] or places
    steps = random.choice(random.choice((places, in_play, in_play)))
    old = _at(document, steps)
    # What the same field holds elsewhere is the likeliest to pass the checks.
    borrowed = [
        _at(other.document, random.choice(other.fields[name]))
        for other in (sample, *random.choices(others, k=3))
        if other.document and name in other.fields
        for _ in range(10)
    ]
    borrowed = [value for value in borrowed if value != old]
    is_borrowed = borrowed and random.random() < 0.4
    value = random.choice(borrowed if is_borrowed else [REMOVED, *_changed(old, sample, random)])
    # One rule seldom acts within a few turns, so an edit of all finds what edits of one would.
    is_of_all = half == "opening" and value is not REMOVED and random.random() < 0.5
    return Edit(in_play[:MOST_PLACES] if is_of_all else [steps], value)


def _changed(old: object, sample: Sample, random: Random) -> list[object]:
    names = random.choices(sorted(sample.names_in_play), k=6)
    match old:
        case bool():
            return [not old] * 5
        case int():
            return [*NUMBERS, old - 1, old + 1, min(old * 2, 2**63)]
        case str():
            return [*WORDS, *names, old[1:], old[::-1]]
        case list():
            return [[], old[:1], old[1:], old[::-1], old * 2, old[:1] * 100, names[:1], [0]]
        case dict():
            return [
                {},
                None,
                *({**old, name: one} for name in names for one in [*old.values()][:1]),
            ]
        case bytearray():
            return [b"", old[1:], b"\xff" * len(old)]
    return [0, 1, 1000, "nope", *names[:3], [0, 0], [3, 3]]


def open_edited(sample: Sample, edit: Edit) -> Snapshot:
    """Raises ValidationError or InvalidGameError if the game is refused."""
    document = sample.document
    for steps in edit.places:
        document = _edited(document, steps, edit.value)
    snapshot = msgpack.decode(msgpack.encode(document), type=Snapshot)
    if edit.places[0][0] == "opening":
        check_opening(snapshot.opening)
    check_state(snapshot.opening, snapshot.state)
    return snapshot


def try_edit(sample: Sample, edit: Edit, random: Random, play: Player | None = None) -> bool:
    """Play the edited game, or return False if it is refused."""
    try:
        snapshot = open_edited(sample, edit)
    except (ValidationError, InvalidGameError):
        return False
    session = Session.restore(snapshot)
    (play or play_headless)(session, commands_for(session, sample, random))
    return True


def commands_for(session: Session, sample: Sample, random: Random) -> Iterator[Command]:
    """Choose mostly the commands that were played, which go on with a fight."""
    recorded = sample.commands if random.random() < 0.6 else []
    for number in range(COMMANDS):
        offered = session.commands()
        if not offered:
            return
        kind = random.choice(list(dict.fromkeys(map(type, offered))))
        if kind is Hold:
            keys = {key: random.random() < chance for key, chance in KEYS.items()}
            yield Hold(random.randint(1, 40), **keys, face=random.choice((None, None, 0, 9000)))
        elif number < len(recorded) and recorded[number] in offered:
            yield recorded[number]
        else:
            yield random.choice([one for one in offered if type(one) is kind])


def play_headless(session: Session, commands: Iterable[Command]) -> None:
    state_line(session)
    for command in commands:
        outcome = session.apply(command)
        assert not isinstance(outcome, Refusal), f"{command} was offered and then refused"
        state_line(session, outcome)


def play_in_window(window: "GameWindow", session: Session, commands: Iterable[Command]) -> None:
    from game.ui.play.run import Run

    random = Random(session.digest())

    def draw(seconds: float) -> None:
        x, y = (round(random.gauss(side / 2, side / 6)) for side in window.get_size())
        window.dispatch_event("on_mouse_motion", x, y, 0, 0)
        window.dispatch_event("on_update", seconds)
        window.dispatch_events()
        window.throttle.wake()
        window.draw(seconds)

    run = Run(Recorder(session))
    run.closed = True  # The edited game is not saved.
    try:
        window.games.enter(run)
        draw(FRAMES[0])
        for number, command in enumerate(islice(commands, WINDOW_COMMANDS)):
            before = session.scene, session.part
            run.send(command)
            if before != (session.scene, session.part):
                window.games.show_scene()
            draw(FRAMES[number % len(FRAMES)])
        for intent in SCREENS:
            view = window.screen_shown
            view.handle(intent)
            if window.screen_shown is not view:
                draw(FRAMES[0])
                window.show_view(view)
    finally:
        window.games.abandon()
        window.games.show_title()


def _at(document: Any, steps: Steps) -> Any:
    for step in steps:
        document = document[step]
    return document


def _edited(document: Any, steps: Steps, value: object) -> Any:
    """Return an edited copy, which shares whatever is not on the way to the edit."""
    copy, step = document.copy(), steps[0]
    if len(steps) > 1:
        copy[step] = _edited(document[step], steps[1:], value)
    elif value is REMOVED:
        del copy[step]
    else:
        copy[step] = value
    return copy


def _words(document: object) -> Iterator[str]:
    if isinstance(document, str) and document.isidentifier():
        yield document
    elif isinstance(document, dict | list):
        for inner in document.values() if isinstance(document, dict) else document:
            yield from _words(inner)


@contextmanager
def _time_limit(seconds: float) -> Iterator[None]:
    def give_up(*_: object) -> None:
        raise TimeoutError(f"it took over {seconds} s")

    signal.signal(signal.SIGPROF, give_up)
    signal.setitimer(signal.ITIMER_PROF, seconds)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_PROF, 0)


def fuzz(samples: list[Sample], numbers: range, play: Player, seconds: float) -> Counter[str]:
    tally: Counter[str] = Counter()
    for number in numbers:
        random = Random(number)
        sample = choose_sample(samples, random)
        edit = choose_edit(sample, samples, random)
        try:
            with _time_limit(seconds):
                tally["played" if try_edit(sample, edit, random, play) else "refused"] += 1
        except Exception as error:
            tally["failed"] += 1
            frames = traceback.extract_tb(error.__traceback__)[-3:]
            where = " > ".join(f"{Path(one.filename).name}:{one.lineno}" for one in frames)
            print(f"{number} [{sample.name}] {edit}\n    {error!r:.100} at {where}", flush=True)
    return tally


def main() -> int:
    parser = argparse.ArgumentParser(description="Look for edits that crash or hang the game.")
    parser.add_argument("edits", type=int, nargs="?", default=10_000)
    parser.add_argument("--first", type=int, default=0, help="the number of the first edit")
    parser.add_argument("--only", default="", help="text in the name of each sample to use")
    parser.add_argument("--window", action="store_true")
    parser.add_argument("--files", nargs="+", type=Path, help="saves or replays to edit instead")
    options = parser.parse_args()
    samples = samples_in(options.files or sorted(FIXTURES.rglob("*.lg*")))
    samples = [sample for sample in samples if options.only in sample.name]
    numbers = range(options.first, options.first + options.edits)
    if options.window:
        from game.ui.app import new_window

        if not (window := new_window(Content())):
            return 1
        window.set_vsync(False)
        tally = fuzz(samples, numbers, partial(play_in_window, window), 3 * MOST_SECONDS)
        window.close()
    else:
        tally = fuzz(samples, numbers, play_headless, MOST_SECONDS)
    print(f"{len(samples)} samples:", ", ".join(f"{n} {what}" for what, n in tally.items()))
    return 1 if tally["failed"] else 0


if __name__ == "__main__":
    with TemporaryDirectory() as home:
        os.environ["LOST_GRACE_HOME"] = home
        sys.exit(main())
