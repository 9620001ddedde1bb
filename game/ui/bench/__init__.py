"""The drawing part of `lost-grace bench`."""
