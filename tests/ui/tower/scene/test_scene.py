"""The first-person view draws floors, traps, the stair and the hands."""

from unittest.mock import MagicMock

import pytest
from PIL import ImageChops, ImageStat

from game.engine.tower.floor import Floor
from game.engine.tower.geometry import CELL, middle_of
from game.engine.tower.state import Stone
from game.ui.graphics.sprites import has_sprite, rgb
from game.ui.tower.codex import weapon_note
from tests.shipped import CONTENT
from tests.ui.tower.helpers import (
    EMPTY_HALL,
    begin_climb,
    meet_the_warden,
    presenter_of,
    scene_image,
)


def test_every_designed_floor_has_a_floor_look_its_own_and_can_be_drawn(player):
    from game.ui.tower.scene.looks import floor_look

    tones = set()
    for floor in CONTENT.floors:
        look = floor_look(CONTENT, floor.name, 1)
        assert look.id == floor.name
        assert all(map(has_sprite, [look.wall, *look.features]))
        assert rgb(look.air) != rgb(look.flame or "void")
        levels = ImageStat.Stat(scene_image(player, presenter_of(player, floor)[1]))
        assert max(levels.stddev) > 12, "it must not be a flat colour"
        tones.add(tuple(round(level / 3) for level in levels.mean))
    assert len(tones) == len(CONTENT.floors)


@pytest.mark.slow
def test_a_huge_floor_draws_no_more_than_a_small_one(player, monkeypatch):
    from game.ui.tower.scene.renderer import Renderer

    drawn = []
    monkeypatch.setattr(Renderer, "draw", lambda *given: drawn.append(len(given[2].walls.data)))
    for side in (20, 256):
        rows, pace = ("0" * side,) * side, CONTENT.tower.tuning.pace
        session, presenter = presenter_of(player, Floor("", rows, rows, (0, 0), (19, 0), pace))
        session.game.world.hero.at = middle_of((10, 10))
        presenter.settle()
        scene_image(player, presenter)
    assert drawn[0] == drawn[1] > 0


def test_the_far_face_of_a_wall_never_shows_through_the_near_one(player):
    walls, grounds = ("20", "20", "20", "00"), ("00",) * 4
    floor = Floor("", walls, grounds, (0, 3), (0, 0), CONTENT.tower.tuning.pace)
    session, presenter = presenter_of(player, floor)
    session.game.world.hero.at = CELL // 2, 3 * CELL + 1  # Both corridors are drawn from here.
    presenter.settle()
    scene = presenter.scene
    both = scene.in_view.nearest_first
    near = [cell for cell in both if cell[0] == 0]
    for moment in range(8):
        scene.aim, scene.seconds, scene.effects.shake = (3 * moment, 3), moment, 1
        pictures = []
        for scene.in_view.nearest_first in (both, near):
            pictures.append(scene_image(player, presenter))
        assert ImageChops.difference(*pictures).getbbox() is None


@pytest.mark.parametrize(
    ("setting", "value", "bobs"),
    [("head_bob", True, True), ("head_bob", False, False), ("reduced_motion", True, False)],
)
def test_head_bob_can_be_turned_off(player, climber, monkeypatch, setting, value, bobs):
    monkeypatch.setattr(player.window.settings, setting, value)
    climber.start(EMPTY_HALL)
    player.hold("W")
    heights = set()
    for _ in range(3):
        player.wait(0.15)
        heights.add(climber.camera.at[2])
    assert (len(heights) > 1) == bobs


def test_x1_spikes_stand_tall_whenever_they_hurt(player):
    from game.ui.tower.scene.traps import spikes_shown

    spikes = CONTENT.tower.tuning.traps.spikes
    heights = [spikes_shown(beat, spikes.up, spikes.period) for beat in range(spikes.period)]
    assert set(heights[: spikes.up]) == {1}
    assert heights.count(0) > spikes.up
    assert 0 < heights[-20] < 0.5, "their tips give warning"


def test_a_stone_overhead_darkens_the_foot_of_the_view(player):
    import arcade
    from PIL import ImageStat

    def brightness():
        player.view.on_draw()
        width, height = player.window.get_size()
        foot = arcade.get_image(width * 2 // 5, height // 8, width // 5, height // 16)
        return ImageStat.Stat(foot.convert("L")).mean[0]

    world = meet_the_warden(player)
    clear = brightness()
    world.attempt.stones.append(Stone(world.hero.at, 5))
    assert brightness() < clear * 0.7


@pytest.mark.parametrize("floor", range(1, 11))
def test_an_arch_faces_every_way_to_a_stair(player, floor):
    world = begin_climb(player, floor=floor).part.world
    x, y = world.floor.exit
    ahead = {(x - column, y - row) for column, row in world.layout.neighbours[x, y]}
    assert ahead == set(player.view.play.presenter.scene.plan.stair_sides)


def test_dart_holes_that_a_stair_covers_are_drawn_on_its_sill(player):
    from game.ui.tower.scene.props import draw_stair

    covered = 0
    for floor in CONTENT.floors:
        plan = presenter_of(player, floor)[1].scene.plan
        frame = MagicMock(plan=plan)
        draw_stair(frame)
        hung = [
            call.args[2] for call in frame.solid.hang.mock_calls if call.args[0] == "wall_darts"
        ]
        assert hung == [side for side in plan.stair_sides if (plan.exit, side) in plan.dart_walls]
        covered += len(hung)
    assert covered


@pytest.mark.parametrize("weapon", ["bell_maul", "hunting_bow"])
@pytest.mark.slow
def test_the_wielded_weapon_is_drawn_through_a_whole_swing(player, weapon, monkeypatch):
    from game.ui.tower.scene import hands

    begin_climb(player, hero_class="wretch", weapon=weapon)
    drawn, hold = set(), hands._hold
    monkeypatch.setattr(hands, "_hold", lambda *given: (drawn.add(given[1]), hold(*given)))
    player.press("J")
    for _ in range(24):
        player.wait(0.05)
        player.view.on_draw()
    assert len(drawn) == 3
    assert all(art.startswith(f"hand_wretch_{weapon}") for art in drawn)


def test_every_weapon_has_its_poses_for_every_class_and_a_note_in_the_armoury():
    campaign = CONTENT.campaign
    for weapon in campaign.tower_weapons.values():
        assert weapon_note(weapon, weapon.damage)[1].count(". ") == (1 if weapon.effects else 0)
        for art in (f"hand_{hero}_{weapon.id}" for hero in campaign.overworld.classes):
            assert has_sprite(art)
            assert has_sprite(f"{art}_windup")
            assert has_sprite(f"{art}_strike") != has_sprite(f"{art}_thrust")
