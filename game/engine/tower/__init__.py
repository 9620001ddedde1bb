"""The tower: a climb through mazes in first person and in real time, under a falling ceiling.

Read `game.py` first. Its `_tick` runs one sixtieth of a second: the hero acts (`hero.py`), then the
monsters (`monsters.py`), the traps (`traps.py`) and the ceiling (`ceiling.py`). Each is given the
`TowerWorld`, which joins what never changes (`rules.py`, `floor.py`) to what does (`state.py`).

Every number is whole, so that a replay is the same on every machine. Times are in ticks, and the
other units are in `geometry.py`. The comments cite the rules of docs/reference/tower-rules.md.
"""
