"""The log tells what concerns the hero, and nothing else."""

import pytest

from game.engine.campaign import events as campaign
from game.engine.campaign.commands import Travel
from game.engine.overworld import events as ev
from tests.arena import always_area
from tests.campaign_arena import first_campaign
from tests.engine.overworld.fight_arena import duel
from tests.shipped import CONTENT
from tests.ui.overworld.helpers import lines_on, start_classic, start_hunt, start_journey, the, told

EVENTS = {
    "The Lone Wolf is gone.": lambda wolf, crab: [ev.Vanished(wolf.id)],
    "The Lone Wolf dies.": lambda wolf, crab: [ev.Killed(wolf.id, wolf.kind, crab.id, None)],
    "The Lone Wolf rises again.": lambda wolf, crab: [ev.Revived(wolf.id, wolf.kind)],
    "The Giant Crab claws the Lone Wolf.": lambda wolf, crab: [
        ev.Attacked(crab.id, wolf.id, "claw", None, True, 208)
    ],
}


def test_the_log_tells_of_a_fight_near_the_hero_and_not_of_one_far_off(player):
    start_classic(player, "@_hq___CG", dice=always_area)
    player.press("SPACE", "L")
    assert "The Lone Wolf bites the Heavy Skeletal Swordsman." in lines_on(player)
    assert "Giant" not in player.reads()


@pytest.mark.parametrize("words", EVENTS)
def test_a_creature_is_told_of_only_if_it_is_near_or_follows_the_hero(words):
    assert told("@.hC", EVENTS[words]) == [words]
    assert told("@..hC", EVENTS[words], following=True) == [words]
    assert told("@..hC", EVENTS[words]) == []


@pytest.mark.parametrize(("x", "lines"), [(2, ["The Lone Wolf appears."]), (3, [])])
def test_a_new_creature_is_told_of_only_if_it_appears_near_the_hero(x, lines):
    assert told("@....hC", lambda *_: [ev.Spawned(99, "lone_wolf", x, 0)]) == lines


def test_the_greeting_names_what_to_click_for_help(player):
    player.start()
    assert "Help, at the right, shows how to play." in player.reads()
    player.click("Help")
    assert player.screen == "Help"


def test_j2_travel_names_the_grace(player):
    start_journey(player, prepare=lambda journey: journey.mark("shorewatch"))
    player.window.games.run.send(Travel("shorewatch"))
    player.wait(0.5)
    assert "The Tarnished Samurai is at Shorewatch" in player.reads()


def test_a_blow_that_shoves_the_hero_off_its_cells_is_not_told_as_a_miss(player):
    start_journey(player, ("deserter_shieldman", (1, 0)), prepare=start_hunt)
    for _ in range(2):
        player.press("SPACE")
        player.wait(1)
    player.press("L")
    assert "hits the Tarnished" in player.reads()
    assert "misses" not in player.reads()


def test_j3_a_kill_by_luring_stays_in_the_log_with_its_runes(player, monkeypatch):
    monkeypatch.setattr(CONTENT, "_journey", first_campaign())  # All its warnings last one turn.
    cast = ("heavy_skeletal_swordsman", (1, 0)), ("lone_wolf", (1, 1)), ("giant_dog", (-3, 0))
    journey = start_journey(player, *cast, prepare=start_hunt)
    journey.hero.hp = journey.hero.max_hp = 9999
    the(journey, "lone_wolf").hp, the(journey, "lone_wolf").statuses["dazed"] = 1, 9
    player.press("4", "4")
    player.wait(1)
    latest = player.view.presenter.log.latest
    read = "\n".join("".join(span.words for span in entry.line) for entry in latest)
    assert f"Swordsman slays the Lone Wolf: {journey.hero.runes}" in read
    assert read.count("hits the Tarnished") == 2
    assert "gains" not in read


def test_after_continue_the_log_says_where_the_hero_is_and_what_for(player):
    player.start("journey")
    player.press("ENTER", "4")
    player.window.games.show_title()
    player.click("Continue")
    player.wait(0.2)
    read = player.reads()
    assert "The Tarnished Samurai is in Limgrave.\n" in read + "\n"
    assert "Your last grace is The First Step." in read
    assert "Your goal: Speak to the Lamplighter." in read


