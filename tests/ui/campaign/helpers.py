"""Opens the Journey's menus in the real window."""

from game.engine.campaign import builds, regions
from game.engine.campaign.sites import Shop
from game.engine.grid import around
from tests.campaign_arena import first_campaign
from tests.shipped import CONTENT


def enter(player, more=lambda game, session: None):
    """Play a hero who is late in the campaign, and stands next to the smith."""
    from game.ui.bench.campaign_tour import staged, veteran

    def set_up(game, session, places):
        veteran(game, session, places)
        more(game, session)

    run = staged(player.window.content, set_up)
    player.window.games.enter(run)
    player.wait(0.1)
    return run.session.game


def enter_first_release(player, monkeypatch, more=lambda game, session: None):
    """Play the same hero by the first release's data, which has misses and no builds."""
    monkeypatch.setattr(CONTENT, "_journey", first_campaign())
    return enter(player, more)


def with_a_build(game, session):
    """Wear three talismans and both spells, and stow more than one sheet can show."""
    builds.tidy_weapons(game)
    game.hero.pieces = ("carrion_bell", "rams_horn", "seed_pouch", "hasten", "gilded_lure")
    game.progress.stowed += ["cracked_hourglass", "red_rag", "oathstone", "vault", "knell", "smoke"]


def remove_foes(game, but=None):
    for foe in list(filter(game.world.is_threat, game.world.creatures.values())):
        if foe is not but:
            game.world.remove(foe)


def with_offers(game, session):
    with_a_build(game, session)
    game.state.offers = ("cinder_heel", "changeling", "hoarfrost_line")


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
