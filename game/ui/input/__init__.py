"""Keyboards, mice and gamepads.

A screen deals in intents such as "confirm", and not in keys. Read `devices.py` first: it sees each
event before the screen does, and asks `presses.py` and `clicks.py` whether the player meant it.
`controls.py` turns a key into its intents, and an intent into the keycap to show.
"""
