"""Load the creatures and bosses of Cinderfell and the Pale Reach, and the mimic's coffer."""

from pathlib import Path

from PIL import Image

from tools.art import pixels

FOLDER = Path(__file__).resolve().parents[1] / "journey"
FILES = ("cinder", "coffers", "slag_golem", "kiln_colossus", "frost", "winter_hart")
WILDS = ("kiln_hands", "lodeback", "snowfield", "glass_queen")  # Only an Expedition meets these.


def sprites(files: tuple[str, ...] = FILES) -> dict[str, Image.Image]:
    drawn: dict[str, Image.Image] = {}
    for name in files:
        path = FOLDER / f"{name}.sprite"
        drawn |= pixels.parse(path.read_text(encoding="utf-8"), path.name)
    return drawn
