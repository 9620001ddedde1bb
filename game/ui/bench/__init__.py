"""The drawing part of `lost-grace bench`.

`tour.py` and `campaign_tour.py` show every screen in turn, and `frames.py` times each one's frames.
"""
