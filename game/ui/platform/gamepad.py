"""Finds and opens gamepads, and mends how pyglet chooses the layout of their buttons."""

import importlib
import os
import warnings
from collections.abc import Callable
from contextlib import suppress
from typing import Any

import pyglet

# The mappings have their own names for the systems.
MAPPING_SYSTEMS = {"win32": "Windows", "darwin": "Mac OS X"}
# These are the module that turns a device into a controller, and the attribute that names the
# device. Linux is not here, because there pyglet works out a layout for an unknown pad.
CONTROLLER_MAKERS = {
    "win32": ("pyglet.input.win32", "name"),
    "darwin": ("pyglet.input.macos.darwin_hid", "product"),
}


def find_pads(on_unmapped: Callable[[str], None]) -> Any:
    """Return pyglet's manager of pads, or None on a system that can have none."""
    # Each system fails in its own way where it has no pads, and the game needs none.
    with suppress(Exception), warnings.catch_warnings(action="ignore"):
        use_own_mappings()
        _report_unmapped_pads(on_unmapped)
        manager = pyglet.input.ControllerManager()
        manager.get_controllers()  # Some systems fail only when they are first asked.
        return manager
    return None


def open_pad(controller: Any, window: Any, handler: object) -> bool:
    """Send the pad's events to `handler`. Return False if the pad cannot be opened."""
    try:
        controller.open(window)
    except Exception:  # Each system has its own errors.
        return False
    controller.remove_handlers(handler)  # On Windows, pyglet hands out the same object each time.
    controller.push_handlers(handler)
    return True


def close_pad(controller: Any, handler: object) -> None:
    controller.remove_handlers(handler)
    with suppress(pyglet.input.DeviceException, OSError):  # The device is already gone.
        controller.close()


def use_own_mappings() -> None:
    """Keep the mappings for this system, and put the player's own before them.

    Arcade loads the mappings of every system, and pyglet takes the last one loaded for a pad
    without looking at its system. The same pad numbers its buttons differently on each.
    """
    from pyglet.input import controller, controller_db  # These need a display.

    own = f"platform:{MAPPING_SYSTEMS.get(pyglet.compat_platform, 'Linux')}"
    controller_db.mapping_list[:] = [
        line for line in controller_db.mapping_list if own in line or "platform:" not in line
    ]
    controller.add_mappings_from_string(os.environ.get("SDL_GAMECONTROLLERCONFIG", ""))


def _report_unmapped_pads(report: Callable[[str], None]) -> None:
    """Have `report` called with the name of each pad that pyglet passes over, now or later.

    pyglet has no event for such a pad. It only issues a Python warning, which no player sees.
    """
    if pyglet.compat_platform not in CONTROLLER_MAKERS:
        return
    module_name, name_attribute = CONTROLLER_MAKERS[pyglet.compat_platform]
    module: Any = importlib.import_module(module_name)
    create = module._create_controller

    def create_or_report(device: Any, *more: Any) -> Any:
        with warnings.catch_warnings(record=True, action="always") as complaints:
            controller = create(device, *more)
        if complaints and controller is None:
            report(getattr(device, name_attribute) or "")
        return controller

    module._create_controller = create_or_report
