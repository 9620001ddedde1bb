"""Chooses what lights the overworld: the biome's sky, and the lamps nearest the view's middle."""

from math import hypot, sin
from operator import mul

from msgspec.structs import replace

from game.engine.overworld.world import World
from game.engine.records import Cell
from game.ui.graphics.pixel_layer import NO_TINT, Tint
from game.ui.graphics.shaders import Light
from game.ui.overworld.scene.animator import Animator
from game.ui.overworld.scene.camera import middle_of
from game.ui.overworld.scene.scenery import Scenery

Source = tuple[Cell, float, float]  # where, its radius in art pixels, and its strength


def light_on(scenery: Scenery, world: World, animator: Animator, *more: Source) -> Light:
    area, flicker = scenery.area, 1 + 0.04 * sin(animator.now * 3)
    sources: list[Source] = [(cell, 145, flicker) for cell in scenery.graces]
    for actor_sprite in animator.actor_sprites.values():
        species = world.rules.creatures.get(actor_sprite.kind)
        if species and species.merchant:
            sources.append((actor_sprite.cell, 50, 0.35))
    if lost := world.state.lost_runes:
        sources.append((lost.cell, 60, 0.5))
    lamps = []
    for cell, radius, strength in (*sources, *more):
        x, y = middle_of(cell)
        lamps.append((x - area.x, y + 5 - area.y, float(radius), strength))
    lamps.sort(key=lambda lamp: hypot(lamp[0] - area.w / 2, lamp[1] - area.h / 2))
    return Light(scenery.land.biome.sky, lamps)


def tinted(light: Light, tint: Tint) -> Light:
    if tint == NO_TINT:
        return light
    sun, dusk = (tuple(map(mul, levels, tint)) for levels in (light.sky.sun, light.sky.dusk))
    return light._replace(sky=replace(light.sky, sun=sun, dusk=dusk))
