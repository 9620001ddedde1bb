"""What the tower's renderer draws."""

import pytest
from PIL import ImageChops, ImageStat

from game.engine.session import Opening, Session
from game.engine.tower.commands import Hold
from game.engine.tower.floor import Floor
from game.engine.tower.geometry import CELL, middle_of
from game.engine.tower.state import TowerSetup
from game.ui.graphics.sprites import has_sprite, rgb
from tests.shipped import CONTENT
from tests.ui.tower.helpers import Climber


def presenter_of(player, floor):
    from game.ui.tower.presenter import TowerPresenter

    session = Session(Opening("1", TowerSetup(CONTENT.tower, (floor,), "samurai")))
    return session, TowerPresenter(player.window.services, session)


def picture(player, presenter):
    from PIL import Image

    from game.ui.graphics.pixel_layer import NO_TINT

    player.window.forget_pictures()  # as a view would, if earlier tests have filled the atlas
    presenter.draw_scene(NO_TINT)
    target = player.window.layer.target
    return Image.frombytes("RGB", target.size, target.read(components=4), "raw", "RGBX", 0, -1)


def test_every_designed_floor_has_a_look_of_its_own_and_can_be_drawn(player):
    from game.ui.tower.scene.looks import look_of

    tones = set()
    for floor in CONTENT.floors:
        look = look_of(CONTENT, floor.name, 1)
        assert look.id == floor.name
        assert all(map(has_sprite, [look.wall, *look.features]))
        assert rgb(look.air) != rgb(look.flame or "void")
        levels = ImageStat.Stat(picture(player, presenter_of(player, floor)[1]))
        assert max(levels.stddev) > 12, "a picture, not a flat colour"
        tones.add(tuple(round(level / 3) for level in levels.mean))
    assert len(tones) == len(CONTENT.floors)


def test_the_boss_fight_can_be_drawn_from_any_moment(player):
    from game.ui.tower.presenter import TowerPresenter

    session, presenter = presenter_of(player, CONTENT.floors[-1])
    world = session.game.world
    boss = next(each for each in world.attempt.monsters if world.species(each).boss)
    world.hero.at, world.hero.hp = (boss.at[0], boss.at[1] + 15_000), 10_000
    drawn = set()
    for step in range(300):
        boss.hp = boss.traits.health // (1 if step < 100 else 3)
        presenter.settle()
        presenter.show(session.apply(Hold(9)))
        presenter.update(0.1)
        if (moment := (boss.phase, boss.move)) not in drawn:
            drawn.add(moment)
            picture(player, presenter)
            TowerPresenter(player.window.services, session).paint(player.window.interface)
    assert {("strike", "rockfall"), ("windup", "quake"), ("windup", "charge")} <= drawn


@pytest.mark.parametrize(("between", "shows"), [("0,", True), ("1,", False)])
def test_a_thin_wall_hides_the_monster_behind_it(player, tmp_path, between, shows):
    pictures = []
    for lair in "06":
        climber = Climber(player, tmp_path)
        climber.start(f"0,9|0,0;\n0,{lair}|0,0;\n{between}1|0,0")
        climber.play.climb_input.yaw = 0
        climber.play.aim()
        pictures.append(picture(player, climber.play.presenter))
    assert bool(ImageChops.difference(*pictures).getbbox()) == shows


def test_a_huge_floor_draws_no_more_than_a_small_one(player):
    drawn = []
    for side in (20, 256):
        rows, pace = ("0" * side,) * side, CONTENT.tower.tuning.pace
        session, presenter = presenter_of(player, Floor("", rows, rows, (0, 0), (19, 0), pace))
        session.game.world.hero.at = middle_of((10, 10))
        presenter.settle()
        picture(player, presenter)
        drawn.append(len(presenter.scene.around.stone_before(presenter.scene.eye).whole))
    assert drawn[0] == drawn[1] > 0


def test_x1_spikes_stand_tall_whenever_they_hurt(player):
    from game.ui.tower.scene.hazards import spikes_shown

    spikes = CONTENT.tower.tuning.traps.spikes
    heights = [spikes_shown(beat, spikes.up, spikes.period) for beat in range(spikes.period)]
    assert set(heights[: spikes.up]) == {1}
    assert heights.count(0) > spikes.up
    assert 0 < heights[-20] < 0.5, "their tips give warning"


def test_the_far_face_of_a_wall_never_shows_through_the_near_one(player):
    walls, grounds = ("20", "20", "20", "00"), ("00",) * 4
    floor = Floor("", walls, grounds, (0, 3), (0, 0), CONTENT.tower.tuning.pace)
    session, presenter = presenter_of(player, floor)
    session.game.world.hero.at = CELL // 2, 3 * CELL + 1  # from where both corridors are drawn
    presenter.settle()
    scene = presenter.scene
    both = scene.around._centres
    near = [one for one in both if one[0][0] == 0]
    for moment in range(8):
        scene.gaze, scene.seconds, scene.impacts.shake = (3 * moment, 3), moment, 1
        pictures = []
        for scene.around._centres in (both, near):
            pictures.append(picture(player, presenter))
        assert ImageChops.difference(*pictures).getbbox() is None
