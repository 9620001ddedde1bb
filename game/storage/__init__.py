"""Keeps everything on disk: saves, replays, finished runs, settings and crash reports.

Read `recorder.py` first. A Recorder follows a game and makes a Replay of it (`replay.py`). A save
is that replay with a Summary in front (`saves.py`), and it lives in a slot (`slots.py`).
`timeline.py` plays a replay again.

No play may be lost, so every file is written through `safe_io.py`. Any file may be damaged or made
by a stranger, so `format_and_checksum.py` and `limits.py` check it before it is decoded, and
`game.content.checks.stored_game` then checks the game inside.
"""
