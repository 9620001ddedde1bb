"""Turns a key or a button into its intents, and an intent into the keycap that a screen shows."""

from dataclasses import dataclass

from game.content.wording import has, say
from game.ui.input.key_names import PAD_BUTTONS, Layout, button_cap, button_on, key_cap
from game.ui.input.keymap import COMMON, Keymap, buttons_of


@dataclass
class ActiveControls:
    """Decides which keycaps screens show. The program has only one, as it has one keyboard."""

    keymap: Keymap
    on_pad: bool = False  # A pad was touched last.
    context: str = COMMON  # This is the context of the screen that is being painted.


active = ActiveControls(Keymap(Layout({}), {}))


def intents_of(symbol: int, context: str) -> list[str]:
    """Return what a key or a button may mean, with the context's own meanings first."""
    return active.keymap.intents_of(symbol, context)


def key_label(intent: str, context: str = "") -> str:
    """Return the intent's first key, or its button while a pad is in use. Ask in each frame."""
    if active.on_pad and (cap := pad_label(intent, context)):
        return cap
    names = active.keymap.keys[intent]
    return key_cap(names[0]) if names else say("key.none")


def pad_label(intent: str, context: str = "") -> str:
    """Return the intent's button or stick, or "" if a pad has neither."""
    if buttons := buttons_of(intent, context or active.context):
        return button_cap(buttons[0])
    return say(f"key.on_pad.{intent}") if has(f"key.on_pad.{intent}") else ""


def keys_label(*intents: str) -> str:
    """Return one keycap for a few intents, such as up and down."""
    caps = list(dict.fromkeys(map(key_label, intents)))
    faces = [button_on(cap) or cap for cap in caps]
    joined = ("" if all(face in "↑↓←→" for face in faces) else " ").join(faces)
    return f"({joined})" if all(map(button_on, caps)) else joined


def on_pad() -> bool:
    """Whether the player touched a pad last, and not a key or a mouse button."""
    return active.on_pad


def is_button(symbol: int) -> bool:
    return symbol in PAD_BUTTONS
