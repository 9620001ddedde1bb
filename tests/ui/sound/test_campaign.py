"""Everything in the Journey has its sound, and each place and boss its music."""

from functools import partial
from typing import get_args

import pytest

from game.content.new_game import Choices, opening_for
from game.content.paths import RESOURCES
from game.content.tables import read_toml
from game.engine.campaign import events as journey
from game.engine.campaign import regions, tower_visit
from game.engine.campaign.commands import Travel, Use
from game.engine.campaign.sites import Fog, Grace
from game.engine.catacomb.commands import Attack
from game.engine.grid import around, steps_between
from game.engine.overworld import events as overworld
from game.engine.overworld.state import HERO_ID, Death, LostRunes
from game.engine.session import Session
from game.engine.tower.events import Drank
from game.ui.sound.cues import CueSheet
from tests.arena import Arena, always_hit
from tests.engine.campaign import catacomb_helpers
from tests.shipped import CONTENT
from tests.ui.sound.helpers import SoundRecorder

CAMPAIGN = CONTENT.campaign
RULES = CAMPAIGN.overworld
FOES = [kind for kind in RULES.creatures.values() if kind.pattern]
FOGS = {
    site.boss: site.id
    for region in CAMPAIGN.regions.values()
    for site in region.sites.values()
    if isinstance(site, Fog)
}


@pytest.fixture
def recorder(shared_window, monkeypatch):
    return SoundRecorder(monkeypatch)


@pytest.fixture
def sheet(shared_window):
    from game.ui.sound.cues import CueSheet

    return CONTENT.record("sounds", CueSheet)


class Visit(Arena):
    """A Journey, with the hero at a site and no foe about but the boss."""

    def __init__(self, site="west_road"):
        session = Session(opening_for(Choices(mode="journey", seed="1"), CONTENT))
        self.game = session.game
        regions.go_to(self.game, site, session.dice)
        super().__init__(session)
        for other in list(self.world.creatures.values()):
            if self.world.is_threat(other) and not self.world.species(other).boss:
                self.world.remove(other)

    def meet(self, kind, steps=1):
        """Add a creature that is already following the hero."""
        world, at = self.world, self.hero.cell
        room = world.room_for(RULES.creatures[kind], at, steps)
        cell = next(c for c in room if steps_between(c, at) == steps and world.in_sight(c, at))
        foe = world.add_at_home(kind, cell)
        foe.following, foe.lurking = True, False
        return foe

    def wait_for_the_last_warning(self, foe):
        while foe.windup.left > 1:
            self.wait()

    def using(self, site):
        fixture = self.world.creature_at(self.game.sites[site][1].cell)
        return partial(self.session.apply, Use(fixture.id))


def own(sheet, cue, *about):
    """Return a cue's sound and pitch, or None if it has only the default."""
    effect = sheet.effect(cue, about)
    return None if effect is sheet.effect(cue) else (effect.sound, effect.pitch)


def test_every_creature_has_a_voice_and_no_two_call_alike(sheet):
    for cue in ("call", "attack", "hurt", "fall"):
        assert [foe.id for foe in FOES if not sheet.effect(cue, (foe.id, foe.family))] == []
    assert len({own(sheet, "call", foe.id, foe.family) for foe in FOES} - {None}) == len(FOES)
    assert [foe.id for foe in FOES if not own(sheet, "hurt", foe.id, foe.family)] == []
    assert [foe.id for foe in FOES if foe.boss and not own(sheet, "enrage", foe.id)] == []


def test_every_foe_of_the_catacombs_has_a_voice_and_no_two_call_alike(sheet):
    kinds = read_toml(RESOURCES / "data" / "journey" / "catacomb_enemies.toml")["species"]
    assert len({own(sheet, "call", kind) for kind in kinds} - {None}) == len(kinds)
    assert [kind for kind in kinds if not own(sheet, "hurt", kind)] == []


def test_every_weapon_skill_and_supply_sounds_like_no_other(sheet):
    for cue, names in (
        ("swing", RULES.weapons),
        ("skill", RULES.skills),
        ("consume", RULES.tonics),
    ):
        assert len({own(sheet, cue, name) for name in names} - {None}) == len(names), cue


def test_every_telegraphed_attack_lands_with_a_sound_chosen_for_it(sheet):
    for foe in FOES:
        for heavy in {*foe.pattern, *foe.second_pattern} & set(RULES.attacks):
            assert own(sheet, "unleash", heavy, foe.id, foe.family), heavy


