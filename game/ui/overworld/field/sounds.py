"""What the hero hears in a region of the Journey, over and above the overworld's sounds."""

from collections.abc import Iterator, Sequence

from game.engine.overworld import events as ev
from game.engine.overworld.attacks import blow_with
from game.engine.overworld.state import HERO_ID
from game.engine.overworld.stats import guard_of
from game.engine.overworld.world import World
from game.engine.records import Cell
from game.ui.graphics.poses import IMPACT
from game.ui.overworld.scene.actor_sprite import STEP_SECONDS
from game.ui.overworld.scene.animator import REPLY_DELAY
from game.ui.overworld.scene.attack_effects import FLIGHT, FLOURISHES
from game.ui.overworld.sounds import CRY_AFTER, OverworldSounds
from game.ui.sound.cues import Cue, Soundscape

CARRIES = 0.7  # what is left, however far off, of a sound that the hero must not miss
VOICED: dict[type, str] = {ev.GaveUp: "give_up", ev.Sprang: "spring", ev.Robbed: "rob"}


class WildsSounds(OverworldSounds):
    def __init__(self, world: World, region: str) -> None:
        super().__init__(world)
        self._region = region
        self._take_stock()

    def soundscape(self) -> Soundscape:
        """A region's music is not broken off for a skirmish."""
        if self._world.state.death:
            return Soundscape(None, self._region)
        return Soundscape(
            self._region, self._region, self._outmatched or bool(self._boss), self._boss
        )

    def cues_for(self, events: Sequence[object], pace: float) -> list[Cue]:
        sounds = super().cues_for(events, pace)
        self._take_stock(self._outmatched)
        return sounds

    def _take_stock(self, outmatched: bool = False) -> None:
        world = self._world
        foes = [one for one in world.creatures.values() if one.following]
        bosses = (one for one in foes if world.species(one).boss)
        self._boss = next(((boss.kind, boss.enraged) for boss in bosses), None)
        might = sum(world.species(one).hp for one in foes)
        self._outmatched: bool = self._fighting and (outmatched or might >= world.hero.max_hp)
        # A blow may lower the guard that it met, so guards are noted beforehand.
        self._guarded = {
            (one.id, pierced)
            for one in foes
            for pierced in (False, True)
            if guard_of(world, one, pierced)[0]
        }

    def _schedule(self, events: Sequence[object]) -> Iterator[tuple[object, float, float]]:
        """As on the WildStage, where missiles take time and a heavy attack waits for the dodge."""
        attacks, reply, landing = self._world.rules.attacks, 0.0, 0.0
        for event in events:
            start = reply
            match event:
                case ev.Attacked(actor, _, weapon, skill) if actor == HERO_ID:
                    start, landing = 0.0, _time_to_land(skill or weapon)
                    reply = landing + REPLY_DELAY - IMPACT
                case ev.Attacked(weapon=weapon) if weapon not in attacks:
                    landing = reply + IMPACT
                case ev.AttackFell(attack=attack):
                    start = reply = max(reply, STEP_SECONDS)
                    rushes = attacks[attack].ends in ("at_target", "at_far_end")
                    landing = reply + (FLIGHT if rushes else _time_to_land(attack))
            yield event, start, landing

    def _underfoot(self, cell: Cell) -> tuple[str, ...]:
        """Plain ground has no step of its own, and so sounds as its region does."""
        spilled = self._world.hazard_at(cell)
        return (spilled.id,) if spilled else (*super()._underfoot(cell), self._region)

    def _blow(self, blow: ev.Attacked, start: float, landing: float) -> list[Cue]:
        if blow.weapon in self._world.rules.attacks:  # it was heard as it was unleashed
            return [
                one for one in super()._blow(blow, start, landing) if one.name in ("hurt", "miss")
            ]
        sounds = super()._blow(blow, start, landing)
        if blow.actor != HERO_ID:
            who = self._who(blow.actor)
            sounds = [
                one._replace(about=(*who[:1], *one.about)) if one.name == "swing" else one
                for one in sounds
            ]
            return sounds + self._from(blow.actor, Cue("attack", who, start, 0.8))
        if blow.hit and self._is_turned(blow):
            sounds = [one for one in sounds if one.name not in ("hit", "hurt")]
            sounds += self._from(blow.target, Cue("glance", (), landing))
        return sounds

    def _is_turned(self, blow: ev.Attacked) -> bool:
        rules = self._world.rules
        struck = blow_with(rules.weapons[blow.weapon], rules.skills.get(blow.skill or ""))
        return (blow.target, struck.effects.pierces) in self._guarded

    def _outcome(self, event: object, start: float, landing: float) -> list[Cue]:
        match event:
            case ev.Announced(actor, attack):  # J3
                warning = self._carrying(actor, Cue("announce", (attack,), start))
                return [warning, *self._from(actor, Cue("attack", self._who(actor), start))]
            case ev.AttackFell(actor, attack):
                about = (attack, *self._who(actor))
                return [self._carrying(actor, Cue("unleash", about, landing))]
            case ev.Crashed(actor):
                return [self._carrying(actor, Cue("crash", (), landing))]
            case ev.Enraged(actor):
                return [self._carrying(actor, Cue("enrage", self._who(actor), landing))]
            case ev.GaveUp(actor) | ev.Sprang(actor) | ev.Robbed(actor):
                return self._from(actor, Cue(VOICED[type(event)], self._who(actor), start))
            case ev.Consumed(tonic):
                return [Cue("consume", (tonic,))]
            case ev.SteppedFree():
                return [Cue("free_step")]
            case ev.Healed() if landing:  # by a blow, and not from the flask
                return [Cue("mend", ("hero",), landing)]
        return self._aftermath(event, landing) or super()._outcome(event, start, landing)

    def _aftermath(self, event: object, landing: float) -> list[Cue]:
        delay = landing + 2 * CRY_AFTER
        match event:
            case ev.Shoved(actor, x, y):
                return self._from(actor, Cue("shove", self._underfoot((x, y)), delay))
            case ev.Afflicted(actor, ailment):
                return self._from(actor, Cue("afflict", (ailment,), delay))
            case ev.Suffered(actor, cause):
                gain = 1.0 if actor == HERO_ID else 0.5
                return self._from(actor, Cue("suffer", (cause,), delay, gain))
            case ev.CreatureHealed(healer, patient):
                return self._from(patient, Cue("mend", self._who(healer), delay))
        return []

    def _carrying(self, actor: int, heard: Cue) -> Cue:
        (placed,) = self._from(actor, heard) or [heard._replace(gain=0.0)]
        return placed._replace(gain=max(placed.gain, CARRIES))

    def _who(self, actor: int) -> tuple[str, ...]:
        """Even one out of earshot, or one that this turn has spent."""
        if creature := self._world.creatures.get(actor):
            return self._about(creature.kind)
        return self._near[actor].about if actor in self._near else ()


def _time_to_land(attack: str) -> float:
    look = FLOURISHES.get(attack)
    return IMPACT + (FLIGHT * (1 + look.lobbed / 2) if look and look.missile else 0)
