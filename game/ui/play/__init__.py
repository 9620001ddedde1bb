"""Starts, saves, reloads and ends the game that is in play."""
