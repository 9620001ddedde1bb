"""The land in the window: what moves on it, and what stands in front of figures."""

from dataclasses import dataclass
from time import perf_counter
from unittest.mock import patch

import pytest
from PIL import ImageStat

from game.engine.overworld.map import Map
from game.engine.overworld.state import OverworldSetup
from game.engine.overworld.world import World
from game.ui.graphics.geometry import Box
from game.ui.terrain.biome import biomes_in, own_sheet
from game.ui.terrain.ground_looks import ground_looks
from tests.shipped import CONTENT
from tests.ui.overworld.helpers import start_journey
from tests.ui.overworld.scene.staging import difference

RULES = CONTENT.campaign.overworld
BIOMES = biomes_in(CONTENT)


@dataclass
class SceneryRig:
    """A region in the real window."""

    window: object
    biome: str
    rows: tuple = ("." * 12,) * 3 + ('..".*,v.....',) + ("." * 12,) * 3

    def __post_init__(self):
        from game.ui.overworld.knowledge import Knowledge
        from game.ui.overworld.scene.scene import Scene

        region = Map(self.rows, (2, 3))
        world = World(OverworldSetup(rules=RULES, map=region, hero_class="samurai"))
        self.scene = Scene(self.window.services, Knowledge(CONTENT, world, None), self.biome)

    def land_at(self, seconds):
        """Draw only the scenery, because figures fidget whatever the settings."""
        from game.ui.graphics.shaders import Light

        scenery, layer = self.scene.scenery, self.window.layer
        canvas, light = layer.begin((384, 224)), Light(self.scene.land.biome.sky, ())
        scenery.look_at(Box(0, 0, 384, 224), seconds)
        scenery.paint_ground(canvas, light)
        for _, prop in scenery.props((), ()):
            scenery.paint_prop(canvas, prop, (), ())
        scenery.paint_spill(canvas, ground_looks(CONTENT)["fire"], (8, 1))
        scenery.paint_spill(canvas, ground_looks(CONTENT)["mire"], (9, 1))
        scenery.paint_weather(canvas)
        canvas.flush(light)
        return layer.target.read()


@pytest.mark.parametrize("biome", BIOMES)
def test_the_land_moves_unless_motion_is_reduced(player, biome):
    rig = SceneryRig(player.window, biome)
    assert rig.land_at(1) != rig.land_at(1.4)
    player.window.settings.reduced_motion = True
    assert rig.land_at(1) == rig.land_at(1.4)


def test_ground_painted_ahead_in_steps_is_the_same_as_that_painted_at_need(player, monkeypatch):
    from game.ui.overworld.scene.ground import GroundPainter, ground_painter

    rig = SceneryRig(player.window, "limgrave")
    at_need = rig.land_at(1)
    ground_painter.cache_clear()
    for _ in range(1000):
        rig.scene.scenery.look_ahead()
    monkeypatch.delattr(GroundPainter, "_load")
    assert rig.land_at(1) == at_need


def test_tall_grass_stands_in_front_of_whoever_is_in_it(player):
    scenery = SceneryRig(player.window, "limgrave").scene.scenery
    [(row, prop)] = scenery.props({(2, 3), (0, 0)}, ())
    assert (row > 3, prop.sprite) == (True, "tall_grass_front")


def test_a_biome_is_let_go_when_the_game_is_left(player):
    SceneryRig(player.window, "cinderfell").land_at(0)
    assert own_sheet.cache_info().currsize == 1
    player.window.games.leave()
    assert own_sheet.cache_info().currsize == 0


@pytest.mark.parametrize("reduced", [False, True])
def test_a_wound_reddens_the_land_unless_flashing_is_reduced(player, reduced):
    def redness():
        red, green, _ = ImageStat.Stat(player.window.photograph()).mean
        return red / green

    start_journey(player)
    player.wait(6)
    with patch.object(player.window.settings, "reduced_flashing", reduced):
        before, board = redness(), player.view.scene.board
        board.hurt_at = board.now
        assert (redness() > 1.2 * before) != reduced


def test_a_changed_cell_has_a_decal_at_once_and_is_then_painted_again(player):
    from game.ui.overworld.scene.ground import ground_painter

    player.window.settings.reduced_motion = True
    rig, painter = SceneryRig(player.window, "limgrave"), ground_painter(player.window.ctx)
    scenery, grass = rig.scene.scenery, rig.land_at(1)
    scenery.change_grounds({(2, 3): "ash"}, 0)
    assert rig.land_at(1) != grass
    assert painter.unpainted(scenery.land) == [(2, 3)]
    for _ in range(1000):
        scenery.look_ahead()
    assert painter.unpainted(scenery.land) == []
    scenery.change_grounds({}, 0)
    assert rig.land_at(1) == grass


def test_a_new_land_is_painted_over_several_dark_frames_and_then_shown_whole(player):
    from game.ui.overworld.scene.ground import ground_painter

    window = player.window
    window.settings.reduced_motion = True
    start_journey(player)
    player.wait(7)
    whole = window.photograph()
    ground_painter.cache_clear()
    window.games.show_scene()
    scene, window.work_until = player.view.scene, 0
    player.view.on_draw()
    player.view.on_draw()
    assert (scene.is_dark, window.read_frame().crop((0, 0, 1000, 720)).getbbox()) == (True, None)
    while scene.is_dark:
        window.work_until = perf_counter() + 0.02
        player.view.on_draw()
    player.wait(7)
    middle = (500, 250, 780, 470)
    assert difference(window.photograph().crop(middle), whole.crop(middle)) < 12


def test_a_frame_with_kept_ground_is_the_same_as_one_drawn_afresh(player):
    player.window.settings.hints = False
    start_journey(player)
    player.wait(7)
    first, *later = (player.window.photograph() for _ in range(4))
    assert [difference(first, frame) for frame in later] == [0, 0, 0]
