"""The land's measures, and the stable noise that varies its look without touching the dice."""

TILE = 32  # art pixels to a cell
PERIOD = 8  # cells after which every material's sheet repeats
CHUNK = TILE * PERIOD  # art pixels to a side of the squares in which the ground is composed
WALL_VARIANTS = (8, 4)  # columns and rows after which wall pieces repeat
BIOME_WALL_VARIANTS = (8, 2)
MASS_VARIANTS = 6  # of each size of tree and crag: three kinds, in pairs


def spot_hash(x: int, y: int, salt: int = 0) -> int:
    """A pseudo-random 32-bit number that is always the same for one cell."""
    value = (x * 374761393 + y * 668265263 + salt * 2246822519) & 0xFFFFFFFF
    value = ((value ^ value >> 13) * 1274126177) & 0xFFFFFFFF
    return value ^ value >> 16
