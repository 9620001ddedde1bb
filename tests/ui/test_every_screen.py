"""On every screen, text fits and can be read: in each language, with keys and a pad."""

import re
from statistics import median
from unittest.mock import patch

import pytest

from game.content import wording
from game.content.paths import MAPS
from game.content.tables import read_toml
from game.ui.graphics.geometry import Box


def untranslated_words(home):
    """Return the words that no translation changes, such as the names of keys, maps and files."""
    from tests.ui.proofreader import words_in

    keys = [read_toml(path).get("key") for path in (wording.TEXT / "en").glob("*.toml")]
    maps = " ".join(path.stem for path in MAPS.rglob("*"))
    files = f"{home} maps packs The Drowned Bell settings.toml saves trial.lgsave Trial"
    return words_in(f"{keys} A E I O U {maps} {maps.title()} {files} English Language pseudo")


@pytest.mark.parametrize("language", ["en", "pseudo", "es", "ru", "zh-Hans"])
def test_all_text_fits_has_contrast_comes_from_a_catalogue_and_suits_the_hands(
    player, home, language
):
    from game.ui.input.controls import active
    from tests.ui.every_screen import FLOATING, sights
    from tests.ui.proofreader import Proof

    player.window.change_setting("language", language)
    faults, seen, allowed = [], [], untranslated_words(home)
    for sight in sights(player):
        seen.append(sight)
        proof = Proof(player.window, floating=sight.endswith(FLOATING))
        found = [*proof.misfits(), *proof.faint()]
        if language == "pseudo":
            found += [f"{word!r} is in no catalogue" for word in proof.english() - allowed]
        # Tooltips need a mouse, and variants of a screen differ only in their words.
        elif language == "en" and not re.search(r"tip$|_\d+$|^settings_|_by_", sight):
            with patch.object(active, "on_pad", True):
                padded = Proof(player.window, floating=sight.endswith(FLOATING))
            found += [f"on a pad, {fault}" for fault in (*padded.misfits(), *padded.faint())]
            found += re.findall(r".*\b(?:Click|Point|drag)\b.*", padded.reads())
        assert proof.texts, sight
        faults += [f"{sight}: {fault}" for fault in found]
    assert {"trader", "defeat", "journey_boss", "damaged_save"} < {*seen}
    assert any(sight.startswith("armoury_") for sight in seen)
    assert not faults, "\n".join(faults)


@pytest.mark.parametrize("language", ["en", "ru"])
def test_at_the_largest_interface_size_text_grows_on_every_screen_and_still_fits(player, language):
    from tests.ui.every_screen import FLOATING, sights
    from tests.ui.proofreader import Proof

    player.window.change_setting("language", language)
    faults = []
    for sight in sights(player):
        sizes = []
        for player.window.settings.interface_size in (100, 130):
            player.view.on_resize(*player.window.get_size())
            player.view.lay_out()  # Labels on the land keep off the previous frame's panels.
            proof = Proof(player.window, floating=sight.endswith(FLOATING))
            sizes.append(median(text.style.size * proof.scale for text in proof.texts))
        faults += [f"{sight}: {fault}" for fault in proof.misfits()]
        faults += [f"{sight}: its text does not grow"] * (sizes[1] <= sizes[0])
        player.window.settings.interface_size = 100
    assert not faults, "\n".join(faults)


def test_the_proofreader_finds_each_kind_of_fault(player):
    from game.ui.screen import Screen
    from game.ui.widgets.frames import panel
    from game.ui.widgets.text import BODY
    from tests.ui.proofreader import Proof

    class FaultyView(Screen):
        def paint(self, canvas):
            panel(canvas, Box(100, 100, 300, 300))
            canvas.text((120, 140), "sound", BODY)
            canvas.text((120, 180), "one", BODY)
            canvas.text((130, 184), "other", BODY)
            canvas.text((120, 220), "dark", BODY.coloured("stone0"))
            canvas.text((380, 260), "spilt", BODY)
            canvas.text((1270, 20), "gone", BODY._replace(edge="outline"))

    player.window.show_view(FaultyView(player.window.services))
    proof = Proof(player.window)
    faults = [fault.split()[:2] for fault in (*proof.misfits(), *proof.faint())]
    assert faults == [
        ["'spilt'", "crosses"],
        ["'gone'", "leaves"],
        ["'one'", "overlaps"],
        ["'dark'", "in"],
    ]
