"""The catacomb's screens: the board, duels, chests and the ending."""
