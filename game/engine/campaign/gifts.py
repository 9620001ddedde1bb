"""Giving the hero what a coffer, a boss, a camp or a conversation holds."""

from game.engine.campaign import builds, keepsakes
from game.engine.campaign.events import Event, Received
from game.engine.campaign.playthrough import Playthrough
from game.engine.campaign.rules import Gift
from game.engine.overworld.game import refill
from game.engine.overworld.hero_actions import receive


def give(game: Playthrough, site: str, gift: Gift) -> list[Event]:
    state, progress = game.state, game.progress
    runes, goods = give_goods(game, gift.runes, gift.goods)
    pieces = [piece for piece in gift.pieces if not game.owns_piece(piece)]
    for piece in pieces:
        builds.take_piece(game, piece)
    if gift.reward:
        builds.earn_reward(game)
    if gift.upgrades:
        best = len(game.tuning.smithing.prices)
        level = progress.upgrades.get(progress.wielded, 0) + gift.upgrades
        game.upgrade(progress.wielded, min(level, best))
    if gift.refill:
        refill(game.world)
    state.embers += gift.embers
    state.world.clock -= gift.turns
    exp = game.exp_for(progress.level + gift.levels) - game.exp_for(progress.level)
    return [Received(site, runes, (*goods, *pieces)), *game.gain_exp(exp)]


def give_goods(
    game: Playthrough, runes: int, offered: tuple[str, ...]
) -> tuple[int, tuple[str, ...]]:
    """Give runes and goods to the hero, and return those that were really gained."""
    goods = []
    for good in offered:
        if game.owns(good):  # A weapon that the hero already has is turned into runes.
            runes += game.world.rules.weapons[good].resale
            continue
        keepsake = game.campaign.keepsakes.get(good)
        if keepsake and not keepsakes.has_room_for(game, good):
            runes += keepsake.worth
            continue
        goods.append(good)
        if keepsake:
            keepsakes.gain(game, good)
        else:
            receive(game.world, good)
    game.hero.runes += runes
    builds.tidy_weapons(game)
    return runes, tuple(goods)
