"""The feature that sets each of a campaign's catacombs apart, and the shrines (rule J18).

No hunter enters a room with a candle, but the candle goes out once it has sheltered the hero.
The tide heals an enemy that duels in it. A vent burns whoever ends a turn on it. The tide and the
vents change rooms after every turn.
"""

from game.engine.catacomb.events import Burnt, Event, Prayed
from game.engine.catacomb.rules import Tuning, percent_of
from game.engine.catacomb.state import HERO_ID, CatacombState, Enemy, Fighter
from game.engine.dice import Dice
from game.engine.records import Cell

TIDE_WIDTH = 2  # The water stands in bands of this many columns.


def mark_rooms(tuning: Tuning, state: CatacombState, free: list[Cell], dice: Dice) -> None:
    if (feature := tuning.feature) is None:
        return
    if feature.kind == "tide":
        for room in tuning.board.rooms():
            is_dry_first = (room[0] - tuning.board.start[0]) // TIDE_WIDTH % 2 == 0
            (state.marked_next if is_dry_first else state.marked).append(room)
        return
    rooms = dice.shuffled(free)
    if feature.kind == "vents":
        vents = rooms[: feature.rooms]
        state.marked, state.marked_next = vents[::2], vents[1::2]
        return
    for room in rooms:
        closed = closed_to_hunters(tuning, state)
        cut_off = tuning.board.reached(closed) - tuning.board.reached({*closed, room}) - {room}
        if len(state.marked) < feature.rooms and not cut_off:
            state.marked.append(room)


def closed_to_hunters(tuning: Tuning, state: CatacombState) -> set[Cell]:
    """Find the rooms that stay in a hunter's way."""
    hunters = {one.cell for one in state.enemies.values() if tuning.pace_of(one.kind)}
    return state.filled_rooms() - hunters | {*rooms_with(tuning, state, "candles")}


def rooms_with(tuning: Tuning, state: CatacombState, kind: str) -> list[Cell]:
    return state.marked if tuning.feature and tuning.feature.kind == kind else []


def tide_heals(tuning: Tuning, state: CatacombState, foe: Enemy) -> int:
    """Return the most that a foe gets back after a round."""
    if tuning.feature and foe.cell in rooms_with(tuning, state, "tide"):
        return percent_of(foe.max_hp, tuning.feature.enemy_percent)
    return 0


def end_turn(tuning: Tuning, state: CatacombState) -> list[Event]:
    """Let the feature act and change rooms, after the hunters have moved."""
    if (feature := tuning.feature) is None:
        return []
    if feature.kind == "candles":
        state.marked = [room for room in state.marked if room != state.hero.cell]
        return []
    events: list[Event] = []
    for room in rooms_with(tuning, state, "vents"):
        if room == state.hero.cell:
            events.append(Burnt(HERO_ID, _burn(state.hero, feature.hero_percent)))
        if enemy := state.enemy_at(room):
            events.append(Burnt(enemy.id, _burn(enemy, feature.enemy_percent)))
    state.marked, state.marked_next = state.marked_next, state.marked
    return events


def _burn(fighter: Fighter, percent: int) -> int:
    """A burn never kills, so that only a duel can."""
    damage = min(percent_of(fighter.max_hp, percent), fighter.hp - 1)
    fighter.hp -= damage
    return damage


def pray(tuning: Tuning, state: CatacombState, keeper: Enemy | None) -> Prayed:
    hero, placed = state.hero, state.shrine_at(state.hero.cell)
    assert placed, "the prayer is legal"
    shrine, placed.used = tuning.shrines[placed.kind], True
    hero.hp = min(hero.hp + percent_of(hero.max_hp, shrine.heals), hero.max_hp)
    hero.hp -= percent_of(hero.max_hp, shrine.wounds)
    hero.potions -= shrine.potions
    more_stamina = percent_of(hero.max_stamina, shrine.stamina_percent)
    hero.max_stamina += more_stamina
    hero.stamina += more_stamina
    hero.agility += shrine.agility
    if keeper:
        keeper.hp = keeper.max_hp = max(percent_of(keeper.max_hp, shrine.keeper_percent), 1)
    if shrine.reveals:
        state.face_down = []
    return Prayed(shrine.id)
