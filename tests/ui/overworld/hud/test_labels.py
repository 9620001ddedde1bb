"""Labels on the land tell the truth, and hide nothing that the player needs."""

from itertools import combinations, product

import pytest

from game.content.wording import say
from game.engine.grid import around
from game.engine.overworld.commands import Wait
from game.ui.graphics.geometry import Box
from tests.campaign_arena import POISON_TO_HERO
from tests.ui.overworld.helpers import (
    BORDER,
    announced_damage,
    click_cell,
    facing,
    inner_box,
    on_screen,
    tip_over,
    under_a_spin,
)


@pytest.mark.parametrize(("intent", "cost"), [("wait", "−111"), ("skill", "up to −111")])
def test_j3_the_hero_bears_one_figure_which_is_that_of_the_action_pointed_at(player, intent, cost):
    journey, _ = under_a_spin(player)
    player.wait(1)
    tip_over(player, intent)
    near = player.view.scene.camera.box_of(journey.hero.cell).inset(-16)
    assert [words for words, at in player.texts() if "−" in words and near.holds(at)] == [cost]


def test_words_and_badges_never_overlap(player):
    journey, swordsman = under_a_spin(player)
    board, labels = player.view.scene.board, player.view.presenter.labels
    for words in ("−165", "exposed", "+76 runes"):
        board.say(words, "gold", swordsman.cell)
        board.say(words, "gold", journey.hero.cell, minor=True)
        player.wait(0.2)
        player.reads()
        assert len(labels.taken) >= 3
        assert not any(one.overlap(other) for one, other in combinations(labels.taken, 2))


def test_j3_the_cost_on_the_heros_own_cell_counts_the_turns_poison(player):
    journey, swordsman = under_a_spin(player)
    journey.hero.statuses["poisoned"] = 3
    poison = POISON_TO_HERO * journey.hero.damage_taken // 100
    player.wait(1)
    assert f"−{announced_damage(journey, swordsman) + poison}" in player.reads().splitlines()


def test_j3_the_heros_own_cell_says_what_it_will_cost_only_while_it_is_announced(player):
    journey, swordsman = under_a_spin(player)
    cost = f"−{announced_damage(journey, swordsman)}"
    player.wait(1)
    assert cost in player.reads()
    announced = journey.world.announced()
    click_cell(
        player,
        next(
            c for c in around(journey.hero.cell) if c not in announced and journey.world.is_empty(c)
        ),
    )
    player.wait(1.5)
    assert cost not in player.reads()


@pytest.mark.parametrize("kind", ["kiln_colossus", "heavy_skeletal_swordsman"])
@pytest.mark.parametrize("offset", [(0, 1), (1, 1), (-1, 0), (0, -1), (0, 2), (2, 0)])
def test_no_label_lies_on_an_empty_cell_next_to_the_hero(player, kind, offset):
    journey, foe = facing(player, kind, offset)
    journey.hero.hp = journey.hero.max_hp = 9999
    journey.hero.statuses["poisoned"] = 9
    foe.statuses |= {"poisoned": 9, "exposed": 9}
    board, labels = player.view.scene.board, player.view.presenter.labels
    for _ in range(3):
        player.view.control.order(Wait())
        player.wait(0.6)
        for cell, words in product((foe.cell, journey.hero.cell), ("−165", "exposed")):
            board.say(words, "gold", cell)
        for _ in range(2):
            player.texts()
            steps = filter(journey.world.is_empty, around(journey.hero.cell))
            pairs = product(labels.taken, [inner_box(player, cell) for cell in steps])
            assert len(labels.taken) >= 6
            assert not any(label.overlap(step) for label, step in pairs)
            player.wait(0.2)


def test_a_long_forecast_keeps_to_the_width_of_its_cell(player):
    from game.ui.overworld.hud.damage_tags import COUNT, paint_cell_tag

    words, cell = say("wilds.tip.and_trapped", now="up to −111", then=300), Box(64, 64, 64, 64)
    tag = paint_cell_tag(player.window.interface, cell, words, COUNT)
    assert tag.overlap(cell.inset(-BORDER)) == tag.w * tag.h


def test_j3_the_damage_shown_for_a_step_is_the_damage_taken(player):
    journey, _ = under_a_spin(player)
    (x, y), hp = journey.hero.cell, journey.hero.hp
    player.point(on_screen(player, (x - 1, y)))
    assert "no harm" in player.reads()
    player.point(on_screen(player, (x, y + 1)))
    shown = player.reads()
    click_cell(player, (x, y + 1))
    assert journey.hero.hp < hp
    assert f"−{hp - journey.hero.hp}" in shown.splitlines()
