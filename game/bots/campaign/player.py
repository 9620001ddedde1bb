"""Plays a campaign. It fights what hunts it, and in between it follows a route."""

from collections import deque
from functools import partial
from random import Random

from game.bots import catacomb
from game.bots.campaign.expedition_route import ExpeditionRoute, is_on_doomed_ground
from game.bots.campaign.journey_route import JourneyRoute
from game.bots.campaign.navigation import CHASE, Navigator, StepCount, is_cut_off, steps_to_foes
from game.bots.campaign.rewards import answer_offer, answer_talk
from game.bots.campaign.styles import Search, StepsFrom, Style, is_foe
from game.bots.tower.combat import charge
from game.bots.tower.perception import Observation, SeenMonster
from game.bots.tower.player import CampaignBot as TowerBot
from game.engine.campaign.commands import Raise
from game.engine.campaign.game import CampaignGame
from game.engine.campaign.rules import Trait
from game.engine.catacomb.game import Catacomb
from game.engine.effects.statuses import BARED
from game.engine.grid import steps_between
from game.engine.overworld.commands import Command as OverworldCommand
from game.engine.overworld.state import Creature
from game.engine.overworld.threats import lures
from game.engine.overworld.world import World
from game.engine.records import Cell, Continue
from game.engine.session import Command
from game.engine.tower.commands import Hold
from game.engine.tower.game import Tower
from game.engine.tower.geometry import SECOND
from game.engine.tower.world import TowerWorld

TRAINING: dict[str, tuple[Trait, ...]] = {
    "samurai": ("strength", "health", "defence", "strength", "health"),
    "bandit": ("health", "strength", "strength", "defence", "health", "strength", "speed"),
    "wretch": ("strength", "health", "strength", "defence", "health"),
}
USUAL_TRAINING = TRAINING["samurai"]
LURE_WEIGHT = 4  # A step towards a lure is worth this many others.
WALK_WEIGHT = 10  # So is a step on the road, or the bot would wait rather than cross snow.
RESTLESS = 6  # A step counts once more for each this many turns with no progress.
TRADES_BLOWS = 20  # When it is pinned down, it ignores this percentage of warnings.
PATIENCE = 40  # It changes its plan after this many turns with no progress.
WAITS_FOR_THE_CUT_OFF = 10  # It gives a foe that it cannot walk to this many turns to come to it.
FIGHTS_REMEMBERED = 2  # It tries a reward's pieces in this many.
TOO_TOUGH = 14  # It leaves alone what needs more plain hits than this, unless that is a boss.


