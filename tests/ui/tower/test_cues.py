"""What the Journey's tower shows of a fight, a level and the way on."""

from itertools import pairwise

import pytest

from game.content.wording import has
from game.engine.tower.geometry import middle_of
from game.engine.tower.state import Stone
from tests.shipped import CONTENT
from tests.ui.tower.test_campaign_visit import begin, meet_the_warden, reach_the_top


def wind_up(player, world, move, gap=8000):
    warden = world.boss
    warden.at, warden.aim = (world.hero.at[0], world.hero.at[1] - gap), (0, 10000)
    warden.move = move
    warden.begin("windup", world.rules.moves[move].windup)
    player.wait(0.05)


def pictures(player, monkeypatch, kind):
    """The keys of the pictures of one kind that a frame draws."""
    from game.ui.graphics.canvas import Canvas

    drawn = []
    with monkeypatch.context() as patched:
        patched.setattr(Canvas, "sprite", lambda _, art, *more, **named: drawn.append(art))
        player.view.on_draw()
    return [art[0][1:] for art in drawn if not isinstance(art, str) and art[0][0] == kind]


def test_a_ring_closes_through_a_wind_up_and_is_lit_while_a_block_parries(player, monkeypatch):
    world = meet_the_warden(player)
    wind_up(player, world, "cleave")
    ((wide, early),) = pictures(player, monkeypatch, "parry ring")
    player.wait(0.5)
    ((narrow, lit),) = pictures(player, monkeypatch, "parry ring")
    assert (narrow < wide, early, lit) == (True, False, True)
    player.press("K")
    player.wait(0.4)
    assert "Parried!" in player.reads()
    wind_up(player, world, "quake")
    assert pictures(player, monkeypatch, "parry ring") == []


@pytest.mark.parametrize(("after", "told"), [(0.1, True), (0.7, False)])
def test_a_block_just_after_a_blow_is_called_too_late(player, after, told):
    world = meet_the_warden(player)
    wind_up(player, world, "cleave")
    player.wait(0.75 + after)
    player.press("K")
    player.wait(0.05)
    assert ("Too late." in player.reads()) == told


def test_the_wardens_rage_is_proclaimed_and_stays_in_his_name(player):
    warden = meet_the_warden(player).boss
    warden.hp //= 2
    warden.begin("ready")
    player.wait(0.8)
    assert player.view.play.presenter.scene.impacts.shake > 0.5
    player.wait(1.2)
    assert "the roof answers" in player.reads()
    player.wait(3)
    assert "the roof answers" not in player.reads()
    assert "The Hollow Warden, enraged" in player.reads()


def test_a_death_names_the_move_and_its_answer_and_the_retry_has_no_banner(player):
    world = meet_the_warden(player)
    world.hero.hp = 1
    wind_up(player, world, "quake")
    player.wait(3)
    assert "Hollow Warden's quake" in player.reads()
    assert "Back away" in player.reads()
    player.click("Face the Warden again")
    player.hold("W")
    while not player.session.part.world.boss:
        player.wait(0.1)
    player.wait(0.2)
    assert "Who Put Out the Light" not in player.reads()


def test_every_move_that_strikes_has_a_name_and_an_answer():
    for move in CONTENT.campaign.tower.moves.values():
        assert has(f"tower.move.{move.id}.advice") == (not move.stones_every)


def test_after_the_warden_the_level_the_stair_and_the_map_are_all_told(player, monkeypatch):
    world = meet_the_warden(player)
    warden, journey = world.boss, player.session.game
    journey.progress.exp = world.hero.exp = journey.exp_for(28) - 1
    warden.hp, warden.at = 1, (world.hero.at[0], world.hero.at[1] - 6000)
    warden.begin("recover", 500)
    assert "Level gained" not in player.reads()
    player.press("J")
    player.wait(10)
    assert "Level gained: choose a trait" in player.reads()
    assert pictures(player, monkeypatch, "tower sign") == [("stair",)]
    player.press("M")
    assert "has fallen" in player.reads()
    assert "Hold the roof" not in player.reads()


def test_the_stair_is_pinned_to_the_minimap_only_once_seen_and_off_it(player, monkeypatch):
    game = begin(player, floor=4).part
    assert pictures(player, monkeypatch, "tower sign") == []
    game.state.seen[:] = b"\1" * len(game.state.seen)
    assert pictures(player, monkeypatch, "tower sign") == [("stair",)]
    game.world.hero.at = middle_of((10, 1))
    assert pictures(player, monkeypatch, "tower sign") == []


