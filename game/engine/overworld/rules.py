"""What the overworld's data files say: grounds, creatures, classes, tonics and tuning."""

from typing import Annotated, Literal

from msgspec import field

from game.engine.effects.areas import Reach, Steps
from game.engine.effects.conditions import GroundId
from game.engine.effects.pieces import Piece, PieceId
from game.engine.effects.statuses import Status
from game.engine.effects.triggers import CreatureId, Damage, Give, Powers
from game.engine.overworld.attacks import (
    CarriedId,
    Glyph,
    Skill,
    TelegraphedAttack,
    Weapon,
    WeaponId,
)
from game.engine.records import (
    Amount,
    Few,
    Id,
    Percent,
    Positive,
    PositiveFactor,
    PositiveSmall,
    Record,
    Small,
    Table,
    refers_to,
)

BehaviourName = Literal[
    "vanish", "attack_hero", "attack_rival", "follow", "wander", "rise",
    "fight", "feud", "flee", "hunt", "roam",
]  # fmt: skip
AttackId = Annotated[str, refers_to("attacks")]
CauseId = Annotated[Id, refers_to("causes")]
STRIKE = "strike"  # In a pattern, this stands for the plain attack, which is not announced.


class Spawn(Record, frozen=True):
    """A ground's chance, in each turn, to bring a creature into the world."""

    kind: CreatureId
    chance: Percent
    # With a cap, each connected patch rolls once (rule J5). Without one, each cell rolls.
    most: Reach | None = None


class Ground(Powers, frozen=True):
    """A kind of cell. Its triggers act on whoever stands there."""

    id: Id
    glyph: Glyph
    open_to: Literal["anyone", "hero", "nobody"] = "anyone"
    grace: bool = False
    west: Spawn | None = None  # This spawns in the western half of the map.
    east: Spawn | None = None
    drop: bool = False  # Sight and flyers cross it, and a creature that is shoved in dies.
    hides: bool = False  # It hides the hero, as tall grass does.
    road: bool = False  # A long walk prefers it.
    slippery: bool = False  # Whatever is shoved onto it slides on.
    trap: bool = False  # It halts the first creature to come, fires "enter", and is gone.

    @property
    def wounds(self) -> bool:
        """Whether it damages or afflicts, so that creatures keep off it."""
        harms = (isinstance(effect, Damage | Give) for effect in self.all_effects())
        return any(harms) and not self.trap


class Reaction(Record, frozen=True):
    """What a ground does, after a turn's warning, when something reaches it (rule A10)."""

    id: Id
    ground: GroundId
    by: CauseId  # This is a ground that is spilled on it, or else "blow" or "impact".
    spreads: bool = False  # A spill on a neighbouring cell is enough.
    becomes: GroundId | None = None
    lays: GroundId | None = None  # This is spilled in place of what was there.
    turns: PositiveSmall = 2
    damage: Amount = 0  # Whoever stands on the cell or beside it takes this.
    boss_percent: Percent = 100  # A boss is beside many cells at once, so it may take only a share.


class Champion(Powers, frozen=True):
    """Makes any creature a harder one that fights differently (rule A11)."""

    id: Id
    hp_percent: PositiveFactor = 150
    poise: Small = 2


class Remains(Record, frozen=True):
    """Makes a kind of creature a pile of bones that rises again (rule C5)."""

    turns: PositiveSmall
    placed_as: CreatureId  # A pile that a map places rises as this.


class Growth(Record, frozen=True):
    into: CreatureId
    turns: PositiveSmall


