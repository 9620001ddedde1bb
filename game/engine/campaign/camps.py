"""Camps: composed fights, with champions, waves, a thief or a ward (rules A6 and A7)."""

from collections.abc import Iterator, Sequence

from game.engine.campaign import builds, gifts
from game.engine.campaign.events import CampCleared, ThiefEscaped, WaveCame
from game.engine.campaign.parts import PartEvent
from game.engine.campaign.playthrough import Playthrough
from game.engine.campaign.sites import Camp, Fog, Region
from game.engine.effects.statuses import DAZED
from game.engine.grid import squared_distance, steps_between
from game.engine.overworld.events import BandFell, Killed, Noticed, Spawned, Vanished
from game.engine.overworld.map import Placed
from game.engine.overworld.state import Creature
from game.engine.records import Cell

ROOM_FOR_A_WAVE = 3  # A newcomer whose cell is taken stands within this many steps of it.


def camp_at(region: Region, home: Cell | None) -> Camp | None:
    """Find the camp that a creature with this home belongs to."""
    if home is None:
        return None
    near = [camp for camp in region.camps if steps_between(camp.cell, home) <= camp.radius]
    return min(near, key=lambda camp: steps_between(camp.cell, home), default=None)


def crown_champions(game: Playthrough) -> None:
    """Make a champion of the first creature of each kind that a camp or a fog names."""
    creatures, region = game.world.creatures.values(), game.region
    for site in region.sites.values():
        if isinstance(site, Fog) and site.champion:
            _crown(game, (one for one in creatures if one.kind == site.boss), site.champion)
        elif isinstance(site, Camp):
            for kind, champion in site.champions.items():
                kin = (one for one in creatures if one.kind == kind)
                _crown(game, (one for one in kin if camp_at(region, one.home) is site), champion)


def _crown(game: Playthrough, candidates: Iterator[Creature], champion: str) -> None:
    if first := next(candidates, None):
        first.champion = champion
        first.hp = game.world.max_hp(first)


def empty_won_camps(game: Playthrough) -> None:
    """A camp that has been won stays won, so that no death asks for the same fight twice."""
    for camp in game.region.camps:
        if game.has(camp.id):
            for foe in foes_of(game, camp):
                game.world.remove(foe)


def foes_of(game: Playthrough, camp: Camp) -> list[Creature]:
    """List those who must fall to win a camp."""
    world = game.world
    if camp.thief:
        return [one for one in world.creatures.values() if one.home == camp.thief.home]
    return [
        one
        for one in game.placed_foes
        if one.home and steps_between(camp.cell, one.home) <= camp.radius  # Few are this near.
        if camp_at(game.region, one.home) is camp
    ]


def ward_of(game: Playthrough, camp: Camp) -> Creature | None:
    wards = (one for one in game.world.creatures.values() if game.world.species(one).role == "ward")
    return next((ward for ward in wards if ward.home == camp.cell), None)


def has_ward(game: Playthrough, camp: Camp) -> bool:
    """Whether the map puts a ward there, whatever has become of it."""
    kinds, things = game.world.rules.creatures, game.region.map.things
    return any(one.cell == camp.cell and kinds[one.kind].role == "ward" for one in things)


def contested(game: Playthrough) -> dict[str, list[int]]:
    """List the ids of the foes of each camp here that has some, and has not been won."""
    foes: dict[str, list[int]] = {}
    for camp in game.region.camps:
        if not game.has(camp.id) and (found := foes_of(game, camp)):
            foes[camp.id] = [one.id for one in found]
    return foes


def thief_turns_left(camp: Camp, thief: Creature) -> int:
    return camp.thief.turns - thief.age if camp.thief else 0


def waves_left(game: Playthrough, camp: Camp) -> int:
    return len(camp.waves) - game.state.waves_sent.get(camp.id, 0)


