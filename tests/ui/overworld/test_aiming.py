"""The shove, a class's move, arts and spells can each be used by mouse, by keys and by pad."""

import pytest

from game.content.wording import name_of, say
from game.engine.overworld.abilities import aims_for
from game.engine.overworld.events import Acted
from tests.engine.overworld.fight_arena import RULES, duel
from tests.shipped import CONTENT
from tests.ui.overworld.helpers import all_text, on_screen, start_fight

TWO_WOLVES = "....... ....... ..h@h.. ....... ......."
WEST, EAST = (2, 2), (4, 2)
PIECES = CONTENT.campaign.overworld.pieces


def acted(player):
    events = player.window.games.run.latest_events
    return [(one.piece, (one.x, one.y)) for one in events if isinstance(one, Acted)]


def test_a3_choosing_the_shove_shows_its_aims_and_a_click_uses_it(player):
    start_fight(player, TWO_WOLVES)
    player.click("Shove")
    player.texts()
    assert set(player.view.scene.aims) == {WEST, EAST}
    player.click(on_screen(player, (3, 0)))
    assert say("refusal.bad_aim") in player.reads()
    player.click(on_screen(player, EAST))
    assert acted(player) == [("shove", EAST)]
    assert player.view.control.readied is None


@pytest.mark.parametrize("by", ["escape", "right click", "slot"])
def test_an_ability_is_put_away_without_a_turn_and_a_click_attacks_again(player, by):
    game = start_fight(player, TWO_WOLVES)
    player.click("Shove")
    if by == "escape":
        player.press("ESCAPE")
    elif by == "slot":
        player.click(player.view.spots.named("shove").box.centre)
    else:
        player.right_click(on_screen(player, EAST))
    assert (player.screen, game.state.turn) == ("Overworld", 0)
    player.click(on_screen(player, EAST))
    assert player.window.games.run.latest_events[0].weapon == "uchigatana"


@pytest.mark.parametrize(("key", "cell"), [("LEFT", WEST), ("RIGHT", EAST)])
@pytest.mark.parametrize("confirm", ["V", "ENTER", "F"])
def test_a3_a_direction_aims_the_shove_and_takes_no_step(player, key, cell, confirm):
    game = start_fight(player, TWO_WOLVES)
    player.press("V", key)
    player.texts()
    assert (game.state.turn, bool(player.view.scene.preview)) == (0, True)
    player.press(confirm)
    assert acted(player) == [("shove", cell)]


def test_a3_a_pad_aims_and_uses_the_shove(player, pad):
    start_fight(player, TWO_WOLVES)
    pad.hold("LT")
    pad.tilt("right", 0, 1)
    pad.tilt("right", 0, 0)
    pad.hold("LT", False)
    first = player.view.looking
    pad.press("RB", "A")
    assert acted(player) == [("shove", next(cell for cell in (WEST, EAST) if cell != first))]


def test_the_menu_of_a_foe_lists_the_shove_and_a_spell(player):
    start_fight(player, TWO_WOLVES, "hoarfrost_line")
    player.right_click(on_screen(player, WEST))
    assert "Hoarfrost" in player.reads()
    assert "%" not in player.reads()
    player.click("Shove")
    assert acted(player) == [("shove", WEST)]


def test_a_move_that_aims_at_the_hero_is_used_at_once_or_says_why_not(player):
    game = start_fight(player, TWO_WOLVES)
    player.press("Y")
    assert (game.state.turn, "Deflect cannot be used" in player.reads()) == (0, True)
    player.press("4", "Y")
    assert acted(player) == [("deflect", game.hero.cell)]


def test_what_cannot_be_paid_for_is_dimmed_and_refused(player):
    game = start_fight(player, TWO_WOLVES, "hoarfrost_line", focus=0)
    dimmed = {slot.intent for slot in player.view.facts.slots if slot.disabled}
    assert dimmed == {"skill", "class_move", "spell_1"}
    player.press("U")
    assert (game.state.turn, player.view.control.readied) == (0, None)


@pytest.mark.slow
def test_a12_every_art_and_spell_can_reach_each_of_its_aims_by_keys(player):
    for piece in (one for one in PIECES.values() if one.slot in ("art", "spell")):
        game = start_fight(player, TWO_WOLVES, piece.id, announced=True, focus=10)
        aims, seen = aims_for(game.world, piece), set()
        assert name_of(piece.id) in [slot.label for slot in player.view.facts.slots]
        player.press("2" if piece.slot == "art" else "U")
        if aims and piece.aim.at != "self":
            for _ in aims:
                player.view.handle("next")
                seen.add(player.view.looking)
            assert seen == set(aims), piece.id
            player.press("ENTER")
        assert [name for name, _ in acted(player)] == ([piece.id] if aims else []), piece.id


def test_the_keyboard_reads_each_slot_and_uses_the_one_that_it_is_on(player):
    game = start_fight(player, TWO_WOLVES)
    player.press("0", "TAB", "TAB", "TAB", "RIGHT")
    assert say("piece.shove")[:16] in all_text(player)
    player.press("LEFT", "ENTER")
    assert (game.state.turn, player.view.reading) == (1, None)


def test_a_new_default_key_gives_way_to_one_that_the_player_has_bound():
    from game.ui.input.key_names import Layout
    from game.ui.input.keymap import Keymap

    keymap = Keymap(Layout({}), {"flask": ["V"], "throwing_dart": ["U"]})
    assert [keymap.keys[one] for one in ("shove", "spell_1", "class_move")] == [[], [], ["Y"]]
    assert not any(keymap.clashes[one] for one in ("flask", "throwing_dart"))


def test_a_move_that_a_status_bars_names_the_status():
    from game.ui.overworld.aiming import why_no_aim

    game = duel("@Q. ...")
    game.hero.statuses = {"winded": 1}
    assert why_no_aim(game.world, RULES.pieces["deflect"])[1]["status"] == "Winded"
    assert why_no_aim(game.world, RULES.pieces["shove"])[0] == "unmoved"


@pytest.mark.parametrize(("key", "way"), [("A", (-2, 0)), ("S", (0, 2)), ("D", (2, 0))])
def test_a_direction_aims_a_leap_that_way_from_the_hero(player, key, way):
    picture = "h...... ....... ....... ...@... ....... ....... ......."
    game = start_fight(player, picture, hero_class="bandit")
    player.press("Y", key)
    assert player.view.looking == (game.hero.cell[0] + way[0], game.hero.cell[1] + way[1])
