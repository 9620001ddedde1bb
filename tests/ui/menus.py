"""Opens the Journey's menus in the real window."""

from game.engine.grid import around
from game.engine.journey import lands
from game.engine.journey.sites import Shop


def enter(player, more=lambda game, session: None):
    """A hero late in the campaign, next to the smith."""
    from game.ui.bench.journey import staged, veteran

    run = staged(lambda game, session: (veteran(game, session), more(game, session)))
    player.window.games.enter(run)
    player.wait(0.1)
    return run.session.game


def show(player, name, *more):
    from game.ui.views.journey import screens

    view = getattr(screens, f"{name}View")(player.view, player.window.games.run, *more)
    player.window.show_view(view)


def shop(player, game):
    creatures = game.world.creatures.values()
    show(player, "Shop", next(one for one in creatures if isinstance(game.site_of(one), Shop)))


def to_the_fullest_shop(game, session):
    lands.go_to(game, "last_hearth", session.dice)
    (site,) = (site for site in game.region.sites.values() if isinstance(site, Shop))
    game.hero.cell = next(filter(game.world.is_empty, around(site.cell)))
    game.hero.weapons[:] = [game.pilgrim.wielded]
