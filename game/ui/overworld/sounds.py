"""What the hero hears in the overworld: their own doings, and a little of what goes on nearby."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.engine.grid import steps_between
from game.engine.overworld import events as ev
from game.engine.overworld.state import HERO_ID, Death
from game.engine.overworld.world import World
from game.engine.records import Cell
from game.ui.graphics.geometry import clamp
from game.ui.graphics.poses import IMPACT
from game.ui.overworld.scene.animator import REPLY_DELAY
from game.ui.sound.cues import Cue, Soundscape

EARSHOT = 8  # cells. A fight ends when no follower is so near,
FIGHT_BEGINS = 4  # and begins when one is this near.
BYSTANDER_GAIN = 0.4
MOST_BYSTANDERS = 2  # sounds a turn that have nothing to do with the hero
CRY_AFTER = 0.04  # seconds after a blow lands

CUES: dict[type, str] = {
    ev.RunesWon: "runes",
    ev.RunesRecovered: "recover",
    ev.Healed: "drink",
    ev.WeaponTaken: "take",
    ev.Bought: "buy",
    ev.Sold: "sell",
    ev.CouldNotAfford: "refusal",
    ev.GraceTouched: "grace",
    Death: "death",
}


class _Neighbour(NamedTuple):
    about: tuple[str, str]
    cell: Cell
    following: bool


class OverworldSounds:
    def __init__(self, world: World) -> None:
        self._world = world
        self._cell = world.hero.cell
        self._near = self._neighbours()
        self._fighting = self._is_followed(FIGHT_BEGINS)

    def soundscape(self) -> Soundscape:
        return Soundscape(
            None if self._world.state.death else "overworld", "overworld", self._fighting
        )

    def cues_for(self, events: Sequence[object], pace: float) -> list[Cue]:
        before, now = self._near, self._neighbours()
        death = self._world.state.death
        self._cell = death.cell if death else self._world.hero.cell
        self._near = before | now  # the slain are heard where they stood
        own: list[Cue] = []
        others: list[Cue] = []
        for concerns_hero, heard in self._timed(ev.witnessed({HERO_ID, *self._near}, events)):
            (own if concerns_hero else others).append(heard)
        for actor, neighbour in now.items():
            if neighbour.following and not (actor in before and before[actor].following):
                own.extend(self._from(actor, Cue("call", neighbour.about, gain=0.7)))
        self._near = now
        self._fighting = self._is_followed(EARSHOT if self._fighting else FIGHT_BEGINS)
        others.sort(key=lambda heard: -heard.gain)
        own += [one._replace(gain=one.gain * BYSTANDER_GAIN) for one in others[:MOST_BYSTANDERS]]
        return [heard._replace(delay=heard.delay * pace) for heard in own]

    def _schedule(self, events: Sequence[object]) -> Iterator[tuple[object, float, float]]:
        """Each event, when its actor begins, and when the latest blow lands: as on the Stage."""
        first = events[0] if events else None
        reply = REPLY_DELAY * (isinstance(first, ev.Attacked) and first.actor == HERO_ID)
        landing = 0.0
        for event in events:
            start = reply
            if isinstance(event, ev.Attacked):
                start = 0.0 if event.actor == HERO_ID else reply
                landing = start + IMPACT
            yield event, start, landing

    def _timed(self, events: Sequence[object]) -> Iterator[tuple[bool, Cue]]:
        """Each sound, and whether it concerns the hero."""
        for event, start, landing in self._schedule(events):
            if isinstance(event, ev.Attacked):
                own = HERO_ID in (event.actor, event.target)
                sounds = self._blow(event, start, landing)
            elif isinstance(event, ev.Moved | ev.Spawned | ev.Vanished | ev.Revived):
                own, sounds = event.actor == HERO_ID, self._stir(event, start)
            elif isinstance(event, ev.Killed):
                about = self._about(event.kind)
                own = event.by == HERO_ID
                sounds = self._from(event.actor, Cue("fall", about, landing + CRY_AFTER))
            else:
                own, sounds = True, self._outcome(event, start, landing)
            yield from ((own, heard) for heard in sounds)

    def _blow(self, blow: ev.Attacked, start: float, landing: float) -> list[Cue]:
        cue = "skill" if blow.skill else "swing"
        sounds = self._from(blow.actor, Cue(cue, (blow.skill or blow.weapon,), start))
        if not blow.hit:
            return sounds + self._from(blow.target, Cue("miss", (), landing))
        about = self._near[blow.target].about if blow.target in self._near else ("hero",)
        sounds += self._from(blow.target, Cue("hit", (blow.weapon,), landing))
        return sounds + self._from(blow.target, Cue("hurt", about, landing + CRY_AFTER, 0.8))

    def _stir(
        self, event: ev.Moved | ev.Spawned | ev.Vanished | ev.Revived, delay: float
    ) -> list[Cue]:
        match event:
            case ev.Moved() if event.actor == HERO_ID:
                return [Cue("step", self._underfoot((event.x, event.y)), delay)]
            case ev.Moved():
                return []
            case ev.Vanished():
                return self._from(event.actor, Cue("vanish", (), delay))
            case _:
                cue = "spawn" if isinstance(event, ev.Spawned) else "rise"
                return self._from(event.actor, Cue(cue, self._about(event.kind), delay))

    def _outcome(self, event: object, start: float, landing: float) -> list[Cue]:
        if isinstance(event, ev.WeaponDropped):
            return self._from(event.actor, Cue("drop", (event.weapon,), landing))
        if isinstance(event, ev.WorldReset):
            return [] if self._world.state.death else [Cue("rest")]
        return [Cue(CUES[type(event)], (), landing)] if type(event) in CUES else []

    def _from(self, actor: int, heard: Cue) -> list[Cue]:
        if actor == HERO_ID:
            return [heard]
        if actor not in self._near:
            return []
        cell = self._near[actor].cell
        nearness = 1 - max(steps_between(cell, self._cell) - 1, 0) / EARSHOT
        pan = clamp((cell[0] - self._cell[0]) / 6, -0.8, 0.8)
        return [heard._replace(gain=heard.gain * nearness, pan=pan)] if nearness > 0 else []

    def _underfoot(self, cell: Cell) -> tuple[str, ...]:
        ground = self._world.ground_at(cell)
        return (ground.id,) if ground else ()

    def _about(self, kind: str) -> tuple[str, str]:
        return kind, self._world.rules.creatures[kind].family

    def _neighbours(self) -> dict[int, _Neighbour]:
        spans = (range(at - EARSHOT, at + EARSHOT + 1) for at in self._world.hero.cell)
        return {
            one.id: _Neighbour(self._about(one.kind), one.cell, one.following)
            for one in self._world.creatures_in(*spans)
        }

    def _is_followed(self, within: int) -> bool:
        return any(
            one.following and steps_between(one.cell, self._cell) <= within
            for one in self._near.values()
        )
