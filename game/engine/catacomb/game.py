"""Catacomb mode: its scenes, and the order of a turn."""

from typing import Literal

from game.engine.catacomb.board import enter, meet, move_enemies
from game.engine.catacomb.commands import Choice, Command, Leave, Move
from game.engine.catacomb.duel import drink, fight_round
from game.engine.catacomb.enemy_ai import intentions, show_tell
from game.engine.catacomb.enemy_movement import hunt
from game.engine.catacomb.events import Ended, Event, Felled, Healed, MovesRefilled
from game.engine.catacomb.generator import deal, roll_hero
from game.engine.catacomb.legal_commands import legal_commands, why_illegal
from game.engine.catacomb.rules import Rules, part_of
from game.engine.catacomb.state import CatacombSetup, CatacombState, Enemy
from game.engine.dice import Dice
from game.engine.grid import shifted
from game.engine.records import Continue, Refusal

Scene = Literal["catacomb", "duel", "chest", "seal", "ambush", "victory", "defeat"]
PAUSES = ("chest", "seal", "ambush")  # scenes that only show something


class Catacomb:
    def __init__(
        self, setup: CatacombSetup, dice: Dice, state: CatacombState | None = None
    ) -> None:
        self.amend(setup.rules)
        self.hero_class = setup.hero_class
        self.state = state or deal(self.rules, roll_hero(self.tuning, dice), dice)

    def amend(self, rules: Rules) -> None:
        """The Journey's hero may grow in the middle of a visit."""
        self.rules = rules
        self.tuning = rules.tuning

    @property
    def scene(self) -> Scene:
        state = self.state
        if not state.hero.hp:  # E1
            return "defeat"
        if state.foe is not None:
            return "duel"
        if state.find:
            return "chest"
        if state.seal:
            return "seal"
        if state.ambusher is not None:
            return "ambush"
        if self.tuning.board.door:
            return "victory" if state.left else "catacomb"
        return "catacomb" if state.enemies or state.unopened_chests() else "victory"

    @property
    def over(self) -> bool:
        return self.scene in ("victory", "defeat")

    @property
    def score(self) -> int:
        hero = self.state.hero
        return hero.gold + sum(self.rules.gear[worn].value for worn in hero.gear)  # E2

    @property
    def keeper(self) -> Enemy | None:
        """While it lives."""
        living = self.state.enemies.values()
        return next((enemy for enemy in living if self.tuning.is_keeper(enemy.kind)), None)

    def commands(self) -> list[Command | Continue]:
        if self.over:
            return []
        if self.scene in PAUSES:
            return [Continue()]
        return [*legal_commands(self.tuning.board, self.state)]

    def apply(self, command: object, dice: Dice) -> list[Event] | Refusal:
        if self.over:
            return Refusal("catacomb.over")
        if self.scene in PAUSES:
            if not isinstance(command, Continue):
                return Refusal(f"catacomb.at_{self.scene}")
            dice.advance()
            self.state.find, self.state.seal, self.state.last_round = None, "", None
            if self.state.ambusher is not None:
                self.state.ambusher, self.state.hero.stamina = None, 0
                return meet(self.state)
            return self._close_turn(dice)
        if not isinstance(command, Command):
            return Refusal("not_now")
        if reason := why_illegal(self.tuning.board, self.state, command):
            return Refusal(reason)
        dice.advance()
        self.state.turn += 1
        self.state.last_round = None  # D3
        if isinstance(command, Leave):
            self.state.left = True
            return []
        return self._act(command, dice) + self._close_turn(dice)

    def _act(self, command: Move | Choice, dice: Dice) -> list[Event]:
        hero, foe = self.state.hero, self.state.opponent()
        if foe and not isinstance(command, Move):
            return self._fight(command, foe, dice)
        hero.moves -= 1  # B2
        if isinstance(command, Move):
            return enter(self.rules, self.state, shifted(hero.cell, command.direction))
        return [Healed(drink(self.tuning, hero))]

    def _fight(self, choice: Choice, foe: Enemy, dice: Dice) -> list[Event]:
        state = self.state
        answer = dice.pick(intentions(self.tuning, foe))
        state.last_round = fight_round(self.tuning, state.hero, choice, foe, answer)
        if foe.hp:
            if state.hero.hp:  # or else its tell stays, to name the killing blow
                show_tell(self.tuning, foe, state.last_round, dice)
            return [state.last_round]
        state.slain.append(state.enemies.pop(foe.id))
        state.foe = None  # D4
        self._take_spoils(foe)
        return [state.last_round, Felled(foe.id, foe.kind)]

    def _take_spoils(self, fallen: Enemy) -> None:
        hero, office = self.state.hero, self.tuning.keeper
        wind = part_of(hero.max_stamina, self.tuning.hero.second_wind)
        hero.stamina = min(hero.stamina + wind, hero.max_stamina)
        if office and fallen.kind == office.kind:
            self.state.seal = office.seal
        elif office and (keeper := self.keeper):
            keeper.hp = keeper.max_hp = keeper.max_hp - part_of(keeper.max_hp, office.weakens)

    def _close_turn(self, dice: Dice) -> list[Event]:
        hero = self.state.hero
        if self.over:
            return [Ended(self.scene == "victory", self.score)]
        if hero.moves or self.scene != "catacomb":
            return []
        hero.moves = hero.agility  # B5
        if self.tuning.enemies.posted:
            return [*hunt(self.tuning, self.state), MovesRefilled(hero.moves)]
        return [*move_enemies(self.tuning, self.state, dice), MovesRefilled(hero.moves)]
