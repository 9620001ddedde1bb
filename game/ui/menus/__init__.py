"""The screens that every mode shares, from the title to the replay viewer.

Most files hold one screen, and are named after it. Read `confirm.py` for the smallest example, and
then `title.py`. The saves, the history, the maps, the packs and the codex build on `browser.py`.
"""
