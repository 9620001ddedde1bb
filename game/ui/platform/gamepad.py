"""Mends how pyglet finds the layout of a gamepad's buttons."""

import importlib
import os
import warnings
from collections.abc import Callable
from typing import Any

import pyglet

# What the mappings call each system.
MAPPING_SYSTEMS = {"win32": "Windows", "darwin": "Mac OS X"}
# The module in which each system turns a device into a controller, and the attribute that names
# the device. Linux is not here, because there pyglet works out a layout for an unknown pad.
CONTROLLER_MAKERS = {
    "win32": ("pyglet.input.win32", "name"),
    "darwin": ("pyglet.input.macos.darwin_hid", "product"),
}


def use_own_mappings() -> None:
    """Keep the mappings for this system, and put the player's own before them.

    Arcade loads the mappings of every system, and pyglet takes the last one loaded for a pad
    without looking at its system. The same pad numbers its buttons differently on each.
    """
    from pyglet.input import controller, controller_db  # these cannot be imported with no display

    own = f"platform:{MAPPING_SYSTEMS.get(pyglet.compat_platform, 'Linux')}"
    controller_db.mapping_list[:] = [
        line for line in controller_db.mapping_list if own in line or "platform:" not in line
    ]
    controller.add_mappings_from_string(os.environ.get("SDL_GAMECONTROLLERCONFIG", ""))


def report_unmapped_pads(report: Callable[[str], None]) -> None:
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