def settle(
    game: Playthrough, before: dict[str, list[int]], turn: Sequence[object], took_time: bool
) -> list[PartEvent]:
    """Go on with each camp that was contested before a turn: reward it, or send what comes next."""
    killed = {event.actor for event in turn if isinstance(event, Killed)}
    band = min((event.band for event in turn if isinstance(event, BandFell)), default=None)
    events: list[PartEvent] = []
    for name, foes in before.items():
        camp = game.region.sites[name]
        assert isinstance(camp, Camp), "only camps are contested"
        left = foes_of(game, camp)
        is_unfought = band is not None and killed.isdisjoint(foes)
        if is_unfought and not _is_half_won(game, camp, len(foes), band or 0):
            continue
        if left and camp.thief and took_time:
            events += _let_thief_run(game, camp, left[0])
        elif len(left) <= 1 and len(left) < len(foes) and (wave := _send_wave(game, camp)):
            events += wave
        elif left and len(left) < len(foes) and all(one.lurking for one in left):
            events += _flush_out(left)
        elif not left:
            events += _reward(game, camp)
    return events


def _flush_out(lurkers: list[Creature]) -> list[PartEvent]:
    """A camp must not look empty while it is still to be won."""
    for lurker in lurkers:
        lurker.lurking, lurker.following, lurker.statuses = False, True, {DAZED: 1}
    return [Noticed(lurker.id) for lurker in lurkers]


def _is_half_won(game: Playthrough, camp: Camp, foes_left: int, band: int) -> bool:
    """A camp that falls with a `band`, and unfought, counts only if the hero had beaten half.

    Those who fell with an earlier band were beaten by nobody.
    """
    kinds, land = game.world.rules.creatures, game.region.map
    own = [
        one.cell
        for one in land.things
        if kinds[one.kind].fights and camp_at(game.region, one.cell) is camp
    ]
    bands = map(land.collapse.band_at, own) if land.collapse else ()
    foes_left += sum(one is not None and one < band for one in bands)
    return not (camp.thief or waves_left(game, camp)) and 2 * foes_left <= len(own)


def _reward(game: Playthrough, camp: Camp) -> list[PartEvent]:
    """A camp whose ward fell gives nothing, and can be tried again."""
    if has_ward(game, camp) and ward_of(game, camp) is None:
        return [CampCleared(camp.id, saved=False)]
    game.mark(camp.id)
    if camp.reward:
        builds.earn_reward(game)
    events: list[PartEvent] = [CampCleared(camp.id, saved=True)]
    if camp.gift:
        events += gifts.give(game, camp.id, camp.gift)
    return events


def _let_thief_run(game: Playthrough, camp: Camp, thief: Creature) -> list[PartEvent]:
    if not (camp.thief and (thief.following or thief.loot)):
        return []
    thief.loot = max(thief.loot, camp.thief.runes)
    thief.age += 1
    if thief_turns_left(camp, thief) > 0:
        return []
    game.world.remove(thief)
    game.mark(camp.id)
    return [ThiefEscaped(thief.id, thief.kind), Vanished(thief.id)]


def _send_wave(game: Playthrough, camp: Camp) -> list[PartEvent]:
    sent = game.state.waves_sent.get(camp.id, 0)
    if sent >= len(camp.waves):
        return []
    game.state.waves_sent[camp.id] = sent + 1
    arrivals = [event for foe in camp.waves[sent] for event in _bring_in(game, foe)]
    if not arrivals:  # The ground that it would come by has fallen.
        return _send_wave(game, camp)
    return [WaveCame(camp.id, waves_left(game, camp)), *arrivals]


def _bring_in(game: Playthrough, foe: Placed) -> list[Spawned]:
    """A newcomer loses its first turn, so that the hero sees it before it announces anything."""
    world = game.world
    free = world.room_for(world.rules.creatures[foe.kind], foe.cell, ROOM_FOR_A_WAVE)
    if not free:
        return []
    born = world.add(foe.kind, min(free, key=lambda cell: squared_distance(cell, foe.cell)))
    born.home, born.following, born.statuses = foe.cell, True, {DAZED: 1}
    return [Spawned(born.id, born.kind, *born.cell)]
