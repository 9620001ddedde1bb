"""What a death costs a hero who has only so many lives (rule N4)."""

from msgspec.structs import replace

from game.engine.campaign.events import EmberSpent, Event, NemesisRose
from game.engine.campaign.playthrough import Playthrough
from game.engine.campaign.sites import Grace
from game.engine.campaign.state import ExpeditionSetup, Haunt, Nemesis
from game.engine.dice import Dice
from game.engine.grid import flood, steps_between
from game.engine.overworld.collapse import stands_for
from game.engine.overworld.state import Creature, Death, LostRunes
from game.engine.records import Cell

SPARE_TURNS = 25  # The hero and the runes come back where there are this many turns to spare.
CLEAR_OF_GRACE = 7  # A nemesis waits at least this many steps from where the hero comes back.
SAME_CREATURE_WITHIN = 10  # A creature of its kind that lives this near is the killer itself.


def pay_for_death(game: Playthrough, dice: Dice) -> list[Event]:
    """Spend an ember, and bring the hero and the runes back on ground that will stand."""
    state, death = game.state, game.state.world.death
    if not state.embers:
        state.lost = True
        return []
    state.embers -= 1
    events: list[Event] = [EmberSpent(state.embers)]
    grace = _standing_grace(game)
    state.grace, game.hero.home = grace.id, grace.cell
    if death is None:  # The hero has died in the tower, and is still there.
        return events
    game.hero.cell = grace.cell
    if not makes_nemesis(game, death):
        heap = LostRunes(_standing_ground(game, death.left.cell, grace, 0), death.left.value)
        state.world.lost_runes, state.world.death = heap, replace(death, left=heap)
        return events
    home = _standing_ground(game, death.left.cell, grace, CLEAR_OF_GRACE)
    champion = dice.pick(list(game.campaign.overworld.champions))
    state.nemeses += (Nemesis(state.region, home, death.killer, champion, death.left.value),)
    state.world.lost_runes = None
    return [*events, NemesisRose(death.killer, champion, *home)]


def makes_nemesis(game: Playthrough, death: Death) -> bool:
    """Only an ordinary foe becomes a champion, and none does in a boss's arena."""
    rules, collapse = game.campaign.overworld, game.region.map.collapse
    killer = rules.creatures.get(death.killer)
    if killer is None or death.weapon in game.campaign.catacomb.enemies.tells:
        return False
    is_ordinary = killer.fights and killer.size == 1 and not (killer.boss or killer.conjured)
    is_in_arena = collapse is not None and collapse.stops_clock(death.cell)
    return is_ordinary and bool(rules.champions) and not is_in_arena


def haunt_after(game: Playthrough) -> Haunt | None:
    """Name the champion that the next run will meet: the last killer, or else a living nemesis."""
    death, nemeses = game.state.world.death, game.state.nemeses
    if not (game.state.lost and isinstance(game.setup, ExpeditionSetup)):
        return None
    dice, pieces = Dice("haunt", game.state.turn), game.campaign.overworld.pieces
    talismans = [name for name in game.worn if pieces[name].slot == "talisman"]
    piece = dice.pick(talismans) if talismans else None
    if death and makes_nemesis(game, death):
        known = [one.champion for one in nemeses if one.kind == death.killer]
        champion = known[-1] if known else dice.pick(list(game.campaign.overworld.champions))
        return Haunt(death.killer, champion, piece)
    return Haunt(nemeses[-1].kind, nemeses[-1].champion, piece) if nemeses else None


def place_nemeses(game: Playthrough) -> None:
    """Put each nemesis of this region on the map, in place of the creature that it was."""
    world = game.world
    for nemesis in game.state.nemeses:
        if nemesis.region != game.state.region or not stands_for(world, nemesis.home, 0):
            continue
        kin = [one for one in world.creatures.values() if one.kind == nemesis.kind and not one.loot]
        nearest = min(kin, key=lambda one: one.steps_to(nemesis.home), default=None)
        if nearest and nearest.steps_to(nemesis.home) <= SAME_CREATURE_WITHIN:
            world.remove(nearest)
        if world.is_empty(nemesis.home):
            risen = world.add_at_home(nemesis.kind, nemesis.home)
            risen.champion, risen.lurking = nemesis.champion, False
            risen.hp = world.max_hp(risen)


def creature_of(game: Playthrough, nemesis: Nemesis) -> Creature | None:
    here = game.world.creatures.values() if nemesis.region == game.state.region else ()
    return next((one for one in here if one.home == nemesis.home), None)


def living_nemeses(game: Playthrough) -> dict[Nemesis, int]:
    """Give each nemesis that is on this map the id of its creature."""
    return {one: creature.id for one in game.state.nemeses if (creature := creature_of(game, one))}


def recover_runes(game: Playthrough, living: dict[Nemesis, int], killed: set[int]) -> int:
    """Forget each nemesis that is gone, and take back the runes of those that were killed."""
    gone = [one for one, actor in living.items() if actor not in game.world.creatures]
    game.state.nemeses = tuple(one for one in game.state.nemeses if one not in gone)
    runes = sum(one.runes for one in gone if living[one] in killed)
    game.hero.runes += runes
    return runes


def _standing_grace(game: Playthrough) -> Grace:
    """Find the last grace used, or else the nearest to it that leaves the hero time."""
    last = game.sites[game.state.grace][1]
    graces = game.region.graces
    standing = [one for one in graces if stands_for(game.world, one.cell, SPARE_TURNS)] or graces
    return min(standing, key=lambda grace: steps_between(grace.cell, last.cell))


def _standing_ground(game: Playthrough, cell: Cell, grace: Grace, least_steps: int) -> Cell:
    """Find the free cell nearest to another that the hero can walk to, and back from, in time."""
    world, map_ = game.world, game.region.map
    taken = {one.cell for one in map_.things} | {one.home for one in game.state.nemeses}

    def is_way(other: Cell) -> bool:
        ground = world.ground_at(other)
        return ground is not None and ground.open_to == "anyone" and not ground.wounds

    def is_outside(other: Cell) -> bool:
        return not (least_steps and map_.collapse and map_.collapse.stops_clock(other))

    steps = flood(grace.cell, lambda other: is_way(other) and is_outside(other))
    in_time = [
        other
        for other, count in steps.items()
        if count and other not in taken and stands_for(world, other, count + SPARE_TURNS)
    ]
    clear = [other for other in in_time if steps[other] >= least_steps] or in_time
    return min(clear, key=lambda other: steps_between(other, cell), default=grace.cell)
