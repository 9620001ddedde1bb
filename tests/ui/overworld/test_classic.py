import pytest

from game.engine.overworld.state import LostRunes
from tests.arena import always_area, always_miss
from tests.ui.overworld.helpers import click_cell, on_screen, stage

FIELD = "..... ..... ..@.. ..... ....."


def lines(player):
    return player.reads().splitlines()


@pytest.mark.parametrize(
    ("keys", "cell"),
    [
        *((name, (2, 1)) for name in ("W", "UP", "NUM_8", "NUM_UP")),
        *((name, (3, 3)) for name in ("C", "NUM_3", "PAGEDOWN")),
        *((name, (1, 1)) for name in ("Q", "NUM_7", "HOME")),
    ],
)
def test_each_set_of_keys_steps(player, keys, cell):
    game = stage(player, FIELD)
    player.press(keys)
    assert game.hero.cell == cell


def test_two_directions_at_once_are_one_diagonal_step(player):
    game = stage(player, FIELD)
    player.hold("S")
    player.hold("A")
    player.wait(0.1)
    player.release("S")
    player.release("A")
    assert (game.hero.cell, game.state.turn) == ((1, 3), 1)


def test_a_held_key_repeats_until_a_creature_is_near(player):
    game = stage(player, "@_______.h")
    player.hold("D")
    player.wait(3)
    player.release("D")
    assert 4 < game.hero.cell[0] < 8
    assert game.state.turn == game.hero.cell[0]


def test_input_never_waits_for_an_animation(player):
    game = stage(player, "@C")
    player.press("1", "1")
    assert game.state.turn == 2


def test_the_keyboard_alone_aims_lists_and_trades(player):
    game = stage(player, "K__@__! ___U___", runes=600)
    player.press("X", "D", "D", "D", "ENTER")
    player.wait(1.5)
    assert game.hero.weapons == ["uchigatana", "club"]
    player.press("TAB", "O")
    assert player.screen == "Options"
    player.press("ENTER")
    player.wait(1.5)
    player.press("TAB", "DOWN", "ENTER", "ESCAPE")
    assert (game.hero.weapons, game.hero.runes) == (["uchigatana"], 700)
    player.press("G")
    player.wait(1.5)
    assert "The Tarnished rests" in player.reads()


def test_pointing_at_a_creature_gives_its_health_the_odds_its_reply_and_its_reach(player):
    game = stage(player, "... @h. ...", hp=97)
    player.point(on_screen(player, (1, 1)))
    shown = lines(player)
    assert {"102/102", "80% · kills", "60% · kills", "100% · 10 hits", "97 at 95%"} <= set(shown)
    assert shown[shown.index("Chance to die this turn") + 1] == "19%"
    assert len(player.view.scene.marks.reach) == 8
    assert game.state.turn == 0


@pytest.mark.parametrize(
    ("slot", "chance"), [("Attack", "19%"), ("Unsheathe", "38%"), ("Flask", "0%"), ("Wait", "95%")]
)
def test_o1_pointing_at_an_action_gives_the_chance_to_die(player, slot, chance):
    stage(player, "@h", hp=97)
    player.point(slot)
    shown = lines(player)
    assert shown[shown.index("Chance to die this turn") + 1] == chance


def test_pointing_at_the_ground_shows_the_route(player):
    stage(player, "@#. .#. ...")
    player.point(on_screen(player, (2, 0)))
    assert "4 steps" in player.reads()
    assert player.view.scene.marks.route == [(0, 1), (1, 2), (2, 1), (2, 0)]


def test_a_right_click_lists_every_attack_and_carries_one_out(player):
    game = stage(player, "@C", weapons=["uchigatana", "scimitar"])
    player.right_click(on_screen(player, (1, 0)))
    assert {"Uchigatana", "Unsheathe", "Scimitar", "Spin", "Fist"} <= set(lines(player))
    player.click("Unsheathe")
    assert game.the("C").hp == 407 - 230


def test_c6_a_click_on_bones_uses_the_sure_fist_and_the_runes_are_shown(player):
    game = stage(player, "@q", dice=always_miss)
    game.fell("q")
    click_cell(player, (1, 0))
    assert game.picture() == "@?"
    assert "The Tarnished gains 35 runes." in lines(player)


def test_r5_standing_on_lost_runes_offers_them_with_their_value(player):
    game = stage(player, "@..")
    game.state.lost_runes = LostRunes((1, 0), 1240)
    player.press("D")
    player.click("Recover 1,240 runes")
    assert game.hero.runes == 1240


def test_m3_a_purchase_beyond_the_purse_can_be_chosen_and_takes_the_turn(player):
    game = stage(player, "@K")
    click_cell(player, (1, 0))
    player.click("Buy for 600")
    assert (game.state.turn, game.hero.weapons) == (1, ["uchigatana"])
    assert "Count again" in player.reads()


def test_a_blow_closes_the_trader(player):
    stage(player, "h@K")
    click_cell(player, (2, 0))
    player.click("Buy for 600")
    assert player.screen == "World"


