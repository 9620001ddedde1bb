"""Makes the tooltips of the board, for a room and for the potion."""

from msgspec.structs import asdict

from game.content.wording import name_of, say
from game.engine.catacomb.duel import potion_gain
from game.engine.catacomb.enemy_movement import Danger
from game.engine.catacomb.features import tide_heals
from game.engine.catacomb.game import Catacomb
from game.engine.catacomb.rules import Feature, percent_of
from game.engine.catacomb.state import Enemy, PlacedShrine
from game.engine.records import Cell
from game.ui.catacomb import duel_text
from game.ui.widgets.tooltip import Row, Tip


def for_room(game: Catacomb, room: Cell, danger: Danger | None, reached: bool) -> Tip | None:
    """`danger` is that of the walk toward the room, which may end before the room is `reached`."""
    enemy, guard = game.state.enemy_at(room), game.state.guard_of(room)
    if room in game.state.face_down and enemy not in game.enemies_seen:
        return Tip(say("delve.tip.unknown"), remark=say("delve.tip.face_down"))
    rows = [Row(say("delve.tip.guarded_by"), name_of(guard.kind), "bad")] if guard else []
    if enemy:
        rows = rows or _danger_rows(danger, "won" if reached else "exposed")
        return _for_enemy(game, enemy, rows)
    if guard:
        return Tip(say("delve.tip.chest"), rows, remark=say("delve.tip.locked"))
    if danger and not reached:
        return Tip(say("delve.tip.short"), remark=say(f"delve.peril.{danger}.short"))
    if danger:
        return Tip(say("delve.tip.exposed"), remark=say(f"delve.peril.{danger}.tip"))
    if shrine := game.state.shrine_at(room):
        return Tip(name_of(shrine.kind), remark=" ".join(bargain_of(game, shrine)))
    if (feature := game.tuning.feature) and room in game.state.marked:
        return Tip(say(f"catacomb.feature.{feature.kind}.name"), remark=feature_text(feature))
    return None


def feature_text(feature: Feature) -> str:
    return say(f"catacomb.feature.{feature.kind}.rule", **asdict(feature))


def bargain_of(game: Catacomb, placed: PlacedShrine) -> tuple[str, str]:
    """Put a shrine's price and its gift into words."""
    shrine, hero = game.tuning.shrines[placed.kind], game.state.hero
    price = {
        "wounds": percent_of(hero.max_hp, shrine.wounds),
        "potions": shrine.potions,
        "keeper_gains": max(shrine.keeper_percent - 100, 0),
    }
    gift = {
        "keeper_loses": max(100 - shrine.keeper_percent, 0),
        "heals": percent_of(hero.max_hp, shrine.heals),
        "stamina": percent_of(hero.max_stamina, shrine.stamina_percent),
        "agility": shrine.agility,
        "reveals": int(shrine.reveals),
    }
    return _terms(price), _terms(gift)


def _terms(amounts: dict[str, int]) -> str:
    terms = (say(f"catacomb.shrine.{key}", amount=n) for key, n in amounts.items() if n)
    return " ".join(terms)


def for_potion(game: Catacomb, danger: Danger | None) -> Tip:
    gain = Row(say("figure.health"), f"+{potion_gain(game.tuning, game.state.hero)}", "good")
    remark = say(f"delve.peril.{danger}.tip" if danger else "catacomb.legend.room.note")
    return Tip(say("catacomb.action.potion"), [gain, *_danger_rows(danger, "exposed")], "", remark)


def _danger_rows(danger: Danger | None, key: str) -> list[Row]:
    if not danger:
        return []
    return [Row(say(f"delve.tip.{key}"), say(f"delve.peril.{danger}.{key}"), "bad")]


def _for_enemy(game: Catacomb, enemy: Enemy, last_rows: list[Row]) -> Tip:
    rows = [Row(say("figure.health"), str(enemy.hp))]
    rows.append(Row(say("figure.stamina"), str(enemy.stamina)))
    if enemy.guards:
        key = "delve.tip.the_keeper" if game.state.enemy_at(enemy.guards) else "delve.tip.a_chest"
        rows.append(Row(say("delve.tip.guards"), say(key), "gold"))
    if pace := game.tuning.pace_of(enemy.kind):
        rows.append(Row(say("delve.tip.hunts"), say("delve.tip.pace", pace=pace), "bad"))
    if heals := tide_heals(game.tuning, game.state, enemy):
        rows.append(Row(say("catacomb.feature.tide.row"), f"+{heals}", "bad"))
    spans = duel_text.tactics(enemy) if enemy.tell else duel_text.forecast(game.tuning, enemy)[0]
    temperament = duel_text.temperament(game.tuning, enemy)
    return Tip(name_of(enemy.kind), rows + last_rows, temperament, "".join(s.words for s in spans))
