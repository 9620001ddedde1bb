"""Shows every screen in turn. It follows the benchmark's tour, and adds what that leaves out."""

from unittest.mock import patch

from msgspec.structs import replace

from game.content.wording import say
from game.engine.campaign.builds import FOUND_SLOTS
from game.engine.campaign.events import Found
from game.engine.catacomb.commands import Attack
from game.engine.overworld.events import ExpWon, RunesWon
from game.engine.tower.events import PickedUp
from game.storage.player_folder import home
from game.storage.saves import backup_of
from game.storage.slots import list_slots
from game.ui.bench.tour import tour
from game.ui.campaign.dialogue import SpoilsView
from game.ui.menus.confirm import ConfirmView
from game.ui.menus.language_offer import LanguageOfferView
from game.ui.menus.packs import PacksView
from game.ui.menus.saves import SavesView
from game.ui.menus.settings import ORDER
from game.ui.play.codex_pages import BOOKS
from tests.shipped import CONTENT
from tests.storage.games import damage
from tests.ui.campaign.expedition_sights import expedition_sights
from tests.ui.campaign.helpers import enter, with_offers
from tests.ui.catacomb.helpers import lose_by_keyboard, room, start_duel
from tests.ui.menus.between_runs import between_runs
from tests.ui.overworld.helpers import on_screen, start_classic
from tests.ui.tower.helpers import Climber, corridor

FLOATING = ("tip", "notice", "options")  # A screen whose name ends so may cover other text.
KILLERS = {  # These have the longest names and advice.
    "death": ("heavy_skeletal_swordsman", "giant_dog", "giant_crayfish"),
    "tower_death": ("skeleton_guard", "hollow_warden", "pale_reaper"),
}


def sights(player):
    """Yield the name of each screen. It stays on show until the next is asked for."""
    with (
        patch.object(player.window.notices, "_saved_until", 0),
        patch.object(player.window.notices, "show_saved"),
        patch.object(player.window.notices, "award"),
    ):
        yield from _sights(player)


def _packs(player):
    window = player.window
    window.games.show_title()
    window.show_view(PacksView(player.view))
    yield "packs"
    window.show_view(LanguageOfferView(player.view, "en"))
    yield "language_offer"
    window.show_view(ConfirmView(player.view.under, "packs.replace", print, name="1", version="2"))
    yield "replace_pack"
    window.games.show_title()


def _sights(player):
    for stop in tour(player.window):
        player.window.notices.by_topic.clear()
        if not stop.busy:
            player.wait(1.2, 0.1)
        player.texts()  # Labels on the land keep off the previous frame's panels.
        yield stop.name
        yield from _variants(player, stop.name)
    yield from _builds(player)
    yield from between_runs(player)
    yield from _packs(player)
    yield from expedition_sights(player)
    yield from _overworld(player)
    yield from _catacomb(player)
    yield from _tower(player)
    yield from _errors(player)


def _variants(player, name):
    if name.startswith("journey_"):
        yield from _journey(player, name)
    elif name == "bestiary":
        yield from _codex(player)
    elif name == "settings":
        for player.view.spots.focus in ORDER:
            yield f"settings_{player.view.spots.focus}"
    elif name in KILLERS:
        for killer in KILLERS[name]:
            player.view.death = replace(player.view.death, killer=killer)
            yield f"{name}_by_{killer}"
    elif name == "keys":
        for group in player.view.groups[1:]:
            player.press("TAB")
            yield f"keys_{group}"
    elif name in ("custom_maps", "history"):
        yield from _entries(player, name)


def _journey(player, name):
    if name == "journey_shop":
        player.press("TAB")
        yield "journey_upgrade"
    elif name == "journey_belongings":
        player.press("UP")
        yield "journey_gear"
    elif name == "journey_words":
        run, boss = player.window.games.run, "kiln_colossus"
        found = Found(boss, boss, 0, run.session.game.tuning.spoils[boss])
        events = [RunesWon(12_000), ExpWon(2_400), found]
        player.window.show_view(SpoilsView(player.view.under, run, events))
        yield "journey_spoils"


