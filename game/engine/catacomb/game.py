"""A catacomb in play: its scenes, the order of a turn, and the score."""

from typing import Literal

from game.engine.catacomb import features
from game.engine.catacomb.board import enter_room, meet_enemy
from game.engine.catacomb.commands import (
    Choice,
    Command,
    Leave,
    Move,
    Pray,
    legal_commands,
    why_illegal,
)
from game.engine.catacomb.duel import drink, fight_round
from game.engine.catacomb.enemy_ai import choose_tell, possible_choices
from game.engine.catacomb.enemy_movement import hunt, wander
from game.engine.catacomb.events import Ended, Event, Healed, Killed, MovesRefilled
from game.engine.catacomb.generator import roll_catacomb, roll_hero
from game.engine.catacomb.rules import Tuning, percent_of
from game.engine.catacomb.state import CatacombSetup, CatacombState, Enemy
from game.engine.dice import Dice
from game.engine.grid import shifted
from game.engine.records import Continue, Refusal

Scene = Literal["catacomb", "duel", "chest", "seal", "ambush", "victory", "defeat"]
PAUSES = ("chest", "seal", "ambush")  # These scenes only show something, and wait for Continue.


class Catacomb:
    """Joins a catacomb's state to its rules. All play goes through `commands` and `apply`."""

    def __init__(
        self, setup: CatacombSetup, dice: Dice, state: CatacombState | None = None
    ) -> None:
        self.rules = setup.rules  # A campaign replaces them when its hero grows stronger.
        self.hero_class = setup.hero_class
        self.state = state or roll_catacomb(self.rules, roll_hero(self.tuning, dice), dice)

    @property
    def tuning(self) -> Tuning:
        return self.rules.tuning

    @property
    def scene(self) -> Scene:
        """The scene follows from the state, and so do defeat and victory (rule E1)."""
        state = self.state
        if not state.hero.hp:
            return "defeat"
        if state.foe is not None:
            return "duel"
        if state.opened_chest:
            return "chest"
        if state.seal:
            return "seal"
        if state.ambusher is not None:
            return "ambush"
        if self.tuning.board.door:
            return "victory" if state.hero_left else "catacomb"
        return "catacomb" if state.enemies or state.unopened_chests() else "victory"

    @property
    def over(self) -> bool:
        return self.scene in ("victory", "defeat")

    @property
    def score(self) -> int:
        """The score is the gold plus the value of the gear (rule E2)."""
        hero = self.state.hero
        return hero.gold + sum(self.rules.gear[piece].value for piece in hero.gear)

    @property
    def keeper(self) -> Enemy | None:
        living = self.state.enemies.values()
        return next((enemy for enemy in living if self.tuning.is_keeper(enemy.kind)), None)

    @property
    def enemies_seen(self) -> list[Enemy]:
        """A hunter is heard wherever it is, so that no ambush is a surprise."""
        hidden, living = self.state.face_down, self.state.enemies.values()
        return [one for one in living if one.cell not in hidden or self.tuning.pace_of(one.kind)]

    def commands(self) -> list[Command | Continue]:
        if self.over:
            return []
        if self.scene in PAUSES:
            return [Continue()]
        return [*legal_commands(self.tuning, self.state)]

    def apply(self, command: object, dice: Dice) -> list[Event] | Refusal:
        if self.over:
            return Refusal("catacomb.over")
        if self.scene in PAUSES:
            if not isinstance(command, Continue):
                return Refusal(f"catacomb.at_{self.scene}")
            return self._end_pause(dice)
        if not isinstance(command, Command):
            return Refusal("not_now")
        if reason := why_illegal(self.tuning, self.state, command):
            return Refusal(reason)
        dice.advance()
        self.state.turn += 1
        self.state.last_round = None
        if isinstance(command, Leave):
            self.state.hero_left = True
            return []
        if isinstance(command, Pray):
            return [features.pray(self.tuning, self.state, self.keeper)]
        return self._act(command, dice) + self._end_turn(dice)

    def _end_pause(self, dice: Dice) -> list[Event]:
        state = self.state
        dice.advance()
        state.opened_chest, state.seal, state.last_round = None, "", None
        if state.ambusher is None:
            return self._end_turn(dice)
        state.ambusher, state.hero.stamina = None, 0
        return meet_enemy(state)

    def _act(self, command: Move | Choice, dice: Dice) -> list[Event]:
        """Fight a round, or else spend a move on a step or a potion (rule B2)."""
        hero, foe = self.state.hero, self.state.current_foe()
        if foe and not isinstance(command, Move):
            return self._fight(command, foe, dice)
        hero.moves -= 1
        if isinstance(command, Move):
            return enter_room(self.rules, self.state, shifted(hero.cell, command.direction))
        return [Healed(drink(self.tuning, hero))]

    def _fight(self, choice: Choice, foe: Enemy, dice: Dice) -> list[Event]:
        state = self.state
        foe_choice = dice.pick(possible_choices(self.tuning, foe))
        heals = features.tide_heals(self.tuning, state, foe)
        state.last_round = fight_round(self.tuning, state.hero, choice, foe, foe_choice, heals)
        if not foe.hp:
            self._win_duel(foe)
            return [state.last_round, Killed(foe.id, foe.kind)]
        if state.hero.hp:  # If the hero has died, the old tell stays to say what killed them.
            choose_tell(self.tuning, foe, state.last_round, dice)
        return [state.last_round]

    def _win_duel(self, foe: Enemy) -> None:
        """Return to the board. The keeper gives up its seal, and any other foe weakens it."""
        state, hero, tuning = self.state, self.state.hero, self.tuning
        state.felled.append(state.enemies.pop(foe.id))
        state.foe, hero.move_ready_in = None, 0
        regained = percent_of(hero.max_stamina, tuning.hero.stamina_after_win)
        hero.stamina = min(hero.stamina + regained, hero.max_stamina)
        if tuning.keeper and foe.kind == tuning.keeper.kind:
            state.seal = tuning.keeper.seal
        elif tuning.keeper and (keeper := self.keeper):
            keeper.max_hp -= percent_of(keeper.max_hp, tuning.keeper.weakens)
            keeper.hp = keeper.max_hp

    def _end_turn(self, dice: Dice) -> list[Event]:
        """Once the hero's moves are spent, refill them and let the enemies move (rule B5)."""
        hero = self.state.hero
        if self.over:
            return [Ended(self.scene == "victory", self.score)]
        if hero.moves or self.scene != "catacomb":
            return []
        hero.moves = hero.agility
        if self.tuning.enemies.guard_and_hunt:
            events = hunt(self.tuning, self.state) + features.end_turn(self.tuning, self.state)
            return [*events, MovesRefilled(hero.moves)]
        return [*wander(self.tuning.board, self.state, dice), MovesRefilled(hero.moves)]


def rank_of(outcome: str, score: int, turns: int) -> tuple[bool, int, int]:
    """Sort victories before defeats, then by the higher score, then by fewer turns (rule E3)."""
    return outcome != "victory", -score, turns
