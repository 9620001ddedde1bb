"""What the hero hears in the overworld: their own doings, and a little of what goes on nearby."""

from collections.abc import Sequence
from typing import NamedTuple

from game.content.content import Content
from game.engine.grid import steps_between
from game.engine.overworld import events as ev
from game.engine.overworld.attacks import blow_with
from game.engine.overworld.shoving import COLLISION
from game.engine.overworld.state import HERO_ID, Death
from game.engine.overworld.stats import guard_of
from game.engine.overworld.world import World
from game.engine.records import Cell
from game.ui.graphics.geometry import clamp
from game.ui.overworld.collapse_sounds import CollapseSounds
from game.ui.overworld.looks import Looks
from game.ui.overworld.scene.attack_effects import timed
from game.ui.sound.cues import Cue, Soundscape

EARSHOT, FIGHT_BEGINS = 8, 4  # A fight begins and ends when a follower is this many steps away.
BYSTANDER_GAIN, MOST_BYSTANDERS = 0.4, 2  # These hold for sounds that do not concern the hero.
WARNING_GAIN = 0.7  # This much is left of a sound that the hero must not miss, however far off.
CRY_AFTER = 0.04  # A cry comes this many seconds after the blow.
CUES: dict[type, str] = {
    ev.RunesWon: "runes",
    ev.RunesRecovered: "recover",
    ev.WeaponTaken: "take",
    ev.Bought: "buy",
    ev.Sold: "sell",
    ev.CouldNotAfford: "refusal",
    ev.GraceTouched: "grace",
    ev.SteppedFree: "free_step",
    ev.FocusGained: "focus",
    Death: "death",
}
CREATURE_CUES: dict[type, str] = {
    ev.GaveUp: "give_up",
    ev.Sprang: "spring",
    ev.Robbed: "rob",
    ev.Spawned: "spawn",
    ev.Vanished: "vanish",
    ev.Revived: "rise",
}
# These events concern the hero only if the hero, a ward or an object has a part in them.
AMBIENT = (ev.Attacked, ev.Killed, ev.Spawned, ev.Vanished, ev.Revived)


class Neighbour(NamedTuple):
    """A creature within earshot, as it was before the turn."""

    about: tuple[str, str]
    cell: Cell
    following: bool
    guards: tuple[int, int]  # It turns this much of a plain blow, and of one that pierces.
    champion: str | None
    has_role: bool


