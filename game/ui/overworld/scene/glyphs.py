"""Glyph mode: the overworld in the characters of its map files."""

from functools import partial
from math import floor

from PIL import Image

from game.engine.overworld.world import World
from game.engine.records import Cell
from game.maps.legend import START_GLYPH
from game.ui.graphics import fonts
from game.ui.graphics.atlas import Picture
from game.ui.graphics.canvas import Canvas
from game.ui.graphics.geometry import Box, Point
from game.ui.overworld.scene.animator import Animator
from game.ui.overworld.scene.camera import middle_of
from game.ui.terrain.sizes import TILE

SIZE = 27
BASELINE = 24
RUNES_GLYPH = "$"
GROUNDS = {  # ink, and paper
    "dirt": ("grass4", None),
    "wall": ("stone4", "stone0"),
    "floor": ("steel1", "ink"),
    "grace": ("gold", "gold0"),
    "graveyard": ("dusk3", None),
    "gust_of_wind": ("steel1", None),
    "puddle": ("water4", "water0"),
    "road": ("earth4", "earth0"),
    "paving": ("stone2", None),
    "bridge": ("earth4", "earth1"),
    "crag": ("stone3", "stone0"),
    "tree": ("vigour0", "grass1"),
    "cliff": ("dusk3", "dusk0"),
    "deep_water": ("spirit1", "water1"),
    "tall_grass": ("grass5", "grass0"),
    "mire": ("vigour1", "dusk1"),
    "fire": ("gold", "blood1"),
    "snowdrift": ("white", "steel0"),
    "crab_pool": ("skin2", "water0"),
    "nest": ("bone2", None),
    "vent": ("blood4", None),
}
FAMILIES = {"skeleton": "white", "canine": "skin2", "crustacean": "bad", "merchant": "spirit1"}
LURKERS = {"hungry_coffer": ("[", "text"), "reed_stalker": ('"', "vigour0")}


def paint_glyph_ground(canvas: Canvas, world: World, animator: Animator, area: Box) -> None:
    canvas.fill(area, "void")
    covered: dict[Cell, tuple[str, str]] = {
        weapon.cell: (world.rules.weapons[weapon.kind].glyph or "", "spirit2")
        for weapon in world.state.loose_weapons
    }
    if lost := world.state.lost_runes:
        covered[lost.cell] = (RUNES_GLYPH, "gold")
    covered |= {
        actor_sprite.cell: ("", "")
        for actor_sprite in animator.actor_sprites.values()
        if not actor_sprite.gone
    }
    for y in range(floor(area.y / TILE), floor(area.bottom / TILE) + 1):
        for x in range(floor(area.x / TILE), floor(area.right / TILE) + 1):
            if ground := world.ground_at((x, y)):
                ink, paper = GROUNDS.get(ground.id, ("dim", None))
                if paper:
                    canvas.fill(Box(x * TILE, y * TILE, TILE, TILE), paper)
                _paint(canvas, middle_of((x, y)), *covered.get((x, y), (ground.glyph, ink)))


def paint_glyph_actors(canvas: Canvas, world: World, animator: Animator) -> None:
    for actor_sprite in animator.actor_sprites.values():
        if actor_sprite.gone and not actor_sprite.acting(animator.now):
            continue
        pose, (dx, dy) = actor_sprite.pose(animator.now)
        x, y = middle_of(actor_sprite.position(animator.now))
        species = (
            None if actor_sprite is animator.hero else world.rules.creatures[actor_sprite.kind]
        )
        look = (
            (species.glyph, FAMILIES.get(species.family, "text"))
            if species
            else (START_GLYPH, "bright")
        )
        if actor_sprite.lurking:
            look = LURKERS.get(actor_sprite.kind, look)
        _paint(canvas, (x + dx * pose.reach, y + dy * pose.reach), *look, alpha=pose.alpha)


def _paint(canvas: Canvas, at: Point, glyph: str, ink: str, alpha: int = 255) -> None:
    if glyph:
        picture = Picture(("glyph", glyph), partial(_tile, glyph))
        canvas.sprite(picture, at, 1, (0.5, 0.5), tint=ink, alpha=alpha)


def _tile(glyph: str) -> Image.Image:
    """Hard-edged, like the rest of the pixel art."""
    letter = fonts.letter(glyph, "bold", SIZE, 0, 0)
    shape = letter.image.getchannel("A").point([255 * (level > 120) for level in range(256)])
    tile = Image.new("RGBA", (TILE, TILE))
    tile.paste("white", ((TILE - shape.width) // 2, BASELINE + letter.top), shape)
    return tile