def test_w1_the_pack_changes_the_weapon_for_free_and_drops_one_for_a_turn(player):
    game = stage(player, "@.", weapons=["uchigatana", "club"])
    player.click("Pack")
    player.click("Club")
    player.click("Hold")
    assert (player.view.play.held, game.state.turn) == ("club", 0)
    player.click("Drop")
    assert (player.view.play.held, game.world.weapons_at((0, 0))) == ("uchigatana", ["club"])


def test_the_log_tells_of_a_fight_near_the_hero_and_not_of_one_far_off(player):
    stage(player, "@_hq___CG", dice=always_area)
    player.press("SPACE", "L")
    assert "The Lone Wolf bites the Heavy Skeletal Swordsman." in lines(player)
    assert "Giant" not in player.reads()


def test_the_log_scrolls_back(player):
    stage(player, "@C", dice=always_miss)
    player.press(*["SPACE"] * 40, "L")
    assert "Turn 1" not in lines(player)
    player.wheel(30)
    assert "Turn 1" in lines(player)


def test_a_click_on_the_full_map_travels_there(player):
    game = stage(player, "@" + "." * 29)
    player.click("Map")
    chart = player.view.chart
    player.click((chart.right - 4, chart.centre[1]))
    player.wait(6)
    assert game.hero.cell == (29, 0)


def test_the_stage_catches_up_with_the_world_however_fast_turns_come(player):
    player.start()
    world, scene = player.session.game.world, player.view.scene
    player.press("C", *"DDDD")
    for pause in (0, 0.05, 0, 0.1) * 8:
        player.press("SPACE")
        player.wait(pause)
    player.wait(2)
    columns, rows = scene.camera.cells()
    seen = [
        one for one in world.creatures.values() if one.cell[0] in columns and one.cell[1] in rows
    ]
    shown = {(one.id, one.kind, one.cell, one.hp) for one in scene.animator.actor_sprites.values()}
    assert len(seen) > 3
    assert {(one.id, one.kind, one.cell, one.hp) for one in seen} <= shown
    assert {one[0] for one in shown} <= {0, *world.creatures}


@pytest.mark.parametrize("size", [(960, 540), (1280, 1024), (1900, 700)])
@pytest.mark.parametrize("zoom", [-1, 0, 1])
def test_a_click_lands_on_what_is_drawn_there_at_any_size_and_zoom(player, size, zoom):
    game = stage(player, "....... ....... ...@... ....... .......")
    player.resize(*size)
    player.wheel(zoom)
    player.wait(1.5)
    before = player.window.photograph()
    game.state.lost_runes = LostRunes((5, 1), 0)  # worth nothing, so no advice appears with it
    x, y = brightest_change(before, player.window.photograph())
    player.hesitate()
    player.send("on_mouse_press", x, player.window.height - 1 - y, 1, 0)
    player.wait(1)
    assert game.hero.cell == (5, 1)


def brightest_change(before, after):
    from PIL import ImageChops

    change = ImageChops.difference(before, after).convert("L")
    left, top, right, bottom = change.point(lambda level: level > 110).getbbox()
    return (left + right) // 2, (top + bottom) // 2


def test_in_and_out_of_full_screen_clicks_land_where_the_pointer_is(player):
    if player.window.headless:
        pytest.skip("there is no screen to fill")
    game = stage(player, FIELD)
    for full, cell in ((True, (3, 1)), (False, (1, 3))):
        player.press("F11")
        player.wait(1)
        assert player.window.fullscreen == full
        assert player.window.photograph().size == player.window.get_framebuffer_size()
        click_cell(player, cell)
        assert game.hero.cell == cell


@pytest.mark.parametrize("by_mouse", [False, True])
def test_a_deadly_step_must_be_asked_for_twice(player, by_mouse):
    game = stage(player, "@_R")
    for turn in (0, 1):
        click_cell(player, (1, 0)) if by_mouse else player.press("D")
        assert game.state.turn == turn
    assert game.state.death


def test_a_walk_that_was_stopped_can_be_resumed(player):
    game = stage(player, "#h#### @_____", dice=always_miss)
    click_cell(player, (5, 1))
    for _ in range(3):
        if "Walk on" in lines(player):
            player.press("F")
            player.wait(1)
    assert game.hero.cell == (5, 1)


def test_selling_the_only_weapon_in_hand_asks_first(player):
    game = stage(player, "@K")
    player.press("D", "TAB", "ENTER", "ENTER")
    assert game.hero.weapons == ["uchigatana"]
    player.press("ENTER")
    player.click("Sell it")
    assert game.hero.weapons == []


def test_a_walk_that_the_player_stops_can_be_resumed_too(player):
    game = stage(player, "@_______")
    player.click(on_screen(player, (7, 0)))
    player.right_click(on_screen(player, (7, 0)))
    player.wait(1)
    assert game.hero.cell == (1, 0)
    player.click("Walk on")
    player.wait(2)
    assert game.hero.cell == (7, 0)