@pytest.mark.parametrize("floor", range(1, 11))
def test_an_arch_faces_every_way_to_a_stair(player, floor):
    world = begin(player, floor=floor).part.world
    x, y = world.floor.exit
    ahead = {(x - column, y - row) for column, row in world.layout.neighbours[x, y]}
    assert ahead == set(player.view.play.presenter.scene.plan.stairs)


@pytest.mark.parametrize("assisted", [False, True])
def test_the_runs_figures_name_the_hero_and_own_up_to_a_rewind(player, assisted):
    reach_the_top(player)
    player.view.run.recorder.assisted = assisted
    player.session.game.mark("toll_knight")
    player.press("ESCAPE")
    lines = player.reads().splitlines()
    figures = dict(pairwise(lines))
    assert figures["Hero"] == "Tarnished Samurai, level 27"
    assert "Uchigatana" in figures["Weapon"]
    assert (figures["Bosses felled"], figures["Runes in the purse"]) == ("2 of 5", "1,200")
    assert figures["Assisted"] == ("Yes, by rewind" if assisted else "No")


def test_the_ring_is_never_lit_for_a_blow_from_behind_and_says_why(player, monkeypatch):
    world = meet_the_warden(player)
    player.view.play.climb_input.yaw = 180
    wind_up(player, world, "cleave")
    player.wait(0.5)
    ((_, lit),) = pictures(player, monkeypatch, "parry ring")
    assert (lit, "Face him to parry" in player.reads()) == (False, True)
    player.view.play.climb_input.yaw = 70
    player.wait(0.05)
    assert "Face him" not in player.reads()
    player.press("K")
    player.wait(0.4)
    assert "Parried!" in player.reads()


def test_a_hint_and_the_ceilings_warning_name_the_item_and_its_key(player):
    world = begin(player, floor=7).part.world
    assert "falls all together. Use Stop (4), then" in player.reads()
    world.attempt.collapse = world.floor.pace.head_start + 1
    world.ceiling.refresh()
    assert "Run!" in player.reads()
    world.hero.items["stop"] = 1
    assert "Use Stop (4)!" in player.reads()


def test_the_rage_banner_is_gone_before_the_first_stone(player):
    world = meet_the_warden(player)
    world.boss.hp //= 2
    world.boss.begin("ready")
    for _ in range(200):
        player.wait(0.05)
        if world.attempt.stones:
            break
    assert "A stone is over you!" in player.reads()
    assert "the roof answers" not in player.reads()


def test_the_word_on_the_wardens_guard_outlasts_it_while_he_stands_idle(player):
    warden = meet_the_warden(player).boss
    warden.begin("block", 500)
    player.view.play.presenter.update(0)
    warden.begin("ready")
    player.view.play.presenter.update(1.5)
    assert "batter it down" in player.reads()
    player.view.play.presenter.update(1)
    assert "batter it down" not in player.reads()


@pytest.mark.parametrize("phase", ["windup", "recover", "stagger", "roar"])
def test_the_word_on_the_wardens_guard_goes_as_he_moves_or_reels(player, phase):
    warden = meet_the_warden(player).boss
    warden.begin("block", 500)
    player.view.play.presenter.update(0)
    assert "batter it down" in player.reads()
    warden.move = "cleave"
    warden.begin(phase, 500)
    player.view.play.presenter.update(0)
    assert "batter it down" not in player.reads()


def test_the_map_marks_weights_once_seen_and_a_hidden_panel_once_trodden(player):
    from game.ui.tower.minimap import _sign_of

    game = begin(player, floor=9).part
    scene, floor = player.view.play.presenter.scene, game.world.floor
    hidden = next(cell for cell in floor.cells() if floor.ground(cell) == "hidden_panel")
    places = [(8, 12), (10, 2), hidden]
    assert [_sign_of(scene, cell) for cell in places] == [None] * 3
    game.state.seen[:] = b"\1" * len(game.state.seen)
    assert [_sign_of(scene, cell) for cell in places] == ["roll", "swing", "plain"]
    game.world.hero.at = middle_of(hidden)
    player.press("W")
    player.wait(0.1)
    assert _sign_of(scene, hidden) == "panel"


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
