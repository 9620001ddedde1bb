"""The command line. Read `main.py` first: it finds a command in `commands/` and runs it.

`protocol/` holds the lines of text with which a program plays the game, with no window.
"""
