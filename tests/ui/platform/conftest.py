"""The real window, as it would run on Windows or on macOS."""

import pytest


@pytest.fixture
def windows(player):
    from tests.ui.platform.other_systems import Windows

    with pytest.MonkeyPatch.context() as monkeypatch:
        system = Windows(player.window, monkeypatch)
        system.take_over_input()
        yield system


@pytest.fixture
def letters():
    """Part of a US keyboard, by the key codes of macOS."""
    codes = (18, 19, 20, 21, 12, 13, 14, 0, 1, 2, 6, 7, 8, 15, 44)
    return dict(zip(codes, "1234qweasdzxcr/", strict=True))


@pytest.fixture
def mac(player, letters):
    from tests.ui.platform.other_systems import Mac

    with pytest.MonkeyPatch.context() as monkeypatch:
        system = Mac(player.window, monkeypatch, letters)
        system.take_over_input()
        yield system
