"""What the game needs from the desktop that pyglet and Arcade do not give, or give wrongly.

Every workaround for them lives here with its reason, so that each can be checked again after an
upgrade. The rest of the interface never asks which system it runs on. Read `window.py` first.
`desktop.py` and `keyboard.py` say what every system must offer, and `windows.py`, `macos.py` and
`x11.py` each hold all the code for one system.
"""