def test_every_event_is_heard(recorder):
    visit = Visit()
    foe, cell = visit.meet("ash_pilferer"), visit.hero.cell
    samples = [
        *(overworld.Moved(HERO_ID, *cell), overworld.Shoved(HERO_ID, *cell)),
        overworld.Attacked(HERO_ID, foe.id, "club", None, True, 1),
        overworld.Killed(foe.id, foe.kind, HERO_ID, None),
        *(overworld.Spawned(foe.id, foe.kind, *cell), overworld.Revived(foe.id, foe.kind)),
        *(kind(foe.id) for kind in (overworld.Vanished, overworld.GaveUp, overworld.Sprang)),
        *(overworld.Enraged(foe.id), overworld.Robbed(foe.id, 1)),
        *(kind(1) for kind in (overworld.RunesWon, overworld.RunesRecovered, overworld.Healed)),
        *(kind("club", 1) for kind in (overworld.Bought, overworld.Sold, overworld.CouldNotAfford)),
        *(overworld.WeaponDropped(foe.id, "club"), overworld.WeaponTaken("club")),
        *(overworld.GraceTouched(*cell), overworld.WorldReset(), overworld.SteppedFree()),
        Death(foe.kind, "club", None, 1, 1, cell, LostRunes(cell, 1), 0),
        *(overworld.Announced(foe.id, "boot", (), 1), overworld.AttackFell(foe.id, "boot", ())),
        *(
            overworld.Afflicted(HERO_ID, ailment)
            for ailment in ("dazed", "poisoned", "exposed", "sapped")
        ),
        *(overworld.Suffered(HERO_ID, "fire", 1), overworld.CreatureHealed(foe.id, foe.id, 1)),
        *(overworld.Consumed("bitter_moss"), overworld.Crashed(foe.id, foe.id)),
        *(journey.Arrived("limgrave"), journey.GraceFound("first_step")),
        *(journey.Found("box", "coffer", 0, ()), journey.WayOpened("gate", "barred_gate")),
        *(journey.BossWoke(foe.id, "toll_knight"), journey.BossBeaten("toll_knight")),
        *(journey.SealWon("seal_of_dusk"), journey.LevelGained(2), journey.TraitRaised("speed")),
        *(overworld.Acted("vault", *cell), overworld.Triggered(HERO_ID, "red_rag")),
        *(overworld.Collided(foe.id, *cell), overworld.Staggered(foe.id, 1)),
        *(overworld.FocusGained(1, "crossfire"), overworld.Reacted("grass_burns", *cell)),
        *(journey.CampCleared("camp", saved) for saved in (True, False)),
        *(journey.Chosen("vault", True), journey.Declined(1), journey.BuildChanged((), ())),
        *(journey.Wielded("club"), journey.Upgraded("club", 1, 1), journey.DifficultySet("harsh")),
        *(journey.Spoke("well", "greeting"), journey.Replied("well", "wish")),
        *(journey.Received("well", 1, ()), journey.WaveCame("camp", 1), journey.EmberSpent(1)),
        journey.ThiefEscaped(foe.id, foe.kind),
        journey.NemesisRose(foe.kind, "echoing", *cell),
    ]
    # EXP always comes with runes, and a creature's call is heard whatever set it following.
    covered = {type(sample) for sample in samples} | {overworld.ExpWon, overworld.Noticed}
    covered.add(overworld.Launched)  # It comes with an announcement or a crash.
    covered |= {overworld.Laid, overworld.AnnouncementChanged}  # Their causes are heard.
    covered.add(journey.Offered)  # The cards are heard when their screen opens.
    covered |= {overworld.BandAnnounced, overworld.BandFell}  # The collapse has its own tests.
    assert covered == {*get_args(overworld.Event), *get_args(journey.Event)}
    for sample in samples:
        recorder.loops(visit.session, 30)
        assert recorder.during(visit.session, partial(list, [sample])), sample


@pytest.mark.parametrize("region", CAMPAIGN.regions.values(), ids=CAMPAIGN.regions)
def test_travel_brings_a_regions_own_music_and_ambience(recorder, region):
    visit = Visit("first_step")
    grace = next(site.id for site in region.sites.values() if isinstance(site, Grace))
    visit.game.mark(grace)
    if grace != "first_step":
        assert set(recorder.during(visit.session, partial(visit.session.apply, Travel(grace)))) == {
            "travel"
        }
    name = region.id.replace("limgrave", "overworld")
    assert recorder.loops(visit.session) == {f"music/{name}", f"ambience/{name}"}


@pytest.mark.parametrize("boss", FOGS)
def test_a_boss_has_its_piece_then_a_fiercer_one_then_none(recorder, boss):
    visit, piece = Visit(FOGS[boss]), CONTENT.record("sounds", CueSheet).music[boss].sound
    calm = recorder.loops(visit.session)
    assert {"fog", f"{boss}_roar"} <= set(recorder.during(visit.session, visit.using(FOGS[boss])))
    assert f"music/{piece}" in recorder.loops(visit.session)
    foe = visit.game.boss
    foe.hp = 1
    assert f"{boss}_roar" in recorder.during(visit.session, visit.wait)
    assert f"music/{piece}_enraged" in recorder.loops(visit.session)
    visit.hero.cell = next(
        cell
        for cell in around(foe.cell)
        if visit.world.hero_may_enter(cell) and visit.world.is_empty(cell)
    )
    foe.hp, foe.statuses["bared"] = 1, 2  # A boss may have healed in its turn.
    assert "boss_felled" in recorder.during(
        visit.session, lambda: visit.do(f"attack {foe.id} fist")
    )
    assert recorder.loops(visit.session) == calm


