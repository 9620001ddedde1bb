"""The art of the tower and the catacomb, mostly sculpted in code."""
