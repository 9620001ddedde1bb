"""Each gamepad gets the layout that it has on this system, or else the player is told."""

from pathlib import Path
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


@pytest.mark.parametrize("system", ["windows", "mac"])
def test_a_pad_with_no_known_layout_is_named_and_a_keyboard_is_not(
    player, mappings, monkeypatch, request, system
):
    from tests.ui.input.gamepad import Sockets, find_pads_again

    maker = request.getfixturevalue(system).load_pad_module()
    find_pads_again(player, monkeypatch, Sockets)
    for name, kind, transport in (("Odd Pad", 21, "USB"), ("Plain Keyboard", 19, "SPI")):
        device = MagicMock(product=name, _type=kind, transport=transport)
        device.name, device.get_guid.return_value = name, GUID
        arguments = (device, None) if system == "mac" else (device,)
        assert maker._create_controller(*arguments) is None
    assert "Odd Pad" in player.window.notices.by_topic["unmapped_pad"].words
