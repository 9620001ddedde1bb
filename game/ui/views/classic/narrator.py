"""Puts into words what concerns the hero or happens in view."""

from collections import Counter, deque
from collections.abc import Sequence
from itertools import islice
from typing import NamedTuple

from game.content.wording import Line, has, line, name_of, say
from game.engine.overworld import events as ev
from game.engine.overworld.state import HERO_ID, Death
from game.engine.overworld.world import World
from game.engine.records import Cell

HISTORY, LOG_LINES = 600, 3


class Entry(NamedTuple):
    turn: int
    line: Line
    rank: int  # one of those below


# Comings and goings would drown everything else, so only the history has them.
COMING_AND_GOING, IN_VIEW, CONCERNS_HERO, TRIUMPH = range(4)


def _claim(entry: Entry) -> tuple[int, int]:
    """To a line on screen. A triumph outlasts the rest of its own turn, and no later one."""
    return entry.turn + 3 * min(entry.rank, CONCERNS_HERO), entry.rank


class Narrator:
    def __init__(self, world: World) -> None:
        self.world = world
        self.entries: deque[Entry] = deque(maxlen=HISTORY)
        self.latest: tuple[Entry, ...] = ()  # those on screen

    def tell(self, key: str, rank: int = CONCERNS_HERO, /, **values: object) -> None:
        entry = Entry(self.world.state.turn, self._words(key, values), rank)
        is_remark = key.startswith(("refusal", "travel", "log.nobody"))
        if is_remark and self.latest and self.latest[-1].line == entry.line:
            self.latest = self.latest[:-1]  # said again, it takes the place of the last time
        self.entries.append(entry)
        if rank != COMING_AND_GOING:
            shown = [*self.latest, entry]
            if len(shown) > LOG_LINES:  # a brawl in view never pushes out a fresh blow on the hero
                shown.remove(min(shown, key=_claim))
            self.latest = tuple(shown)

    def _words(self, key: str, values: dict[str, object]) -> Line:
        return line(key, **values)

    def narrate(
        self, events: Sequence[object], seen: dict[int, str], view: tuple[range, range]
    ) -> None:
        """`seen` is the kind of each creature that was in view as the turn began."""
        comings: dict[str, Counter[str]] = {"appear": Counter(), "vanish": Counter()}
        for event in events:
            match event:
                case ev.Attacked():
                    self._blow(event, seen)
                case ev.Felled() if event.actor in seen:
                    self._fall(event)
                    seen[event.actor] = event.remains or event.kind
                case ev.Revived() if event.actor in seen:
                    seen[event.actor] = event.kind
                    self.tell("log.revive", name=name_of(event.kind))
                case ev.Spawned() if event.x in view[0] and event.y in view[1]:
                    comings["appear"][event.kind] += 1
                case ev.Vanished() if event.actor in seen:
                    comings["vanish"][seen[event.actor]] += 1
                case ev.WorldReset() if not self.world.state.death:
                    self.tell("log.rest")
                case _:
                    self._deed(event, seen)
        if any(comings.values()):  # one line a turn, however many they are
            told = (
                say(f"log.{verb}", count=count, name=name_of(kind))
                for verb, kinds in comings.items()
                for kind, count in kinds.items()
            )
            self.tell("log.comings", COMING_AND_GOING, summary=" ".join(islice(told, 2)))

    def _blow(self, blow: ev.Attacked, seen: dict[int, str]) -> None:
        actor, target = (
            name_of(seen.get(blow.actor, "something")),
            name_of(seen.get(blow.target, "something")),
        )
        means = blow.skill or blow.weapon
        verb = say(f"verb.{means}" if has(f"verb.{means}") else "verb.default")
        outcome = "hit" if blow.hit else "miss"
        values = {"actor": actor, "target": target, "verb": verb, "damage": blow.damage}
        if blow.actor == HERO_ID:
            self.tell(f"log.blow.by_hero_{outcome}", means=name_of(means), **values)
        elif blow.target == HERO_ID:
            self.tell(f"log.blow.on_hero_{outcome}", **values)
        elif blow.actor in seen and blow.target in seen:
            self.tell(f"log.blow.between_{outcome}", IN_VIEW, **values)

    def _fall(self, fall: ev.Felled) -> None:
        was_pile = self.world.rules.creatures[fall.kind].remains is not None
        how = "collapse" if fall.remains else "scatter" if was_pile else "die"
        if fall.by == HERO_ID:
            self.tell(f"log.hero_makes_{how}", name=name_of(fall.kind))
        else:
            self.tell(f"log.{how}", IN_VIEW, name=name_of(fall.kind))

    def _deed(self, event: object, seen: dict[int, str]) -> None:
        match event:
            case ev.RunesWon(amount) | ev.RunesRecovered(amount) | ev.Healed(amount):
                self.tell(f"log.{event.__struct_config__.tag}", amount=amount)
            case (
                ev.Bought(weapon, price) | ev.Sold(weapon, price) | ev.CouldNotAfford(weapon, price)
            ):
                self.tell(f"log.{event.__struct_config__.tag}", name=name_of(weapon), price=price)
            case ev.WeaponTaken(weapon):
                self.tell("log.take", name=name_of(weapon))
            case ev.WeaponDropped(actor, weapon):
                self.tell("log.drop" if actor == HERO_ID else "log.loot", name=name_of(weapon))
            case ev.GraceTouched(x, y):
                self.tell("log.grace", name=grace_name(self.world, (x, y)))
            case Death():
                self.tell("log.death", name=name_of(event.killer), amount=event.left.value)


def grace_name(world: World, cell: Cell) -> str:
    return name_of("first_step" if cell == world.first_step else "grace")


def bearing(origin: Cell, cell: Cell, walk: int | None = None) -> str:
    """Such as "12 steps east": of a `walk`, or else in a straight line. 0 is no way there."""
    dx, dy = cell[0] - origin[0], cell[1] - origin[1]
    steps = max(abs(dx), abs(dy))
    way = ("", "s", "n")[(dy > 0) - (dy < 0)] if abs(dy) * 2 >= steps else ""
    way += ("", "e", "w")[(dx > 0) - (dx < 0)] if abs(dx) * 2 >= steps else ""
    if not steps:
        return say("bearing.here")
    if walk == 0:
        return say(f"way.{way}")
    steps = walk or steps
    return say("bearing.one" if steps == 1 else "bearing.many", steps=steps, way=say(f"way.{way}"))
