"""This package paints the catacomb's board and hall, and lights them ahead of time."""