@pytest.mark.slow
def test_j2_travel_from_a_menu_brings_the_new_region_and_keeps_the_log(player):
    start_journey(player, prepare=lambda journey: journey.mark("ferry_landing"))
    player.press("M")
    player.window.games.run.send(Travel("ferry_landing"))
    player.press("ESCAPE")
    player.wait(1)
    assert player.view.scene.land.biome.id == "sallowmere"
    assert "The water rose" in player.reads()
    player.press("L")
    assert "The Tarnished Samurai is in Limgrave." in player.reads().splitlines()


def lines_of(game, *commands):
    """Play some commands, and return all that the log has told of them."""
    from game.ui.overworld.knowledge import Knowledge
    from game.ui.overworld.log import Log

    log = Log(Knowledge(CONTENT, game.world, None))
    for command in commands:
        log.begin_turn(list(game.world.creatures.values()))
        log.narrate(game.do(command) if isinstance(command, str) else command)
    return ["".join(span.words for span in entry.line) for entry in log.entries]


@pytest.mark.parametrize(
    ("picture", "other"), [("@h#", "wall"), ("@hh", "Lone Wolf"), ("@h†#", "Headstone")]
)
def test_a_collision_and_its_damage_take_one_line(picture, other):
    game = duel(picture)
    damage = game.world.rules.tuning.collision_damage
    lines = lines_of(game, "act shove 1 0")
    assert [one for one in lines if str(damage) in one and "Tarnished" not in one] == [
        f"The Lone Wolf slams into the {other}: {damage}."
    ]


def test_a_piece_is_named_once_whether_or_not_it_strikes():
    striking = lines_of(duel("@h..", "vault"), "act vault 2 0")
    assert [one.split(":")[0] for one in striking if "Vault" in one] == ["Vault"]
    assert "The Tarnished uses Changeling." in lines_of(
        duel("@.h", "changeling"), "act changeling 2 0"
    )


def test_the_heros_own_blow_is_told_when_it_is_announced_and_when_it_finds_nobody():
    lines = lines_of(duel("@....", "knell"), "act knell 3 0", "wait")
    assert lines == ["Knell: the Tarnished announces a blow.", "Knell falls on empty ground."]


def test_a_reaction_is_told_once_and_only_near_the_hero():
    near = [
        ev.Reacted("grass_burns", 1, 0),
        ev.Laid("ash", ((1, 0),)),
        ev.Reacted("grass_burns", 2, 0),
    ]
    assert lines_of(duel("@......"), near) == ["Fire runs through the grass."]
    assert lines_of(duel("@......"), [ev.Reacted("grass_burns", 6, 0)]) == []


def test_a_wards_wounds_and_loss_are_told_but_not_an_objects_wounds():
    game = duel("@...£h†")
    ward, wolf, stone = (game.the(glyph).id for glyph in "£h†")
    events = [ev.Attacked(wolf, ward, "bite", None, True, 9), ev.Suffered(stone, "fire", 5)]
    lines = lines_of(game, [*events, ev.Killed(ward, "lantern", wolf, None)])
    assert lines == ["The Lantern is hurt for 9.", "The Lantern is lost."]


def test_poise_champions_camps_and_rewards_have_a_line_each():
    game = duel("@.h", champions={"h": "echoing"})
    wolf = game.the("h").id
    events = [
        *(ev.Noticed(wolf), ev.Triggered(wolf, "echoing")),
        *(ev.Staggered(wolf, 1), ev.Staggered(wolf, 0)),
        *(ev.FocusGained(1, "crossfire"), ev.Laid("thorns", ((1, 0),))),
        *(campaign.CampCleared("camp", saved) for saved in (True, False)),
        *(campaign.Chosen("vault", worn) for worn in (True, False)),
        *(
            campaign.Offered(("vault",)),
            campaign.Declined(9),
            campaign.BuildChanged((), ("vault",)),
        ),
    ]
    lines = lines_of(game, events)
    assert lines[1] == "It is a champion: the Echoing Lone Wolf."
    assert len(set(lines)) == len(events) + 1


def test_an_attack_that_hurts_only_a_ward_is_not_told_as_a_miss():
    game = duel("@...£h")
    ward, wolf = game.the("£").id, game.the("h").id
    events = [
        ev.AttackFell(wolf, "wolf_leap", ()),
        ev.Attacked(wolf, ward, "wolf_leap", None, True, 9),
    ]
    assert lines_of(game, events) == ["The Lantern is hurt for 9."]
