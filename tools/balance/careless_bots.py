"""Tower bots that find their way well but fight badly. The tower must be too hard for them."""

from game.bots.tower import combat
from game.bots.tower.perception import Observation, SeenMonster
from game.bots.tower.player import Bot, CampaignBot, is_worth_drinking
from game.engine.tower.commands import Hold
from game.engine.tower.world import TowerWorld


class ChargingBot(Bot):
    """Runs at every monster, and never blocks or dodges."""

    def fight(self, world: TowerWorld, target: SeenMonster, seen: Observation, turn: int) -> Hold:
        return combat.charge(world, target)


class ChargingCampaignBot(ChargingBot, CampaignBot):
    """Also drinks without waiting for a safe moment."""

    def drinks(self, world: TowerWorld, seen: Observation, turn: int) -> bool:
        return is_worth_drinking(world)


class BlockingCampaignBot(CampaignBot):
    """Never dodges the boss. It stands and swings, and blocks or parries every blow."""

    def fight(self, world: TowerWorld, target: SeenMonster, seen: Observation, turn: int) -> Hold:
        if not world.boss:
            return super().fight(world, target, seen, turn)
        is_near_end = target.phase_ends - turn <= combat.NO_SWING_WITHIN
        is_due = target.phase == "strike" or (target.phase == "windup" and is_near_end)
        if is_due and target.move and not target.move.stones_every:
            return combat.facing(world, target.at, block=True)
        is_near = combat.in_reach(world, target)
        return combat.facing(world, target.at, forward=not is_near, attack=is_near)
