"""What a player has achieved: the deeds of each command, feats, a run's story and its score.

These only watch a game. Nothing here changes one, or is part of its hash.
"""
