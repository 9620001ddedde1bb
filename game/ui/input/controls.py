"""Which keys and pad buttons mean what. Views deal in intents, and ask here for the key to show."""

from dataclasses import dataclass

from game.content.wording import has, say
from game.ui.input.keymap import COMMON, Keymap, buttons_of
from game.ui.input.layout import Layout
from game.ui.input.names import PAD_BUTTONS, button_cap, button_on, key_cap


@dataclass
class Active:
    keymap: Keymap
    on_pad: bool = False  # whether a pad was touched last
    context: str = COMMON  # of the view being painted


active = Active(Keymap(Layout({}), {}))


def intents_of(symbol: int, context: str) -> list[str]:
    """What a key or button may mean, the context's own meanings before the common ones."""
    return active.keymap.intents_of(symbol, context)


def key_label(intent: str, context: str = "") -> str:
    """The intent's first key, or its button while a pad is in use. Ask anew for each frame."""
    if active.on_pad and (cap := pad_label(intent, context)):
        return cap
    names = active.keymap.keys[intent]
    return key_cap(names[0]) if names else say("key.none")


def pad_label(intent: str, context: str = "") -> str:
    """The intent's button, or the stick that does it. Empty if a pad has neither."""
    if buttons := buttons_of(intent, context or active.context):
        return button_cap(buttons[0])
    return say(f"key.on_pad.{intent}") if has(f"key.on_pad.{intent}") else ""


def keys_label(*intents: str) -> str:
    """One keycap for a few intents, such as up and down."""
    caps = list(dict.fromkeys(map(key_label, intents)))
    faces = [button_on(cap) or cap for cap in caps]
    joined = ("" if all(face in "↑↓←→" for face in faces) else " ").join(faces)
    return f"({joined})" if all(map(button_on, caps)) else joined


def on_pad() -> bool:
    """Whether the player touched a pad last, and not a key or a mouse button."""
    return active.on_pad


def is_button(symbol: int) -> bool:
    return symbol in PAD_BUTTONS
