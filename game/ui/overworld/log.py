"""Puts into words what concerns the hero.

What happens is told of "the Tarnished" (rule H3). Advice and refusals speak to the player.
"""

from collections import deque
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from game.content.wording import Line, has, name_of, say
from game.engine.grid import steps_between
from game.engine.overworld import events as ev
from game.engine.overworld.state import HERO_ID, Creature, Death
from game.engine.overworld.world import World
from game.engine.records import Cell
from game.ui.widgets.hero import hero_name
from game.ui.widgets.text import line_for_device

HISTORY, LOG_LINES = 600, 3
NEAR = 2  # steps within which a creature could be at the hero's side after one turn


class Entry(NamedTuple):
    turn: int
    line: Line
    rank: int  # one of those below


# Minor things would drown everything else, so only the history has them.
MINOR, IN_VIEW, CONCERNS_HERO, TRIUMPH = range(4)


def _claim(entry: Entry) -> tuple[int, int]:
    """To a line on screen. A triumph outlasts the rest of its own turn, and no later one."""
    return entry.turn + 3 * min(entry.rank, CONCERNS_HERO), entry.rank


class Narrator:
    def __init__(self, world: World) -> None:
        self.world = world
        self.entries: deque[Entry] = deque(maxlen=HISTORY)
        self.latest: tuple[Entry, ...] = ()  # those on screen
        self._concerning: set[int] = set()

    def begin_turn(self, in_view: Iterable[Creature]) -> None:
        """Note which creatures concern the hero: those that are near, and those that follow."""
        self._concerning = {one.id for one in in_view if one.following or self._is_near(one.cell)}

    def _is_near(self, cell: Cell) -> bool:
        return steps_between(cell, self.world.hero.cell) <= NEAR

    def tell(self, key: str, rank: int = CONCERNS_HERO, /, **values: object) -> None:
        entry = Entry(self.world.state.turn, self._words(key, values), rank)
        is_remark = key.startswith(("refusal", "travel", "log.nobody"))
        if is_remark and self.latest and self.latest[-1].line == entry.line:
            self.latest = self.latest[:-1]  # said again, it takes the place of the last time
        self.entries.append(entry)
        if rank != MINOR:
            shown = [*self.latest, entry]
            if len(shown) > LOG_LINES:  # a brawl in view never pushes out a fresh blow on the hero
                shown.remove(min(shown, key=_claim))
            self.latest = tuple(shown)

    def _words(self, key: str, values: dict[str, object]) -> Line:
        return line_for_device(key, hero=hero_name(self.world.hero_class), **values)

    def narrate(self, events: Sequence[object], seen: dict[int, str]) -> None:
        """`seen` is the kind of each creature that was in view as the turn began."""
        for event in events:
            match event:
                case ev.Attacked():
                    self._blow(event, seen)
                case ev.Killed() if event.actor in seen:
                    self._fall(event)
                    seen[event.actor] = event.remains or event.kind
                case ev.Revived() if event.actor in seen:
                    seen[event.actor] = event.kind
                    if event.actor in self._concerning:
                        self.tell("log.revive", name=name_of(event.kind))
                case ev.Spawned() if self._is_near((event.x, event.y)):
                    self.tell("log.appear", MINOR, name=name_of(event.kind))
                case ev.Vanished() if event.actor in self._concerning:
                    self.tell("log.vanish", MINOR, name=name_of(seen[event.actor]))
                case ev.WorldReset() if not self.world.state.death:
                    self.tell("log.rest")
                case _:
                    self._deed(event, seen)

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
            is_special = blow.skill or self.world.rules.is_supply(blow.weapon)
            key = "by_means" if is_special else "by_hero"
            self.tell(f"log.blow.{key}_{outcome}", means=name_of(means), **values)
        elif blow.target == HERO_ID:
            self.tell(f"log.blow.on_hero_{outcome}", **values)
        elif (both := {blow.actor, blow.target}) <= seen.keys() and both & self._concerning:
            self.tell(f"log.blow.between_{outcome}", IN_VIEW, **values)

    def _fall(self, fall: ev.Killed) -> None:
        was_pile = self.world.rules.creatures[fall.kind].remains is not None
        how = "collapse" if fall.remains else "scatter" if was_pile else "die"
        if fall.by == HERO_ID:
            self.tell(f"log.hero_makes_{how}", name=name_of(fall.kind))
        elif fall.actor in self._concerning:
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
