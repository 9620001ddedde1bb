"""Puts the preview of a turn into a few lines, with the gravest first (rule A2)."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.content.wording import name_of, say, say_or
from game.engine.effects import triggers
from game.engine.grid import steps_between
from game.engine.overworld import events as ev
from game.engine.overworld.collapse import is_announced, turns_left
from game.engine.overworld.commands import Act, Command, Spin, Strike
from game.engine.overworld.state import HERO_ID, Creature
from game.engine.overworld.turn import Turn
from game.engine.records import Cell
from game.ui.graphics.sprites import has_sprite, sprite_or
from game.ui.overworld import collapse_facts
from game.ui.overworld.knowledge import Knowledge
from game.ui.overworld.previews import target_of
from game.ui.overworld.tooltips.blows import strike_damage, strike_row

IN_THE_FIGHT = 12  # What happens farther than this many steps from the hero is left out.
FEW_LINES, MOST_LINES = 3, 6  # The lines about the hero are shown besides.
SKULL, WARNING = "board_skull", "icon_warning"


class ResultLine(NamedTuple):
    icon: str
    words: str
    value: str = ""
    colour: str = "text"  # This is the colour of the value.
    note: str = ""  # This stands under the words, and says why.
    is_grave: bool = False
    group: str = ""  # On a busy card, the lines of one group become one, with the key `many.GROUP`.
    topic: str = ""  # Only lines with the same topic, such as a status, are joined.
    loss: int = 0


class Result(NamedTuple):
    """All that the result card says."""

    icon: str
    title: str
    subject: str
    lines: tuple[ResultLine, ...]
    pieces: tuple[str, ...]  # These pieces of the hero's fire, in this order.
    deeds: tuple[str, ...]  # This says in a word or two what each of them does.


def result_of(known: Knowledge, command: Command, turn: Turn, title: str, icon: str) -> Result:
    teller = Teller(known, command, turn)
    lines = [
        *teller.wards(),
        *teller.turning_points(),
        *teller.wounds(),
        *teller.poise(),
        *teller.healing(),
        *teller.states(),
        *teller.ground(),
    ]
    lines = _shortened(lines or [*teller.moves()])  # Arrows show moves, so they give way.
    if len(lines) > MOST_LINES:
        more = say("result.more", count=len(lines) - MOST_LINES + 1)
        lines[MOST_LINES - 1 :] = [ResultLine("", more)]
    subject = name_of(teller.target.kind) if teller.target else ""
    pieces = pieces_fired(turn)
    deeds = tuple(map(teller.deed_of, pieces))
    return Result(icon, title, subject, (*lines, *teller.hero()), pieces, deeds)


def pieces_fired(turn: Turn) -> tuple[str, ...]:
    fired = (one for one in turn.events if isinstance(one, ev.Triggered) and one.actor == HERO_ID)
    return tuple(dict.fromkeys(one.source for one in fired))


def _shortened(lines: list[ResultLine]) -> list[ResultLine]:
    """Join lines that say the same kind of thing, the least grave first, until few are left."""
    for kind in dict.fromkeys((one.group, one.topic) for one in reversed(lines) if one.group):
        alike = [one for one in lines if (one.group, one.topic) == kind]
        if len(lines) > FEW_LINES and len(alike) > 1:
            place = lines.index(alike[0])
            lines = [one for one in lines if one not in alike]
            lines.insert(place, _joined(alike))
    return lines


def _joined(alike: list[ResultLine]) -> ResultLine:
    first, names = alike[0], ", ".join(one.words for one in alike)
    words = say(f"result.many.{first.group}", count=len(alike), topic=first.topic, names=names)
    loss = sum(one.loss for one in alike)
    value = say("result.in_all", amount=loss) if loss else ""
    if not loss and all(one.value == first.value for one in alike):
        value = first.value
    return first._replace(words=words, value=value, note="")


class Teller:
    """Compares the world before a turn with the turn's events, one subject at a time."""

    def __init__(self, known: Knowledge, command: Command, turn: Turn) -> None:
        self._known, self._command, self._turn = known, command, turn
        self._world, self._events = known.world, turn.events
        self._near = {
            one.id: one
            for one in self._world.creatures.values()
            if one.steps_to(self._world.hero.cell) <= IN_THE_FIGHT and known.is_foe(one)
        }
        self._killed = {one.actor for one in turn.events if isinstance(one, ev.Killed)}
        self._causes: defaultdict[int, Counter[str]] = defaultdict(Counter)
        for event in turn.events:
            if isinstance(event, ev.Attacked) and event.damage:
                self._causes[event.target][event.skill or event.weapon] += event.damage
            elif isinstance(event, ev.Suffered):
                self._causes[event.actor][event.cause] += event.damage

    @property
    def target(self) -> Creature | None:
        if isinstance(self._command, Act):
            creature = self._world.creature_at((self._command.x, self._command.y))
            return self._near.get(creature.id) if creature else None
        return None if isinstance(self._command, Spin) else target_of(self._world, self._command)

    def wounds(self) -> Iterator[ResultLine]:
        others = [one for one in self._near.values() if not self._is_ward(one)]
        for one in (one for one in others if one.id in self._killed):
            species = self._world.species(one)
            fate = "falls" if species.falls_to else "dies"
            if species.role or species.remains:
                fate = "breaks"
            words = say(f"result.{fate}", name=name_of(one.kind))
            yield self._wound(SKULL, words, one)._replace(is_grave=True, group=fate)
        for one in others:
            is_hurt = one.id in self._causes and one.id not in self._killed
            if is_hurt and self._world.species(one).role is None:
                yield self._wound("mark_exposed", name_of(one.kind), one)._replace(group="hurt")

    def wards(self) -> Iterator[ResultLine]:
        due = {cell for _, one in self._world.warnings() if one.left == 1 for cell in one.cells}
        for ward in filter(self._is_ward, self._near.values()):
            name = name_of(ward.kind)
            if ward.id in self._killed:
                words = say("result.ward_lost", name=name)
                yield self._wound(SKULL, words, ward)._replace(is_grave=True)
            elif ward.id in self._causes:
                yield self._wound(ward.kind, say("result.ward_hurt", name=name), ward)
            elif ward.cell in due and not self._turn.is_free_step:
                words = say("result.ward_spared", name=name)
                yield ResultLine(ward.kind, words, say("result.safe"), "good")

    def turning_points(self) -> Iterator[ResultLine]:
        """Tell who would lie open, by a loss of poise or a crash, and who would be enraged."""
        for event in self._events:
            match event:
                case ev.Staggered(actor, 0) | ev.Crashed(actor):
                    key, icon = "result.open", "board_poise"
                case ev.Enraged(actor):
                    key, icon = "result.enrages", WARNING
                case _:
                    continue
            if actor in self._near and actor not in self._killed:
                name = name_of(self._near[actor].kind)
                yield ResultLine(icon, say(key, name=name), is_grave=True)

    def poise(self) -> Iterator[ResultLine]:
        left = {one.actor: one.poise for one in self._events if isinstance(one, ev.Staggered)}
        for one in (one for one in self._survivors() if left.get(one.id)):
            lost = self._world.max_poise(one) - one.poise_lost - left[one.id]
            words, value = say("result.poise", name=name_of(one.kind)), _signed(-lost)
            yield ResultLine("board_poise", words, value, "steel2")

    def healing(self) -> Iterator[ResultLine]:
        gains = Counter[int]()
        for event in self._events:
            if isinstance(event, ev.CreatureHealed):
                gains[event.target] += event.amount
        for one in (one for one in self._survivors() if one.id in gains):
            words = say("result.heals", name=name_of(one.kind))
            yield ResultLine("icon_health", words, _signed(gains[one.id]), "good")

    def states(self) -> Iterator[ResultLine]:
        """Tell of the statuses that foes gain, and of their attacks that are broken off."""
        fell = {one.actor for one in self._events if isinstance(one, ev.AttackFell)}
        for one in self._survivors():
            after = self._turn.world.creatures.get(one.id)
            for status in self._statuses_given(one.id):
                words = say("result.status", name=name_of(one.kind), status=name_of(status))
                yield ResultLine(_mark_of(status), words, group="status", topic=name_of(status))
            if one.windup and after and after.windup is None and one.id not in fell:
                words = say("result.broken_off", name=name_of(one.windup.attack))
                yield ResultLine("mark_dazed", words, group="broken_off")

    def ground(self) -> Iterator[ResultLine]:
        hero, laid = self._world.hero.cell, dict[Cell, str]()
        for event in self._events:
            if isinstance(event, ev.Laid):
                laid |= dict.fromkeys(event.cells, event.ground)
        near_by = (
            ground for cell, ground in laid.items() if steps_between(cell, hero) <= IN_THE_FIGHT
        )
        for ground, count in Counter(near_by).items():
            icon = _ground_icon(self._known, ground)
            yield ResultLine(icon, name_of(ground), _cells(count), "dim", group="ground")
        coming = self._turn.world.state.reactions
        near = (one.reaction for one in coming if steps_between(one.cell, hero) <= IN_THE_FIGHT)
        for reaction in () if self._turn.is_free_step else dict.fromkeys(near):
            when = say("result.next_turn")
            yield ResultLine(WARNING, name_of(reaction), when, "gold", group="reaction")

    def moves(self) -> Iterator[ResultLine]:
        for one in self._survivors():
            ends = [
                (e.x, e.y) for e in self._events if isinstance(e, ev.Shoved) and e.actor == one.id
            ]
            if ends:
                key = "result.target_moved" if one is self.target else "result.moved"
                words = say(key, name=name_of(one.kind))
                way = _cells(steps_between(one.cell, ends[-1]))
                yield ResultLine("board_arrow_head", words, way, "dim", group="moved")

    def hero(self) -> Iterator[ResultLine]:
        before, after = self._world.hero, self._turn.world.hero
        loss, why = _signed(-self._loss(HERO_ID)), self._causes_of(HERO_ID)
        if own := [one for one in after.windups if not before.windups]:
            words = say("result.own_blow", name=name_of(own[0].source))
            yield ResultLine("icon_wait", words, say("result.later"), "spirit1")
        if healed := sum(one.amount for one in self._events if isinstance(one, ev.Healed)):
            gain = say("float.healed", amount=healed)
            yield ResultLine("icon_health", say("result.healed"), gain, "good")
        focus, both_ways = _signed(after.focus - before.focus), self._focus_both_ways()
        aside = say("result.focus_change", change=focus) if focus and not both_ways else ""
        if self._turn.world.state.death:
            yield ResultLine(SKULL, say("result.you_die"), loss, "bad", why, True)
        elif loss:
            yield ResultLine(WARNING, say("result.you_hurt"), loss, "bad", why, True)
        elif self._turn.is_free_step:
            yield ResultLine("mark_free_step", say("result.free_step"), aside, "spirit1")
        elif aside:
            yield ResultLine("mark_helpful", say("result.you_unhurt"), aside, "spirit1")
        else:
            yield ResultLine("mark_helpful", say("result.you_unhurt"), say("result.safe"), "good")
        if (both_ways or (focus and loss)) and not self._turn.world.state.death:
            yield ResultLine("board_focus", say("result.focus"), focus, "spirit1", both_ways)
        if is_announced(self._turn.world, after.cell):
            when = collapse_facts.falls_in(turns_left(self._turn.world, after.cell))
            yield ResultLine("clock_fall", say("clock.card_line"), when, "bad")
        if statuses := self._statuses_given(HERO_ID):
            words = say("result.your_status", status=", ".join(map(name_of, statuses)))
            yield ResultLine(_mark_of(statuses[0]), words)

    def _focus_both_ways(self) -> str:
        """Where a turn both costs and gives focus, its sum alone would belie the price."""
        earned = sum(one.amount for one in self._events if isinstance(one, ev.FocusGained))
        spent = self._world.hero.focus + earned - self._turn.world.hero.focus
        return say("result.focus_both", spent=spent, earned=earned) if spent > 0 and earned else ""

    def deed_of(self, piece: str) -> str:
        """Say how much a piece deals to creatures, or else name the first other thing it does."""
        if dealt := sum(causes[piece] for who, causes in self._causes.items() if who != HERO_ID):
            return say("result.deed.deals", amount=dealt)
        powers = self._world.rules.pieces[piece]
        if not powers.triggers:
            return say_or(f"result.deed.stat.{powers.modifiers[0].stat}")
        since = self._events[self._events.index(ev.Triggered(HERO_ID, piece)) :]
        effects = [one for trigger in powers.triggers for one in trigger.do]
        if self._turn.is_free_step:  # One free step never earns another (rule A9).
            effects = [one for one in effects if not isinstance(one, triggers.FreeStep)]
        return next(filter(None, (_deed(effect, since) for effect in effects)), "")

    def _wound(self, icon: str, words: str, creature: Creature) -> ResultLine:
        loss = self._loss(creature.id)
        value, after = _signed(-loss), self._turn.world.creatures.get(creature.id)
        if after and creature.id not in self._killed:  # The board shows the loss, but not the rest.
            value = say("result.health_left", before=f"{creature.hp:,}", after=f"{after.hp:,}")
        return ResultLine(icon, words, value, "bad", self._why(creature), loss=loss)

    def _is_ward(self, creature: Creature) -> bool:
        return self._world.species(creature).role == "ward"

    def _survivors(self) -> list[Creature]:
        return [one for one in self._near.values() if one.id not in self._killed]

    def _statuses_given(self, actor: int) -> list[str]:
        """One that has ended again within the turn is left out."""
        after = self._turn.world.hero if actor == HERO_ID else self._turn.world.creatures.get(actor)
        given = (
            e.ailment for e in self._events if isinstance(e, ev.Afflicted) and e.actor == actor
        )
        return [name for name in dict.fromkeys(given) if after and name in after.statuses]

    def _loss(self, actor: int) -> int:
        return self._causes.get(actor, Counter()).total()

    def _causes_of(self, actor: int) -> str:
        causes = self._causes.get(actor) or Counter()
        if len(causes) == 1:
            return name_of(next(iter(causes)))
        return ", ".join(f"{name_of(cause)} {damage}" for cause, damage in causes.items())

    def _why(self, creature: Creature) -> str:
        """Name what hurts a creature. If that is only the hero's blow, trace its damage instead."""
        command, causes = self._command, self._causes.get(creature.id)
        if creature.id in self._killed and turns_left(self._turn.world, creature.cell) == 0:
            return say("clock.with_the_ground")
        if creature.id in self._killed and self._is_shoved_over(creature):
            return say("result.over_a_drop")
        if not causes:
            return ""
        if isinstance(command, Strike) and creature is self.target and len(causes) == 1:
            row = strike_row(self._known, creature, command)
            if row.note and strike_damage(self._world, creature, command) == causes.total():
                return row.note
        return self._causes_of(creature.id)

    def _is_shoved_over(self, creature: Creature) -> bool:
        shoves = (one for one in self._events if isinstance(one, ev.Shoved))
        ends = ((one.x, one.y) for one in shoves if one.actor == creature.id)
        return any(map(self._turn.world.is_drop, ends))


