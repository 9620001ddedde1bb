"""Each gamepad gets the layout that it has on this system, or else the player is told."""

import sys
import warnings
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import MagicMock

import pytest

GUID = "03000000aaaa0000bbbb000000000000"


@pytest.fixture
def mappings(shared_window, monkeypatch):
    """pyglet's module of mappings, as Arcade leaves it."""
    if shared_window.headless:
        pytest.skip("pyglet has no pads without a display")
    import arcade
    from pyglet.input import controller, controller_db

    monkeypatch.setattr(controller, "mapping_list", [])
    monkeypatch.setattr(controller_db, "mapping_list", controller.mapping_list)
    controller.add_mappings_from_file(
        Path(arcade.resources.resolve(":system:gamecontrollerdb.txt"))
    )
    return controller


@pytest.mark.parametrize(
    ("system", "name"), [("win32", "Windows"), ("darwin", "Mac OS X"), ("linux", "Linux")]
)
def test_every_pad_gets_this_systems_layout(mappings, monkeypatch, system, name):
    from game.ui.platform.gamepad import use_own_mappings

    own = [line for line in mappings.mapping_list if f"platform:{name}" in line]
    wanted = {line.split(",")[0]: mappings._parse_mapping(line) for line in reversed(own)}
    monkeypatch.setattr("pyglet.compat_platform", system)
    use_own_mappings()
    assert len(wanted) > 200
    assert repr({guid: mappings.get_mapping(guid) for guid in wanted}) == repr(wanted)


def test_the_players_own_mapping_comes_first(mappings, monkeypatch):
    from game.ui.platform.gamepad import use_own_mappings

    mappings.add_mappings_from_string(f"{GUID},Usual,a:b0,")
    monkeypatch.setenv("SDL_GAMECONTROLLERCONFIG", f"{GUID},Mine,a:b1,")
    use_own_mappings()
    assert mappings.get_mapping(GUID)["name"] == "Mine"


@pytest.mark.parametrize(
    ("system", "module", "source"),
    [
        ("win32", "pyglet.input.win32", "input/win32/directinput.py"),
        ("darwin", "pyglet.input.macos.darwin_hid", "input/macos/darwin_hid.py"),
    ],
)
def test_a_pad_with_no_known_layout_is_named_and_a_keyboard_is_not(
    player, mappings, monkeypatch, system, module, source
):
    from tests.ui.input.gamepad import Sockets, seek_pads_again
    from tests.ui.platform.stubbed_input import functions_of

    kinds = SimpleNamespace(DI8DEVTYPE_JOYSTICK=20, DI8DEVTYPE_GAMEPAD=21, DI8DEVTYPE_1STPERSON=24)
    maker = functions_of(source, get_mapping=mappings.get_mapping, warnings=warnings, dinput=kinds)
    with monkeypatch.context() as patch:
        patch.setitem(sys.modules, module, maker)
        patch.setattr("pyglet.compat_platform", system)
        seek_pads_again(player, patch, Sockets)
    for name, kind, transport in (("Odd Pad", 21, "USB"), ("Plain Keyboard", 19, "SPI")):
        device = MagicMock(product=name, _type=kind, transport=transport)
        device.name, device.get_guid.return_value = name, GUID
        assert maker._create_controller(device, *([None] if system == "darwin" else [])) is None
    assert "Odd Pad" in player.window.notices.by_topic["unmapped_pad"].words
