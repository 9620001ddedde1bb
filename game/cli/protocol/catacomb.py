"""A catacomb's scenes in the protocol: the board, the duel, the pauses and the two ends."""

from typing import get_args

from msgspec.structs import asdict

from game.cli.protocol.spelling import Fields, spell, unspell, verb_of, xy
from game.engine.catacomb.commands import Choice, Command
from game.engine.catacomb.duel import odds_of
from game.engine.catacomb.enemy_movement import exposed_rooms
from game.engine.catacomb.game import Catacomb
from game.engine.catacomb.state import HERO_ID, Enemy, Fighter
from game.engine.records import Continue

VERBS = {verb_of(kind): kind for kind in (*get_args(Command), Continue)}


def parse(words: list[str]) -> Command | Continue | None:
    return unspell(words, VERBS)


def describe(game: Catacomb) -> Fields:
    state, hero = game.state, game.state.hero
    foe = state.current_foe() if game.scene == "duel" else None
    odds = {spell(command): _odds(game, command) for command in game.commands()}
    return {
        "hero": {
            "id": HERO_ID,
            **_fighter(hero),
            "agility": hero.agility,
            "moves": hero.moves,
            "potions": hero.potions,
            "gold": hero.gold,
            "gear": hero.gear,
            "score": game.score,
        },
        "actors": [
            {"id": enemy.id, "kind": enemy.kind, **_fighter(enemy), **_behaviour(game, enemy)}
            for enemy in state.enemies.values()
        ],
        "items": [{"kind": "chest", **xy(chest.cell)} for chest in state.unopened_chests()],
        "foe": foe.id if foe else None,
        "actions": list(odds),
        "odds": odds,
        **_layout(game),
    }


def _layout(game: Catacomb) -> Fields:
    """Only a campaign's boards vary in size, and have a way out."""
    board = game.tuning.board
    if not board.door:
        return {}
    exposed = [xy(room) for room in sorted(exposed_rooms(game.tuning, game.state))]
    size = {"width": board.width, "height": board.height}
    state, feature = game.state, game.tuning.feature
    rooms = {
        "walls": [[xy(one), xy(other)] for one, other in board.walls],
        "face_down": [xy(room) for room in state.face_down],
        "shrines": [{"kind": one.kind, **xy(one.cell)} for one in state.shrines if not one.used],
        "feature": feature and feature.kind,
        "marked": [xy(room) for room in state.marked],
    }
    return {"board": {**size, "door": xy(board.start), "exposed": exposed, **rooms}}


def _behaviour(game: Catacomb, enemy: Enemy) -> Fields:
    if not enemy.tell:
        return {}
    return {
        "temperament": game.tuning.species[enemy.kind].temperament,
        "tell": enemy.tell,
        "next_tell": enemy.next_tell,
        "keeper": game.tuning.is_keeper(enemy.kind),
        "pace": game.tuning.pace_of(enemy.kind),
        "guards": xy(enemy.guards) if enemy.guards else None,
    }


def _fighter(fighter: Fighter) -> dict[str, int]:
    return {**xy(fighter.cell), **asdict(fighter.bars())}


def _odds(game: Catacomb, command: Command | Continue) -> dict[str, float]:
    foe = game.state.current_foe()
    if foe is None or not isinstance(command, Choice):
        return {"death": 0.0}
    odds = odds_of(game.tuning, game.state.hero, foe, command)
    return {"hit": float(odds.hit), "kill": float(odds.kill), "death": float(odds.death)}
