"""Checks that data fits together, whether it is the game's own or came in a save."""
