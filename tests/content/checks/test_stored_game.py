"""A stored game is refused with its cause if it cannot be played, and never if it is honest."""

from pathlib import Path
from random import Random

import pytest
from msgspec import ValidationError, msgpack
from msgspec.structs import replace

from game.content.checks.stored_game import InvalidGameError, check_opening, check_state
from game.content.new_game import MODES, Choices, opening_for
from game.engine.campaign import catacomb_rules
from game.engine.campaign.state import MOST_CYCLES
from game.engine.catacomb.generator import plan_rooms
from game.engine.catacomb.rules import Board
from game.engine.dice import Dice
from game.engine.session import Session, Snapshot, State
from game.files import BadFileError
from game.storage.replay import read_replay
from game.storage.saves import capture, write_save
from tests.shipped import CONTENT
from tests.storage.games import played
from tools import fuzz_saves
from tools.record_catalogue import FIXTURES, next_command

MAPS = Path(__file__).parents[2] / "maps" / "fixtures"
CAMPAIGN = "opening.setup.campaign"
SAVES = {
    **{mode: f"format-1/{mode}.lgsave" for mode in MODES if mode != "expedition"},
    "boss": "journey-1/overworld-boss.lgsave",
    "duel": "journey-1/duel.lgsave",
    "warden": "journey-1/tower-warden.lgsave",
    "death": "journey-1/death.lgsave",
    "cycle": "journey-1/second-cycle.lgsave",
}


@pytest.fixture(scope="module")
def samples(tmp_path_factory):
    paths = {name: FIXTURES / file for name, file in SAVES.items()}
    paths["expedition"] = tmp_path_factory.mktemp("saves") / "expedition.lgsave"
    write_save(paths["expedition"], capture(played(20, "expedition")))
    return {name: fuzz_saves.samples_in([path])[0] for name, path in paths.items()}


def reopen(session):
    """Check the game through its bytes, as for a save, so that each field's limits apply."""
    state = session.game.state
    packed = msgpack.encode(Snapshot(session.opening, session.dice.rng_step, state))
    snapshot = msgpack.decode(packed, type=Snapshot)
    check_opening(snapshot.opening)
    check_state(snapshot.opening, snapshot.state)


def play_and_check(session, commands):
    random = Random(session.opening.seed)
    reopen(session)
    for _ in range(commands):
        if command := next_command(session, random):
            session.apply(command)
            state = msgpack.decode(msgpack.encode(session.game.state), type=State)
            check_state(session.opening, state)


# These tests show that no honest game is refused.


@pytest.mark.slow
@pytest.mark.parametrize(
    "path", sorted(FIXTURES.rglob("*.lg*")), ids=lambda path: f"{path.parent.name}/{path.name}"
)
def test_every_keyframe_of_every_stored_game_passes(path):
    replay = read_replay(path)
    check_opening(replay.opening)
    for keyframe in [*(chapter.start for chapter in replay.chapters), replay.end]:
        assert check_state(replay.opening, keyframe.read()) is None


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize(
    "choices",
    [
        Choices("classic", runes=10**12),
        Choices("catacomb"),
        Choices("tower"),
        Choices("tower", generated=True),
        Choices("journey", runes=10**12, difficulty="harsh"),
    ],
    ids=["classic", "catacomb", "tower", "generated", "journey"],
)
def test_a_new_game_passes_after_every_command(choices, seed):
    hero_class = ("samurai", "bandit", "wretch")[seed]
    chosen = Choices(**vars(choices) | {"seed": str(seed), "hero_class": hero_class})
    assert play_and_check(Session(opening_for(chosen, CONTENT)), 100) is None


@pytest.mark.slow
@pytest.mark.parametrize("name", ["boss", "duel", "warden", "death", "cycle"])
def test_a_journey_passes_after_every_command_from_any_scene(samples, name):
    assert play_and_check(Session.restore(samples[name].snapshot), 100) is None


@pytest.mark.slow
@pytest.mark.parametrize("name", ["boss", "warden"])
def test_the_last_cycle_passes(samples, name):
    snapshot = samples[name].snapshot
    game = Session.restore(snapshot).game
    game.gain_exp(10_000 * MOST_CYCLES**2)
    setup = replace(game.next_cycle(), cycle=MOST_CYCLES, runes=10**15)
    opening = replace(snapshot.opening, setup=setup)
    assert play_and_check(Session(opening), 20) is None
    assert play_and_check(Session.restore(replace(snapshot, opening=opening)), 20) is None


@pytest.mark.slow
def test_the_largest_map_and_the_largest_maze_pass(tmp_path):
    (tmp_path / "a.txt").write_text("@" + "\n".join(["." * 1023 + "h"] * 1024)[1:])
    cells = ["0,1", *["0,0"] * (256**2 - 3), "0,66", "0,9"]
    rows = ("|".join(cells[at : at + 256]) for at in range(0, len(cells), 256))
    (tmp_path / "a.maze").write_text(";".join(rows))
    (tmp_path / "a.toml").write_text(f"rank = 100000\npace = {{head_start = {10**18}, step = 1}}")
    for name in ("a.txt", "a.maze"):
        assert reopen(Session(opening_for(Choices(map_path=tmp_path / name), CONTENT))) is None


