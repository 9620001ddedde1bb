"""Sets the limits that hold for a map in any format. docs/reference/limits.md lists them."""

MAX_SIDE = 1024
TOO_LARGE = f"the map is larger than the limit of {MAX_SIDE} x {MAX_SIDE} cells."

# A save holds every creature and weapon twice: in its map, and in its state. This many take less
# than half of the room that game/storage/limits.py gives to either, which leaves the rest for play.
MAX_THINGS = 40_000
TOO_MANY_THINGS = f"the map places more than the limit of {MAX_THINGS:,} creatures and weapons."

MAX_PROBLEMS = 50  # More would hide the first one, which is usually the cause of the rest.
MAX_NAME_LENGTH = 100  # The rest of a longer name is ignored.
