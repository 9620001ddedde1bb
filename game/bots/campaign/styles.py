"""The three ways in which a bot fights: by reflex, greedily, and by planning ahead."""

from collections.abc import Callable, Iterator, Sequence
from typing import Literal, NamedTuple

from game.bots.campaign.scoring import Scorer
from game.engine.dice import Dice
from game.engine.effects.statuses import DAZED
from game.engine.grid import OFFSETS, around, shifted, square
from game.engine.overworld.abilities import abilities_of, aims_for, can_aim, focus_cost
from game.engine.overworld.commands import Act, Attack, Command, Consume, Drink, Move, Wait
from game.engine.overworld.game import roll_the_rest
from game.engine.overworld.legal_commands import legal_strikes, why_illegal
from game.engine.overworld.preview import preview
from game.engine.overworld.state import Creature
from game.engine.overworld.statuses import set_turns
from game.engine.overworld.threats import damage_to_hero_in
from game.engine.overworld.world import World

Style = Literal["reflex", "greedy", "planner"]
STYLES: tuple[Style, ...] = ("reflex", "greedy", "planner")
StepsFrom = Callable[[World], float]

DRINKS_UNDER = 40  # The reflex bot drinks under this percentage of its health.
# The planner looks at no more positions than this for each of its second and third actions.
POSITIONS = (110, 70)
ON_A_CELL = ("cell", "empty")  # A piece with such an aim is tried only on and beside foes.
SOONER = 0.25  # A gain counts this much more for each action by which it comes sooner.


class Position(NamedTuple):
    """A world that the search has reached, and the first command of the way to it."""

    score: float  # This adds up the scores on the way here, so that a gain is not put off.
    last: float  # This is the score of this world alone.
    first: Command
    world: World


class Search:
    """Looks ahead from one position, on a fork that holds only what is in view."""

    def __init__(self, world: World, seen: list[Creature], steps_from: StepsFrom) -> None:
        self.world, self._whole_world = world.fork(seen), world
        self.positions = 0
        self.steps_from = steps_from
        self._scorer = Scorer(world, steps_from)
        self._dice = Dice("planner", world.state.turn)

    def overlook_warnings(self) -> None:
        for creature in self.world.winding_up():
            waits = creature.windup.left if creature.windup else creature.dazed_for
            creature.windup, creature.delayed = None, ()
            set_turns(creature, DAZED, waits)

    def choose(self, style: Style) -> Command:
        if style == "reflex":
            return self._reflex()
        # What the fork leaves out can still stand on the cell at which a piece is aimed.
        legal = [one for one in options(self.world) if not why_illegal(self._whole_world, one)]
        level = sorted(self._after(self.world, None, legal), key=_by_score, reverse=True)
        if style == "planner":
            for budget in POSITIONS:
                level = self._deeper(level, budget)
        return level[0].first

    def walk(self) -> Command:
        """Choose a step, where there is nobody to fight. Every style does this alike."""
        best = max(
            self._after(self.world, None, [*_legal_moves(self.world), Wait()]), key=_by_score
        )
        is_stuck = self.steps_from(best.world) >= self.steps_from(self.world)
        if is_stuck and not self.world.warnings() and (shoves := self._shoves_of_things()):
            return max(self._after(self.world, None, shoves), key=_by_score).first
        return best.first

    def _shoves_of_things(self) -> list[Command]:
        """List the shoves that might clear a keg, a boulder or a ward out of the way."""
        world = self.world
        things = (one for one in world.creatures_around(world.hero.cell) if world.species(one).role)
        basic = [piece for piece in abilities_of(world) if piece.slot == "basic"]
        shoves = (Act(piece.id, *thing.cell) for thing in things for piece in basic)
        return [shove for shove in shoves if not why_illegal(world, shove)]

    def _deeper(self, level: list[Position], budget: int) -> list[Position]:
        """Go on from the best positions, for as long as the budget lasts."""
        found: list[Position] = []
        last = self.positions + budget
        for position in _varied(level):
            if self.positions >= last:
                break
            if position.world.hero.hp:
                found += self._after(position.world, position, options(position.world))
            else:
                found.append(position)
        return sorted(found, key=_by_score, reverse=True)

    def _after(
        self, world: World, before: Position | None, choices: Sequence[Command]
    ) -> Iterator[Position]:
        """Yield the position that each command leads to. `before` is None for a first action."""
        past = before.score - before.last + SOONER * before.last if before else 0
        for command in choices:
            turn = preview(world, command)
            if turn.births:
                turn.dice, turn.idlers = self._dice, []
                roll_the_rest(turn)
            self.positions += 1
            score = self._scorer.score(turn.world)
            yield Position(past + score, score, before.first if before else command, turn.world)

    def _reflex(self) -> Command:
        world, hero = self.world, self.world.hero
        steps = _legal_moves(world)
        if hero.cell in world.announced() and steps:
            return min(steps, key=self._danger_of)
        if hero.flasks and hero.hp * 100 < hero.max_hp * DRINKS_UNDER:
            return Drink()
        attacks = [one for one in legal_strikes(world, hero.weapons[:1]) if isinstance(one, Attack)]
        if attacks := [one for one in attacks if is_foe(world, world.creatures[one.target])]:
            return min(attacks, key=lambda attack: world.creatures[attack.target].hp)
        ways: list[Move | Wait] = [*steps, Wait()]
        return min(ways, key=self._danger_of)

    def _danger_of(self, command: Move | Wait) -> tuple[int, bool, float]:
        turn, cell = preview(self.world, command), self.world.hero.cell
        cell = shifted(cell, command.direction) if isinstance(command, Move) else cell
        return damage_to_hero_in(turn), cell in self.world.announced(), self.steps_from(turn.world)


def is_foe(world: World, creature: Creature) -> bool:
    is_fighter = world.is_threat(creature) and not creature.lurking
    return is_fighter or world.species(creature).remains is not None


def options(world: World) -> list[Command]:
    """List the legal commands that could matter in a fight."""
    hero = world.hero
    found: list[Command] = [*legal_strikes(world, [*hero.weapons, *hero.supplies])]
    found += _legal_moves(world)
    found.append(Wait())
    if hero.flasks and hero.max_hp - hero.hp > world.rules.tuning.flask_heals // 2:
        found.append(Drink())
    found += [Consume(name) for name in hero.supplies if name in world.rules.tonics]
    bodies = [cell for one in world.creatures.values() if is_foe(world, one) for cell in one.cells]
    by_foes = set(bodies).union(*map(around, bodies))
    for piece in abilities_of(world):
        if piece.aim and focus_cost(world, piece.focus) <= hero.focus:
            if piece.aim.reach[1] > 1 and not piece.aim.straight and piece.aim.at in ON_A_CELL:
                near = filter(by_foes.__contains__, square(hero.cell, piece.aim.reach[1]))
                cells = [cell for cell in near if can_aim(world, piece, cell)]
            else:
                cells = aims_for(world, piece)
            found += [Act(piece.id, *cell) for cell in cells]
    return found


def _legal_moves(world: World) -> list[Move]:
    return [move for move in map(Move, OFFSETS) if not why_illegal(world, move)]


def _by_score(position: Position) -> float:
    return position.score


def _varied(level: list[Position]) -> list[Position]:
    """Put the best line of each first action ahead of the second best of any."""
    firsts: dict[Command, Position] = {}
    for position in level:
        firsts.setdefault(position.first, position)
    return list(firsts.values())
