"""Stable noise, which varies how things look without touching the dice."""


def spot_hash(x: int, y: int, salt: int = 0) -> int:
    """A pseudo-random 32-bit number that is always the same for one cell."""
    value = (x * 374761393 + y * 668265263 + salt * 2246822519) & 0xFFFFFFFF
    value = ((value ^ value >> 13) * 1274126177) & 0xFFFFFFFF
    return value ^ value >> 16
