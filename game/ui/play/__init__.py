"""Looks after the game in play: its recording, its saves, its map file and its lessons.

Read `run.py` first. A view gives every command to a `Run`, which records it and tells the presenter
and the sounds. `game_manager.py`, in a higher layer, starts and ends runs.
"""
