"""Checks a catacomb's rules and its state. Each record checks its own figures as it is made."""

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
from game.engine.campaign.catacomb_rules import Tombs
from game.engine.catacomb.rules import Board, Rules, Tuning, part_of
from game.engine.catacomb.state import CatacombState, Enemy

LEAST_SIDE = 5  # of a board on which there is always room for three chests, a keeper and guards


def faults_in_catacomb(rules: Rules) -> Iterator[Fault]:
    """Of Catacomb mode's rules."""
    tuning = rules.tuning
    yield from (("gear.toml", cause) for cause in bad_references(rules, {}))
    journeys = (tuning.board.door, tuning.enemies.posted, tuning.natures, tuning.keeper)
    if any(journeys):
        yield "tuning.toml", "only the Journey has a door, posted enemies, natures or a keeper."


def faults_in_tombs(tombs: Tombs) -> Iterator[Fault]:
    """Of the Journey's catacombs."""
    growth, depths = tombs.hero, tombs.depths
    guards = (growth.guard_takes, growth.guard_regains)
    spans = [span for one in depths for span in (one.health, one.stamina, one.runes)]
    causes = unmet(
        {
            "a pair must be [least, most]": all(least <= most for least, most in spans),
            f"a board must be at least {LEAST_SIDE} rooms each way, with a door on its edge": all(
                _has_room(one.board) for one in depths
            ),
            "a keeper must have no pace": not any(
                tombs.foes.natures[place.keeper].pace for place in tombs.places.values()
            ),
            "a piece of gear must lie in only one chest": are_distinct(
                [piece for place in tombs.places.values() for piece in place.gear]
            ),
            "a guard's figures must be percentages, with a limit": all(
                one.limit is not None and max(one.base, one.limit) <= 100 for one in guards
            ),
            "agility must have a limit": growth.agility.limit is not None,
        }
    )
    yield from (("catacombs.toml", cause) for cause in causes)
    yield from (("catacomb_gear.toml", cause) for cause in bad_references(tombs, {}))


def _has_room(board: Board) -> bool:
    x, y = board.start
    is_on_edge = x in (0, board.width - 1) or y in (0, board.height - 1)
    return board.door and is_on_edge and min(board.width, board.height) >= LEAST_SIDE


def faults_in_run(state: CatacombState, rules: Rules) -> Iterator[str]:
    """Only the first is sure to come, because each check relies on those before it."""
    tuning, hero, last = rules.tuning, state.hero, state.last_round
    tables: Tables = {
        CELLS: Area(tuning.board.width, tuning.board.height),
        "pieces of gear": rules.gear,
        "kinds of enemy": tuning.natures or tuning.enemies.kinds,
        "tells": tuning.tells if tuning.natures else {""},
        "living enemies": state.enemies,
    }
    yield from bad_references(state, tables)
    enemies = [*state.enemies.values(), *state.slain]
    living = [enemy.cell for enemy in state.enemies.values()]
    chests = [chest.cell for chest in state.chests]
    met = [state.enemies[number] for number in (state.foe, state.ambusher) if number is not None]
    most_stamina = tuning.hero.stamina[1] + sum(abs(one.stamina) for one in rules.gear.values())
    yield from unmet(
        {
            "every enemy must have its own id": are_distinct([enemy.id for enemy in enemies]),
            "every enemy and chest must have its own room": are_distinct(living)
            and are_distinct(chests),
            "there are more enemies than the rules allow": len(enemies) <= tuning.board.size,
            "hp and stamina must not be over their maximum": all(
                one.hp <= one.max_hp and one.stamina <= one.max_stamina for one in (hero, *enemies)
            ),
            "max_stamina is more than the rules allow": hero.max_stamina <= most_stamina
            and all(one.max_stamina <= _most_stamina(tuning, one) for one in enemies),
            "the hero's foe must be in the hero's room": all(one.cell == hero.cell for one in met),
            "the last round must be against a known enemy": not last
            or last.foe in (enemy.id for enemy in enemies),
            "the seal must be the keeper's": not state.seal
            or (tuning.keeper and tuning.keeper.seal == state.seal),
        }
    )


def _most_stamina(tuning: Tuning, enemy: Enemy) -> int:
    nature = tuning.natures.get(enemy.kind)
    return max(part_of(tuning.enemies.stamina[1], nature.stamina if nature else 100), 1)
