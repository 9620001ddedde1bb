"""What is told of a room on the board, or of the potion, when it is pointed at."""

from game.content.wording import name_of, say
from game.engine.catacomb.duel import potion_gain
from game.engine.catacomb.enemy_movement import Danger
from game.engine.catacomb.game import Catacomb
from game.engine.catacomb.state import Enemy
from game.engine.records import Cell
from game.ui.catacomb.duel_log import forecast_of, temperament_of
from game.ui.widgets.tooltip import Row, Tip


def room_tip(game: Catacomb, room: Cell, peril: Danger | None, reached: bool) -> Tip | None:
    """`peril` is that of the walk toward it, which may end before the room is `reached`."""
    enemy, guard = game.state.enemy_at(room), game.state.guard_of(room)
    rows = [Row(say("delve.tip.guarded_by"), name_of(guard.kind), "bad")] if guard else []
    if enemy:
        tip = _enemy_tip(game, enemy)
        rows = rows or _peril_rows(peril, "won" if reached else "exposed")
        return tip._replace(rows=[*tip.rows, *rows])
    if guard:
        return Tip(say("delve.tip.chest"), rows, remark=say("delve.tip.locked"))
    if peril and not reached:
        return Tip(say("delve.tip.short"), remark=say(f"delve.peril.{peril}.short"))
    return Tip(say("delve.tip.exposed"), remark=say(f"delve.peril.{peril}.tip")) if peril else None


def stair_tip() -> Tip:
    return Tip(say("delve.tip.stair"), remark=say("delve.tip.way_out"))


def potion_tip(game: Catacomb, peril: Danger | None) -> Tip:
    gain = Row(say("figure.health"), f"+{potion_gain(game.tuning, game.state.hero)}", "good")
    remark = say(f"delve.peril.{peril}.tip" if peril else "catacomb.legend.room.note")
    return Tip(say("catacomb.action.potion"), [gain, *_peril_rows(peril)], remark=remark)


def _peril_rows(peril: Danger | None, label: str = "exposed") -> list[Row]:
    if not peril:
        return []
    return [Row(say(f"delve.tip.{label}"), say(f"delve.peril.{peril}.{label}"), "bad")]


def _enemy_tip(game: Catacomb, enemy: Enemy) -> Tip:
    figures = game.tuning
    rows = [
        Row(say("figure.health"), str(enemy.hp)),
        Row(say("figure.stamina"), str(enemy.stamina)),
    ]
    if enemy.guards:
        charge = "the_keeper" if game.state.enemy_at(enemy.guards) else "a_chest"
        rows.append(Row(say("delve.tip.guards"), say(f"delve.tip.{charge}"), "gold"))
    if pace := figures.pace_of(enemy.kind):
        rows.append(Row(say("delve.tip.hunts"), say("delve.tip.pace", pace=pace), "bad"))
    temper, how = "", forecast_of(figures, enemy)[0]
    if enemy.tell:
        temper, how = temperament_of(figures, enemy)
    return Tip(name_of(enemy.kind), rows, temper, "".join(span.words for span in how))