def test_only_a_hard_fight_breaks_off_a_regions_music(recorder):
    visit = Visit()
    visit.meet("lone_wolf")
    recorder.during(visit.session, visit.wait)
    assert "music/overworld" in recorder.loops(visit.session)
    visit.meet("snow_troll")
    recorder.during(visit.session, visit.wait)
    assert "music/fight" in recorder.loops(visit.session)


def test_a_telegraphed_attack_is_warned_of_and_then_lands(recorder):
    visit = Visit()
    foe = visit.meet("salamander")
    assert {"omen", "salamander_attack"} <= set(recorder.during(visit.session, visit.wait))
    visit.wait_for_the_last_warning(foe)
    assert {"heavy_fire", "grunt"} <= set(recorder.during(visit.session, visit.wait))
    assert "burn" in recorder.during(visit.session, visit.wait)


@pytest.mark.parametrize(
    ("kind", "steps"),
    [("salamander", 1), ("deserter_archer", 3), ("pyre_priest", 3), ("ash_crow", 3)],
)
def test_a_telegraphed_attack_is_heard_as_it_is_seen_to_land(recorder, kind, steps):
    from game.ui.overworld.knowledge import Knowledge
    from game.ui.overworld.scene.animator import Animator
    from game.ui.overworld.scene.board import Board
    from game.ui.overworld.sounds import CRY_AFTER

    visit = Visit()
    foe = visit.meet(kind, steps)
    visit.wait()
    visit.wait_for_the_last_warning(foe)
    animator = Animator(Board(Knowledge(CONTENT, visit.world, None)))
    whole, everywhere = visit.hero.hp, (range(200), range(200))
    animator.update(0, everywhere)
    events = visit.wait()
    cry = recorder.during(visit.session, lambda: events)["grunt"]
    animator.show(events)
    animator.update(cry.at - CRY_AFTER - 0.01, everywhere)
    assert animator.board.hero.hp == whole
    animator.update(0.02, everywhere)
    assert animator.board.hero.hp < whole


@pytest.mark.parametrize(("weapon", "turned"), [("uchigatana", True), ("war_pick", False)])
def test_a_shield_is_heard_to_turn_what_does_not_pierce_it(recorder, weapon, turned):
    visit = Visit()
    visit.use(always_hit)
    visit.hero.weapons.append("war_pick")
    foe = visit.meet("deserter_shieldman")
    heard = recorder.during(visit.session, lambda: visit.do(f"attack {foe.id} {weapon}"))
    assert ("glance" in heard, "soldier_hurt" in heard) == (turned, not turned)


def test_a_sealed_door_rattles(recorder):
    visit = Visit("tower")
    recorder.sound.refuse(visit.using("tower")().reason)
    assert [shot.path.stem for shot in recorder.shots] == ["locked-1"]


def test_a_catacomb_is_entered_by_its_door_and_has_its_own_ambience(recorder):
    visit = Visit("kiln_ossuary")
    visit.game.mark("kiln_colossus")
    assert "door" in recorder.during(visit.session, visit.using("kiln_ossuary"))
    assert recorder.loops(visit.session) == {"music/catacomb", "ambience/cinderfell"}


def test_a_keeper_has_a_piece_and_its_seal_is_heard_after_the_last_blow(recorder):
    session = catacomb_helpers.visit()
    widow = catacomb_helpers.begin_duel(session, "veiled_widow")
    assert "music/toll_knight" in recorder.loops(session)
    widow.hp, widow.tell = 1, "winded"
    assert "music/toll_knight_enraged" in recorder.loops(session)
    heard = recorder.during(session, partial(session.apply, Attack(1)))
    assert heard["cut"].at < heard["widow_fall"].at < heard["seal"].at
    assert "music/catacomb" in recorder.loops(session)


def test_a_death_in_a_catacomb_is_heard_out(recorder):
    session = catacomb_helpers.visit()
    catacomb_helpers.begin_duel(session, "skeletal_swordsman")
    session.part.state.hero.hp = 1
    heard = recorder.during(session, partial(session.apply, Attack(1)))
    assert heard["grunt"].at < heard["death"].at
    assert recorder.loops(session) == {"ambience/overworld"}


def test_the_towers_flask_and_runes_are_heard(recorder):
    visit = Visit()
    tower_visit.begin(visit.game, "tower", visit.session.dice)
    events = [Drank(1), overworld.RunesWon(1), overworld.RunesRecovered(1)]
    assert set(recorder.during(visit.session, lambda: events)) == {"drink", "runes", "recover"}


def test_the_ending_has_its_music(recorder):
    visit = Visit()
    visit.game.state.won = True
    assert recorder.loops(visit.session) == {"music/ending"}
