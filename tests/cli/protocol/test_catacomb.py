import itertools

import pytest

from game.bots.catacomb import Bot
from game.cli.protocol import campaign
from game.cli.protocol.spelling import spell
from tests.engine.campaign.catacomb_helpers import begin_duel, visit
from tests.engine.catacomb.helpers import new_run
from tests.shell import headless, lost_grace

GAME = ("--mode", "catacomb", "--seed", 3)
BARS = {"x", "y", "hp", "max_hp", "stamina", "max_stamina"}


@pytest.fixture(scope="module")
def lines():
    session, spelled = new_run(3), []
    while not session.game.over:
        command = Bot().choose(session.game)
        session.apply(command)
        spelled.append(spell(command))
    return spelled


@pytest.fixture(scope="module")
def states(lines):
    return headless(*GAME, lines=lines)


def first(states, scene):
    return next(index for index, state in enumerate(states) if state["scene"] == scene)


def test_the_first_line_shows_the_board_and_keeps_the_chests_shut(states):
    state = states[0]
    assert state["hero"].keys() >= BARS | {"agility", "moves", "potions", "gold", "gear", "score"}
    assert all(actor.keys() >= BARS | {"id", "kind"} for actor in state["actors"])
    assert [item.keys() for item in state["items"]] == [{"kind", "x", "y"}] * 2
    assert state["actions"] == ["move n", "move e", "move w", "potion"]
    assert (state["turn"], state["scene"], state["foe"]) == (0, "catacomb", None)


def test_a_duel_lists_each_amount_with_its_odds(states):
    state = states[first(states, "duel")]
    attacks = [f"attack {amount}" for amount in range(1, state["hero"]["stamina"] + 1)]
    assert state["actions"] == list(state["odds"]) == [*attacks, "defend", "rest", "potion"]
    assert all(odds.keys() == {"hit", "kill", "death"} for odds in state["odds"].values())
    assert state["odds"][attacks[-1]] == {"hit": 1.0, "kill": 1.0, "death": 0.0}
    assert state["foe"] in [actor["id"] for actor in state["actors"]]


def test_each_round_is_an_event_that_explains_the_damage(states):
    for before, after in itertools.pairwise(states):
        if before["scene"] == "duel":
            fought = after["events"][0]
            assert fought["type"] == "round"
            assert fought.keys() >= {"foe_action", "foe_spent", "hero_took", "foe_took"}
            change = fought["hero_healed"] - fought["hero_took"]
            assert after["hero"]["hp"] == before["hero"]["hp"] + change


def test_a_chest_offers_only_continue_which_takes_no_turn(states):
    index = first(states, "chest")
    assert states[index]["actions"] == ["continue"]
    assert states[index + 1]["turn"] == states[index]["turn"]


def test_a_whole_run_is_won_with_listed_actions(lines, states):
    assert all(line in state["actions"] for line, state in zip(lines, states, strict=False))
    last = states[-1]
    assert (last["scene"], last["actions"], last["actors"], last["items"]) == (
        "victory",
        [],
        [],
        [],
    )
    assert last["events"][-1] == {"type": "end", "won": True, "score": last["hero"]["score"]}


@pytest.mark.slow
def test_any_other_line_is_an_error_and_changes_nothing(lines, states):
    index = first(states, "duel")
    bad = ["", "move n", "attack", "attack 0", "attack -1", "attack 1.0", "attack 01", "wait"]
    bad += ["attack 999", "attack " + "9" * 5000, "attack 1 club", "continue", "catacomb.rest"]
    answers = headless(*GAME, lines=[*lines[:index], *bad], PYTHONHASHSEED="7")[index + 1 :]
    assert len(answers) == len(bad)
    for answer in answers:
        assert answer["error"]
        assert answer | {"error": None} == states[index] | {"events": []}


@pytest.mark.parametrize("flag", [("--map", "maps/limgrave.txt"), ("--runes", 5)])
@pytest.mark.slow
def test_flags_of_other_modes_are_not_ignored(flag):
    done = lost_grace("headless", *GAME, *flag)
    assert (done.returncode != 0, done.stdout) == (True, "")
    assert f"{flag[0]} does not go with catacomb" in done.stderr


def test_j7_a_journeys_catacomb_tells_its_size_its_door_and_each_tell():
    session = visit("kiln_ossuary", seals=["seal_of_dusk"])
    begin_duel(session, "ash_stoker")
    scene = campaign.describe(session.game)
    assert scene["board"].pop("exposed")
    assert {actor["pace"] for actor in scene["actors"] if not actor["guards"]} == {0, 2, 3}
    guarded = [actor["guards"] for actor in scene["actors"]]
    assert all({"x": item["x"], "y": item["y"]} in guarded for item in scene["items"])
    assert [scene["board"][key] for key in ("width", "height", "door")] == [6, 5, {"x": 0, "y": 4}]
    assert scene["board"]["feature"] == "vents"
    assert all(scene["board"][key] for key in ("walls", "face_down", "shrines", "marked"))
    assert all(actor["next_tell"] for actor in scene["actors"])
    (keeper,) = (actor for actor in scene["actors"] if actor["keeper"])
    assert (keeper["id"], keeper["temperament"], keeper["tell"]) == (
        scene["foe"],
        "stoker",
        "heave",
    )
    assert "leave" not in scene["actions"]
    assert "leave" in campaign.describe(visit().game)["actions"]
