"""Checks that a catacomb's rules fit together, and that a stored state fits the rules."""

from collections.abc import Iterator

from game.content.checks.references import (
    CELLS,
    Area,
    Fault,
    Tables,
    are_distinct,
    bad_references,
    unmet,
)
from game.engine.campaign.catacomb_rules import CatacombTuning
from game.engine.catacomb.rules import Board, Rules, Tuning, percent_of
from game.engine.catacomb.state import CatacombState, Enemy

LEAST_SIDE = 5  # A board of this size always has room for three chests, a keeper and their guards.


def faults_in_catacomb_rules(rules: Rules) -> Iterator[Fault]:
    """Check the rules of Catacomb mode."""
    tuning = rules.tuning
    yield from (("gear.toml", cause) for cause in bad_references(rules, {}))
    if tuning.board.door or tuning.enemies.guard_and_hunt or tuning.species or tuning.keeper:
        yield "tuning.toml", "only the Journey has a door, guards and hunters, species or a keeper."


def faults_in_catacomb_tuning(data: CatacombTuning) -> Iterator[Fault]:
    """Check the data of a campaign's catacombs."""
    places, shares = data.places.values(), (data.hero.defend_takes, data.hero.defend_regains)
    spans = [span for tier in data.tiers for span in (tier.health, tier.stamina, tier.runes)]
    boards_have_room = all(_has_room(tier.board) for tier in data.tiers)
    keeper_paces = [data.enemies.species[place.keeper].pace for place in places]
    gear = [piece for place in places for piece in place.gear]
    are_limited = all(one.limit is not None and max(one.base, one.limit) <= 100 for one in shares)
    least_board = f"at least {LEAST_SIDE} rooms each way, with a door on its edge"
    requirements = {
        "a pair must be [least, most]": all(least <= most for least, most in spans),
        f"a board must be {least_board}": boards_have_room,
        "a keeper must have no pace": not any(keeper_paces),
        "a piece of gear must lie in only one chest": are_distinct(gear),
        "defend_takes and defend_regains must be percentages, with a limit": are_limited,
        "agility must have a limit": data.hero.agility.limit is not None,
    }
    yield from (("catacombs.toml", cause) for cause in unmet(requirements))
    yield from (("catacomb_gear.toml", cause) for cause in bad_references(data, {}))


def faults_in_catacomb_state(state: CatacombState, rules: Rules) -> Iterator[str]:
    """The caller must stop at the first fault, because each check relies on those before it."""
    tuning, hero, last = rules.tuning, state.hero, state.last_round
    tables: Tables = {
        CELLS: Area(tuning.board.width, tuning.board.height),
        "pieces of gear": rules.gear,
        "kinds of enemy": tuning.species or tuning.enemies.kinds,
        "tells": tuning.tells if tuning.species else {""},
        "shrines": tuning.shrines,
        "living enemies": state.enemies,
    }
    yield from bad_references(state, tables)
    enemies = [*state.enemies.values(), *state.felled]
    ids = [enemy.id for enemy in enemies]
    if not are_distinct(ids):
        yield "every enemy must have its own id."
    for things in (state.enemies.values(), state.chests):
        if not are_distinct([thing.cell for thing in things]):
            yield "every enemy and chest must have its own room."
    if len(enemies) > tuning.board.size:
        yield "there are more enemies than the rules allow."
    if any(one.hp > one.max_hp or one.stamina > one.max_stamina for one in (hero, *enemies)):
        yield "hp and stamina must not be over their maximum."
    most = _most_stamina(rules)
    if hero.max_stamina > most or any(_has_too_much_stamina(tuning, enemy) for enemy in enemies):
        yield "max_stamina is more than the rules allow."
    for foe in (state.foe, state.ambusher):
        if foe is not None and state.enemies[foe].cell != hero.cell:
            yield "the hero's foe must be in the hero's room."
    if not tuning.board.is_connected([]):
        yield "the walls must leave a way to every room."
    if last and last.foe not in ids:
        yield "the last round must be against a known enemy."
    if state.seal and not (tuning.keeper and tuning.keeper.seal == state.seal):
        yield "the seal must be the keeper's."


def _most_stamina(rules: Rules) -> int:
    most = rules.tuning.hero.stamina[1] + sum(abs(gear.stamina) for gear in rules.gear.values())
    for shrine in rules.tuning.shrines.values():
        most += percent_of(most, shrine.stamina_percent)
    return most


def _has_room(board: Board) -> bool:
    x, y = board.start
    is_on_edge = x in (0, board.width - 1) or y in (0, board.height - 1)
    return board.door and is_on_edge and min(board.width, board.height) >= LEAST_SIDE


def _has_too_much_stamina(tuning: Tuning, enemy: Enemy) -> bool:
    species = tuning.species.get(enemy.kind)
    most = percent_of(tuning.enemies.stamina[1], species.stamina if species else 100)
    return enemy.max_stamina > max(most, 1)
