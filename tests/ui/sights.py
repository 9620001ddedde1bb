"""Every screen in turn: the benchmark's tour, and the states that it does not stop at."""

from unittest.mock import patch

from game.content.wording import say
from game.engine.catacomb.commands import Attack
from game.storage.slots import list_slots
from game.ui.bench.tour import tour
from game.ui.views.confirm import ConfirmView
from game.ui.views.saves import SavesView
from tests.storage.games import damage
from tests.ui.catacomb_hands import lose_by_keyboard, room, start_duel
from tests.ui.overworld import on_screen, stage

FLOATING = ("tip", "notice", "options")  # endings of the names of sights that cover others


def sights(player):
    """Each is on screen until the next is asked for."""
    with (
        patch.object(player.window.notices, "_saved_until", 0),
        patch.object(player.window.notices, "show_saved"),
    ):
        yield from _sights(player)


def _sights(player):
    for stop in tour(player.window):
        player.window.notices.by_topic.clear()
        if stop.name not in ("overworld", "tower"):
            player.wait(1.2, 0.1)
        yield stop.name
        if stop.name in ("overworld", "tower"):
            player.window.settings.interface_size = 130
            yield f"{stop.name}_large"
            player.window.settings.interface_size = 100
        elif stop.name == "bestiary":
            yield from _codex(player)
        elif stop.name == "settings":
            player.view.spots.focus = "field_of_view"
            yield "settings_about"
    yield from _overworld(player)
    yield from _catacomb(player)
    yield from _tower(player)
    yield from _troubles(player)


def _codex(player):
    pages = player.view.pages
    player.window.learning.known |= {f"{page.mode}.{page.id}" for page in pages}
    for book in ("bestiary", "armoury"):
        for mode in ("classic", "catacomb", "tower"):
            player.view.choose([page.mode for page in player.view.entries].index(mode))
            yield f"{book}_{mode}"
        player.press("TAB")
    player.window.learning.known.clear()


def _overworld(player):
    player.start()
    yield "first_turn"
    game = stage(player, "_____ _@h__ _____")
    player.point(on_screen(player, game.world.hero_targets()[0].cell))
    player.wait(1)
    yield "creature_tip"
    player.window.pointer = None


def _catacomb(player):
    player.window.learning.known.clear()
    player.start("catacomb")
    player.point(room(next(iter(player.session.game.state.enemies.values())).cell))
    yield "enemy_tip"
    player.point((0, 0))
    player.press("A")
    player.wait(0.3)
    yield "second_lesson"
    start_duel(player)
    yield "first_round"
    player.view.order(Attack(40))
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
    player.window.show_title()
    player.click(say("title.tower.label"))
    yield "tower_class"
    player.start("tower")
    player.wait(1, 0.1)
    yield "first_floor"
    hero = player.session.game.stage.hero
    hero.effects.update(dexterity=300, haste=300)
    player.press("W")
    player.wait(4.2, 0.1)
    yield "tower_items"
    for lesson in ("strike", "parry", "meter", "collapse", "map"):
        player.view.coach.lesson = lesson
        yield f"lesson_{lesson}"
    player.window.settings.interface_size = 130
    player.view.coach.lesson = "meter"
    yield "lesson_large"
    player.window.settings.interface_size = 100


def _troubles(player):
    window = player.window
    window.show_view(ConfirmView(player.view, "pause.retiring", window.games.retire))
    yield "confirm"
    window.show_title()
    damage(list_slots()[0].path)
    window.show_title()
    yield "damaged_title"
    window.show_view(SavesView(player.view))
    yield "damaged_save"
    window.notices.warn("settings", say("settings.file.not_toml"))
    yield "warning_notice"
    window.notices.by_topic.clear()
    window.recover(say("settings.file.not_toml"))
    yield "crash"
