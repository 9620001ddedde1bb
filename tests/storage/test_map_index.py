"""A file that players share never holds the path of a custom map."""

from game.storage.history import record_run
from game.storage.map_index import find_map, remember_map
from game.storage.replay import write_replay
from game.storage.saves import backup_of, capture, read_save, write_save
from game.storage.slots import Slot, load_slot
from tests.storage.games import ACCOUNT, format_1, in_saves, new_game, unpacked


def test_no_file_of_a_game_on_a_custom_map_tells_where_the_map_is(own_map, tmp_path):
    recorder, slot = new_game(map_path=own_map), Slot()
    recorder.origin = remember_map(own_map)
    slot.write(capture(recorder))
    write_replay(tmp_path / "replay", recorder.replay())
    for path in (slot.path, tmp_path / "replay", record_run(recorder, "retired", {}).replay):
        assert ACCOUNT.encode() not in unpacked(path)
    assert find_map(read_save(slot.path).origin) == own_map


def test_a_map_has_one_key_which_means_nothing_on_another_machine(own_map, monkeypatch, tmp_path):
    origin = remember_map(own_map)
    assert remember_map(own_map) == origin
    monkeypatch.setenv("LOST_GRACE_HOME", str(tmp_path / "a friend"))
    assert (find_map(origin), origin.custom_map) == (None, True)


def test_an_old_slot_and_its_backup_lose_the_path_and_the_map_is_still_found(own_map):
    path = in_saves(format_1("format-1/classic.lgsave", {"map": str(own_map)}))
    recorder, slot = load_slot(path)
    slot.write(capture(recorder))
    for file in (path, backup_of(path)):
        assert ACCOUNT.encode() not in unpacked(file)
        assert find_map(read_save(file).origin) == own_map


def test_an_old_save_from_elsewhere_loses_its_path_which_is_never_followed(own_map, tmp_path):
    path = tmp_path / "gift.lgsave"
    path.write_bytes(format_1("format-1/classic.lgsave", {"map": str(own_map)}))
    recorder, _ = load_slot(path)
    assert find_map(recorder.origin) is None
    write_save(path, capture(recorder))
    assert ACCOUNT.encode() not in unpacked(path) + unpacked(backup_of(path))
