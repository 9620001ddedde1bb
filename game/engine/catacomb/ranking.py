"""The order of the best scores (rule E3)."""


def rank_of(outcome: str, score: int, turns: int) -> tuple[bool, int, int]:
    """A key that sorts victories before defeats, then by the higher score, then by fewer turns."""
    return outcome != "victory", -score, turns
