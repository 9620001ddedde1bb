"""Fills a site's slots with foes, and its heart with what its purpose asks for (rule N5)."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field

from msgspec.structs import replace

from game.content.expedition.data import ROLES, Group, Land, SitePlan, Stage
from game.content.expedition.library import Library
from game.content.expedition.templates import Template
from game.engine.campaign.rules import Gift
from game.engine.campaign.sites import (
    Allies,
    Camp,
    CatacombDoor,
    Find,
    Landmark,
    Prize,
    Shop,
    Site,
    Talk,
    Thief,
    TowerDoor,
)
from game.engine.dice import Dice
from game.engine.grid import steps_between
from game.engine.overworld.map import Placed
from game.engine.records import Cell

FIGHTS = ("camp", "rescue", "stand", "thief")  # Winning the fight is all that these ask.
THIEF_SLOT, WAVE = "thief", "wave"


@dataclass
class Placements:
    """All that stands on a land's map, and what it means."""

    things: list[Placed] = field(default_factory=list)
    sites: list[Site] = field(default_factory=list)
    landmarks: list[Landmark] = field(default_factory=list)


class SiteFiller:
    """Fills the sites of one land. No group is met twice until all have been."""

    def __init__(self, library: Library, land: Land, stage: Stage, dice: Dice) -> None:
        self.placed = Placements()
        self._library, self._tuning, self._kinds = library, library.tuning, library.rules.creatures
        self._land, self._stage, self._dice = land, stage, dice
        self._groups = dice.shuffled(library.groups[land.id].values())
        self._weapons = dice.shuffled(stage.weapons)

    def fill(self, plan: SitePlan, template: Template, has_seed: bool) -> None:
        rules = self._tuning.purposes[plan.purpose]
        fixture = self._land.merchant if plan.purpose == "merchant" else rules.fixture
        fixture = plan.fixture or fixture
        has_ward = fixture is not None and self._kinds[fixture].role == "ward"
        foes, *waves = self._foes(template, self._next_group(has_ward))
        camp = self._camp(plan, template, foes, waves, has_seed)
        heart = None if plan.purpose in FIGHTS else self._heart(plan, template.heart)
        prizes: tuple[Prize, ...] = ("flask_seed", *rules.prizes) if has_seed else rules.prizes
        kinds = tuple(foe.kind for wave in (foes, *waves) for foe in wave)
        self.placed.things += [*template.things, *foes]
        if fixture:
            self.placed.things.append(Placed(fixture, template.heart))
        self.placed.sites += [camp, heart] if heart else [camp]
        self.placed.landmarks.append(
            Landmark(plan.id, (heart or camp).id, plan.purpose, kinds, plan.hazard, prizes)
        )

    def allies(self) -> Allies:
        """Deal the foes that will join the land's boss."""
        group = self._next_group(has_ward=False)
        kinds = [kind for role in ROLES for kind in group.kinds(role)]
        walkers = tuple(kind for kind in kinds if "hunt" in self._kinds[kind].behaviours)
        return Allies(walkers or tuple(kinds), self._stage.ally_every, self._stage.most_allies)

    def _next_group(self, has_ward: bool) -> Group:
        """Only a group with a raider makes a ward worth guarding."""

        def suits(group: Group) -> bool:
            return any(self._kinds[kind].raids for kind in (group.closer[0], group.shooter[0]))

        group = next((one for one in self._groups if not has_ward or suits(one)), self._groups[0])
        self._groups.remove(group)
        self._groups.append(group)
        return group

    def _foes(self, template: Template, group: Group) -> list[list[Placed]]:
        """List those who are there at first, the heaviest last, and then each wave."""
        waves, used = defaultdict[int, list[Placed]](list), Counter[str]()
        for role in ROLES:
            for name, cell in sorted(template.named.items()):
                words = name.split()
                if role in words:
                    kinds = group.kinds(role)
                    wave = int(words[1]) if words[0] == WAVE else 0
                    waves[wave].append(Placed(kinds[used[role] % len(kinds)], cell))
                    used[role] += 1
        if THIEF_SLOT in template.named:
            waves[0].insert(0, Placed(self._tuning.thief, template.named[THIEF_SLOT]))
        return [waves[number] for number in sorted(waves)]

    def _camp(
        self,
        plan: SitePlan,
        template: Template,
        foes: list[Placed],
        waves: list[list[Placed]],
        has_seed: bool,
    ) -> Camp:
        """Every site's foes are a camp, so that they stay dead once they are beaten."""
        is_fight = plan.purpose in FIGHTS
        cell = template.heart if is_fight else foes[0].cell
        homes = [foe.cell for wave in (foes, *waves) for foe in wave]
        has_champion = self._dice.chance(self._stage.champion_percent) and is_fight
        champion = self._dice.pick(list(self._library.rules.champions))
        camp = Camp(
            id=plan.id if is_fight else f"{plan.id}_guards",
            cell=cell,
            radius=max(1, *(steps_between(home, cell) for home in homes)),
            champions={foes[-1].kind: champion} if has_champion or plan.purpose == "hoard" else {},
            reward=is_fight,
            gift=Gift(goods=(self._tuning.flask_seed,)) if has_seed else None,
            waves=tuple(map(tuple, waves)),
        )
        if THIEF_SLOT not in template.named:
            return camp
        thief = Thief(template.named[THIEF_SLOT], self._runes(plan), self._tuning.thief_turns)
        return replace(camp, thief=thief)

    def _heart(self, plan: SitePlan, cell: Cell) -> Site:
        name, tuning = plan.id, self._tuning
        match plan.purpose:
            case "hoard":
                runes, goods = self._runes(plan), (self._weapons[0],)
                return Find(id=name, cell=cell, guarded=True, runes=runes, goods=goods, reward=True)
            case "merchant":
                stock = (*self._weapons[1 : 1 + tuning.weapons_for_sale], *tuning.supplies)
                return Shop(
                    id=name, cell=cell, stock=stock, keepsakes=tuning.keepsakes, smith=False
                )
            case "smith":
                return Shop(id=name, cell=cell, stock=())
            case "catacomb":
                return CatacombDoor(id=self._land.catacomb or name, cell=cell, guarded=True)
            case "tower":
                return TowerDoor(id=name, cell=cell, guarded=True, reward=True)
        return Talk(id=name, cell=cell, guarded=True, conversation=name)

    def _runes(self, plan: SitePlan) -> int:
        return self._tuning.purposes[plan.purpose].runes * self._stage.foes.reward // 100
