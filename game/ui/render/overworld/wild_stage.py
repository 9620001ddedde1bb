"""Orders a turn in the wilds, and animates what comes of it: ailments, ambushes and bosses."""

from collections.abc import Sequence
from functools import partial

from game.content.wording import name_of, say
from game.engine.grid import around, steps_between
from game.engine.journey.events import BossWoke, GraceFound, LevelGained, WayOpened
from game.engine.overworld import events as ev
from game.engine.overworld.foresight import Lure, baits, lures
from game.engine.overworld.state import HERO_ID, Spill
from game.engine.overworld.world import World
from game.engine.records import Cell
from game.ui.render import motion
from game.ui.render.overworld.attack_stage import AttackStage, Omen
from game.ui.render.overworld.conditions import creature_marks, hero_marks
from game.ui.render.overworld.flourish import (
    FLIGHT,
    Flight,
    Flourish,
)
from game.ui.render.overworld.puppet import STEP_SECONDS, Puppet
from game.ui.render.overworld.stage import REPLY_DELAY, Effect, frames_of

SIGN_SECONDS = 1.2
AILMENTS = {"dazed": "gold", "poisoned": "good", "exposed": "bad", "sapped": "spirit1"}


class WildStage(AttackStage):
    def __init__(self, world: World) -> None:
        super().__init__(world)
        self.lures: dict[Cell, Lure] = {}
        self.baits: list[Cell] = []
        self.spills: Sequence[Spill] = ()
        self.signs: dict[int, tuple[str, float]] = {}  # a mark over an actor, and until when
        self.secret: set[Cell] = set()  # whoever is there is not shown
        self._split_at: Cell | None = None

    def update(self, seconds: float, area: tuple[range, range]) -> None:
        super().update(seconds, area)
        if self.world.state.death and len(self.puppets) == 1:  # begun after the death
            harmless = (c for c in self.world.creatures.values() if self.world.species(c).harmless)
            self.puppets |= {
                c.id: self._puppet_of(c) for c in harmless if c.cell not in self.secret
            }

    def show(self, events: Sequence[object]) -> None:
        """The hero acts, the creatures reply, and what comes of each blow is seen as it lands."""
        self._cast_is_stale, self._hero_was, self._split_at = True, self.hero.cell, None
        reply = landing = self.now
        unleashed: dict[int, ev.Unleashed] = {}
        for event in events:
            match event:
                case ev.Attacked(actor) if actor == HERO_ID:
                    if landing == self.now:  # once, however many it strikes
                        landing += self._hero_strikes(event)
                        reply = landing + REPLY_DELAY - motion.IMPACT
                    self._cue(landing, self._land, event)
                case ev.Attacked(actor):
                    if event.weapon not in self.world.rules.heavies:
                        self._cue(reply, self._swing, event)
                        landing = reply + motion.IMPACT
                    self._cue(landing, self._land, event)
                case ev.Unleashed(actor):
                    unleashed |= {} if event.loosed else {actor: event}
                    reply = max(reply, self.now + STEP_SECONDS)  # so that the dodge is seen first
                    landing = reply + self._time_to_fall(event)
                    self._cue(reply, self._unleash, event)
                case ev.Moved(actor) if actor in unleashed:
                    rushes = self.world.rules.heavies[unleashed[actor].attack].ends != "in_place"
                    self._cue(reply if rushes else landing + FLIGHT, self._rush, event)
                case ev.Moved(actor):
                    self._cue(landing if actor == HERO_ID else reply, self._stir, event)
                case ev.Announced(actor):
                    at = landing + FLIGHT if actor in unleashed else reply
                    self._cue(at, self._follow_up, event)
                case ev.Spawned() | ev.Vanished() | ev.Revived():
                    self._cue(max(reply, landing), self._stir, event)
                case _:
                    self._cue(landing, self._follow_up, event)
        self._cues.sort(key=lambda cue: cue[0])
        self._run_cues(until=self.now)
        if not self._cues:
            self.settle()

    # Matching the world

    def _cast(self) -> None:
        super()._cast()
        world, hero = self.world, self.world.hero
        self.puppets = {n: one for n, one in self.puppets.items() if one.cell not in self.secret}
        self.hero.max_hp, self.spills = hero.max_hp, tuple(world.state.spills)
        self.hero.marks = hero_marks(world)
        for puppet in self.puppets.values():
            if creature := world.creatures.get(puppet.id):
                puppet.lurking, puppet.enraged = creature.lurking, creature.enraged
                puppet.bared = creature.bared > 0
                puppet.max_hp = world.species(creature).hp
                puppet.marks = creature_marks(world, creature)
        earlier, self.omens = self.omens, {}
        for count, (maker, windup) in enumerate(world.warnings(), 1):
            key = maker.id if windup is maker.windup else -count
            since = earlier[key].since if key in earlier else -1
            self.omens[key] = Omen(windup.heavy, windup.cells, windup.left, since)
        self.lures, self.baits = lures(world), baits(world)

    # What comes of the blows

    def _stir(self, event: ev.Moved | ev.Spawned | ev.Vanished | ev.Revived) -> None:
        super()._stir(event)
        born = self.puppets.get(event.actor) if isinstance(event, ev.Spawned) else None
        if born and self._split_at and steps_between(born.cell, self._split_at) <= 2:
            cell, born.cell = born.cell, self._split_at
            born.play(motion.LEAP, self.now, cell)
            born.slide_to(cell, self.now, FLIGHT)

    def _follow_up(self, event: object) -> None:
        hero = self.hero
        match event:
            case ev.Announced(actor, attack, cells, turns):
                self.omens[actor] = Omen(attack, cells, turns, self.now)
                self.puppets.get(actor, hero).play((), self.now, hero.cell)  # it turns to face
            case ev.Mended(actor, target, amount) if patient := self.puppets.get(target):
                patient.hp += amount
                self._burst("mend", [patient.cell], patient.cell, self.now)
                self.say(say("float.healed", amount=amount), "good", patient.cell, minor=True)
                if actor != target and (healer := self.puppets.get(actor)):
                    link = Flourish(cord="vigour1")
                    self.flights.append(Flight(link, healer.cell, patient.cell, self.now, 0.12))
            case ev.Robbed(_, amount):
                self.say(say("wilds.float.robbed", amount=amount), "bad", hero.cell)
            case ev.Healed() | ev.Consumed():
                burst = "mend" if isinstance(event, ev.Healed) else "spirit"
                self._burst(burst, [hero.cell], hero.cell, self.now)
            case ev.SteppedFree():
                self.say(say("wilds.float.free_step"), "spirit1", hero.cell, minor=True)
            case LevelGained(level):
                self._burst("toll", around(hero.cell), hero.cell, self.now)
                self.say(say("wilds.float.level", level=level), "bright", hero.cell)
            case GraceFound():
                self.reset_at = self.now
            case WayOpened():
                self._crumble()
            case _ if puppet := self.puppets.get(getattr(event, "actor", -1)):
                self._befall(puppet, event)
        if not (isinstance(event, ev.Felled) and self._falls_its_own_way(event)):
            super()._follow_up(event)

    def _befall(self, puppet: Puppet, event: object) -> None:
        minor = puppet is not self.hero
        match event:
            case ev.Noticed() | ev.Sprang():
                self.signs[puppet.id] = "noticed", self.now + SIGN_SECONDS
                puppet.play(motion.RISE if puppet.lurking else (), self.now, self.hero.cell)
                puppet.lurking = False
            case ev.GaveUp():
                self.signs[puppet.id] = "lost", self.now + SIGN_SECONDS
            case ev.Enraged() | BossWoke():
                puppet.enraged = isinstance(event, ev.Enraged)
                puppet.play(motion.ROAR, self.now, self.hero.cell)
                self.omens.pop(puppet.id, None)
                self.shaken_at = self.now + 0.4
                rings = partial(Effect, frames_of("shock"), puppet.cell, seconds=0.3)
                self.effects += [rings(self.now + delay) for delay in (0.15, 0.35, 0.55)]
            case ev.Crashed(_, obstacle) if pillar := self.puppets.get(obstacle):
                self._burst("ice", [pillar.cell], pillar.cell, self.now)
                self._dismiss(pillar, ())
                self.say(say("wilds.float.dazed"), "gold", puppet.cell)
                puppet.bared, self.shaken_at = True, self.now
            case ev.Shoved(_, x, y):
                puppet.slide_to((x, y), self.now, FLIGHT * 0.7)
            case ev.Afflicted(_, ailment):
                self.say(say(f"wilds.float.{ailment}"), AILMENTS[ailment], puppet.cell, minor=True)
            case ev.Suffered(_, cause, damage):
                puppet.hp = max(puppet.hp - damage, 0)
                words = say("wilds.float.suffered", amount=damage, cause=name_of(cause).lower())
                self.say(words, "dim" if minor else "bad", puppet.cell, minor=True)

    def _falls_its_own_way(self, fall: ev.Felled) -> bool:
        self.omens.pop(fall.actor, None)
        puppet, species = self.puppets.get(fall.actor), self.world.rules.creatures[fall.kind]
        if puppet is None:
            return False
        puppet.marks = ()
        if species.splits_into:
            self._split_at = puppet.cell
            self._burst("bile", [puppet.cell], puppet.cell, self.now)
        if species.boss:
            self._dismiss(puppet, motion.TOPPLE)
            self.shaken_at = self.reset_at = self.now + 0.6
            for delay, burst in ((0, "toll"), (0.4, "dust"), (0.8, "toll")):
                self._burst(burst, around(puppet.cell), puppet.cell, self.now + delay)
        elif self.world.is_drop(puppet.cell) and species.gait == "walks":
            self._dismiss(puppet, motion.PLUNGE)
        return puppet.gone

    def _crumble(self) -> None:
        for puppet in self.puppets.values():
            if puppet is not self.hero and puppet.id not in self.world.creatures:
                self._burst("dust", [puppet.cell], puppet.cell, self.now)
                self.shaken_at = self.now

    def _dismiss(self, puppet: Puppet, recipe: motion.Recipe) -> None:
        """A rest sets the whole region out anew, but its people and fixtures do not stir."""
        species = self.world.rules.creatures.get(puppet.kind)
        super()._dismiss(puppet, () if species and species.harmless else recipe)
