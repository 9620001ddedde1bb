"""Turns a file of an older format into today's records, as plain data and in memory.

This happens once, when the file is opened, so no rule needs a branch for old files. Read
`format_1.py` first. It takes a file apart, and `records.py` converts the rules and the state inside
it. When a stored record changes, change `records.py`. Nothing here may use today's records, because
they will change again.
"""
