"""Orders a turn in the wilds, and animates what comes of it: ailments, ambushes and bosses."""

from collections.abc import Sequence
from functools import partial

from game.content.wording import name_of, say
from game.engine.campaign.events import BossWoke, GraceFound, LevelGained, WayOpened
from game.engine.grid import around, steps_between
from game.engine.overworld import events as ev
from game.engine.overworld.state import HERO_ID, Spill
from game.engine.overworld.threats import Lure, baits, lures
from game.engine.overworld.world import World
from game.engine.records import Cell
from game.ui.graphics import poses
from game.ui.overworld.scene.actor_sprite import STEP_SECONDS, ActorSprite
from game.ui.overworld.scene.animator import REPLY_DELAY, Effect, frames_of
from game.ui.overworld.scene.attack_animator import AttackAnimator, Telegraph
from game.ui.overworld.scene.attack_effects import FLIGHT, AttackEffect, Flight
from game.ui.overworld.scene.status_marks import creature_marks, hero_marks

SIGN_SECONDS = 1.2
AILMENTS = {"dazed": "gold", "poisoned": "good", "exposed": "bad", "sapped": "spirit1"}


class WildAnimator(AttackAnimator):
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
        if self.world.state.death and len(self.actor_sprites) == 1:  # begun after the death
            harmless = (c for c in self.world.creatures.values() if self.world.species(c).harmless)
            self.actor_sprites |= {
                c.id: self._puppet_of(c) for c in harmless if c.cell not in self.secret
            }

    def show(self, events: Sequence[object]) -> None:
        """The hero acts, the creatures reply, and what comes of each blow is seen as it lands."""
        self._cast_is_stale, self._hero_was, self._split_at = True, self.hero.cell, None
        reply = landing = self.now
        unleashed: dict[int, ev.AttackFell] = {}
        for event in events:
            match event:
                case ev.Attacked(actor) if actor == HERO_ID:
                    if landing == self.now:  # once, however many it strikes
                        landing += self._hero_strikes(event)
                        reply = landing + REPLY_DELAY - poses.IMPACT
                    self._cue(landing, self._land, event)
                case ev.Attacked(actor):
                    if event.weapon not in self.world.rules.attacks:
                        self._cue(reply, self._swing, event)
                        landing = reply + poses.IMPACT
                    self._cue(landing, self._land, event)
                case ev.AttackFell(actor):
                    unleashed |= {} if event.launched else {actor: event}
                    reply = max(reply, self.now + STEP_SECONDS)  # so that the dodge is seen first
                    landing = reply + self._time_to_fall(event)
                    self._cue(reply, self._unleash, event)
                case ev.Moved(actor) if actor in unleashed:
                    rushes = self.world.rules.attacks[unleashed[actor].attack].ends != "in_place"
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
        self.actor_sprites = {
            n: one for n, one in self.actor_sprites.items() if one.cell not in self.secret
        }
        self.hero.max_hp, self.spills = hero.max_hp, tuple(world.state.spills)
        self.hero.marks = hero_marks(world)
        for actor_sprite in self.actor_sprites.values():
            if creature := world.creatures.get(actor_sprite.id):
                actor_sprite.lurking, actor_sprite.enraged = creature.lurking, creature.enraged
                actor_sprite.bared = creature.statuses.get("bared", 0) > 0
                actor_sprite.max_hp = world.species(creature).hp
                actor_sprite.marks = creature_marks(world, creature)
        earlier, self.telegraphs = self.telegraphs, {}
        for count, (maker, windup) in enumerate(world.warnings(), 1):
            key = maker.id if windup is maker.windup else -count
            since = earlier[key].since if key in earlier else -1
            self.telegraphs[key] = Telegraph(windup.attack, windup.cells, windup.left, since)
        self.lures, self.baits = lures(world), baits(world)

    # What comes of the blows

    def _stir(self, event: ev.Moved | ev.Spawned | ev.Vanished | ev.Revived) -> None:
        super()._stir(event)
        born = self.actor_sprites.get(event.actor) if isinstance(event, ev.Spawned) else None
        if born and self._split_at and steps_between(born.cell, self._split_at) <= 2:
            cell, born.cell = born.cell, self._split_at
            born.play(poses.LEAP, self.now, cell)
            born.slide_to(cell, self.now, FLIGHT)

    def _follow_up(self, event: object) -> None:
        hero = self.hero
        match event:
            case ev.Announced(actor, attack, cells, turns):
                self.telegraphs[actor] = Telegraph(attack, cells, turns, self.now)
                self.actor_sprites.get(actor, hero).play(
                    (), self.now, hero.cell
                )  # it turns to face
            case ev.CreatureHealed(actor, target, amount) if patient := self.actor_sprites.get(
                target
            ):
                patient.hp += amount
                self._burst("mend", [patient.cell], patient.cell, self.now)
                self.say(say("float.healed", amount=amount), "good", patient.cell, minor=True)
                if actor != target and (healer := self.actor_sprites.get(actor)):
                    link = AttackEffect(cord="vigour1")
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
            case _ if actor_sprite := self.actor_sprites.get(getattr(event, "actor", -1)):
                self._befall(actor_sprite, event)
        if not (isinstance(event, ev.Killed) and self._falls_its_own_way(event)):
            super()._follow_up(event)

    def _befall(self, actor_sprite: ActorSprite, event: object) -> None:
        minor = actor_sprite is not self.hero
        match event:
            case ev.Noticed() | ev.Sprang():
                self.signs[actor_sprite.id] = "noticed", self.now + SIGN_SECONDS
                actor_sprite.play(
                    poses.RISE if actor_sprite.lurking else (), self.now, self.hero.cell
                )
                actor_sprite.lurking = False
            case ev.GaveUp():
                self.signs[actor_sprite.id] = "lost", self.now + SIGN_SECONDS
            case ev.Enraged() | BossWoke():
                actor_sprite.enraged = isinstance(event, ev.Enraged)
                actor_sprite.play(poses.ROAR, self.now, self.hero.cell)
                self.telegraphs.pop(actor_sprite.id, None)
                self.shaken_at = self.now + 0.4
                rings = partial(Effect, frames_of("shock"), actor_sprite.cell, seconds=0.3)
                self.effects += [rings(self.now + delay) for delay in (0.15, 0.35, 0.55)]
            case ev.Crashed(_, obstacle) if pillar := self.actor_sprites.get(obstacle):
                self._burst("ice", [pillar.cell], pillar.cell, self.now)
                self._dismiss(pillar, ())
                self.say(say("wilds.float.dazed"), "gold", actor_sprite.cell)
                actor_sprite.bared, self.shaken_at = True, self.now
            case ev.Shoved(_, x, y):
                actor_sprite.slide_to((x, y), self.now, FLIGHT * 0.7)
            case ev.Afflicted(_, ailment):
                self.say(
                    say(f"wilds.float.{ailment}"), AILMENTS[ailment], actor_sprite.cell, minor=True
                )
            case ev.Suffered(_, cause, damage):
                actor_sprite.hp = max(actor_sprite.hp - damage, 0)
                words = say("wilds.float.suffered", amount=damage, cause=name_of(cause).lower())
                self.say(words, "dim" if minor else "bad", actor_sprite.cell, minor=True)

    def _falls_its_own_way(self, fall: ev.Killed) -> bool:
        self.telegraphs.pop(fall.actor, None)
        actor_sprite, species = (
            self.actor_sprites.get(fall.actor),
            self.world.rules.creatures[fall.kind],
        )
        if actor_sprite is None:
            return False
        actor_sprite.marks = ()
        if species.splits_into:
            self._split_at = actor_sprite.cell
            self._burst("bile", [actor_sprite.cell], actor_sprite.cell, self.now)
        if species.boss:
            self._dismiss(actor_sprite, poses.TOPPLE)
            self.shaken_at = self.reset_at = self.now + 0.6
            for delay, burst in ((0, "toll"), (0.4, "dust"), (0.8, "toll")):
                self._burst(burst, around(actor_sprite.cell), actor_sprite.cell, self.now + delay)
        elif self.world.is_drop(actor_sprite.cell) and species.gait == "walks":
            self._dismiss(actor_sprite, poses.PLUNGE)
        return actor_sprite.gone

    def _crumble(self) -> None:
        for actor_sprite in self.actor_sprites.values():
            if actor_sprite is not self.hero and actor_sprite.id not in self.world.creatures:
                self._burst("dust", [actor_sprite.cell], actor_sprite.cell, self.now)
                self.shaken_at = self.now

    def _dismiss(self, actor_sprite: ActorSprite, recipe: poses.Recipe) -> None:
        """A rest sets the whole region out anew, but its people and fixtures do not stir."""
        species = self.world.rules.creatures.get(actor_sprite.kind)
        super()._dismiss(actor_sprite, () if species and species.harmless else recipe)
