"""Music and sound effects. Read `director.py` first.

Each mode turns its events into cues, and `cues.py` looks up their sounds in
resources/data/sounds.toml. The director decides what is heard, `playback.py` plays it on a thread
of its own, and `samples.py` reads the files.
"""
