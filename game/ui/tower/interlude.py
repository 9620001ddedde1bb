"""What the screens that interrupt a fight share: they ignore the keys that were fighting."""

from pyglet.window import key as keys

from game.ui.input.controls import intents_of, is_button

FIGHTING = {"forward", "backward", "step_left", "step_right", "strike", "guard"}


def is_fighting_key(symbol: int) -> bool:
    """Not the arrows, which also steer menus, nor a pad, which has other buttons for them."""
    return (
        symbol not in (keys.UP, keys.DOWN)
        and not is_button(symbol)
        and not FIGHTING.isdisjoint(intents_of(symbol, "tower"))
    )


def is_item_key(symbol: int) -> bool:
    return any(intent.startswith("use_") for intent in intents_of(symbol, "tower"))
