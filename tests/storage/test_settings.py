"""The settings file may be edited by hand, and a mistake in it costs only its own line."""

from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from game.files import BadFileError
from game.storage.history import read_journal
from game.storage.settings import Settings, read_settings, settings_path, write_settings


def test_with_no_file_the_defaults_hold_and_nothing_is_written():
    assert read_settings() == (Settings(), [])
    assert not settings_path().exists()


def test_what_is_written_reads_back():
    chosen = Settings(music_volume=10, glyph_mode=True, keys={"wait": ["J", "SPACE"]})
    write_settings(chosen, ["music_volume"])
    assert read_settings() == (chosen, [])


@pytest.mark.parametrize(
    ("line", "named"),
    [
        ("music_volume = 101", "music_volume"),
        ('music_volume = "loud"', "music_volume"),
        ("hints = 7", "hints"),
        ('language = "xx"', "language"),
        ("keys = 3", "keys"),
        ("volum = 3", "volum"),
        ("music_volume = loud", "line 2"),
        ('language = "en', "line 2"),
        ("music_volume = [1,", "line 2"),
        ("master_volume = 9", "line 2"),
    ],
)
def test_a_bad_value_is_named_and_falls_back_alone_and_is_kept_in_the_file(line, named):
    settings_path().write_text(f"master_volume = 5 # mine\n{line}\nhead_bob = false\n")
    read, (problem,) = read_settings()
    assert read == Settings(master_volume=5, head_bob=False)
    assert named in problem
    assert str(settings_path()) in problem
    write_settings(replace(read, glyph_mode=True), ["glyph_mode"])
    assert line in settings_path().read_text()
    assert "# mine" in settings_path().read_text()
    assert read_settings()[0] == replace(read, glyph_mode=True)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_the_file_reads_the_same_however_it_is_saved(encoding):
    settings_path().write_bytes("# café\r\nhints = false\r\n[keys]\r\nwait = 'j'".encode(encoding))
    assert read_settings() == (Settings(hints=False, keys={"wait": ["J"]}), [])


def test_a_file_that_is_something_else_is_never_overwritten():
    settings_path().write_text("Dear diary,\n" * 100)
    assert read_settings()[0] == Settings()
    with pytest.raises(BadFileError):
        write_settings(Settings(), ["hints"])
    assert settings_path().read_text() == "Dear diary,\n" * 100


@pytest.mark.slow
@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.lists(st.text('hints=keys[]"{}.,01 #\\\x00é', max_size=12), max_size=5))
def test_whatever_else_is_in_the_file_a_good_first_line_holds_and_a_change_is_stored(lines):
    settings_path().write_text("\n".join(["master_volume = 5", *lines]), encoding="utf-8")
    read = read_settings()[0]
    assert read.master_volume == 5
    write_settings(replace(read, music_volume=1), ["music_volume"])
    assert read_settings()[0].music_volume == 1


def test_the_files_of_the_first_release_still_read_whole(monkeypatch):
    monkeypatch.setenv("LOST_GRACE_HOME", str(Path(__file__).parent / "fixtures" / "player-1"))
    keys = {"wait": ["J", "SPACE"]}
    stored = Settings(music_volume=30, glyph_mode=True, field_of_view=95, keys=keys)
    assert read_settings() == (stored, [])
    assert read_journal() == {"classic.lone_wolf", "tower.haste"}
