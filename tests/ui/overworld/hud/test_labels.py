"""Labels on the land tell the truth, and keep off the figures."""

from itertools import combinations, product

from game.engine.overworld.commands import Act
from game.engine.overworld.preview import preview
from game.ui.graphics.hotspots import Hotspots
from tests.ui.overworld.helpers import on_screen, start_classic
from tests.ui.overworld.scene.staging import announce, stage


def labels_of(player, command=None):
    """Paint only the labels, and return their words."""
    scene, words = player.view.scene, []
    scene.preview = command and preview(scene.world, command)
    scene.taken()
    canvas = player.window.begin_interface(Hotspots())
    canvas.text = lambda _at, text, *_, **__: words.append(text)
    try:
        player.view.presenter.labels.paint(canvas)
    finally:
        del canvas.text
    return sorted(words)


def two_areas(game):
    announce(game, "d", *product((1, 2, 3), (1, 2)))
    announce(game, "b", *product((2, 3, 4), (2, 3)), turns=3)


def test_an_area_has_one_pip_and_the_hero_on_it_has_no_number(player):
    stage(player, "...... ..@.d. ...... .....b ......", prepare=two_areas)
    assert labels_of(player) == ["1", "3"]


def test_a_pip_keeps_off_every_figure(player):
    from game.ui.overworld.hud.pips import paint_pips

    stage(player, "..q... .h@.d. .G.... .....b ......", prepare=two_areas)
    scene = player.view.scene
    pips = paint_pips(player.window.interface, scene, scene.figure_boxes())
    assert len(pips) == 2
    assert not any(pip.overlap(body) for pip, body in product(pips, scene.figure_boxes()))


def test_a_preview_writes_what_each_foe_would_lose(player):
    game = stage(player, "..... @Gd.. .....")
    loss = f"−{game.world.rules.tuning.collision_damage}"
    assert labels_of(player, Act("shove", 1, 1)) == [loss, loss]


def test_in_classic_the_foe_that_is_pointed_at_shows_the_damage_of_a_hit(player):
    game = start_classic(player, "@C")
    player.point(on_screen(player, (1, 0)))
    damage = game.world.rules.weapons[game.hero.weapons[0]].damage
    assert f"−{damage}" in player.reads().splitlines()


def test_a_bar_does_not_cover_the_figure_below_it(player):
    stage(player, "... .b. .@. ...", champions={"b": "mirrored"})
    labels_of(player)
    [bar], hero = player.view.presenter.labels.taken, player.view.scene.figure_boxes()[-1]
    assert not bar.overlap(hero)


def test_a_boss_has_no_bar_on_the_floor_and_its_loss_keeps_off_the_hero(player):
    game = stage(player, "..... .C... ..... .@... .....")
    scene = player.view.scene
    scene.board.boss = game.the("C").id
    [loss] = labels_of(player, game.command("attack C uchigatana"))
    [label] = player.view.presenter.labels.taken
    assert loss.startswith("−")
    assert not label.overlap(scene.camera.box_of(game.hero.cell))


def test_words_and_bars_never_overlap(player):
    game = stage(player, ".... .@q. ....")
    board, labels = player.view.scene.board, player.view.presenter.labels
    for words in ("−165", "exposed", "+76 runes"):
        board.say(words, "gold", game.the("q").cell)
        board.say(words, "gold", game.hero.cell, minor=True, icon="piece_shove")
        player.wait(0.2)
        player.reads()
        assert len(labels.taken) >= 3
        assert not any(one.overlap(other) for one, other in combinations(labels.taken, 2))
