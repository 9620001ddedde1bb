"""Puts the Journey's events into words. Its entries under `wilds` stand in for Classic's."""

from collections.abc import Sequence
from itertools import pairwise

from game.content.wording import Line, has, name_of, say
from game.engine.campaign import events as journey
from game.engine.overworld import events as ev
from game.engine.overworld.state import HERO_ID
from game.ui.overworld.log import IN_VIEW, MINOR, TRIUMPH, Narrator


def _lured_in(events: Sequence[object]) -> dict[int, ev.RunesWon]:
    """J3: those that another creature slew in the hero's fight, and what each paid."""
    return {
        fall.actor: pay
        for fall, pay in pairwise(events)
        if isinstance(fall, ev.Killed) and fall.by != HERO_ID and isinstance(pay, ev.RunesWon)
    }


def _unless_broken_off(events: Sequence[object]) -> list[object]:
    """A boss that falls into its rage drops what it had just begun."""
    raging = {event.actor for event in events if isinstance(event, ev.Enraged)}
    return [
        e for e in events if not (isinstance(e, ev.Announced | ev.Launched) and e.actor in raging)
    ]


class FieldNarrator(Narrator):
    def _words(self, key: str, values: dict[str, object]) -> Line:
        return super()._words(f"wilds.{key}" if has(f"wilds.{key}") else key, values)

    def narrate(self, events: Sequence[object], seen: dict[int, str]) -> None:
        seen |= {
            event.actor: creature.kind
            for event in events
            if isinstance(event, ev.Announced | ev.AttackFell | ev.Noticed | journey.BossWoke)
            and event.actor not in seen
            and (creature := self.world.creatures.get(event.actor))
        }
        struck = any(isinstance(e, ev.Attacked) and e.actor == HERO_ID for e in events)
        strikers = {e.actor for e in events if isinstance(e, ev.Attacked) and e.target == HERO_ID}
        lured = _lured_in(events)
        for event in _unless_broken_off(events):
            match event:
                case ev.AttackFell(actor) if actor in strikers or event.launched:
                    pass  # the blow itself is told, if there is one
                case journey.LevelGained(level) if journey.LevelGained(level + 1) in events:
                    pass  # the last of several says it all
                case ev.Healed(amount) if struck:
                    self.tell("log.drain", amount=amount)
                case ev.Revived(actor, kind) if actor in seen and self._grows(seen[actor]):
                    self.tell("log.grows", name=name_of(seen[actor]), into=name_of(kind))
                case ev.Killed(actor, kind, by) if actor in lured:
                    killer, amount = name_of(seen.get(by, "something")), lured[actor].amount
                    self.tell(
                        "log.lured", TRIUMPH, name=name_of(kind), killer=killer, amount=amount
                    )
                case ev.Killed(kind=kind) if has(f"wilds.log.end.{kind}"):
                    self.tell(f"log.end.{kind}")
                case ev.Killed(actor, kind) if self.world.rules.creatures[kind].splits_into:
                    self.tell("log.splits", name=name_of(kind))
                case ev.RunesWon() if any(event is pay for pay in lured.values()):
                    pass  # told with the kill, so that it cannot push the kill off the screen
                case _:
                    super().narrate([event], seen)

    def _grows(self, kind: str) -> bool:
        return self.world.rules.creatures[kind].grows is not None

    def _blow(self, blow: ev.Attacked, seen: dict[int, str]) -> None:
        if blow.target == HERO_ID and blow.hit and blow.weapon in self.world.rules.attacks:
            self.tell("log.heavy", attack=name_of(blow.weapon), damage=blow.damage)
        else:
            super()._blow(blow, seen)

    def _deed(self, event: object, seen: dict[int, str]) -> None:
        actor = getattr(event, "actor", None)
        if actor == HERO_ID:
            self._to_hero(event)
        elif actor in seen:
            self._of_creature(event, name_of(seen[actor]), seen)
        elif actor is None and not self._of_journey(event):
            super()._deed(event, seen)

    def _to_hero(self, event: object) -> None:
        match event:
            case ev.Afflicted(_, ailment):
                self.tell(f"log.hero_{ailment}")
            case ev.Suffered(_, cause, damage):
                self.tell("log.hero_suffers", cause=name_of(cause), damage=damage)
            case ev.Shoved():
                self.tell("log.hero_shoved")

    def _of_creature(self, event: object, name: str, seen: dict[int, str]) -> None:
        kinds = self.world.rules.creatures
        match event:
            case ev.Announced(_, attack) | ev.Launched(_, attack) if has(f"wilds.log.of.{attack}"):
                self.tell(f"log.of.{attack}", name=name)
            case ev.Announced(actor) | ev.CreatureHealed(actor) if kinds[seen[actor]].conjured:
                pass  # turn after turn, and plain to see
            case ev.Crashed():
                self.tell("log.crash", name=name)
            case ev.Announced(_, attack):
                self.tell("log.announce", name=name, attack=name_of(attack))
            case ev.AttackFell(_, attack):
                self.tell("log.unleash", MINOR, name=name, attack=name_of(attack))
            case ev.Noticed() | ev.GaveUp() | ev.Sprang() | ev.Enraged() | journey.BossWoke():
                self.tell(f"log.{event.__struct_config__.tag}", name=name)
            case ev.Shoved():
                self.tell("log.shove", IN_VIEW, name=name)
            case ev.Afflicted(_, ailment):
                self.tell(f"log.{ailment}", name=name)
            case ev.Suffered(_, cause, damage):
                rank = (
                    IN_VIEW if cause == "poison" or not kinds[seen[event.actor]].boss else TRIUMPH
                )
                self.tell("log.suffers", rank, name=name, cause=name_of(cause), damage=damage)
            case ev.CreatureHealed(actor, target, amount):
                key, patient = (
                    "log.mends" if actor != target else "log.mends_itself",
                    seen.get(target, "something"),
                )
                self.tell(key, IN_VIEW, name=name, patient=name_of(patient), amount=amount)
            case ev.Robbed(_, amount):
                self.tell("log.rob", name=name, amount=amount)

    def _of_journey(self, event: object) -> bool:
        match event:
            case journey.Wielded(weapon):
                self.tell("log.wield", MINOR, name=name_of(weapon))
            case ev.Consumed(thing) | journey.SealWon(thing):
                self.tell(f"log.{event.__struct_config__.tag}", name=name_of(thing))
            case journey.TraitRaised(named) | journey.DifficultySet(named):
                self.tell(f"log.{event.__struct_config__.tag}", name=name_of(named))
            case journey.WayOpened(_, kind):
                self.tell(f"log.opened.{kind}")
            case journey.GraceFound(site):
                self.tell("log.grace_found", name=say(f"site.{site}.name"))
            case journey.BossBeaten(kind) if has(f"boss.{kind}.falls"):
                self.tell("log.boss_beaten", words=say(f"boss.{kind}.falls"))
            case journey.Found(_, _, runes, goods) if runes or goods:
                gifts = [*map(name_of, dict.fromkeys(goods))]
                gifts += [say("wilds.log.so_many_runes", amount=runes)] * bool(runes)
                self.tell("log.find", gifts=", ".join(gifts))
            case journey.LevelGained(level):
                self.tell("log.level", level=level)
            case journey.Upgraded(weapon, level, price):
                self.tell("log.upgrade", name=name_of(weapon), level=level, price=price)
            case ev.ExpWon(amount):
                self.tell("log.exp", MINOR, amount=amount)
            case ev.SteppedFree():
                self.tell("log.free_step", MINOR)
            case _:
                return isinstance(event, ev.GraceTouched)  # finding it has been told
        return True
