"""What a boss's arena does as the fight goes on: allies join it, and the fog comes in."""

from game.engine.campaign.playthrough import Playthrough
from game.engine.campaign.sites import Allies, Fog
from game.engine.dice import Dice
from game.engine.effects.statuses import BARED
from game.engine.overworld import spawning, statuses
from game.engine.overworld.events import Event
from game.engine.overworld.state import Creature
from game.engine.overworld.turn import Birth, Turn

ALLY_STEPS = (4, 6)  # An ally comes this many steps from the hero.
CHOKING_TURNS = 2  # The fog's status outlasts a turn, so that it is not announced anew on each.


def fog_of(game: Playthrough, boss: str) -> Fog | None:
    return next((fog for fog in game.region.fogs if fog.boss == boss), None)


def turns_until_choking(game: Playthrough) -> int | None:
    """Count the turns until the fog comes in. Return 0 while it is in, and None if none comes."""
    boss = game.boss
    if boss and (fog := fog_of(game, boss.kind)) and fog.choking:
        return max(fog.choking.after - boss.age, 0)
    return None


def pass_turn(game: Playthrough, boss: Creature, dice: Dice) -> list[Event]:
    """Bring in any ally or fog that is due, after a turn in which the boss may have died.

    The boss's age counts the turns since it woke or last lay open.
    """
    fog = fog_of(game, boss.kind)
    if not (fog and (fog.allies or fog.choking)):
        return []
    boss.age = 0 if BARED in boss.statuses or not boss.hp else boss.age + 1
    turn = Turn(game.world, dice)
    if fog.allies and len(game.hunters) <= fog.allies.most:
        _bring_ally(turn, boss, fog.allies)
    if fog.choking and boss.age >= fog.choking.after:
        statuses.give(turn, game.hero, fog.choking.status, CHOKING_TURNS)
    elif fog.choking:
        statuses.set_turns(game.hero, fog.choking.status, 0)
    return turn.events


def _bring_ally(turn: Turn, boss: Creature, allies: Allies) -> None:
    if boss.age and not boss.age % allies.every:
        kind = allies.kinds[turn.dice.below(len(allies.kinds))]
        spawning.bring_in(turn, Birth(kind, boss.cell, ALLY_STEPS))
