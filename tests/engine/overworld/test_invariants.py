"""These things hold after any sequence of actions, on any small map."""

from hypothesis import given
from hypothesis import strategies as st

from game.content.wording import has
from game.engine.grid import OFFSETS, steps_between
from game.engine.overworld import commands, events
from game.engine.overworld.state import HERO_ID, Death
from game.engine.records import Continue, Refusal
from game.engine.session import Session
from tests.arena import arena, only

NAMES = ["uchigatana", "great_knife", "club", "scimitar", "grossmesser", "fist", "bite"]
choices = st.lists(st.integers(0, 999), min_size=15, max_size=40)


@st.composite
def games(draw):
    width, height = draw(st.integers(2, 6)), draw(st.integers(2, 4))
    size = width * height
    cells = draw(st.lists(st.sampled_from("....#_Un&~qbhGCRXK!s/"), min_size=size, max_size=size))
    cells[draw(st.integers(0, size - 1))] = "@"
    return arena(
        " ".join("".join(cells[at : at + width]) for at in range(0, size, width)),
        seed=draw(st.integers(0, 999)),
        hero_class=draw(st.sampled_from(["samurai", "bandit", "wretch"])),
        runes=draw(st.sampled_from([0, 700, 9000])),
    )


def chosen(session, choice):
    offers = session.commands()
    return offers[choice % len(offers)]


def conceivable(game):
    """Yield every command that could be meant, whether or not it is on offer."""
    yield from (commands.Wait(), commands.Drink(), commands.Rest(), commands.Recover(), Continue())
    yield from map(commands.Move, OFFSETS)
    for name in NAMES:
        for verb in (commands.Spin, commands.Take, commands.Drop, commands.Buy, commands.Sell):
            yield verb(name)
        for target in (HERO_ID, *game.world.creatures, game.state.last_id + 1):
            yield from (commands.Attack(target, name), commands.UseSkill(target, name))


@given(games(), choices)
def test_g1_everyone_is_alive_and_alone_on_ground_open_to_them(game, choices):
    world, hero = game.world, game.hero
    merchants = [(kale.id, kale.cell, kale.hp) for kale in game.all("K")]
    for choice in choices:
        game.session.apply(chosen(game.session, choice))
        creatures = list(world.creatures.values())
        assert len({hero.cell, *(creature.cell for creature in creatures)}) == len(creatures) + 1
        assert 0 < hero.hp <= hero.max_hp
        assert hero.flasks in (0, 1, 2)
        assert hero.runes >= 0
        assert world.hero_may_enter(hero.cell)
        assert list(world.creatures) == sorted(world.creatures)
        assert [(kale.id, kale.cell, kale.hp) for kale in game.all("K")] == merchants
        for creature in creatures:
            assert 0 < creature.hp <= world.species(creature).hp
            assert world.creature_at(creature.cell) is creature


@given(games(), choices)
def test_events_account_for_every_step_wound_and_rune(game, choices):
    for choice in choices:
        cells = {HERO_ID: game.hero.cell} | {c.id: c.cell for c in game.world.creatures.values()}
        hp, runes = game.hero.hp, game.hero.runes
        happened = game.session.apply(chosen(game.session, choice))
        for event in happened:
            match event:
                case events.Moved(actor, x, y):
                    assert steps_between(cells[actor], (x, y)) == 1
                    assert (x, y) not in cells.values()
                    assert actor == HERO_ID or game.world.ground_at((x, y)).open_to == "anyone"
                    cells[actor] = x, y
                case events.Spawned(actor, _, x, y):
                    cells[actor] = x, y
                case events.Vanished(actor) | events.Killed(actor, remains=None):
                    del cells[actor]
                case events.Attacked(actor, target, damage=damage):
                    assert steps_between(cells[actor], cells[target]) == 1
                    if target == HERO_ID:
                        hp -= damage
                case events.Healed(amount):
                    hp += amount
                case events.RunesWon(gain) | events.RunesRecovered(gain) | events.Sold(_, gain):
                    runes += gain
                case events.Bought(_, price):
                    runes -= price
        assert (hp <= 0) == bool(only(Death, happened))
        assert runes == (game.state.lost_runes.value if hp <= 0 else game.hero.runes)
        if not only(events.WorldReset, happened):
            assert (cells.pop(HERO_ID), hp) == (game.hero.cell, game.hero.hp)
            assert cells == {c.id: c.cell for c in game.world.creatures.values()}


@given(games(), choices)
def test_t1_exactly_the_offers_are_accepted_and_refusals_change_nothing(game, choices):
    session = game.session
    for choice in choices[: choices[0] % 15]:
        session.apply(chosen(session, choice))
    offers, before = session.commands(), session.snapshot()
    accepted = []
    for command in list(conceivable(game)):
        outcome = session.apply(command)
        if isinstance(outcome, Refusal):
            assert has(f"refusal.{outcome.reason}")
            assert session.snapshot() == before
        else:
            turns_taken = 0 if command == Continue() else 1
            assert session.turn == before.state.turn + turns_taken
            accepted.append(command)
            session = Session.restore(before)
    assert sorted(accepted, key=repr) == sorted(offers, key=repr)


@given(games(), choices)
def test_a_game_restored_after_every_command_plays_the_same(game, choices):
    original = twin = game.session
    for choice in choices:
        twin = Session.restore(twin.snapshot())
        assert twin.commands() == original.commands()
        command = chosen(original, choice)
        assert twin.apply(command) == original.apply(command)
        assert twin.digest() == original.digest()
