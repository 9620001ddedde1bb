"""Functions that paint one piece of interface. Those that can be clicked add a hotspot."""
