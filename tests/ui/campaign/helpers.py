"""Opens the Journey's menus in the real window."""

from game.engine.campaign import regions
from game.engine.campaign.sites import Shop
from game.engine.grid import around


def enter(player, more=lambda game, session: None):
    """Play a hero who is late in the campaign, and stands next to the smith."""
    from game.ui.bench.campaign_tour import staged, veteran

    run = staged(
        player.window.content, lambda game, session: (veteran(game, session), more(game, session))
    )
    player.window.games.enter(run)
    player.wait(0.1)
    return run.session.game


def show(player, name, *more):
    from game.ui.campaign import character, dialogue, grace, shop, world_map

    views = {
        "Character": character.CharacterView,
        "Grace": grace.GraceView,
        "Shop": shop.ShopView,
        "Spoils": dialogue.SpoilsView,
        "Dialogue": dialogue.DialogueView,
        "WorldMap": world_map.WorldMapView,
    }
    view = views[name](player.view, player.window.games.run, *more)
    player.window.show_view(view)


def shop(player, game):
    creatures = game.world.creatures.values()
    show(player, "Shop", next(one for one in creatures if isinstance(game.site_of(one), Shop)))


def to_the_fullest_shop(game, session):
    regions.go_to(game, "last_hearth", session.dice)
    (site,) = (site for site in game.region.sites.values() if isinstance(site, Shop))
    game.hero.cell = next(filter(game.world.is_empty, around(site.cell)))
    game.hero.weapons[:] = [game.progress.wielded]
