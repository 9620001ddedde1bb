"""The rules: no I/O, no clock, no wording, no Arcade."""
