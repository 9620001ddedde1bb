"""A diagram shows what the rules did in an example."""

from tests.shipped import CONTENT


def diagram_of(name):
    from game.ui.widgets.diagrams import example_diagram

    return example_diagram(CONTENT, name)


def test_a_dodge_shows_the_stripes_the_step_and_the_fire_that_is_left():
    before, after = diagram_of("cinder_heel")
    ((left, reached),) = before.arrows
    assert left in before.areas[0].cells
    assert after.figures[0].cell == reached
    assert (left, "blaze_0") in set(after.decals) - set(before.decals)


def test_a_foe_that_dies_leaves_a_skull():
    before, after = diagram_of("widows_step")
    (target,) = (one.cell for one in before.figures if one.is_target)
    assert [one.cell for one in after.figures if one.sprite == "board_skull"] == [target]


def test_every_example_fits_its_card(player):
    from game.ui.widgets.diagram_art import CELL, GAP
    from game.ui.widgets.pieces import DIAGRAM

    for name in CONTENT.examples:
        columns, rows = zip(*diagram_of(name).cells(), strict=True)
        wide, high = (CELL * (max(along) - min(along) + 1) for along in (columns, rows))
        fits_stacked = wide <= DIAGRAM.w - 80 and 2 * high + GAP <= DIAGRAM.h
        assert fits_stacked or (2 * wide + GAP <= DIAGRAM.w and high <= DIAGRAM.h - 16), name


def test_a_piece_with_no_example_has_no_diagram():
    assert diagram_of("odd_sock") is None
