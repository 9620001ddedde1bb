"""What the game needs from the desktop that pyglet does not give, or gives wrongly.

Every workaround for pyglet lives here, with the reason for it, so that each can be checked again
when pyglet is upgraded. The rest of the interface does not ask which system it runs on.
"""
