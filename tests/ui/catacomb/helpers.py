"""Ways of playing the catacomb that its window tests share."""

from game.bots.catacomb import Bot
from game.engine.catacomb.commands import Attack, Defend, Drink, Move, Rest
from game.engine.grid import shifted

BUTTONS = {Defend: "Defend", Rest: "Rest", Drink: "Potion"}
KEYS = {"n": "W", "e": "D", "s": "S", "w": "A"}
ROUND_SECONDS = 2
MOST_PRESSES = 200


def room(cell):
    """The middle of a room on the page."""
    return 384 + cell[0] * 128, 140 + cell[1] * 108


def state_of(player):
    return player.session.game.state


def start_duel(player, **foe):
    """Seed 1: 105 health and 99 stamina, against an imp with 71 and 63, two rooms west."""
    player.start("catacomb")
    player.press("A", "A")
    player.wait(0.4)
    for figure, value in foe.items():
        setattr(state_of(player).current_foe(), figure, value)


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
