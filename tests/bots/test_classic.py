import os
from collections import Counter

import pytest

from game.bots.classic import Bot
from game.bots.running import play
from game.content.new_game import Choices, opening_for
from game.engine.overworld.commands import Buy, Rest, Wait
from game.engine.session import Session
from tests.shipped import CONTENT

SOAK_TURNS = int(os.environ.get("SOAK_TURNS", "1500"))


def on_map(tmp_path, *rows, **choices):
    path = tmp_path / "map.txt"
    path.write_text("\n".join(rows), encoding="utf-8")
    return Session(opening_for(Choices(seed="1", map_path=path, **choices), CONTENT))


def run(session, turns):
    return [event for events in play(session, Bot(), turns) for event in events]


def check_world(world):
    hero = world.hero
    assert 0 < hero.hp <= hero.max_hp
    assert 0 <= hero.flasks <= world.rules.tuning.flask_uses
    assert world.hero_may_enter(hero.cell)
    cells = [hero.cell, *(creature.cell for creature in world.creatures.values())]
    assert len(set(cells)) == len(cells)
    for creature in world.creatures.values():
        species = world.species(creature)
        assert 0 < creature.hp <= species.hp
        assert world.creature_at(creature.cell) is creature
        assert species.merchant or world.ground_at(creature.cell).open_to == "anyone"


def runes_after(runes, event):
    match event.__struct_config__.tag:
        case "runes" | "recover":
            return runes + event.amount
        case "buy":
            return runes - event.price
        case "sell":
            return runes + event.price
        case "death":
            return 0
    return runes


@pytest.mark.slow
def test_soak_keeps_the_invariants_and_does_everything():
    session = Session(opening_for(Choices(seed="soak", hero_class="wretch"), CONTENT))
    seen, runes = Counter(), 0
    for events in play(session, Bot(), SOAK_TURNS):
        check_world(session.game.world)
        tags = [event.__struct_config__.tag for event in events]
        seen.update(tags)
        if tags == ["reset"]:
            seen["rest"] += 1
        for event in events:
            runes = runes_after(runes, event)
        assert session.game.state.hero.runes == runes >= 0
        if session.turn % 100 == 0:
            assert Session.restore(session.snapshot()).digest() == session.digest()
    print(dict(seen))
    assert session.turn == SOAK_TURNS
    assert all(seen[tag] for tag in ("runes", "buy", "sell", "heal", "rest", "death", "recover"))
    assert Bot().deaths(session.game) == seen["death"]


def test_it_has_won_once_it_carries_the_merchants_whole_stock(tmp_path):
    session = on_map(tmp_path, "@U....K", runes=4700)
    assert not Bot().won(session.game)
    run(session, 20)
    assert Bot().won(session.game)
    assert session.game.state.hero.runes == 0


def test_it_buys_only_what_it_can_pay_for(tmp_path):
    session = on_map(tmp_path, "U@K", runes=600)
    assert Bot().choose(session.game) == Buy("club")
    run(session, 1)
    assert Bot().choose(session.game) == Wait()


def test_it_rests_when_the_flask_is_empty(tmp_path):
    session = on_map(tmp_path, "@..U")
    session.game.state.hero.flasks = 0
    run(session, 3)
    assert Bot().choose(session.game) == Rest()


@pytest.mark.parametrize("rows", [["@"], ["@#h.", "###n"], ["@#U", "##K"], ["@R", "RR"]])
def test_it_plays_on_where_nothing_can_be_reached_or_beaten(tmp_path, rows):
    session = on_map(tmp_path, *rows, runes=5000)
    run(session, 30)
    assert session.turn == 30
