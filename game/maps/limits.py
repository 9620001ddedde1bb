"""The limits that hold for a map in any format. The table in docs/maps.md lists them."""

MAX_SIDE = 1024
TOO_LARGE = f"the map is larger than the limit of {MAX_SIDE} x {MAX_SIDE} cells."
