"""The words in which data says what a thing does.

A weapon, a status, a ground, a tonic and a creature all say it in the same two ways. A *modifier*
changes a number, such as damage (`stats.py`). A *trigger* waits for a moment, such as a hit, and
then has *effects* (`triggers.py`). Either can depend on *conditions* (`conditions.py`). A *status*
is a named set of both that lasts for some turns (`statuses.py`), and a *piece* is one that the hero
wears (`pieces.py`).

This package holds only the records. The overworld gives them their meaning, in its own `stats.py`
and `triggers.py`.
"""
