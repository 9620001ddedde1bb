"""Bots that play each mode, using only what a person could see and do.

They measure the balance, drive the benchmark and prove that the game can be won. A new bot is made
for each run, so it may remember what it has seen. `player.py` lists the bot of each mode.
"""
