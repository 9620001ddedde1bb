"""The allies that join a boss as its fight goes on."""

from game.engine.campaign.playthrough import Playthrough
from game.engine.campaign.sites import Allies, Fog
from game.engine.dice import Dice
from game.engine.overworld import spawning
from game.engine.overworld.events import Event
from game.engine.overworld.turn import Birth, Turn

APART = (4, 6)  # An ally comes this many steps from the hero.


def allies_of(game: Playthrough, boss: str) -> Allies | None:
    fogs = (site for site in game.region.sites.values() if isinstance(site, Fog))
    return next((fog.allies for fog in fogs if fog.boss == boss), None)


def pass_turn(game: Playthrough, dice: Dice) -> list[Event]:
    """Count a turn of the boss's fight, and bring in the next ally if it is due."""
    boss = game.boss
    if not (boss and (allies := allies_of(game, boss.kind))):
        return []
    boss.age += 1
    come, early = divmod(boss.age, allies.every)
    if early or len(game.hunters) > allies.most:
        return []
    turn = Turn(game.world, dice)
    spawning.bring_in(turn, Birth(allies.kinds[(come - 1) % len(allies.kinds)], boss.cell, APART))
    return turn.events