def _deed(effect: triggers.Effect, since: Sequence[object]) -> str:
    """Name an effect in a word or two. Say nothing if the events show that it came to nothing."""
    match effect:
        case triggers.Give(status):
            is_given = any(isinstance(one, ev.Afflicted) and one.ailment == status for one in since)
            return name_of(status) if is_given else ""
        case triggers.Lay(ground):
            is_laid = any(isinstance(one, ev.Laid) and one.ground == ground for one in since)
            return name_of(ground) if is_laid else ""
        case triggers.Delay() if not any(isinstance(one, ev.AnnouncementChanged) for one in since):
            return ""
        case triggers.Shove() if not any(isinstance(one, ev.Shoved | ev.Collided) for one in since):
            return ""
    return say_or(f"result.deed.{effect.__struct_config__.tag}")


def _signed(change: int) -> str:
    return (
        say("float.healed" if change > 0 else "float.damage", amount=abs(change)) if change else ""
    )


def _mark_of(status: str) -> str:
    return sprite_or(f"mark_{status}", "mark_harmful")


def _cells(count: int) -> str:
    return say("result.cells", count=count)


def _ground_icon(known: Knowledge, ground: str) -> str:
    spill = known.looks.ground(ground).spill
    base = spill.sprite if spill else f"ground_{ground}"
    names = (f"ground_{ground}", f"ground_{ground}_0", base, f"{base}_0")
    return next(filter(has_sprite, names), WARNING)
