"""Ways into a catacomb, and ways of playing it, that its window tests share."""

from game.bots.catacomb import Bot
from game.engine.catacomb.commands import Attack, Defend, Drink, Leave, Move, Rest, WeaponMove
from game.engine.grid import shifted
from game.engine.records import Continue
from game.storage.recorder import Recorder
from game.ui.play.run import Run
from tests.engine.campaign.catacomb_helpers import (
    begin_duel,
    step_past_guard,
    visit,
)

BUTTONS = {Defend: "Defend", Rest: "Rest", Drink: "Potion"}
KEYS = {"n": "W", "e": "D", "s": "S", "w": "A"}
CHOICES = {Defend: "G", Rest: "R", Drink: "P", Leave: "L", Continue: "ENTER", WeaponMove: "E"}
ROUND_SECONDS = 2
MOST_PRESSES = 200


def room(cell):
    """Return the middle of a room on the page."""
    return 384 + cell[0] * 128, 140 + cell[1] * 108


def state_of(player):
    return player.session.game.state


def start_duel(player, **foe):
    """With seed 1, a hero with 105 health and 99 stamina meets an imp with 71 and 63."""
    player.start("catacomb")
    player.press("A", "A")
    player.wait(0.4)
    for stat, value in foe.items():
        setattr(state_of(player).current_foe(), stat, value)


def play_by_mouse(player):
    """The bot says what to do, and the mouse does it."""
    for _ in range(MOST_PRESSES):
        if player.screen == "Ending":
            break
        game = player.session.game
        if game.scene == "chest" or (player.screen == "Duel" and game.scene != "duel"):
            player.wait(ROUND_SECONDS, 0.1)
            player.click("Continue")
            continue
        match command := Bot().choose(game):
            case Move(direction):
                player.click(room(shifted(game.state.hero.cell, direction)))
                player.wait(0.3)
            case Attack(stamina):
                player.wheel(-200)
                player.wheel(stamina - 1)
                player.click((120, 492))
                assert game.state.last_round.hero_spent == stamina
            case _:
                # The last with these words is the button; a revealed choice may have them too.
                player.click(dict(player.texts())[BUTTONS[type(command)]])
    player.wait(1)


def lose_by_keyboard(player):
    """Walk up to an enemy, and rest until it is over."""
    game = player.session.game
    for _ in range(MOST_PRESSES):
        if not game.over:
            player.press("R" if game.scene == "duel" else KEYS[Bot().choose(game).direction])
    assert game.scene == "defeat"


def enter_catacomb(player, session):
    player.window.games.enter(Run(Recorder(session)))
    player.wait(0.1)
    return session.part


def step_into(player, room):
    """Wherever the seed has put the hunters, the step is taken: a warning of them is confirmed."""
    key = KEYS[step_past_guard(player.session, room).direction]
    hero = player.session.part.state.hero
    player.press(key)
    if hero.cell != room:
        player.press(key)
    player.wait(1, 0.1)


def duel_with(player, kind):
    foe = next(e for e in player.session.part.state.enemies.values() if e.kind == kind)
    step_into(player, foe.cell)
    return foe


def open_round(player, kind, spare, **stats):
    """Open a round in which the hero has `spare` stamina, and the foe has these stats."""
    session = visit()
    foe = begin_duel(session, kind)
    session.part.state.hero.stamina = spare
    for name, value in stats.items():
        setattr(foe, name, value)
    return enter_catacomb(player, session), foe


def press_for(player, command):
    match command:
        case Move(direction):
            player.press(KEYS[direction])
        case Attack(stamina):
            player.type(str(stamina))
            player.press("F")
        case _:
            player.press(CHOICES[type(command)])
