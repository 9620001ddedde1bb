"""Shows the screens that only an Expedition has, for the tour of every screen."""

from game.engine.campaign.state import Haunt, OpenTalk
from game.ui.campaign.talk import TalkView
from tests.ui.campaign.expedition import at_site, die, use
from tests.ui.overworld.expedition import before_the_fall, before_the_fog, start

# These have the longest words, and the most prices and gifts.
TALKS = ("lamplighters_halt", "gallows_tree", "field_hospital", "wishing_well")


def expedition_sights(player):
    player.start("expedition", haunt=Haunt("giant_dog", "leading"))
    yield "route"
    player.press("ENTER", "H")
    yield "expedition_help"
    player.press("ESCAPE", "I")
    yield "expedition_sheet"
    start(player, before_the_fall(3, depth=1))
    yield "cracking_ground"
    player.press("M")
    yield "land_map"
    start(player, before_the_fog(0))
    player.wait(6, 0.1)
    yield "fog"
    for name in TALKS:
        game, site = at_site(player, name)
        game.state.talk = OpenTalk(site.id, "greeting")
        player.window.show_view(TalkView(player.view, player.window.games.run))
        player.press("UP", "UP")
        yield f"talk_{name}"
        game.state.talk = None
    game, _ = at_site(player, "smith")
    use(player)
    yield "smith"
    player.press("ESCAPE")
    game.hero.runes = 1200
    die(player, game, "giant_dog")
    yield "ember_spent"
    player.press("ENTER")
    die(player, game)
    yield "last_ember_spent"
    at_site(player, "tower")
    use(player)
    yield "one_floor"
    player.press("ENTER", "H")
    yield "one_floor_help"
    player.window.games.abandon()
