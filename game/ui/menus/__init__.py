"""The screens that every mode shares, from the title to the replay viewer.

Each file holds one screen, and is named after it. Read `confirm.py` for the smallest example, and
then `title.py`. The saves, the history, the custom maps and the codex all build on `browser.py`.
"""
