"""How a bad file is reported, whichever part of the game reads it."""

from pathlib import Path


class BadFileError(Exception):
    """A file that cannot be used. Each problem is a whole sentence that names the file."""

    def __init__(self, *problems: str) -> None:
        super().__init__("\n".join(problems))
        self.problems = problems


def located(path: Path, cause: str, line: int | None = None, column: int | None = None) -> str:
    place = [str(path)]
    if line is not None:
        place.append(f"line {line}")
    if column is not None:
        place.append(f"column {column}")
    return f"{', '.join(place)}: {cause}"
