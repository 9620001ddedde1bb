"""Converts the overworld's rules and state of format 1."""

from game.storage.migrations.plain import Plain, rename


def convert_rules(rules: Plain) -> None:
    rename(rules, "", figures="tuning", heavies="attacks")
    for path in ("creatures.*.body", "skills.*", "weapons.*", "attacks.*"):
        rename(rules, path, edge="effects")
    for path in ("attacks.*", "attacks.*.crash"):
        rename(rules, path, looses="launches")


def convert_state(state: Plain) -> None:
    rename(state, "creatures.*", loosed="delayed")
    for path in ("creatures.*.windup", "creatures.*.delayed.*"):
        rename(state, path, heavy="attack")
