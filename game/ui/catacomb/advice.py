"""Works out which choices are good in a round of a duel, and says why (rule J7)."""

from game.content.wording import Line, line, say
from game.engine.catacomb import duel
from game.engine.catacomb.commands import Attack, Choice, Defend, Rest
from game.engine.catacomb.duel import effect_of, stamina_spent
from game.engine.catacomb.enemy_ai import Parry, is_winded, possible_choices, spent_under
from game.engine.catacomb.game import Catacomb
from game.engine.catacomb.state import Enemy


class Advice:
    """Judges the hero's choices for one round. An amount is the stamina that an attack spends."""

    def __init__(self, game: Catacomb, foe: Enemy) -> None:
        self._game, self._tuning, self._hero, self.foe = game, game.tuning, game.state.hero, foe
        self.foe_choices = possible_choices(game.tuning, foe)
        self.weakest, self.strongest = self.foe_choices[0], self.foe_choices[-1]

    def odds(self, choice: Choice) -> duel.Odds:
        return duel.odds_of(self._tuning, self._hero, self.foe, choice)

    def damage_taken(self, choice: Choice, foe_choice: Choice) -> int:
        choice = duel.worked_out(self._tuning, self._hero, self.foe, choice)
        return duel.damage_taken(self._tuning, self.foe, choice, foe_choice)

    def spare_stamina(self) -> int:
        """Return the most that the hero can spend before the foe reacts to them as spent."""
        return max(self._hero.stamina - spent_under(self._tuning, self._hero, self.foe), 0)

    def good_amounts(self) -> list[int]:
        """List the amounts that are sure to do good and to take no damage. The best comes first."""
        hero, strongest, enough = self._hero, self.strongest, self.least_to_land()
        if lethal := self._least_to_kill(strongest):
            amounts = [lethal]
        elif isinstance(strongest, Rest):
            amounts = [self.spare_stamina()]
        elif isinstance(strongest, Parry):  # With less than half the stamina, a rest is better.
            amounts = [min(hero.stamina - hero.max_stamina // 2, strongest.misses_up_to)]
        else:
            amounts = []
        if enough and enough != lethal and self._is_worth_outspending(enough):
            amounts.append(enough)
        return [amount for amount in amounts if amount > 0]

    def least_to_land(self) -> int | None:
        """Return the amount that outspends the foe, if it attacks and the hero has that much."""
        least = stamina_spent(self.strongest) + 1
        return least if 1 < least <= self._hero.stamina else None

    def cheapest_sure_kill(self) -> int | None:
        least = self._least_to_kill(self.strongest)
        return least if least and self._surely_kills(least) else None

    def punishment(self, amount: int) -> str | None:
        """Return the tell with which the foe may punish an attack that leaves the hero spent."""
        tuning, hero, foe = self._tuning, self._hero, self.foe
        if hero.stamina - amount >= spent_under(tuning, hero, foe):
            return None
        for choice in self.foe_choices:
            left = duel.stamina_after(tuning, foe, choice)
            survives = duel.damage_dealt(tuning, Attack(amount), choice) < foe.hp
            if survives and not is_winded(tuning, left, foe):
                return tuning.species[foe.kind].reactions["spent"]
        return None

    def best_choice(self, amount: int) -> Choice:
        """Advise this attack if it lands in full at no cost. Otherwise advise how to wait."""
        strongest, attack = self.strongest, Attack(amount)
        dealt = duel.damage_dealt(self._tuning, attack, strongest)
        wins = dealt >= min(self.foe.hp, amount) > 0 and not self.damage_taken(attack, strongest)
        is_wasted = isinstance(strongest, Parry) and not self.good_amounts()
        is_affordable = effect_of(strongest) == "crushes" or not self.punishment(amount)
        if wins and is_affordable and not is_wasted:
            return attack
        softens = self.damage_taken(Defend(), strongest) < self.damage_taken(Rest(), strongest)
        return Defend() if softens or self._hero.stamina == self._hero.max_stamina else Rest()

    def explain(self, best: Choice) -> Line:
        if isinstance(best, Attack):
            key = "kills" if self._surely_kills(best.stamina) else "lands"
            return line(f"catacomb.advice.{key}", stamina=best.stamina)
        wait = say(f"catacomb.action.{duel.ACTIONS[type(best)]}")
        if amounts := self.good_amounts():
            return line("catacomb.advice.unless", wait=wait, stamina=amounts[0])
        return line(f"catacomb.advice.{self.why_no_attack()}", wait=wait)

    def why_no_attack(self) -> str:
        """Return a key under `catacomb.duel.no_attack`, for a round in which no amount is good."""
        if isinstance(self.strongest, Rest):
            return "spent"
        if isinstance(self.strongest, Defend):
            return "parries" if isinstance(self.strongest, Parry) else "guards"
        effect = effect_of(self.strongest)
        return "drains" if effect == "plain" and self.least_to_land() else effect

    def warning(self, choice: Choice) -> str | None:
        """Return a key under `catacomb.duel`, for a choice that no player would mean to make."""
        legal = [command for command in self._game.commands() if isinstance(command, Choice)]
        if choice not in legal:
            return None
        if self.odds(choice).death == 1 and any(self.odds(other).death < 1 for other in legal):
            return "certain_death"
        always_hurt = all(self.damage_taken(choice, other) for other in self.foe_choices)
        is_futile = isinstance(choice, Attack) and not self.odds(choice).hit and always_hurt
        return "futile" if is_futile else None

    def _is_worth_outspending(self, amount: int) -> bool:
        """Defending will do against a plain attack, if outspending it would be punished."""
        effect = effect_of(self.strongest)
        return effect == "crushes" or (effect == "plain" and not self.punishment(amount))

    def _least_to_kill(self, foe_choice: Choice) -> int | None:
        for amount in range(1, self._hero.stamina + 1):
            if duel.damage_dealt(self._tuning, Attack(amount), foe_choice) >= self.foe.hp:
                return amount
        return None

    def _surely_kills(self, amount: int) -> bool:
        return self.odds(Attack(amount)).kill == 1
