"""Draw the grounds that appear in play, and the warnings for a cell that is about to react."""

from math import cos, pi, sin

from PIL import Image

from game.content.content import Content
from game.ui.terrain.biome import Biome, biomes_in
from game.ui.terrain.sizes import TILE
from tools.art import pixels
from tools.art.land import FOLDER, bridges, grasses, patches, surfaces
from tools.art.land.biome import Sprites, dyed

FRAMES = 4
SAME_IN_EVERY_BIOME = ("ice", "thin_ice", "pit", "ash")
DYED = ("rubble", "puddle", "deep_water")
WALL_TOP = 14  # The rows below these show the wall's face.


def sprites() -> Sprites:
    found = pixels.parse((FOLDER / "grounds.sprite").read_text(), "grounds.sprite")
    hole, cracks = found.pop("broken_planks"), found.pop("wall_cracks")
    for ground in SAME_IN_EVERY_BIOME:
        found |= patches.sprites(ground)
    hollow = _faded(_drawn("ball 0 16 15.5 13 12.5"), 70)
    found["ground_cracked_ground"] = Image.alpha_composite(hollow, found.pop("cracked_plates"))
    found["ground_frost"] = _on_rime(found["ground_frost"])
    found |= {f"ground_steam_{frame}": _steam(frame) for frame in range(FRAMES)}
    found["ground_steam"] = found["ground_steam_0"]
    for warning in ("reaction_spark", "reaction_frost", "reaction_crack"):
        found[warning] = found[f"{warning}_0"]
    for biome in biomes_in(Content()).values():
        for name, image in _in_biome(biome, hole, cracks).items():
            found[f"{biome.id}_{name}"] = image
            found.setdefault(name, image)  # The first biome's look is the fallback.
    return found


def _in_biome(biome: Biome, hole: Image.Image, cracks: Image.Image) -> Sprites:
    plain = {"ground_weak_wall": Image.alpha_composite(_wall(biome), cracks)}
    for ground in DYED:
        plain |= patches.sprites(ground)
    found = {name: dyed(image, biome) for name, image in plain.items()}
    decks = bridges.sprites(biome.id)
    turned = hole.transpose(Image.Transpose.TRANSPOSE)
    return found | {
        "ground_tall_grass": dyed(_tall_grass(biome), biome, "reed"),
        "ground_cracked_bridge": Image.alpha_composite(decks["deck_across_0"], hole),
        "ground_cracked_bridge_down": Image.alpha_composite(decks["deck_down_0"], turned),
    }


def _wall(biome: Biome) -> Image.Image:
    top, face = surfaces.walls(biome.id)
    keys = face[:TILE, :TILE].copy()
    keys[:WALL_TOP] = top[:WALL_TOP, :TILE]
    keys[WALL_TOP] = ord("7")
    keys[[0, WALL_TOP + 1, -1]] = ord("1")
    return pixels.to_image(keys)


def _tall_grass(biome: Biome) -> Image.Image:
    clumps = grasses.sprites(biome.id)
    image = Image.new("RGBA", (TILE, TILE))
    for index, at in enumerate(((-1, -2), (11, -1), (-3, 5), (13, 7), (4, 10))):
        image.alpha_composite(clumps[f"tall_grass_{index % 3}"], at)
    return image


def _on_rime(crystals: Image.Image) -> Image.Image:
    """Frost is thin, so the ground shows through it."""
    rime = _faded(_drawn("ball T 16 16 17.5 17.5"), 60)
    rime.alpha_composite(_faded(_drawn("ball U 12 12 11 10", "ball U 21 21 10 10"), 60))
    return Image.alpha_composite(rime, crystals)


def _steam(frame: int) -> Image.Image:
    """Wisps curl up out of a thin cloud. The cloud's puffs circle slowly."""
    steam = Image.new("RGBA", (TILE, TILE))
    turn = 2 * pi * frame / FRAMES
    puffs = ((9, 11, 8), (23, 10, 8), (16, 17, 11), (8, 23, 7), (24, 23, 7), (16, 24, 7))
    for index, (x, y, radius) in enumerate(puffs):
        angle = turn + index * 2.1
        puff = f"ball uw {x + cos(angle):.2f} {y + sin(angle):.2f} {radius} {radius - 1}"
        steam.alpha_composite(_faded(_drawn(puff), 70))
    for x, foot in ((8, 25), (16, 20), (24, 27)):
        points = (
            f"{x + 1.8 * sin(rise / 2 - turn):.2f} {foot - rise} {1.3 - abs(rise - 6) / 14:.2f}"
            for rise in range(17)
        )
        steam.alpha_composite(_faded(_drawn(f"limb w {' '.join(points)}"), 170))
    return steam


def _drawn(*commands: str) -> Image.Image:
    return pixels.parse("\n".join((f"sprite it {TILE}x{TILE}", "outline none", *commands)))["it"]


def _faded(image: Image.Image, alpha: int) -> Image.Image:
    image.putalpha(image.getchannel("A").point([level * alpha // 255 for level in range(256)]))
    return image
