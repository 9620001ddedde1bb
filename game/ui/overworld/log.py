"""Puts into words the events that concern the hero.

What happens is told of "the Tarnished" (rule H3). Advice and refusals speak to the player.
"""

from collections import deque
from collections.abc import Sequence
from itertools import pairwise, takewhile
from typing import NamedTuple

from game.content.wording import Line, has, name_of, say
from game.engine.campaign import events as campaign
from game.engine.effects.triggers import Drain
from game.engine.grid import steps_between
from game.engine.overworld import events as ev
from game.engine.overworld.attacks import blow_with
from game.engine.overworld.shoving import COLLISION
from game.engine.overworld.state import HERO_ID, Creature, Death
from game.engine.overworld.upkeep import BACKLASH
from game.engine.records import Cell, Record
from game.ui.campaign.overlay import site_name
from game.ui.overworld import collapse_facts
from game.ui.overworld.knowledge import Knowledge
from game.ui.overworld.site_news import news_of
from game.ui.widgets.campaign_wording import own as own_key
from game.ui.widgets.descriptions import first_said
from game.ui.widgets.hero import hero_name
from game.ui.widgets.text import line_for_device

HISTORY, LOG_LINES = 600, 3
NEAR = 2  # From this many steps, a creature could be at the hero's side after one turn.
GROUND_NEAR = 4  # Changes of the ground are told within this many steps.
# These rank the entries. Minor ones would drown the rest, so only the history has them.
MINOR, IN_VIEW, CONCERNS_HERO, TRIUMPH = range(4)
# These events are told even of a creature that was out of view.
LOUD = (ev.Announced, ev.AttackFell, ev.Noticed, campaign.BossWoke)


class Entry(NamedTuple):
    turn: int
    line: Line
    rank: int

    def claim(self) -> tuple[int, int]:
        """Rank the entry for a place on screen. A victory ranks high only in its own turn."""
        return self.turn + 3 * min(self.rank, CONCERNS_HERO), self.rank


def verb_for(means: str) -> str:
    return first_said(f"verb.{means}", "verb.default")