class Species(Powers, frozen=True):
    """A kind of creature. Merchants, chests, doors and piles of bones are creatures too."""

    id: Id
    glyph: Glyph
    family: Id  # Creatures of different families fight one another.
    hp: Positive
    behaviours: Few[BehaviourName] = ()
    weapons: Few[CarriedId] = ()  # It fights with the first, and drops them all.
    body: Weapon | None = None  # It fights with this if it has no weapon.
    runes: tuple[Amount, Amount] = (0, 0)
    exp: Amount = 0
    falls_to: CreatureId | None = None  # It becomes this pile when it is killed.
    remains: Remains | None = None
    merchant: bool = False
    fixture: bool = False  # It is a chest, a door or a person, and nobody can harm it.
    leaves_on_reset: bool = True
    # It notices the hero from this far. With no sight, it notices only a neighbour and never
    # gives up.
    sight: Steps = 0
    call_range: Steps = 0  # Its family joins the chase from this far.
    lurks: bool = False  # It passes for scenery until the hero comes near.
    gait: Literal["walks", "flies", "drifts"] = "walks"  # One that drifts passes through walls.
    pace: Literal["slow", "even", "fast"] = "even"
    unharmed_by: Few[GroundId] = ()
    pattern: Few[AttackId] = ()  # It makes these attacks in turn, over and over.
    second_pattern: Few[AttackId] = ()  # It changes to these at half health.
    shuffles: bool = False  # The dice reorder all but the last attack for each round.
    boss: bool = False  # It cannot be dazed or shoved, and it never gives up.
    never_missed: bool = False  # Every blow of the hero's hits it.
    armour: Percent = 0
    shield: Percent = 0  # It stops this percentage of the hero's blows, unless it is open.
    banner: Percent = 0  # Its neighbours stop this percentage of the hero's blows.
    heals: Amount = 0  # The most wounded creature near it gains this much health a turn.
    regenerates: Amount = 0  # It gains this much in each turn in which nothing else hurts it.
    splits_into: Few[CreatureId] = ()
    grows: Growth | None = None
    conjured: bool = False  # A boss made it. It never gives up, pays nothing and heals only bosses.
    backlash: Amount = 0  # That boss takes this damage when it is killed.
    obstacle: bool = False  # A charge can crash into it.
    size: Literal[1, 2] = 1  # It stands on a square of cells with this side.
    poise: Small = 0  # No shove moves it, but it lies open once this is worn down (rule A4).
    raids: bool = False  # It goes for a ward before the hero.
    # A ward is to be protected, a decoy draws attacks, and any other object is only in the way.
    role: Literal["ward", "decoy", "object"] | None = None
    slides: Steps = 0  # A shove moves it this many cells farther.
    lasts: PositiveSmall | None = None  # It is gone after this many turns.

    @property
    def fights(self) -> bool:
        return "attack_hero" in self.behaviours or "fight" in self.behaviours

    @property
    def harmless(self) -> bool:
        """Whether it never moves or fights, and cannot be harmed (rule M1)."""
        return self.merchant or self.fixture


class HeroClass(Record, frozen=True):
    id: Id
    hp: Positive
    weapon: CarriedId
    pieces: Few[PieceId] = ()  # It is born with these, and they take no slot.


class Tonic(Powers, frozen=True):
    """A supply that the hero uses up, which sets off its "use" triggers."""

    id: Id
    price: Amount | None = None


class Tuning(Record, frozen=True):
    """The numbers and options that belong to no single creature or weapon."""

    flask_uses: Small
    flask_heals: Amount
    unarmed: WeaponId
    vanish_chance: Percent = 0
    area_attack_chance: Percent = 0
    picks_up_runes: bool = False  # The hero takes lost runes by stepping on them.
    crossfire_pays: bool = False  # Whatever dies in the hero's fight counts as the hero's kill.
    summons_pay: bool = True  # So does what was summoned or split off.
    trades_at_once: bool = False  # Buying and selling take no turn.
    focus_per_hit: Small = 0
    most_supplies: PositiveSmall = 1  # The hero can carry this many of each kind.
    leash: Reach = 1  # A follower loses interest this many steps from its home.
    patience: PositiveSmall = 1  # It gives up after this many turns without interest.
    roam: Steps = 0  # An idle creature keeps within this many steps of its home.
    grass_sight: Reach = 1  # A follower sees a hidden hero from this far.
    ambush_range: Reach = 1  # A lurker springs when the hero comes this near.
    aid_range: Steps = 0  # A banner or a healer reaches this far.
    spawn_gap: Steps = 0  # A patch spawns nothing nearer to the hero than this.
    retreat_to: Reach = 1  # No creature backs off farther from the hero than this.
    most_summoned: PositiveSmall = 1
    conjured_apart: bool = False  # Other fighters do not use up the limit of what a boss conjures.
    alarm_range: Steps = 0  # Creatures of any family join the chase from this far.
    announces_on_arrival: bool = False  # A creature that walks into reach announces at once.
    shoves_interrupt: bool = False  # A shove breaks off a wind-up, and does not carry it along.
    collision_damage: Amount = 0  # Each party takes this. With none, a shove simply stops.
    collision_to_hero: Amount = 0
    crossfire_percent: PositiveFactor = 100  # A blow does this much to another creature.
    crossfire_has_effects: bool = False  # It also fires its triggers on that creature.
    focus_per_crossfire: Small = 0
    focus_per_collision: Small = 0
    focus_per_stand: Small = 0  # The hero gains this for staying where a blow is about to fall.
    steady_turns: Small = 0  # After a daze, a creature cannot be dazed for this many turns.
    stagger_turns: Reach = 1  # A creature with no poise left lies open for this many turns.


