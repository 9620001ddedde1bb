"""However turns come, the board ends up matching the world."""

from random import Random

import pytest

from game.engine.overworld import events as ev
from game.engine.overworld.commands import Act
from game.engine.overworld.preview import preview
from tests.engine.overworld.fight_arena import RULES, duel
from tests.shipped import CONTENT
from tests.ui.overworld.helpers import start_classic, start_hunt, start_journey
from tests.ui.overworld.scene.staging import announce, stage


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


def test_a_chain_plays_one_link_after_another(shared_window):
    from game.ui.overworld.looks import Looks
    from game.ui.overworld.scene.attack_effects import timed

    game = duel(".@... .a... ...G. .....", "carrion_bell")
    announce(game, "a", (2, 1), (3, 1))
    events, times = preview(game.world, Act("shove", 1, 1)).events, {}
    for event, start, landing in timed(events, RULES, Looks(CONTENT, RULES)):
        times.setdefault(type(event), landing if type(event) in (ev.Shoved, ev.Attacked) else start)
    order = [
        times[kind] for kind in (ev.Acted, ev.Shoved, ev.AttackFell, ev.Attacked, ev.Triggered)
    ]
    assert order == sorted(set(order))


def test_every_piece_and_champion_has_a_look_of_its_own_and_others_have_a_fallback(shared_window):
    from game.ui.overworld.looks import AttackLook, Looks
    from game.ui.overworld.scene.flares import flare_frames

    looks, names = Looks(CONTENT, RULES), {*RULES.pieces, *RULES.champions}
    assert CONTENT.table("looks/pieces", AttackLook).keys() == names
    flares = {(look.flare, look.colour) for look in map(looks.piece, {*names, "made_up"})}
    assert len(flares) == len(names) + 1
    assert all(flare_frames(*flare)[0].make().getbbox() for flare in flares)


@pytest.mark.slow
def test_the_board_shows_and_previews_any_build_and_ends_up_matching_the_world(player):
    from game.ui.graphics.pixel_layer import NO_TINT

    chance = Random(7)
    deck = [one.id for one in RULES.pieces.values() if one.slot in ("talisman", "art", "spell")]
    champions = list(RULES.champions)
    for number in range(len(champions)):
        player.window.settings.glyph_mode = number == 0
        game = stage(
            player,
            '..""..a.3 .@"ð.d... .,,.h.£.. ~~2..b.q. WW+^^....',
            *deck[number :: len(champions)],
            champions={"q": champions[number]},
        )
        scene = player.view.scene
        player.window.forget_pictures()  # Only a view, and not a scene, can cope with a full atlas.
        for _ in range(12):
            game.hero.focus = 10
            commands = game.session.game.commands()
            acts = [command for command in commands if isinstance(command, Act)]
            command = chance.choice(acts if acts and chance.random() < 0.5 else commands)
            scene.animator.settle()
            scene.preview = preview(game.world, command)
            scene.draw(NO_TINT)
            player.window.games.run.send(command)
            player.wait(chance.choice((0.1, 0.4)), 0.1)
            player.view.on_draw()
        scene.animator.settle()
        board, state = scene.board, game.state
        assert board.grounds == {one.cell: one.ground for one in state.changed_grounds}
        assert (board.spills, board.hero.cell) == (state.spills, game.hero.cell)
