"""Draws the catacomb's board and its burial hall."""
