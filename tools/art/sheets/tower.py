"""This sheet holds all that is seen in first person: stone, monsters and the hero's hands."""

from PIL import Image

from tools.art.tower import hands, hazards, masonry, monsters, textures


def sprites() -> dict[str, Image.Image]:
    groups = (textures, masonry, hazards, monsters, hands)
    return {name: canvas.image() for group in groups for name, canvas in group.build().items()}