def _builds(player):
    game = enter(player, with_offers)
    player.wait(1)
    for kind in ("talisman", "art", "spell"):
        yield f"reward_{kind}"
        player.press("RIGHT")
    player.press("DOWN", "LEFT")
    yield "reward_tip"
    player.press("3", "ENTER")
    yield "build_swap"
    player.press("ESCAPE")
    build, pieces = player.view.build, game.world.rules.pieces
    found = (name for name, piece in pieces.items() if piece.slot in FOUND_SLOTS)
    wordiest = max(found, key=lambda name: len(say(f"piece.{name}")))
    game.progress.stowed[:] = [wordiest, "bell_maul"]
    schools = [("school", name) for name in game.campaign.schools]
    for number, build.spots.focus in enumerate([*game.progress.stowed, *schools]):
        yield f"build_{number}"
    game.state.found_on = None
    yield "build_locked"
    player.window.games.abandon()


def _entries(player, name, skipped=()):
    for index, entry in enumerate(player.view.entries):
        if entry not in skipped:
            player.view.choose(index)
            yield f"{name}_{index}"


def _codex(player):
    pages = player.view.pages
    player.window.journal.known |= {f"{page.mode}.{page.id}" for page in pages}
    for book in BOOKS:
        # The Journey's pages are many and alike, so only the fullest of each chapter is read.
        own = [page for page in player.view.entries if page.mode == "journey"]
        fullest = {page.chapter: page for page in sorted(own, key=lambda page: len(str(page)))}
        yield from _entries(player, book, [page for page in own if page not in fullest.values()])
        player.press("TAB")
    player.window.journal.known.clear()


def _overworld(player):
    player.start()
    yield "first_turn"
    game = start_classic(player, "_____ _@h__ _____")
    player.point(on_screen(player, game.world.hero_targets()[0].cell))
    player.wait(1)
    yield "creature_tip"
    for slot in range(4):
        player.point((514 + slot * 84, 650))
        player.wait(0.5)
        yield f"action_{slot}_tip"
    player.point((0, 0))
    player.window.pointer = None
    player.press("TAB")
    yield "looking_tip"


def _catacomb(player):
    player.window.journal.known.clear()
    player.start("catacomb")
    player.point(room(next(iter(player.session.game.state.enemies.values())).cell))
    yield "enemy_tip"
    player.point((0, 0))
    player.press("A")
    player.wait(0.3)
    yield "second_lesson"
    start_duel(player)
    yield "first_round"
    player.view.send(Attack(40))
    player.wait(2, 0.1)
    yield "round"
    player.session.game.state.hero.stamina = 5
    player.wait(0.1)
    yield "outspent"
    lose_by_keyboard(player)
    player.wait(2, 0.1)
    yield "final_blow"
    player.press("ENTER")
    player.wait(1, 0.1)
    yield "defeat"


def _tower(player):
    player.window.games.show_title()
    player.click(say("title.tower.label"))
    yield "tower_class"
    player.press("TAB")
    yield "seed"
    player.press("ESCAPE")
    for floor in CONTENT.floors[1:]:
        with patch.object(CONTENT, "floors", (floor,)):
            player.start("tower")
        yield floor.name
    player.start("tower")
    player.wait(1, 0.1)
    yield "first_floor"
    hero = player.session.game.world.hero
    hero.effects.update(dexterity=300, haste=300)
    player.press("W")
    player.wait(4.2, 0.1)
    yield "tower_items"
    for lesson in ("strike", "parry", "meter", "collapse", "map"):
        player.view.lessons.for_tower.lesson = lesson
        yield f"lesson_{lesson}"
    climber = Climber(player, home())
    climber.start(corridor("0,6", "0,0"))
    player.press("W")
    climber.until(lambda: climber.play.presenter.bar.monster)
    climber.play.presenter.messages.show([PickedUp("dexterity")])
    yield "tower_fight"


def _errors(player):
    window = player.window
    window.show_view(ConfirmView(player.view, "pause.retiring", window.games.retire))
    yield "confirm"
    window.games.show_title()
    path = list_slots()[0].path
    renamed = path.rename(path.with_stem("trial"))  # A random name could be taken for English.
    backup_of(path).rename(backup_of(renamed))
    damage(renamed)
    window.games.show_title()
    yield "damaged_title"
    window.show_view(SavesView(player.view))
    yield "damaged_save"
    window.notices.warn("settings", say("settings.file.not_toml"))
    yield "warning_notice"
    window.notices.by_topic.clear()
    window.recover(say("settings.file.not_toml"))
    yield "crash"
