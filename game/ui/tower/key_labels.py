"""The names of the climb's chief controls, on whatever device is in hand."""

from game.content.wording import name_of, say
from game.ui.input.controls import key_label, keys_label, on_pad


def control_caps() -> dict[str, str]:
    """By the names that the wording gives them."""
    intents = {"map": "floor_map", "flask": "tower_flask", "leave": "leave_tower", "menu": "back"}
    caps = {name: key_label(intent, "tower") for name, intent in intents.items()}
    if on_pad():
        held = {intent: key_label(intent, "tower") for intent in ("strike", "guard")}
        return caps | held | {"walk": say("key.left_stick")}
    walk = keys_label("forward", "step_left", "backward", "step_right")
    return caps | {"strike": say("key.left_button"), "guard": say("key.right_button"), "walk": walk}


def item_and_key(item: str) -> str:
    return say("tower.hud.item", name=name_of(item), key=key_label(f"use_{item}", "tower"))
