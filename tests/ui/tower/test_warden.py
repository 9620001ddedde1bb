"""What the window tells of the last fight, of its end, and of the cycle after it."""

from unittest.mock import MagicMock, patch

import pytest
from msgspec.structs import replace
from PIL import Image, ImageStat

from game.content.new_game import Choices, opening_for
from game.engine.campaign import catacomb_visit, site_actions
from game.engine.campaign.sites import Find
from game.engine.session import Session
from game.engine.tower.events import Hit, ItemUsed, PickedUp
from game.engine.tower.state import HERO_ID
from game.storage.recorder import Recorder
from game.ui.play.run import Run
from tests.shipped import CONTENT
from tests.ui.tower.test_campaign_visit import begin, meet_the_warden, reach_the_top
from tests.ui.tower.test_scene import presenter_of


def wind_up(player, move, gap=7500):
    world = meet_the_warden(player)
    warden = world.boss
    warden.at, warden.move = (world.hero.at[0], world.hero.at[1] - gap), move
    warden.enraged = move != "cleave"
    warden.begin("windup", world.rules.moves[move].windup)
    player.wait(0.05)
    return world


def sprites_drawn(player, monkeypatch):
    from game.ui.graphics.canvas import Canvas

    drawn = []
    with monkeypatch.context() as patched:
        patched.setattr(Canvas, "sprite", lambda _, art, *more, **named: drawn.append(art))
        player.reads()
    return [getattr(art, "key", art) for art in drawn]


@pytest.mark.parametrize("gap", [4800, 8800])
@pytest.mark.parametrize(
    ("move", "side"), [("cleave", -1), ("double_cleave", -1), ("back_cleave", 1)]
)
def test_a_cleave_has_a_caption_and_glints_on_the_axe_clear_of_the_panels(
    player, monkeypatch, move, side, gap
):
    from game.ui.tower.hud import VITALS
    from game.ui.tower.scene import monsters

    wind_up(player, move, gap).boss.elapsed += 18
    tips = []
    monkeypatch.setattr(monsters, "_draw_glint", lambda *given: tips.append(given[-1]))
    assert "cleave:" in player.reads().lower()
    x, y = player.view.play.presenter.scene.eye.project(tips[-1])
    assert (x - 0.5) * side > 0.1, "not on his crown"
    assert y * 720 > VITALS.bottom


def test_a_rockfall_is_captioned_to_its_last_stone_and_one_overhead_is_told_of(player):
    world = wind_up(player, "rockfall")
    world.hero.trap_immunity = 1000
    player.wait(1)
    assert "A stone is over you!" in player.reads()
    while world.boss.phase != "recover":
        player.wait(0.05)
    assert "Rockfall" in player.reads()
    world.hero.at = world.hero.at[0] + 5000, world.hero.at[1]
    assert "A stone is over you!" not in player.reads()
    while world.attempt.stones:
        player.wait(0.05)
    assert "Rockfall" not in player.reads()


@pytest.mark.parametrize(("gap", "lands"), [(7500, True), (12000, False)])
def test_the_crosshair_and_a_word_tell_whether_he_is_in_reach(player, monkeypatch, gap, lands):
    wind_up(player, "quake", gap)
    assert ("open sight" in sprites_drawn(player, monkeypatch)) == lands
    player.press("J")
    player.wait(0.3)
    assert ("Out of reach." in player.reads()) != lands


def test_a_blocked_quake_says_why_it_hurt_and_puts_no_arrow_on_his_face(player, monkeypatch):
    wind_up(player, "quake")
    player.hold("K")
    player.wait(1.4)
    assert "Too heavy to block." in player.reads()
    assert not any("wound" in key for key in sprites_drawn(player, monkeypatch))
    player.view.play.climb_input.yaw = 180
    player.wait(0.05)
    arrows = [key for key in sprites_drawn(player, monkeypatch) if "wound" in key]
    assert len(arrows) == 2, "one for him, and one for his blow"


def test_an_arrow_points_to_him_whenever_he_is_out_of_view(player, monkeypatch):
    wind_up(player, "charge").boss.begin("recover", 500)
    player.view.play.climb_input.yaw = 180
    player.wait(0.05)
    assert any("wound" in key for key in sprites_drawn(player, monkeypatch))


@pytest.mark.parametrize(("gap", "words"), [(7500, "back away"), (20000, "you are clear")])
def test_a_quakes_caption_tells_whether_it_would_land(player, gap, words):
    world = wind_up(player, "quake", gap)
    assert f"Quake: {words}" in player.reads()
    player.wait(1.4)
    assert (world.hero.hp == world.hero.traits.health) == ("clear" in words)


@pytest.mark.parametrize(("gap", "words"), [(7500, "Strike now."), (12000, "Step in and strike.")])
def test_a_parry_asks_for_a_blow_only_if_it_would_reach(player, gap, words):
    warden = wind_up(player, "cleave", gap).boss
    assert "Cleave: block, or parry" in player.reads()
    player.view.play.presenter.show([Hit(warden.id, HERO_ID, warden.kind, 0, True, True)])
    assert words in player.reads()


