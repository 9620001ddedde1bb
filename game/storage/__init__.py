"""Everything that the game keeps on disk: saves, replays, finished runs, settings and reports.

A `Recorder` follows a game and makes a `Replay` of it. A save is that replay with a `Summary` in
front, sealed in an `Envelope`. Every file is written atomically, and is distrusted when read.
"""