class Rules(Record, frozen=True):
    """All of an overworld's data. Each table is read from the file of the same name."""

    tuning: Tuning
    grounds: Table[Ground]
    skills: Table[Skill]
    weapons: Table[Weapon]
    creatures: Table[Species]
    classes: Table[HeroClass]
    attacks: Table[TelegraphedAttack] = field(default_factory=dict)
    tonics: Table[Tonic] = field(default_factory=dict)
    statuses: Table[Status] = field(default_factory=dict)
    pieces: Table[Piece] = field(default_factory=dict)
    champions: Table[Champion] = field(default_factory=dict)
    reactions: Table[Reaction] = field(default_factory=dict)

    def weapon_of(self, species: Species) -> Weapon | None:
        """A creature fights with its first weapon, or else with its body (rule C3)."""
        return self.weapons[species.weapons[0]] if species.weapons else species.body

    def skill_of(self, weapon: Weapon) -> Skill | None:
        return self.skills[weapon.skill] if weapon.skill else None

    def chain_of(self, *names: str) -> list[TelegraphedAttack]:
        """List the announced attacks among these, each followed by all that it can lead to."""
        found: dict[str, TelegraphedAttack] = {}
        waiting = list(names)
        while waiting:
            name = waiting.pop(0)
            if name in self.attacks and name not in found:
                found[name] = self.attacks[name]
                waiting[:0] = found[name].sequels
        return list(found.values())

    def stock(self) -> list[Weapon]:
        return [weapon for weapon in self.weapons.values() if weapon.price is not None]

    def prices(self) -> dict[str, int]:
        """Return the price of everything that the merchant sells."""
        wares: list[Weapon | Tonic] = [*self.weapons.values(), *self.tonics.values()]
        return {ware.id: ware.price for ware in wares if ware.price is not None}

    def is_supply(self, ware: str) -> bool:
        return ware in self.tonics or (ware in self.weapons and self.weapons[ware].thrown)

    def are_plain(self) -> bool:
        """Whether blows do nothing but damage, and time changes nobody, as in Classic.

        Such rules play the same without any upkeep, so it is skipped to keep large maps quick.
        """
        kinds = self.creatures.values()
        return not (
            self.statuses
            or self.attacks
            or self.pieces
            or self.reactions
            or any(kind.role or kind.size > 1 or kind.shield or kind.banner for kind in kinds)
            or any(powers.has_powers for powers in self.all_powers())
            or any(kind.sight or kind.boss or kind.second_pattern for kind in kinds)
            or any(
                kind.heals or kind.regenerates or kind.grows or kind.splits_into for kind in kinds
            )
        )

    def have_misses(self) -> bool:
        """Whether any blow is rolled for. If none is, a turn's whole result is known (rule A1)."""
        chances = [one.accuracy for one in self.skills.values()]
        chances += [one.accuracy for one in (*self.creature_blows(), *self.weapons.values())]
        return any(chance is not None and chance < 100 for chance in chances)

    def creature_blows(self) -> list[Weapon | TelegraphedAttack]:
        weapons = filter(None, map(self.weapon_of, self.creatures.values()))
        return [*weapons, *self.attacks.values()]

    def all_powers(self) -> list[Powers]:
        blows: list[Weapon | Skill | TelegraphedAttack] = [*self.creature_blows()]
        blows += [*self.weapons.values(), *self.skills.values()]
        tables = self.grounds, self.creatures, self.tonics, self.statuses, self.champions
        return [
            *(blow.effects for blow in blows if blow.effects),
            *(entry for table in tables for entry in table.values()),
        ]
