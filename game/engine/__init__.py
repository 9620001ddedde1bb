"""The rules of the game, with no window, files, clock or wording.

Start with `session.py`. A `Session` takes a command, and returns the events that came of it or a
refusal. There are three engines that do not import one another (`overworld`, `catacomb` and
`tower`), and `campaign` takes one hero through all of them. All chance comes from `dice.py`, so a
seed and a list of commands always give the same game.
"""
