"""The catacomb's board and hall, painted and lit ahead of time."""