class Bot:
    """Chooses each command of a campaign. In a catacomb or the tower, it asks that mode's bot."""

    turn_limit = 400_000

    def __init__(
        self, style: Style = "planner", overlooks: int = 0, training: tuple[Trait, ...] = ()
    ) -> None:
        """The bot `overlooks` that percentage of warnings, as a new player might.

        It raises the traits of `training` in turn, or else those that suit its class.
        """
        self._training = training
        self._style, self._overlooks = style, overlooks
        self.positions = 0  # Its searches have looked at this many.
        self._random = Random(0)
        self._navigator = Navigator()
        self._catacomb_bot, self._tower_bot = catacomb.Bot(), _OverlookingTowerBot(overlooks)
        # Each foe has the least health that it was seen with, and the turns since then.
        self._chases: dict[int, tuple[int, int]] = {}
        self._trodden: deque[Cell] = deque(maxlen=PATIENCE)
        self._last_fights: deque[World] = deque(maxlen=FIGHTS_REMEMBERED)
        self._is_fighting = False
        self._journey = self.new_journey_route(self._navigator)
        self._expedition = ExpeditionRoute(self._navigator)

    def new_journey_route(self, navigator: Navigator) -> JourneyRoute:
        return JourneyRoute(navigator)

    def won(self, game: CampaignGame) -> bool:
        return game.state.won

    def deaths(self, game: CampaignGame) -> int:
        return game.state.world.deaths

    def choose(self, game: CampaignGame) -> Command:
        progress, part = game.progress, game.part
        if game.state.talk:
            return answer_talk(game, game.state.talk)
        if progress.unspent:
            training = self._training or TRAINING.get(game.hero_class, USUAL_TRAINING)
            wish = Raise(training[(progress.level - progress.unspent - 1) % len(training)])
            if wish in game.commands():
                return wish
        if isinstance(part, Catacomb):
            return self._catacomb_bot.choose(part)
        if isinstance(part, Tower):
            return self._tower_bot.choose(part)
        if game.scene == "reward":
            return answer_offer(game, self._last_fights)
        if game.scene == "death":
            return Continue()
        return self._in_overworld(game)

    def _in_overworld(self, game: CampaignGame) -> Command:
        world, seen = game.world, self._navigator.look(game)
        foes = [one for one in seen if _is_target(game, one) and self._is_worth_chasing(game, one)]
        spots = _best_lures(world)
        self._note_start_of_fight(world, foes, seen)
        route = self._expedition if game.region.landmarks else self._journey
        if is_on_doomed_ground(world, world.hero.cell):
            steps: StepsFrom = partial(_steps_of_hero, self._expedition.way_out(game))
        elif spots:
            steps = partial(_steps_to_lure, spots)
        elif foes:
            steps = steps_to_foes(world, _most_urgent(game, foes, seen))
            steps = partial(_weighted, self._impatience(foes), steps)
        elif callable(task := route.next_task(game)):
            steps = partial(_weighted, self._restlessness(game), partial(_steps_of_hero, task))
        else:
            return task
        search = Search(world, seen, steps)
        # Foes that take turns can keep a bot dodging for ever, so at last it trades a blow.
        is_pinned = foes and not game.boss and self._impatience(foes) * RESTLESS > PATIENCE // 2
        if self._random.random() * 100 < (TRADES_BLOWS if is_pinned else 0) + self._overlooks:
            search.overlook_warnings()
        command = self.fight(search) if foes else search.walk()
        self.positions += search.positions
        return command

    def fight(self, search: Search) -> OverworldCommand:
        return search.choose(self._style)

    def _note_start_of_fight(
        self, world: World, foes: list[Creature], seen: list[Creature]
    ) -> None:
        is_close = any(foe.steps_to(world.hero.cell) <= 2 for foe in foes)
        if is_close and not self._is_fighting:
            self._last_fights.append(world.fork(seen))
        self._is_fighting = is_close or (self._is_fighting and bool(foes))

    def _is_worth_chasing(self, game: CampaignGame, foe: Creature) -> bool:
        """A chase is given up once it has gone on for long with no wound to show for it."""
        least, turns = self._chases.get(foe.id, (foe.hp, 0))
        self._chases[foe.id] = (foe.hp, 0) if foe.hp < least else (least, turns + 1)
        is_upon_hero = foe.steps_to(game.hero.cell) <= (2 if foe.is_open else 1)
        if game.boss is not None or is_upon_hero or turns < WAITS_FOR_THE_CUT_OFF:
            return True
        return turns < PATIENCE and not is_cut_off(game.world, foe)

    def _restlessness(self, game: CampaignGame) -> int:
        """The longer it treads the same cells, the more harm it accepts in order to get on."""
        self._trodden.append(game.hero.cell)
        return 1 + (len(self._trodden) - len(set(self._trodden))) // RESTLESS

    def _impatience(self, foes: list[Creature]) -> int:
        """The longer nobody is wounded, the more it is worth to close in. This ends any dance."""
        return 1 + min(self._chases[foe.id][1] for foe in foes) // RESTLESS


class _OverlookingTowerBot(TowerBot):
    """Plays the tower. That is in real time, so it overlooks warnings for whole seconds."""

    def __init__(self, overlooks: int) -> None:
        super().__init__()
        self._overlooks = overlooks

    def fight(self, world: TowerWorld, foe: SeenMonster, glimpse: Observation, turn: int) -> Hold:
        if self._overlooks and Random(turn // SECOND).random() * 100 < self._overlooks:
            return charge(world, foe)
        return super().fight(world, foe, glimpse, turn)


def _best_lures(world: World) -> list[Cell]:
    """Prefer the lures that can be used, and of them those with the longest daze."""
    worth = {cell: lure.dazes if lure.is_usable else 0 for cell, lure in lures(world).items()}
    return [cell for cell in worth if worth[cell] == max(worth.values())]


def _steps_to_lure(spots: list[Cell], world: World) -> int:
    return LURE_WEIGHT * min(steps_between(world.hero.cell, spot) for spot in spots)


def _weighted(weight: int, steps: StepsFrom, world: World) -> float:
    return weight * steps(world)


def _steps_of_hero(steps_from: StepCount, world: World) -> int:
    return WALK_WEIGHT * steps_from(world.hero.cell)


def _is_target(game: CampaignGame, foe: Creature) -> bool:
    world, species = game.world, game.world.species(foe)
    damage = world.rules.weapons[game.progress.wielded].damage
    if not is_foe(world, foe) or (species.hp > TOO_TOUGH * damage and not species.boss):
        return False
    steps = foe.steps_to(game.hero.cell)
    if steps > 1 and is_on_doomed_ground(world, foe.cell):
        return False
    return (foe.following and (steps <= CHASE or species.boss)) or steps == 1


def _most_urgent(game: CampaignGame, foes: list[Creature], seen: list[Creature]) -> list[Creature]:
    """What heals a boss comes first, unless the boss lies open. So does a thief or a raider."""
    boss, species = game.boss, game.world.species
    if boss and BARED in boss.statuses:
        return [boss]
    if thieves := [foe for foe in foes if foe.loot]:
        return thieves
    if any(species(one).role == "ward" for one in seen):
        return [foe for foe in foes if species(foe).raids] or foes
    return [foe for foe in foes if species(foe).conjured and species(foe).heals] or foes
