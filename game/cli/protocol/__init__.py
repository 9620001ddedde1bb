"""The headless protocol: a program sends one action a line, and reads one state line in reply.

`lines.py` is the way in. Each of the other modules spells the actions and the state of one mode.
"""
