"""What a newcomer is told on the board and in a duel, each at the moment when it is of use."""

from game.engine.catacomb.duel import effect_of, stamina_spent
from game.engine.catacomb.enemy_ai import possible_choices
from game.engine.catacomb.enemy_movement import hunters
from game.engine.catacomb.game import Catacomb
from game.ui.catacomb.attack_advice import sound_attacks
from game.ui.catacomb.scene.rooms import board_middle
from game.ui.graphics.canvas import Canvas
from game.ui.input.controls import key_label, keys_label
from game.ui.play.lessons import LessonPicker, paint_hint_line

KEYS = {
    "next": "next",
    "potion": "drink_potion",
    "attack": "duel_attack",
    "defend": "duel_defend",
    "rest": "duel_rest",
    "leave": "leave_catacomb",
}


def lessons_due(game: Catacomb) -> list[str]:
    """The most pressing first."""
    state, hero, foe = game.state, game.state.hero, game.state.current_foe()
    due = {}
    if game.scene == "catacomb":
        due = {
            "hunter": bool(hunters(game.tuning, state)) and not state.felled,
            "scale": game.tuning.board.door,
            "step": not state.turn,
            "guard": any(enemy.guards for enemy in state.enemies.values()),
            "fight": not state.felled,
            "potion": hero.potions > 0 and hero.hp * 2 < hero.max_hp,
        }
        untouched = len(state.unopened_chests()) == len(state.chests) > 0
        if game.tuning.board.door:
            due |= {"keeper": bool(game.keeper), "treasure": untouched}
            due["leave" if state.filled_rooms() else "cleared"] = not game.keeper
        else:
            due["chest"] = untouched
    elif game.scene == "duel" and foe:
        strongest = possible_choices(game.tuning, foe)[-1]
        most, plain = stamina_spent(strongest), effect_of(strongest) == "plain"
        sound = not foe.tell or bool(sound_attacks(game, foe))
        due = {
            "attack": plain and sound and not state.last_round and 0 < most < hero.stamina,
            "defend": plain and 0 < most >= hero.stamina,
            "parry": effect_of(strongest) == "parries",
            "tell": bool(foe.tell),
            "opening": plain and not most,
        }
    return [name for name, is_due in due.items() if is_due]


def paint_lesson(canvas: Canvas, coach: LessonPicker, game: Catacomb) -> None:
    if coach.lesson is None or coach.lesson not in lessons_due(game):
        return
    steps = keys_label("room_north", "room_west", "room_south", "room_east")
    words = coach.words(steps=steps, **{name: key_label(intent) for name, intent in KEYS.items()})
    if game.scene == "duel":
        paint_hint_line(canvas, (16, 418), words)
    else:
        board = game.tuning.board
        top = 50 if board.door else 68  # a keeper's head rises above the first row
        paint_hint_line(canvas, (board_middle(board.width), top), words, "centre", 660)
