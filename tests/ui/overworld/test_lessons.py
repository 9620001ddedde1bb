"""Each lesson comes when it is of use, and only then (rule J8)."""

from itertools import product

import pytest

from game.engine.campaign import camps
from game.engine.campaign.events import CampCleared
from game.engine.campaign.sites import Camp
from game.engine.grid import OFFSETS, shifted
from tests.shipped import CONTENT
from tests.ui.overworld.helpers import (
    YARD,
    click_cell,
    start_hunt,
    start_journey,
    the,
    under_a_spin,
)


def lessons_due(player):
    from game.ui.overworld import lessons

    return lessons.lessons_due(CONTENT, player.view.control.known, player.view.campaign)


@pytest.mark.parametrize(("level", "due"), [(1, True), (6, False)])
def test_j8_the_basics_lapse_for_a_seasoned_hero(player, level, due):

    journey = start_journey(player, ("coffer", (2, 0)))
    journey.progress.level = level
    assert ("chest" in lessons_due(player)) == due
    player.view.control.known.secret = {(YARD[0] + 2, YARD[1])}
    assert "chest" not in lessons_due(player)


def test_j8_a_free_step_is_explained_when_a_fight_makes_it_matter(player):
    from game.engine.overworld.state import FULL_STRIDE

    journey = start_journey(player, ("lone_wolf", (3, 0)), prepare=start_hunt)
    assert "free_step" not in lessons_due(player)
    journey.hero.stride = FULL_STRIDE
    assert "free_step" in lessons_due(player)


@pytest.mark.parametrize(
    ("kind", "due"),
    [
        ("giant_dog", True),
        ("lone_wolf", False),
        ("deserter_shieldman", False),
        ("pile_of_bones", False),
    ],
)
def test_j8_the_skill_is_not_urged_against_a_raised_shield_or_where_a_blow_kills(player, kind, due):
    start_journey(player, (kind, (1, 0)), prepare=start_hunt)
    assert ("skill" in lessons_due(player)) == due


def test_j8_a_lesson_lapses_once_the_thing_is_done(player):
    player.window.settings.hints = False
    journey = start_journey(player)
    click_cell(player, journey.sites["wayside_chest"][1].cell)
    assert "lesson.journey.chest" in player.window.journal.known


def test_j8_no_lesson_is_given_with_hints_off(player):
    under_a_spin(player)
    assert "cells are struck" in player.reads()
    player.window.settings.hints = False
    player.wait(0.1)
    assert "cells are struck" not in player.reads()


def test_j8_the_shove_is_taught_after_the_stripes_and_never_again_once_used(player):
    journey, _ = under_a_spin(player)
    assert player.view.lessons.lesson != "shove"
    player.press("4")
    player.wait(3)
    assert player.view.lessons.lesson == "announced"
    player.press("4")
    while not the(journey, "heavy_skeletal_swordsman").windup:
        player.press("4")
    player.wait(0.2)
    assert player.view.lessons.lesson == "shove"
    player.press("V", "V")
    assert "lesson.journey.shove" in player.window.journal.known


def test_j8_every_lesson_has_words_and_waits_only_for_one_that_exists():
    from game.content.wording import has
    from game.ui.overworld.lessons import Lesson

    lessons = CONTENT.table("journey/lessons", Lesson)
    assert all(has(f"lesson.journey.{name}") for name in lessons)
    assert {one.after for one in lessons.values()} <= {"", *lessons}


def test_j8_only_a_camp_with_a_ward_makes_the_wards_lesson_lapse(player):
    from game.ui.overworld.lessons import lessons_learnt

    journey = start_journey(player)
    sites = [one for one in journey.region.sites.values() if isinstance(one, Camp)]
    learnt = ["ward" in lessons_learnt(CONTENT, journey, [CampCleared(c.id, True)]) for c in sites]
    assert learnt == [camps.has_ward(journey, camp) for camp in sites]
    assert set(learnt) == {True, False}


def test_j8_a_foe_at_an_edge_teaches_the_shove_and_leaves_the_stripes_to_be_taught(player):
    def at_an_edge(journey):
        world = journey.world
        cells = product(range(world.map.width), range(world.map.height))
        hero, foe = next(
            (cell, shifted(cell, way))
            for cell, way in product(cells, OFFSETS)
            if world.hero_may_enter(cell) and world.hero_may_enter(shifted(cell, way))
            if world.is_drop(shifted(shifted(cell, way), way))
        )
        world.hero.cell = hero
        world.add_at_home("deserter_shieldman", foe)
        start_hunt(journey)

    start_journey(player, prepare=at_an_edge)
    player.wait(0.2)
    assert player.view.lessons.lesson == "drop"
    player.press("V", "V")
    assert "lesson.journey.drop" in player.window.journal.known
    assert "lesson.journey.shove" not in player.window.journal.known
