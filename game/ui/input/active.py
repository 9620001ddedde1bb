"""What the keycaps on screen go by. There is one keyboard, as there is one language."""

from dataclasses import dataclass

from game.ui.input.keymap import COMMON, Keymap
from game.ui.input.layout import Layout


@dataclass
class Active:
    keymap: Keymap
    on_pad: bool = False  # whether a pad was touched last
    context: str = COMMON  # of the view being painted


active = Active(Keymap(Layout({}), {}))
