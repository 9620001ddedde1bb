"""However turns come, the board ends up matching the world."""

from random import Random

import pytest

from tests.shipped import CONTENT
from tests.ui.overworld.helpers import start_classic, start_hunt, start_journey


def test_input_never_waits_for_an_animation(player):
    game = start_classic(player, "@C")
    player.press("1", "1")
    assert game.state.turn == 2


def test_the_board_catches_up_with_the_world_however_fast_turns_come(player):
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
    shown = {(one.id, one.kind, one.cell, one.hp) for one in scene.board.figures.values()}
    assert len(seen) > 3
    assert {(one.id, one.kind, one.cell, one.hp) for one in seen} <= shown
    assert {one[0] for one in shown} <= {0, *world.creatures}


@pytest.mark.slow
def test_the_board_matches_the_world_after_any_brawl(player):
    chance, rules = Random(4), CONTENT.campaign.overworld
    kinds = [kind.id for kind in rules.creatures.values() if kind.pattern and not kind.boss]
    spots = [(3, 0), (-3, 0), (0, 3), (0, -3), (2, 2), (-2, -2), (2, -2)]

    def with_every_weapon(journey):
        journey.hero.weapons += [name for name, arm in rules.weapons.items() if arm.glyph]
        journey.progress.traits["health"] = 900
        journey.update_stats()
        start_hunt(journey)

    for first in range(0, len(kinds), len(spots)):
        journey = start_journey(
            player, *zip(kinds[first:], spots, strict=False), prepare=with_every_weapon
        )
        board, run = player.view.scene.board, player.window.games.run
        for _ in range(18):
            commands = journey.overworld.commands()
            blows = [command for command in commands if hasattr(command, "target")]
            run.send(chance.choice(blows if blows and chance.random() < 0.7 else commands[:1]))
            player.wait(chance.choice((0.1, 0.3)), 0.1)
            player.view.on_draw()
        player.wait(1)
        assert (board.hero.cell, board.hero.hp) == (journey.hero.cell, journey.hero.hp)
        announced = {cell for telegraph in board.telegraphs.values() for cell in telegraph.cells}
        assert announced == journey.world.announced()
