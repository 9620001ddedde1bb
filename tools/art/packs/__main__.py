"""Bake each PACK.sprite in this folder into that pack's strips: python -m tools.art.packs"""

from pathlib import Path

from PIL import Image

from game.content.paths import SHIPPED_PACKS
from tools.art.pixels import parse

POSES = ("_walk", "_windup")


def strips(source: Path) -> dict[str, Image.Image]:
    """Put each sprite's other poses to the right of it."""
    sprites, made = parse(source.read_text(encoding="utf-8"), source.name), {}
    for name, first in sprites.items():
        if not name.endswith(POSES):
            frames = [first, *(sprites[name + pose] for pose in POSES if name + pose in sprites)]
            made[name] = Image.new("RGBA", (first.width * len(frames), first.height))
            for number, frame in enumerate(frames):
                made[name].paste(frame, (first.width * number, 0))
    return made


def main() -> None:
    for source in sorted(Path(__file__).parent.glob("*.sprite")):
        folder = SHIPPED_PACKS / source.stem / "sprites"
        folder.mkdir(exist_ok=True)
        for name, strip in strips(source).items():
            strip.save(folder / f"{name}.png", optimize=True)


if __name__ == "__main__":
    main()