class OverworldSounds:
    """Turns each turn's events into cues. A campaign names its `region`, for music and steps."""

    def __init__(self, content: Content, world: World, region: str = "") -> None:
        self._world, self._region, self._looks = world, region, Looks(content, world.rules)
        self._cell = world.hero.cell
        self._near: dict[int, Neighbour] = {}
        self._traps: dict[Cell, str] = {}
        self._fighting = self._outmatched = False
        self._collapse = CollapseSounds(world)
        self._note_world(self._neighbours())

    def soundscape(self) -> Soundscape:
        place = self._region or "overworld"
        if self._world.state.death:
            return Soundscape(None, place)
        if self._collapse.is_closing_in() and not self._boss:
            return Soundscape("collapse", place)
        # A region's own music is not broken off for a skirmish.
        is_tense = self._outmatched if self._region else self._fighting
        return Soundscape(place, place, is_tense or self._boss is not None, self._boss)

    def cues_for(self, events: Sequence[object], pace: float) -> list[Cue]:
        world, before, now = self._world, self._near, self._neighbours()
        self._cell = world.state.death.cell if world.state.death else world.hero.cell
        self._before, self._near = before, before | now  # The slain are heard where they stood.
        own: list[Cue] = []
        others: list[Cue] = []
        heard = ev.witnessed({HERO_ID, *self._near}, events)
        concerned = {HERO_ID, *(actor for actor, one in self._near.items() if one.has_role)}
        for event, start, landing in timed(heard, world.rules, self._looks):
            actors = [getattr(event, role, None) for role in ("actor", "target", "by")]
            if not (concerned.isdisjoint(actors) and isinstance(event, AMBIENT)):
                own += self._cues(event, start, landing) + self._snare(event, landing)
            elif not self._near.keys().isdisjoint(actors):
                others += self._cues(event, start, landing)
        for actor, neighbour in now.items():
            if neighbour.following and not (actor in before and before[actor].following):
                own += self._from(actor, Cue("call", neighbour.about, gain=0.7))
                if neighbour.champion:
                    own.append(self._warning(actor, Cue("champion", (neighbour.champion,))))
        self._note_world(now)
        others.sort(key=lambda cue: -cue.gain)
        own += [cue._replace(gain=cue.gain * BYSTANDER_GAIN) for cue in others[:MOST_BYSTANDERS]]
        return [cue._replace(delay=cue.delay * pace) for cue in own]

    def _note_world(self, near: dict[int, Neighbour]) -> None:
        world, self._near, self._flasks = self._world, near, self._world.hero.flasks
        grounds = world.rules.grounds
        self._traps = {
            one.cell: one.ground for one in world.state.spills if grounds[one.ground].trap
        }
        within = EARSHOT if self._fighting else FIGHT_BEGINS
        followers = (one.cell for one in near.values() if one.following)
        self._fighting = any(steps_between(cell, self._cell) <= within for cell in followers)
        foes = [(one, world.species(one)) for one in world.creatures.values() if one.following]
        self._boss = next(((one.kind, one.enraged) for one, kind in foes if kind.boss), None)
        are_stronger = sum(kind.hp for _, kind in foes) >= world.hero.max_hp
        self._outmatched = self._fighting and (self._outmatched or are_stronger)

    def _cues(self, event: object, start: float, landing: float) -> list[Cue]:
        match event:
            case ev.Announced(actor, source) if actor == HERO_ID:
                return [Cue("own_warning", self._about_piece(source), landing + CRY_AFTER)]
            case ev.AttackFell(actor, source) if actor == HERO_ID:
                if source in self._world.rules.weapons:
                    return [Cue("swing", (source,), start)]
                return [Cue("own_blow", self._about_piece(source), landing)]
            case ev.Acted(piece):
                return [Cue("piece", self._about_piece(piece), start)]
            case ev.Triggered(actor, source):
                name = "piece" if actor == HERO_ID else "champion_power"
                return self._from(actor, Cue(name, self._about_piece(source), start))
        return self._actions(event, start, landing)

    def _actions(self, event: object, start: float, landing: float) -> list[Cue]:
        match event:
            case ev.Attacked():
                return self._blow(event, start, landing)
            case ev.Moved(actor, x, y) if actor == HERO_ID:
                return [Cue("step", self._underfoot((x, y)), start)]
            case ev.Announced(actor, attack):
                warning = self._warning(actor, Cue("announce", (attack,), start))
                return [warning, *self._from(actor, Cue("attack", self._who(actor), start))]
            case ev.AttackFell(actor, attack):
                return [self._warning(actor, Cue("unleash", (attack, *self._who(actor)), landing))]
            case ev.Crashed(actor) | ev.Enraged(actor):
                name = "crash" if isinstance(event, ev.Crashed) else "enrage"
                return [self._warning(actor, Cue(name, self._who(actor), landing))]
            case ev.Consumed(tonic):
                return [Cue("consume", (tonic,))]
            case ev.Healed():
                drank = self._world.hero.flasks < self._flasks
                return [Cue("drink") if drank else Cue("mend", ("hero",), landing)]
            case ev.WorldReset() if not self._world.state.death:
                return [Cue("rest")]
            case _ if type(event) in CREATURE_CUES:
                actor = getattr(event, "actor", HERO_ID)
                return self._from(actor, Cue(CREATURE_CUES[type(event)], self._who(actor), start))
        return self._results(event, landing)

    def _results(self, event: object, landing: float) -> list[Cue]:
        later = landing + 2 * CRY_AFTER
        match event:
            case ev.Killed(actor, kind):
                return self._from(actor, Cue("fall", self._about(kind), landing + CRY_AFTER))
            case ev.WeaponDropped(actor, weapon):
                return self._from(actor, Cue("drop", (weapon,), landing))
            case ev.Shoved(actor, x, y):
                return self._from(actor, Cue("shove", self._underfoot((x, y)), later))
            case ev.Afflicted(actor, status):
                return self._from(actor, Cue("afflict", (status,), later))
            case ev.Suffered(actor, cause):
                return self._suffering(actor, cause, later)
            case ev.Collided(actor, x, y):
                about = *self._obstacle_at((x, y)), *self._who(actor)
                return self._from(actor, Cue("collide", about, landing))
            case ev.Staggered(actor, poise):
                return [self._warning(actor, Cue("stagger" if poise else "break", (), later))]
            case ev.Reacted(reaction, x, y):
                about = reaction, self._world.rules.reactions[reaction].by
                return self._at((x, y), Cue("react", about, landing))
            case ev.BandAnnounced() | ev.BandFell():
                return [self._collapse.cue_for(event, self._cell)._replace(delay=landing)]
            case ev.CreatureHealed(healer, patient):
                return self._from(patient, Cue("mend", self._who(healer), later))
        return [Cue(CUES[type(event)], (), landing)] if type(event) in CUES else []

    def _suffering(self, actor: int, cause: str, at: float) -> list[Cue]:
        cry = Cue("hurt", self._who(actor) or ("hero",), at, 0.8)
        if cause == COLLISION or (actor in self._near and self._near[actor].has_role):
            return self._from(actor, cry)
        gain = 1.0 if actor == HERO_ID else 0.5
        return self._from(actor, Cue("suffer", self._about_piece(cause), at, gain))

    def _snare(self, event: object, landing: float) -> list[Cue]:
        """No event tells of a trap. It has sprung if a creature came onto it, and it is gone."""
        match event:
            case ev.Laid(ground, cells) if self._world.rules.grounds[ground].trap:
                self._traps |= dict.fromkeys(cells, ground)
            case ev.Moved(actor, x, y) | ev.Shoved(actor, x, y) if actor != HERO_ID:
                if (x, y) in self._traps and not self._world.spill_at((x, y)):
                    return self._at((x, y), Cue("snare", (self._traps.pop((x, y)),), landing))
        return []

    def _obstacle_at(self, cell: Cell) -> tuple[str, ...]:
        if self._world.is_wall(cell):
            return ("wall",)
        neighbours = *self._before.values(), *self._near.values()
        return next((one.about for one in neighbours if one.cell == cell), ())

    def _blow(self, blow: ev.Attacked, start: float, landing: float) -> list[Cue]:
        who, cry = self._who(blow.actor), landing + CRY_AFTER
        made, felt = [], [Cue("hurt", self._who(blow.target) or ("hero",), cry, 0.8)]
        if blow.actor == HERO_ID and blow.weapon not in self._world.rules.weapons:
            felt.insert(0, Cue("hit", self._about_piece(blow.weapon), landing))
        elif blow.weapon not in self._world.rules.attacks:  # An announced one was heard as it fell.
            swing = Cue("swing", (*who[:1], blow.weapon), start)
            made.append(Cue("skill", (blow.skill,), start) if blow.skill else swing)
            made += [Cue("attack", who, start, 0.8)] if who else []
            felt.insert(0, Cue("hit", (blow.weapon,), landing))
        if not blow.hit or self._is_turned(blow):
            felt = [Cue("glance" if blow.hit else "miss", (), landing)]
        return self._from(blow.actor, *made) + self._from(blow.target, *felt)

    def _is_turned(self, blow: ev.Attacked) -> bool:
        """A blow may lower the guard that it met, so this asks how things stood before it."""
        if blow.actor != HERO_ID or blow.target not in self._before:
            return False
        rules, (plain, pierced) = self._world.rules, self._before[blow.target].guards
        if blow.weapon not in rules.weapons:  # A piece struck it, and no piece pierces.
            return plain > 0
        effects = blow_with(rules.weapons[blow.weapon], rules.skills.get(blow.skill or "")).effects
        return (pierced if effects.pierces else plain) > 0

    def _from(self, actor: int, *cues: Cue) -> list[Cue]:
        """Make cues come from where an actor stands. Out of earshot, there are none."""
        if actor == HERO_ID or actor not in self._near:
            return [*cues] if actor == HERO_ID else []
        return self._at(self._near[actor].cell, *cues)

    def _at(self, cell: Cell, *cues: Cue) -> list[Cue]:
        nearness = 1 - max(steps_between(cell, self._cell) - 1, 0) / EARSHOT
        pan = clamp((cell[0] - self._cell[0]) / 6, -0.8, 0.8)
        return [cue._replace(gain=cue.gain * nearness, pan=pan) for cue in cues if nearness > 0]

    def _warning(self, actor: int, cue: Cue) -> Cue:
        (placed,) = self._from(actor, cue) or [cue._replace(gain=0.0)]
        return placed._replace(gain=max(placed.gain, WARNING_GAIN))

    def _underfoot(self, cell: Cell) -> tuple[str, ...]:
        """Plain ground has no step of its own, and so sounds as its region does."""
        ground = self._world.surface_at(cell)
        return (ground.id, self._region) if ground else ()

    def _who(self, actor: int) -> tuple[str, ...]:
        if creature := self._world.creatures.get(actor):
            return self._about(creature.kind)
        return self._near[actor].about if actor in self._near else ()

    def _about(self, kind: str) -> tuple[str, str]:
        species = self._world.rules.creatures[kind]
        return kind, species.role or species.family

    def _about_piece(self, source: str) -> tuple[str, ...]:
        """A piece with no sound of its own has its school's. Any other source is only its id."""
        piece = self._world.rules.pieces.get(source)
        return (source, piece.school) if piece and piece.school else (source,)

    def _neighbours(self) -> dict[int, Neighbour]:
        world, near = self._world, {}
        spans = (range(at - EARSHOT, at + EARSHOT + 1) for at in world.hero.cell)
        for one in world.creatures_in(*spans):
            guards = (0, 0)
            if one.following:
                guards = guard_of(world, one)[0], guard_of(world, one, pierced=True)[0]
            about, has_role = self._about(one.kind), world.species(one).role is not None
            near[one.id] = Neighbour(about, one.cell, one.following, guards, one.champion, has_role)
        return near
