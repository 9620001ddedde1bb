"""Pieces, collisions, poise, traps, wards and the ground are heard, with fallbacks for new ones."""

from functools import partial
from random import Random

import pytest

from game.engine.overworld import events as ev
from game.engine.overworld.legal_commands import legal_commands
from tests.engine.overworld.fight_arena import RULES, duel
from tests.shipped import CONTENT
from tests.ui.sound.helpers import SoundRecorder


@pytest.fixture
def hear(shared_window, monkeypatch):
    """Give a function that plays a command, or takes some events, and returns what is heard."""
    recorder = SoundRecorder(monkeypatch)

    def hear(game, command):
        act = partial(game.do, command) if isinstance(command, str) else partial(list, command)
        return recorder.during(game.session, act)

    return hear


@pytest.fixture
def sheet(shared_window):
    from game.ui.sound.cues import CueSheet

    return CONTENT.record("sounds", CueSheet)


def test_every_piece_and_every_reaction_has_a_recording_of_its_own(sheet):
    for cue, names in (("piece", RULES.pieces), ("react", RULES.reactions)):
        assert len({sheet.effects[cue][name].sound for name in names}) == len(names)


def test_a_new_piece_sounds_like_its_school_and_a_new_reaction_like_its_cause(sheet):
    for school in CONTENT.campaign.schools:
        sound = sheet.effect("piece", ("new", school)).sound
        assert RULES.pieces[sound.removeprefix("piece_")].school == school
    assert sheet.effect("react", ("new", "fire")).sound == "burn"
    for cue in ("piece", "react", "snare", "collide", "own_blow", "champion"):
        assert sheet.effect(cue, ("new", "newer")), cue


@pytest.mark.parametrize(
    ("picture", "sound"),
    [("@h#", "collide_wall"), ("@hh", "collide_body"), ("@h†", "collide_object")],
)
def test_a_collision_sounds_of_what_was_run_into_after_the_shove(hear, picture, sound):
    heard = hear(duel(picture), "act shove 1 0")
    assert heard["piece_shove"].at < heard[sound].at
    assert "focus" in heard
    assert "burn" not in heard


def test_a_piece_is_heard_before_its_blow(hear):
    heard = hear(duel("@h..", "vault"), "act vault 2 0")
    assert heard["piece_vault"].at < heard["cut"].at
    assert "swish" not in heard


def test_the_heros_own_warning_is_not_the_one_that_means_danger(hear):
    game = duel("@....", "knell")
    assert set(hear(game, "act knell 3 0")) == {"piece_knell", "own_warning"}
    assert set(hear(game, "wait")) == {"great_toll"}


def test_a_trap_is_heard_when_it_springs(hear):
    game = duel("@h..", "tripwire")
    assert "snare_wire" not in hear(game, "act tripwire 2 0")
    assert "snare_wire" in hear(game, "act shove 1 0")


def test_a_keg_blows_up(hear):
    assert "keg" in hear(duel("@ð...#"), "act shove 1 0")


def test_poise_cracks_and_then_breaks(hear):
    game = duel("@.h")
    wolf = game.the("h").id
    assert set(hear(game, [ev.Staggered(wolf, 1)])) == {"poise_crack"}
    assert set(hear(game, [ev.Staggered(wolf, 0)])) == {"poise_break"}


def test_a_ward_is_heard_as_loudly_whoever_hurts_it(hear):
    game = duel("@£h")
    ward, wolf = game.the("£").id, game.the("h").id
    by_wolf = hear(game, [ev.Attacked(wolf, ward, "bite", None, True, 9)])["ward_hurt"]
    assert by_wolf.gain == hear(game, [ev.Suffered(ward, "fire", 9)])["ward_hurt"].gain
    assert "ward_lost" in hear(game, [ev.Killed(ward, "lantern", wolf, None)])


@pytest.mark.parametrize("champion", ["echoing", None])
def test_only_a_champion_wakes_to_brass(hear, champion):
    game = duel("@...h", champions={"h": champion})
    game.the("h").following = False
    assert ("champion" in hear(game, "wait")) == bool(champion)


@pytest.mark.parametrize("seed", range(8))
def test_any_fight_with_any_build_can_be_heard_and_told(hear, seed):
    from game.ui.overworld.knowledge import Knowledge
    from game.ui.overworld.log import Log

    found = [one.id for one in RULES.pieces.values() if one.slot in ("talisman", "art", "spell")]
    game = duel('#.h.ð.#\n#"@..£#\n#"h,†q#', *found[seed::8], champions={"q": "smouldering"})
    game.hero.hp = game.hero.max_hp = 99_999
    log, random, heard = Log(Knowledge(CONTENT, game.world, None)), Random(seed), set()
    for _ in range(25):
        game.hero.focus = game.hero.max_focus
        log.begin_turn(list(game.world.creatures.values()))
        hear(game, [])  # The sounds begin to follow the game before its first turn.
        events = game.session.apply(random.choice(list(legal_commands(game.world))))
        log.narrate(events)
        heard |= set(hear(game, events))
    assert any(sound.startswith("piece_") for sound in heard)
    assert log.entries