def test_every_map_that_loads_passes():
    passed = 0
    for path in sorted(MAPS.rglob("*.t[mx][xjt]")):
        try:
            opening = opening_for(Choices(map_path=path), CONTENT)
        except BadFileError:
            continue
        reopen(Session(opening))
        passed += 1
    assert passed > 20


def test_the_smallest_board_that_passes_has_room_for_the_fullest_catacomb():
    data = opening_for(Choices("journey"), CONTENT).setup.campaign.catacomb
    for door in [(0, 0), (1, 0), (2, 0), (4, 2)]:
        depth = replace(data.tiers[0], board=Board(5, 5, door, door=True), hunters=4)
        rules = catacomb_rules.rules_for(
            replace(data, tiers=(depth,)), "kiln_ossuary", "", catacomb_rules.Visitor()
        )
        assert all(len(plan_rooms(rules.tuning, Dice(str(n))).chests) == 3 for n in range(100))


# These tests show that a bad game is refused.


@pytest.mark.parametrize(
    ("name", "path", "value", "cause"),
    [
        ("classic", "opening.setup.map.grounds", ["."] * 1025, "limit of 1024 x 1024"),
        ("classic", "opening.setup.map.grounds.0", ".", "rows must be of one length"),
        ("classic", "opening.setup.map.start", [-1, 0], "none of the cells on the map"),
        ("classic", "opening.setup.hero_class", "mage", "'mage' is none of the classes"),
        ("classic", "opening.setup.rules.weapons.club.id", "bat", "'club' has another id"),
        ("classic", "state.creatures.1.kind", "nope", "'nope' is none of the creatures"),
        ("classic", "state.creatures.1.id", 100, "'1' has another id"),
        ("classic", "state.last_id", 0, "last_id"),
        ("classic", "state.hero.runes", 2**63, "hero.runes"),
        ("catacomb", "opening.setup.rules.tuning.enemies.guard_and_hunt", True, "only the Journey"),
        ("catacomb", "state.foe", 99, "none of the living enemies"),
        ("catacomb", "state.hero.max_stamina", 10**9, "more than the rules allow"),
        ("tower", "opening.setup.floors.0.walls.0", "9", "on floor 1: its rows"),
        ("tower", "opening.setup.floors.0.exit", [99, 0], "none of the cells on the map"),
        ("tower", "opening.setup.rules.moves.cut.windup", 1, "windup must be at least 24"),
        ("tower", "state.floor", 11, "no floor 11"),
        ("tower", "state.seen", b"", "a mark for each cell"),
        ("tower", "state.attempt.hero.at", [0, 0], "within the floor's walls"),
        ("tower", "state.attempt.hero.exp", 10**18, "level must fit its exp"),
        (
            "journey",
            f"{CAMPAIGN}.overworld.attacks.peal.effects.size",
            10**6,
            "<= 20.*size",
        ),
        ("journey", f"{CAMPAIGN}.overworld.creatures.lone_wolf.boss", True, "a boss must have"),
        ("journey", f"{CAMPAIGN}.catacomb.tiers.0.board.width", 3, "at least 5 rooms"),
        ("journey", "opening.setup.cycle", 1000, "too low for this cycle"),
        ("journey", "state.grace", "", "'' is none of the graces"),
        ("journey", "state.marks", ["seal_of_dusk"] * 4, "no mark can be made twice"),
        ("journey", "state.progress.wielded", "fist", "none of the weapons that can be carried"),
        ("cycle", "opening.setup.legacy.progress.gear", ["hat"], "none of the pieces of gear"),
        ("death", "state.world.death.killer", "", "the killer must be known"),
        ("duel", "state.catacomb_visit.state.hero.cell", [9, 9], "none of the cells on the map"),
        ("duel", "state.catacomb_visit.state.hero.hp", 0, "has already ended"),
        ("duel", "state.catacomb_visit.state.hero_left", True, "has already ended"),
        ("warden", "state.tower_visit.state.attempt.monsters", [], "those of the floor"),
    ],
)
def test_a_bad_field_is_refused_with_its_cause(samples, name, path, value, cause):
    steps = tuple(int(step) if step.isdigit() else step for step in path.split("."))
    with pytest.raises((InvalidGameError, ValidationError), match=cause):
        fuzz_saves.open_edited(samples[name], fuzz_saves.Edit([steps], value))


def test_a_state_of_another_mode_is_refused(samples):
    with pytest.raises(InvalidGameError, match="another mode"):
        check_state(samples["classic"].snapshot.opening, samples["tower"].snapshot.state)


@pytest.mark.slow
@pytest.mark.parametrize("name", [*SAVES, "expedition"])
def test_an_edited_game_is_refused_or_else_plays(samples, name):
    sample, others = samples[name], list(samples.values())
    outcomes = [
        fuzz_saves.try_edit(sample, fuzz_saves.choose_edit(sample, others, random), random)
        for random in map(Random, range(25))
    ]
    assert set(outcomes) == {False, True}


@pytest.mark.parametrize("number", [10**18 + 1, 10**23])
def test_a_sheet_with_a_number_that_no_save_could_hold_is_refused(tmp_path, number):
    (tmp_path / "overflow.maze").write_text("0,1|0,9")
    (tmp_path / "overflow.toml").write_text(f"pace = {{ head_start = {number}, step = 3 }}")
    with pytest.raises(BadFileError, match=r"overflow\.toml.*head_start"):
        opening_for(Choices(map_path=tmp_path / "overflow.maze"), CONTENT)
