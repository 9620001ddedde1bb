"""The catacomb and its stamina duels. Comments cite the rule ids of docs/catacomb-rules.md."""
