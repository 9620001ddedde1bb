"""Keyboards, mice and gamepads.

A screen deals in intents such as "confirm", and not in keys. `controls.py` turns a key into its
intents and an intent into the keycap to show. `devices.py` sees each event before the screen does.
"""
