"""A class, a floor, a boss and a move that have no look and no wording can still be played."""

from msgspec.structs import replace

from game.content.wording import say
from game.engine.campaign.events import BossBeaten
from game.engine.session import Opening, Session
from game.engine.tower.floor import Floor, MonsterSpawn
from game.engine.tower.state import TowerSetup
from game.storage.recorder import Recorder
from game.ui.graphics.sprites import has_sprite, missing_sprites, rgb
from game.ui.play.run import Run
from tests.shipped import CONTENT


def made_up_setup():
    rules, walls = CONTENT.tower, ("0",) * 4
    move = replace(rules.moves["cleave"], id="moon_slap")
    boss = replace(rules.monsters["hollow_warden"], id="moon_toad", pattern=(move.id,))
    moves, monsters = rules.moves | {move.id: move}, rules.monsters | {boss.id: boss}
    spawns = (MonsterSpawn(boss.id, (0, 2)),)
    floor = Floor("moon_cellar", walls, walls, (0, 3), (0, 0), rules.tuning.pace, spawns=spawns)
    return TowerSetup(replace(rules, moves=moves, monsters=monsters), (floor,), "moon_monk")


def test_made_up_content_is_drawn_with_stand_ins_and_named_after_its_ids(player, climber):
    session = Session(Opening("1", made_up_setup()))
    player.window.games.enter(Run(Recorder(session)))
    session.game.world.hero.hp = 1
    player.press("M")
    assert "Stair" in player.reads()
    player.press("M", "W")
    climber.until(lambda: session.game.world.boss and session.game.world.boss.phase == "windup")
    player.view.play.presenter.show([BossBeaten("moon_toad")])
    player.wait(0.05)
    assert "Moon Toad" in player.reads()
    climber.until(lambda: player.screen == "Death")
    player.wait(1.2)
    assert {"Slain by Moon Toad", say("tower.advice.default")} <= set(player.reads().splitlines())
    assert missing_sprites.names == ["hand_moon_monk", "tower_moon_toad"]
    missing_sprites.names.clear()


def test_the_art_table_names_only_real_sprites_and_colours():
    from game.ui.tower.scene.looks import Art

    art = CONTENT.record("tower/art", Art)
    stand_ins = art.stand_in_monster, art.stand_in_hands
    sprites = *stand_ins, *art.floor_plates.values(), *art.glows, *art.trap_sprites.values()
    assert all(map(has_sprite, sprites))
    assert all(map(rgb, art.item_lights.values()))
    assert set(art.monsters) <= set(CONTENT.tower.monsters)
    assert set(art.map_legend) <= set(art.map_symbols)
