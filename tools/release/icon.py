"""The program's icon: a Site of Lost Grace, glowing on a dark plate."""

from pathlib import Path

from PIL import Image, ImageDraw, ImageFilter

from game.ui.graphics.sprites import rgb, sprite_image

SIZE, ZOOM = 512, 14


def write_icon(path: Path) -> str:
    """Write the icon in the format that the name's ending asks for."""
    icon = Image.new("RGBA", (SIZE, SIZE))
    plate = (8, 8, SIZE - 9, SIZE - 9)
    ImageDraw.Draw(icon).rounded_rectangle(plate, 84, rgb("ink"), rgb("gold1"), ZOOM)

    glow = Image.new("L", icon.size)
    ImageDraw.Draw(glow).circle((SIZE / 2, SIZE * 0.44), SIZE / 4, 150)
    light = Image.new("RGBA", icon.size, rgb("gold1"))
    light.putalpha(glow.filter(ImageFilter.GaussianBlur(SIZE / 12)))
    icon.alpha_composite(light)

    grace = sprite_image("grace")
    grace = grace.resize((grace.width * ZOOM, grace.height * ZOOM), Image.Resampling.NEAREST)
    icon.alpha_composite(grace, ((SIZE - grace.width) // 2, (SIZE - grace.height) // 2))
    icon.save(path)
    return str(path)
