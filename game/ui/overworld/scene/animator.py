"""Turns a turn's events into animation. Input never waits: a new turn hurries the last."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from game.content.wording import name_of, say
from game.engine.overworld import events as ev
from game.engine.overworld.state import HERO_ID, Creature, Death
from game.engine.overworld.world import World
from game.engine.records import Cell
from game.ui.graphics import poses
from game.ui.overworld.scene.actor_sprite import ActorSprite

REPLY_DELAY = 0.17  # creatures answer the hero's blow this much later, so that both can be read
WORD_SECONDS = 0.9


class Effect(NamedTuple):
    frames: tuple[str, ...]
    cell: Cell
    start: float
    seconds: float
    flip: bool = False


class Word(NamedTuple):
    """A number or a word that rises from a cell."""

    words: str
    colour: str
    cell: Cell
    start: float
    minor: bool  # between creatures: smaller
    stacked: int  # how many others were rising there already


def frames_of(name: str) -> tuple[str, ...]:
    return tuple(f"{name}_{frame}" for frame in range(4))


class Animator:
    def __init__(self, world: World) -> None:
        self.world = world
        self.now = 0.0
        self.effects: list[Effect] = []
        self.words: list[Word] = []
        self.jolted_at = self.shaken_at = self.reset_at = -10.0
        self.swung: str | None = None  # the weapon of the hero's last blow
        hero = world.hero
        self.hero = ActorSprite(HERO_ID, world.hero_class, hero.cell, hero.hp, hero.max_hp)
        self.actor_sprites = {HERO_ID: self.hero}
        self._cues: list[tuple[float, Callable[[], object]]] = []
        self._area = (range(0), range(0))
        self._cast_is_stale = True
        if death := world.state.death:
            self.hero.cell, self.hero.hp, self.hero.gone = death.cell, 0, True

    @property
    def busy(self) -> bool:
        return bool(self._cues)

    def update(self, seconds: float, area: tuple[range, range]) -> None:
        """`area` is the columns and rows whose creatures need puppets."""
        self.now += seconds
        self._run_cues(until=self.now)
        self._cast_is_stale |= area != self._area
        self._area = area
        if not self._cues:
            self.settle()
        self.effects = [fx for fx in self.effects if self.now < fx.start + fx.seconds]
        self.words = [word for word in self.words if self.now < word.start + WORD_SECONDS]
        for actor_sprite in list(self.actor_sprites.values()):
            if (
                actor_sprite.gone
                and actor_sprite is not self.hero
                and not actor_sprite.acting(self.now)
            ):
                del self.actor_sprites[actor_sprite.id]

    def settle(self) -> None:
        """Finish what is under way. Call it before the world changes again."""
        self._run_cues(until=float("inf"))
        # After a death the world is reset at once, but the scene of it stays on the stage.
        if self._cast_is_stale and not self.world.state.death:
            self._cast()

    def show(self, events: Sequence[object]) -> None:
        self._cast_is_stale = True
        start = landing = self.now
        for event in events:
            if isinstance(event, ev.Attacked):
                self._cue(
                    start if event.actor == HERO_ID else self._reply(events), self._swing, event
                )
                landing = self._cues[-1][0] + poses.IMPACT
                self._cue(landing, self._land, event)
            elif isinstance(event, ev.Moved | ev.Spawned | ev.Vanished | ev.Revived):
                self._cue(self._reply(events), self._stir, event)
            else:  # what comes of a blow is seen as the blow lands
                self._cue(landing, self._follow_up, event)
        self._cues.sort(key=lambda cue: cue[0])
        self._run_cues(until=self.now)

    def _reply(self, events: Sequence[object]) -> float:
        struck_first = isinstance(events[0], ev.Attacked) and events[0].actor == HERO_ID
        return self.now + REPLY_DELAY * struck_first

    def _cue(self, at: float, act: Callable[..., object], event: object) -> None:
        self._cues.append((at, partial(act, event)))

    def _run_cues(self, until: float) -> None:
        due = [act for at, act in self._cues if at <= until]
        del self._cues[: len(due)]
        for act in due:
            act()

    def _cast(self) -> None:
        """Make the puppets match the world, for the cells near the view only."""
        self._cast_is_stale = False
        hero = self.world.hero
        self.hero.hp, self.hero.gone = hero.hp, False
        self.hero.cell = hero.cell
        cast = {
            actor_sprite.id: actor_sprite
            for actor_sprite in self.actor_sprites.values()
            if actor_sprite.gone
        }
        for creature in self.world.creatures_in(*self._area):
            actor_sprite = cast[creature.id] = self.actor_sprites.get(
                creature.id
            ) or self._puppet_of(creature)
            actor_sprite.kind, actor_sprite.cell, actor_sprite.hp = (
                creature.kind,
                creature.cell,
                creature.hp,
            )
        self.actor_sprites = {**cast, HERO_ID: self.hero}

    def _puppet_of(self, creature: Creature) -> ActorSprite:
        species = self.world.species(creature)
        faces_left = species.merchant or creature.id % 2 == 0
        return ActorSprite(
            creature.id, creature.kind, creature.cell, creature.hp, species.hp, faces_left
        )

    def _become(self, actor_sprite: ActorSprite, kind: str) -> None:
        actor_sprite.kind = kind
        actor_sprite.hp = actor_sprite.max_hp = self.world.rules.creatures[kind].hp

    def _stir(self, event: ev.Moved | ev.Spawned | ev.Vanished | ev.Revived) -> None:
        if isinstance(event, ev.Spawned) and event.x in self._area[0] and event.y in self._area[1]:
            hp = self.world.rules.creatures[event.kind].hp
            arrival = Creature(event.actor, event.kind, (event.x, event.y), hp)
            self.actor_sprites[event.actor] = self._puppet_of(arrival)
        actor_sprite = self.actor_sprites.get(event.actor)
        if actor_sprite is None:
            return
        match event:
            case ev.Moved():
                actor_sprite.step_to((event.x, event.y), self.now)
            case ev.Spawned():
                actor_sprite.play(poses.APPEAR, self.now)
                self._effect(frames_of("mist"), actor_sprite.cell, 0.36)
            case ev.Vanished():
                self._dismiss(actor_sprite, poses.VANISH)
            case ev.Revived():
                self._become(actor_sprite, event.kind)
                actor_sprite.play(poses.RISE, self.now)
                self._effect(frames_of("mist"), actor_sprite.cell, 0.36)

    def _swing(self, blow: ev.Attacked) -> None:
        actor, target = self.actor_sprites.get(blow.actor), self.actor_sprites.get(blow.target)
        if actor is None or target is None:
            return
        if actor is self.hero:
            self.swung = blow.weapon
        if not (blow.skill and self.world.rules.skills[blow.skill].area):
            actor.play(poses.ATTACK, self.now, target.cell)
            return
        recipe, art = (poses.SPIN, "whirl") if blow.skill == "spin" else (poses.SLAM, "shock")
        effect = Effect(frames_of(art), actor.cell, self.now + poses.IMPACT, 0.24)
        if effect not in self.effects:  # an area attack is one event for each target
            actor.play(recipe, self.now)
            self.effects.append(effect)
            self.say(name_of(blow.skill), "soft", actor.cell, minor=True)

    def _land(self, blow: ev.Attacked) -> None:
        actor, target = self.actor_sprites.get(blow.actor), self.actor_sprites.get(blow.target)
        if target is None:
            return
        source = actor.cell if actor else target.cell
        minor = HERO_ID not in (blow.actor, blow.target)
        if not blow.hit:
            target.play(poses.DODGE, self.now, source)
            self.say(say("float.miss"), "steel2", target.cell, minor)
            return
        target.hp = max(target.hp - blow.damage, 0)
        target.play(poses.HURT, self.now, source)
        self._effect(("slash", "hit_spark"), target.cell, 0.14, flip=source[0] > target.cell[0])
        colour = "bad" if target is self.hero else "dim" if minor else "bright"
        self.say(say("float.damage", amount=blow.damage), colour, target.cell, minor)
        if target is self.hero:
            self.jolted_at = self.shaken_at = self.now

    def _follow_up(self, event: object) -> None:
        match event:
            case ev.Killed() if actor_sprite := self.actor_sprites.get(event.actor):
                if event.remains:
                    self._become(actor_sprite, event.remains)
                    self._effect(frames_of("mist"), actor_sprite.cell, 0.3)
                else:
                    self._dismiss(actor_sprite, poses.DIE)
            case ev.RunesWon() | ev.RunesRecovered():
                self.say(say("float.runes", amount=event.amount), "gold", self.hero.cell)
            case ev.Healed():
                self.hero.hp += event.amount
                self.say(say("float.healed", amount=event.amount), "good", self.hero.cell)
            case Death():
                self._dismiss(self.hero, poses.DIE)
            case ev.WorldReset() if not self.hero.gone:
                self.reset_at = self.now
                for actor_sprite in self.actor_sprites.values():
                    if (
                        actor_sprite is not self.hero
                        and actor_sprite.id not in self.world.creatures
                    ):
                        self._dismiss(actor_sprite, poses.VANISH)

    def _dismiss(self, actor_sprite: ActorSprite, recipe: poses.Recipe) -> None:
        actor_sprite.gone = True
        actor_sprite.play(recipe, self.now)

    def _effect(
        self, frames: tuple[str, ...], cell: Cell, seconds: float, flip: bool = False
    ) -> None:
        self.effects.append(Effect(frames, cell, self.now, seconds, flip))

    def say(self, words: str, colour: str, cell: Cell, minor: bool = False) -> None:
        stacked = sum(word.cell == cell and self.now - word.start < 0.3 for word in self.words)
        self.words.append(Word(words, colour, cell, self.now, minor, stacked))