class Log:
    """Keeps the history of entries, and the `latest` few that are on screen."""

    def __init__(self, known: Knowledge) -> None:
        self.known, self.world = known, known.world
        self.entries: deque[Entry] = deque(maxlen=HISTORY)
        self.latest: tuple[Entry, ...] = ()
        self.begin_turn([])

    def begin_turn(self, in_view: Sequence[Creature]) -> None:
        """Note who is in view, and who concerns the hero by being near or by following."""
        self._seen = {one.id: one.kind for one in in_view}
        self._concerning = {one.id for one in in_view if one.following or self._is_near(one.cell)}
        self._flasks = self.world.hero.flasks

    def tell(self, key: str, rank: int = CONCERNS_HERO, /, **values: object) -> None:
        """A key may also stand under `wilds`. If it stands in both, a campaign uses that one."""
        is_remark = key.startswith(("refusal", "travel", "log.nobody"))
        if has(f"wilds.{key}") and (self.known.campaign or not has(key)):
            key = f"wilds.{key}"
        key = own_key(self.known.campaign, key)
        words = line_for_device(key, hero=hero_name(self.world.hero_class), **values)
        if is_remark and self.latest and self.latest[-1].line == words:
            self.latest = self.latest[:-1]  # A repeat takes the place of the last time.
        self.entries.append(Entry(self.world.state.turn, words, rank))
        if rank != MINOR:
            shown = [*self.latest, self.entries[-1]]
            if len(shown) > LOG_LINES:  # A brawl in view never pushes out a fresh blow on the hero.
                shown.remove(min(shown, key=Entry.claim))
            self.latest = tuple(shown)

    def narrate(self, events: Sequence[object]) -> None:
        for event in events:
            if isinstance(event, LOUD) and (creature := self.world.creatures.get(event.actor)):
                self._seen.setdefault(creature.id, creature.kind)
        # A kill by crossfire is told with its reward, so that the reward cannot push it away.
        rewards = {
            id(kill): reward
            for kill, reward in pairwise(events)
            if isinstance(kill, ev.Killed)
            and kill.by != HERO_ID
            and isinstance(reward, ev.RunesWon)
        }
        told_with_kill = set(map(id, rewards.values()))
        for event in events:
            actor = _actor_of(event)
            match event:
                case ev.Attacked():
                    self._blow(event)
                case ev.Killed():
                    self._kill(event, rewards.get(id(event)))
                case ev.Collided() if actor == HERO_ID or actor in self._seen:
                    self._collision(event, events)
                case ev.Spawned(_, kind, x, y) if self._is_near((x, y)):
                    self.tell("log.appear", MINOR, name=name_of(kind))
                case _ if self._role_of(actor):
                    self._of_thing(event, actor)
                case _ if _is_part_of_collision(event, events):
                    pass
                case _ if actor in self._seen:
                    self._of_attack(event, events)
                    self._of_creature(event, actor)
                    self._of_champion(event, actor)
                case _ if actor == HERO_ID and id(event) not in told_with_kill:
                    self._of_hero(event, events)
                    self._of_build(event, events)
                    self._of_goods(event)
                    self._of_campaign(event, events)
        self._of_ground(events)
        self._of_sites(events)

    def _of_sites(self, events: Sequence[object]) -> None:
        game = self.known.campaign
        for news in filter(None, (news_of(game, event) for event in events if game)):
            self.tell(news.key, MINOR if news.is_minor else CONCERNS_HERO, **news.values)

    def _blow(self, blow: ev.Attacked) -> None:
        means, outcome = blow.skill or blow.weapon, "hit" if blow.hit else "miss"
        values = {"actor": self._name(blow.actor), "target": self._name(blow.target)}
        values |= {"verb": verb_for(means), "means": name_of(means), "damage": str(blow.damage)}
        if self._role_of(blow.target) == "ward" and blow.hit:
            self.tell("log.ward_hurt", name=self._name(blow.target), damage=blow.damage)
        elif blow.actor == HERO_ID:
            rules = self.world.rules
            is_special = means not in rules.weapons or rules.is_supply(means)
            self.tell(f"log.blow.{'by_means' if is_special else 'by_hero'}_{outcome}", **values)
        elif blow.target == HERO_ID and blow.hit and means in self.world.rules.attacks:
            self.tell("log.heavy", attack=name_of(means), damage=blow.damage)
        elif blow.target == HERO_ID:
            self.tell(f"log.blow.on_hero_{outcome}", **values)
        elif (both := {blow.actor, blow.target}) <= self._seen.keys() and both & self._concerning:
            self.tell(f"log.blow.between_{outcome}", IN_VIEW, **values)

    def _kill(self, kill: ev.Killed, reward: ev.RunesWon | None) -> None:
        species, name = self.world.rules.creatures[kill.kind], name_of(kill.kind)
        how = "collapse" if kill.remains else "scatter" if species.remains else "die"
        if species.role and kill.actor not in self._seen:
            return
        if reward:
            killer = self._name(kill.by)
            self.tell("log.lured", TRIUMPH, name=name, killer=killer, amount=reward.amount)
        elif has(f"wilds.log.end.{kill.kind}"):
            self.tell(f"log.end.{kill.kind}")
        elif species.role:
            rank = TRIUMPH if species.role == "ward" else IN_VIEW
            self.tell(f"log.lost.{species.role}", rank, name=name)
        elif species.splits_into:
            self.tell("log.splits", name=name)
        elif kill.by == HERO_ID and kill.actor in self._seen:
            self.tell(f"log.hero_makes_{how}", name=name)
        elif kill.actor in self._concerning:
            self.tell(f"log.{how}", IN_VIEW, name=name)
        if kill.remains and kill.actor in self._seen:
            self._seen[kill.actor] = kill.remains

    def _collision(self, collision: ev.Collided, events: Sequence[object]) -> None:
        """Tell a collision with its damage. The wounds after it show who else was in it."""
        start = next(at for at, one in enumerate(events) if one is collision) + 1
        results = takewhile(lambda one: not isinstance(one, ev.Collided), events[start:])
        wounds = [one for one in results if isinstance(one, ev.Suffered) and one.cause == COLLISION]
        others = [self._name(one.actor) for one in wounds if one.actor != collision.actor]
        self.tell(
            "log.hero_collides" if collision.actor == HERO_ID else "log.collides",
            name=self._name(collision.actor),
            other=others[0] if others else say("wilds.log.wall"),
            damage=wounds[0].damage if wounds else 0,
        )

    def _of_ground(self, events: Sequence[object]) -> None:
        """Tell each kind of change once, however many cells it covers."""
        for key, left in collapse_facts.log_entries(self.world, events):
            self.tell(key, turns=left)
        reactions = (one for one in events if isinstance(one, ev.Reacted))
        near = (one.reaction for one in reactions if self._is_near((one.x, one.y), GROUND_NEAR))
        for reaction in dict.fromkeys(near):
            own = f"log.reaction.{reaction}"
            self.tell(own if has(f"wilds.{own}") else "log.react", IN_VIEW, name=name_of(reaction))
        reacted = {(one.x, one.y) for one in events if isinstance(one, ev.Reacted)}
        laid = (
            one.ground
            for one in events
            if isinstance(one, ev.Laid) and reacted.isdisjoint(one.cells)
            if any(self._is_near(cell, GROUND_NEAR) for cell in one.cells)
        )
        for ground in dict.fromkeys(laid):
            self.tell("log.lay", MINOR, name=name_of(ground))

    def _of_thing(self, event: object, actor: int) -> None:
        """Of all that happens to a ward, a decoy or an object, only a ward's wounds matter."""
        if isinstance(event, ev.Suffered) and self._role_of(actor) == "ward":
            self.tell("log.ward_hurt", name=self._name(actor), damage=event.damage)

    def _of_attack(self, event: object, events: Sequence[object]) -> None:
        match event:
            case ev.Announced(actor) | ev.Launched(actor) if ev.Enraged(actor) in events:
                pass  # A boss that becomes enraged drops what it had just begun.
            case ev.Announced(actor, attack) | ev.Launched(actor, attack):
                if has(f"wilds.log.of.{attack}"):
                    self.tell(f"log.of.{attack}", name=self._name(actor))
                elif isinstance(event, ev.Announced) and not self._is_conjured(actor):
                    self.tell("log.announce", name=self._name(actor), attack=name_of(attack))
            case ev.AttackFell(actor, attack, launched=False):
                blows = (one for one in events if isinstance(one, ev.Attacked))
                if not any(one.actor == actor for one in blows):
                    self.tell("log.unleash", MINOR, name=self._name(actor), attack=name_of(attack))

    def _of_champion(self, event: object, actor: int) -> None:
        """Bosses have poise too."""
        name, foe = self._name(actor), self.world.creatures.get(actor)
        match event:
            case ev.Noticed() if foe and foe.champion:
                self.tell("log.champion", name=name, power=name_of(foe.champion))
            case ev.Triggered(_, power):
                self.tell("log.champion_power", MINOR, name=name, power=name_of(power))
            case ev.Staggered(_, 0):
                self.tell("log.poise_breaks", TRIUMPH, name=name)
            case ev.Staggered(_, poise):
                self.tell("log.stagger", name=name, poise=poise)

    def _of_creature(self, event: object, actor: int) -> None:
        rules, name = self.world.rules, self._name(actor)
        species = rules.creatures[self._seen[actor]]
        match event:
            case ev.Noticed() | ev.GaveUp() | ev.Sprang() | ev.Enraged() | campaign.BossWoke():
                self.tell(_key_of(event), name=name)
            case ev.Crashed() | ev.Robbed() | ev.Shoved():
                rank = IN_VIEW if isinstance(event, ev.Shoved) else CONCERNS_HERO
                self.tell(_key_of(event), rank, name=name, amount=getattr(event, "amount", 0))
            case ev.Vanished() if actor in self._concerning:
                self.tell("log.vanish", MINOR, name=name)
            case ev.Revived(_, kind):
                self._seen[actor] = kind
                if species.grows:
                    self.tell("log.grows", name=name, into=name_of(kind))
                elif actor in self._concerning:
                    self.tell("log.revive", name=name_of(kind))
            case ev.WeaponDropped(_, weapon):
                self.tell("log.loot", name=name_of(weapon))
            case ev.Afflicted(_, status):
                self._tell_or(f"log.{status}", "log.status", name=name, status=name_of(status))
            case ev.Suffered(_, cause, damage):
                is_trick = cause == BACKLASH or cause in rules.attacks or cause in rules.grounds
                rank = TRIUMPH if species.boss and is_trick else IN_VIEW
                self.tell("log.suffers", rank, name=name, cause=name_of(cause), damage=damage)
            case ev.CreatureHealed(_, target, amount) if not species.conjured:
                key = "log.mends_itself" if actor == target else "log.mends"
                self.tell(key, IN_VIEW, name=name, patient=self._name(target), amount=amount)

    def _of_hero(self, event: object, events: Sequence[object]) -> None:
        match event:
            case ev.Afflicted(_, status):
                self._tell_or(f"log.hero_{status}", "log.hero_status", status=name_of(status))
            case ev.Suffered(_, cause, damage):
                self.tell("log.hero_suffers", cause=name_of(cause), damage=damage)
            case ev.Shoved():
                self.tell("log.hero_shoved")
            case ev.Healed(amount) if self.world.hero.flasks < self._flasks:
                self._flasks = self.world.hero.flasks
                self.tell("log.heal", amount=amount)
            case ev.Healed(amount):
                self.tell("log.drain" if self._drains(events[0]) else "log.regain", amount=amount)
            case ev.SteppedFree():
                self.tell("log.free_step", MINOR)
            case ev.GraceTouched(x, y) if (
                not self.known.campaign
            ):  # A campaign tells of finding it.
                self.tell("log.grace", name=self.known.grace_name((x, y)))
            case ev.WorldReset() if not self.world.state.death:
                self.tell("log.rest")
            case Death():
                self.tell("log.death", name=name_of(event.killer), amount=event.left.value)

    def _of_build(self, event: object, events: Sequence[object]) -> None:
        """A piece that strikes or announces is named by that line, and needs no other."""
        match event:
            case ev.Acted(piece) | ev.Triggered(_, piece) if piece not in _means_of_hero(events):
                is_basic = self.world.rules.pieces[piece].slot == "basic"
                self.tell(_key_of(event), MINOR if is_basic else CONCERNS_HERO, name=name_of(piece))
            case ev.Announced(_, source):
                self.tell("log.own_announce", name=name_of(source))
            case ev.AttackFell(_, source):
                blows = (one for one in events if isinstance(one, ev.Attacked))
                if not any((one.actor, one.weapon) == (HERO_ID, source) for one in blows):
                    self.tell("log.own_empty", IN_VIEW, name=name_of(source))
            case ev.FocusGained(amount):
                self.tell("log.focus", MINOR, amount=amount)
            case campaign.CampCleared(_, saved):
                self.tell("log.camp_won" if saved else "log.camp_lost", TRIUMPH)
            case campaign.Offered(pieces):
                self.tell("log.offer", MINOR, names=", ".join(map(name_of, pieces)))
            case campaign.Chosen(piece, worn):
                self.tell("log.chosen" if worn else "log.chosen_stowed", name=name_of(piece))
            case campaign.Declined(runes):
                self.tell("log.decline", amount=runes)
            case campaign.BuildChanged(weapons, pieces):
                self.tell("log.build", MINOR, names=", ".join(map(name_of, (*weapons, *pieces))))

    def _of_goods(self, event: object) -> None:
        match event:
            case ev.RunesWon(amount) | ev.RunesRecovered(amount):
                self.tell(_key_of(event), amount=amount)
            case ev.ExpWon(amount):
                self.tell("log.exp", MINOR, amount=amount)
            case ev.Bought(item, price) | ev.Sold(item, price) | ev.CouldNotAfford(item, price):
                self.tell(_key_of(event), name=name_of(item), price=price)
            case ev.WeaponTaken(thing) | ev.WeaponDropped(_, thing) | ev.Consumed(thing):
                self.tell(_key_of(event), name=name_of(thing))

    def _of_campaign(self, event: object, events: Sequence[object]) -> None:
        match event:
            case campaign.Wielded(weapon):
                self.tell("log.wield", MINOR, name=name_of(weapon))
            case campaign.SealWon(one) | campaign.TraitRaised(one) | campaign.DifficultySet(one):
                self.tell(_key_of(event), name=name_of(one))
            case campaign.WayOpened(_, kind):
                self._tell_or(f"log.opened.{kind}", "log.way_opened")
            case campaign.GraceFound(site):
                self.tell("log.grace_found", name=site_name(site, "grace"))
            case campaign.BossBeaten(kind) if has(key := f"boss.{kind}.falls"):
                self.tell("log.boss_beaten", words=say(own_key(self.known.campaign, key)))
            case campaign.Found(_, _, runes, goods) if runes or goods:
                gifts = [*map(name_of, dict.fromkeys(goods))]
                gifts += [say("wilds.log.so_many_runes", amount=runes)] if runes else []
                self.tell("log.find", gifts=", ".join(gifts))
            case campaign.LevelGained(level) if campaign.LevelGained(level + 1) not in events:
                self.tell("log.level", level=level)
            case campaign.Upgraded(weapon, level, price):
                self.tell("log.upgrade", name=name_of(weapon), level=level, price=price)

    def _tell_or(self, own: str, general: str, **values: object) -> None:
        """Tell the entry that some content has of its own, or else the general one."""
        try:
            self.tell(own, **values)
        except KeyError:
            self.tell(general, **values)

    def _drains(self, blow: object) -> bool:
        rules = self.world.rules
        if not (
            isinstance(blow, ev.Attacked) and blow.actor == HERO_ID and blow.weapon in rules.weapons
        ):
            return False
        effects = blow_with(rules.weapons[blow.weapon], rules.skills.get(blow.skill or "")).effects
        return any(isinstance(effect, Drain) for effect in effects.all_effects())

    def _name(self, actor: int) -> str:
        return name_of(self._seen.get(actor, "something"))

    def _is_conjured(self, actor: int) -> bool:
        return self.world.rules.creatures[self._seen[actor]].conjured

    def _role_of(self, actor: int) -> str | None:
        return self.world.rules.creatures[self._seen[actor]].role if actor in self._seen else None

    def _is_near(self, cell: Cell, steps: int = NEAR) -> bool:
        return steps_between(cell, self.world.hero.cell) <= steps


def _is_part_of_collision(event: object, events: Sequence[object]) -> bool:
    """The line of a collision stands for its wounds, and for the shove that led to it."""
    if isinstance(event, ev.Shoved):
        return any(isinstance(one, ev.Collided) and one.actor == event.actor for one in events)
    return isinstance(event, ev.Suffered) and event.cause == COLLISION


def _means_of_hero(events: Sequence[object]) -> set[str]:
    """Return the weapons and pieces with which the hero strikes, or announces a blow."""
    own = [event for event in events if _actor_of(event) == HERO_ID]
    struck = {event.weapon for event in own if isinstance(event, ev.Attacked)}
    return struck | {event.attack for event in own if isinstance(event, ev.Announced)}


def _actor_of(event: object) -> int:
    """An event that names no actor is the hero's."""
    return getattr(event, "actor", HERO_ID)


def _key_of(event: Record) -> str:
    return f"log.{event.__struct_config__.tag}"