def test_his_guard_has_a_caption_and_the_blow_that_breaks_it_is_not_called_blocked(player):
    warden = wind_up(player, "cleave").boss
    warden.begin("block")
    warden.will_guard, warden.rest = True, 500
    player.press("J")
    player.wait(0.4)
    assert "Guard: wait" in player.reads()
    assert "Blocked" in player.reads()
    player.wait(1)
    warden.meter = 25
    player.press("J")
    player.wait(0.3)
    assert "The Hollow Warden can block no more." in player.reads()
    assert "Blocked" not in player.reads()
    assert "Guard: wait" not in player.reads()


@pytest.mark.parametrize(("seconds", "words"), [(157, "2 min 37 s"), (9420, "2 h 37 min")])
def test_the_endings_play_time_has_units(player, seconds, words):
    reach_the_top(player)
    player.click("Light the beacon")
    player.wait(2.5)
    player.click("Go on")
    player.click("Go on")
    player.view.run.recorder.play_time = seconds
    assert words in player.reads()


def test_he_reels_and_kneels_for_seconds_before_he_lies_still(player, monkeypatch):
    from game.ui.tower.scene.mesh import Mesh

    wind_up(player, "quake").boss.hp = 1
    drawn = []
    monkeypatch.setattr(Mesh, "billboard", lambda _, art, *more, **named: drawn.append(art))
    player.press("J")
    for seconds in (1, 1.5, 1):
        player.wait(seconds)
        player.view.on_draw()
    assert [art[-7:] for art in drawn if "warden" in art] == ["death_0", "death_1", "death_2"]


def test_the_beacon_is_dark_until_the_player_lights_it(player):
    def brightness():
        player.view.on_draw()
        target = player.window.layer.target
        picture = Image.frombytes("RGBA", target.size, target.read(components=4))
        return ImageStat.Stat(picture.convert("L")).mean[0]

    reach_the_top(player)
    dark = brightness()
    player.wait(5)
    assert brightness() == dark
    assert "The Beacon Burns" not in player.reads()
    player.click("Light the beacon")
    player.wait(0.5)
    spark = brightness()
    player.wait(2)
    assert dark < spark < brightness()
    assert "The Beacon Burns" in player.reads()


def test_the_way_to_use_an_item_is_told_only_until_it_is_used(player):
    begin(player)
    player.view.play.presenter.show([PickedUp("haste")])
    assert "press 1" in player.reads()
    player.view.play.presenter.show([ItemUsed("haste")])
    assert "press 1" not in player.reads()


def test_dart_holes_that_a_stair_covers_are_drawn_on_its_sill(player):
    from game.ui.tower.scene import glowing_things

    covered = 0
    for floor in CONTENT.floors:
        plan = presenter_of(player, floor)[1].scene.plan
        holed = [side for side in plan.stairs if plan.has_dart_holes(plan.exit, side)]
        with patch.object(glowing_things, "hang") as hang:
            glowing_things.draw_stair(MagicMock(plan=plan))
        assert [call.args[3] for call in hang.mock_calls if call.args[1] == "wall_darts"] == holed
        covered += len(holed)
    assert covered


@pytest.mark.parametrize(("label", "pale"), [("", True), ("1 / 2", False)])
def test_a_bars_trail_is_dark_under_digits(label, pale):
    from unittest.mock import MagicMock

    from game.ui.graphics.geometry import Box
    from game.ui.graphics.sprites import rgb
    from game.ui.widgets.frames import bar

    canvas = MagicMock()
    bar.__wrapped__(canvas, Box(0, 0, 104, 12), 0.2, "health", label, 0.5)
    (trail,) = (call.args[1] for call in canvas.fill.call_args_list if call.args[0].w == 50)
    assert (sum(rgb(trail)) > 400) == pale


def in_cycle(cycle):
    opening = opening_for(Choices("journey", seed="1"), CONTENT)
    return Session(replace(opening, setup=replace(opening.setup, cycle=cycle)))


def find(session, wanted):
    game = session.game
    fixture = next(
        one
        for one in game.world.creatures.values()
        if isinstance(site := game.site_of(one), Find) and wanted(site)
    )
    return site_actions.use(game, fixture, session.dice)[0]


@pytest.mark.parametrize(("cycle", "words"), [(1, "Up, are you?"), (2, "I watched it burn")])
def test_the_lamplighter_remembers_a_win(player, cycle, words):
    from game.ui.campaign.dialogue import DialogueView

    run = Run(Recorder(in_cycle(cycle)))
    player.window.games.enter(run)
    found = find(run.session, lambda site: site.id == "lamplighter_limgrave")
    player.window.show_view(DialogueView(player.view, run, found))
    assert words in player.reads()


def test_a_coffers_runes_grow_with_the_cycle_as_a_foes_do():
    first, second = (find(in_cycle(cycle), lambda site: site.runes) for cycle in (1, 2))
    assert second.runes > 3 * first.runes


@pytest.mark.parametrize("emptied", [False, True])
def test_a_catacomb_speaks_of_chests_only_if_it_has_some(player, emptied):
    session = in_cycle(2)
    game = session.game
    game.progress.gear = [*game.campaign.catacomb.gear] * emptied
    catacomb_visit.begin(game, "mourners_rest", session.dice)
    player.window.games.enter(Run(Recorder(session)))
    player.wait(0.1)
    assert "Enemies left" in player.reads()
    assert ("Chest" in player.reads()) != emptied
