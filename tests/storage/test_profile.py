"""What the player has earned over all games."""

from msgspec.structs import replace

from game.storage.player_folder import home
from game.storage.profile import PROFILE_FILE, Profile, change_profile, read_profile


def open_rank(rank):
    change_profile(lambda old: replace(old, rank=rank))


def test_n10_a_change_is_made_to_the_file_as_it_stands():
    assert read_profile() == Profile()
    open_rank(2)
    change_profile(lambda old: replace(old, rank=old.rank + 1))
    assert read_profile().rank == 3


def test_n10_a_damaged_file_gives_way_to_its_backup_and_is_kept():
    open_rank(1)
    open_rank(2)
    (home() / PROFILE_FILE).write_text("{torn")
    assert read_profile().rank == 1
    open_rank(4)
    assert read_profile().rank == 4
    assert (home() / f"{PROFILE_FILE}.kept").read_text() == "{torn"
