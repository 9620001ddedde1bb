"""Paints the panels round the board: the hero, the legend, and what is left to do (rule B1)."""

from game.content.wording import Span, line, name_of, say
from game.engine.campaign.game import CampaignGame
from game.engine.catacomb.enemy_movement import hunters
from game.engine.catacomb.game import Catacomb
from game.engine.catacomb.rules import Gear
from game.engine.catacomb.state import Hero
from game.ui.catacomb.rewards import gear_changes, seal_icon, signed
from game.ui.catacomb.scene.layout import ROOMS, board_middle
from game.ui.catacomb.scene.looks import FOOT, Figure
from game.ui.catacomb.tooltips import feature_text
from game.ui.graphics.canvas import Canvas, cached_paint
from game.ui.graphics.fonts import Style
from game.ui.graphics.geometry import Box
from game.ui.graphics.poses import IDLE, Pose
from game.ui.widgets.campaign_wording import own
from game.ui.widgets.frames import MIDDLE, bar, divider, panel, panel_art
from game.ui.widgets.hero import hero_name
from game.ui.widgets.text import ASIDE, BODY, HEADING, SMALL, VALUE, value_row

HERO, LEGEND, RUN = Box(16, 76, 282, 564), Box(982, 76, 282, 364), Box(982, 452, 282, 188)
LEFT, WIDTH = 36, 242  # The rows of the hero's panel have this place.


class BoardHud:
    """Paints the panels round the board. Catacomb mode and a campaign share most of them."""

    def __init__(self, game: Catacomb, hero: Figure, legend_enemy: Figure) -> None:
        self._game, self._state, self._hero, self._enemy = game, game.state, hero, legend_enemy

    def paint(self, canvas: Canvas, pose: Pose) -> None:
        game, hero = self._game, self._state.hero
        self._paint_title_and_hero(canvas, 640, say("catacomb.board.heading"))
        canvas.glow((157, 200), 76, "gold1", 0.4)
        self._hero.draw(canvas, (157, 252), pose, 4)
        _paint_vitals(canvas, hero, ("gold", "figure.gold", hero.gold))
        _paint_gear(canvas, tuple(game.rules.gear[piece] for piece in hero.gear))
        _paint_legend(canvas, self._hero, self._enemy, hero.agility, hunted=False)
        self._paint_run(canvas, {"figure.score": game.score})

    def paint_in_campaign(
        self, canvas: Canvas, pose: Pose, campaign: CampaignGame, place: str
    ) -> None:
        game, state, level = self._game, self._state, campaign.progress.level
        self._paint_title_and_hero(canvas, board_middle(game.tuning.board.width), name_of(place))
        self._paint_goal(canvas, campaign, campaign.tuning.seals[place])
        canvas.glow((92, 200), 66, "gold1", 0.4)
        self._hero.draw(canvas, (92, 240), pose, 3)
        canvas.text((218, 170), say("delve.level", level=level), HEADING, "centre", room=124)
        start, end = campaign.exp_for(level), campaign.exp_for(level + 1)
        bar(canvas, Box(160, 192, 116, 12), (campaign.progress.exp - start) / (end - start), "gold")
        blocks = say("delve.guard", stops=100 - game.tuning.hero_defend.takes)
        canvas.text((218, 226), blocks, SMALL, "centre", room=132)
        _paint_vitals(canvas, state.hero, ("icon_runes", "figure.runes", campaign.hero.runes))
        self._paint_equipment(canvas, campaign)
        if feature := game.tuning.feature:
            at, style = (board_middle(game.tuning.board.width), 646), SMALL.coloured("text")
            canvas.text(
                at, feature_text(feature), style._replace(edge="outline"), "centre", room=900
            )
        if game.tuning.board.width <= ROOMS:
            _paint_legend(canvas, self._hero, self._enemy, state.hero.agility, hunted=True)
            self._paint_run(canvas, {"delve.keeper_health": game.keeper.hp if game.keeper else 0})
        else:
            chests = len(state.unopened_chests())
            left = line("delve.left", enemies=len(state.enemies), chests=chests)
            canvas.text((1256, 40), left, BODY, "right", room=240)

    def paint_ambush(self, canvas: Canvas) -> None:
        """The panel goes in the half of the board that the hero is not in."""
        state, board = self._state, self._game.tuning.board
        x = board_middle(board.width)
        top = 130 if state.hero.cell[1] * 2 >= board.height - 1 else 480
        panel(canvas, Box(x - 280, top, 560, 120), say("delve.ambush.what"), lit=True, solid=True)
        why = line("delve.ambush.why", hunter=name_of(state.enemies[state.ambusher or 0].kind))
        canvas.text((x, top + 84), why, Style(18, "text"), "centre", room=530)

    def _paint_title_and_hero(self, canvas: Canvas, x: float, title: str) -> None:
        canvas.text((x, 32), title, Style(30, "gold", "title", 2), "centre", room=560)
        divider(canvas, (x, 60), 560, set_gem=True)
        panel(canvas, HERO, hero_name(self._game.hero_class))

    def _paint_goal(self, canvas: Canvas, campaign: CampaignGame, seal: str) -> None:
        keeper = self._game.keeper
        key = "delve.goal.keeper" if keeper else "delve.goal.leave"
        names = {"keeper": name_of(keeper.kind) if keeper else "", "seal": name_of(seal)}
        panel_art(canvas, Box(16, 10, 282, 58), lit=True)
        canvas.sprite(seal_icon(seal), (46, 39), 1.5, MIDDLE)
        canvas.text((74, 29), say(f"{key}.what", **names), VALUE.coloured("gold"), room=214)
        why = say(own(campaign, f"{key}.why"), **names)
        canvas.text((74, 50), why, SMALL.coloured("soft"), room=214)

    def _paint_equipment(self, canvas: Canvas, campaign: CampaignGame) -> None:
        weapon, worn = campaign.progress.wielded, self._state.hero.gear
        name = name_of(weapon)
        if upgrade := campaign.progress.upgrades.get(weapon):
            name = say("delve.upgraded", weapon=name, upgrade=upgrade)
        canvas.sprite(f"icon_{weapon}", (58, 510), 1.5, MIDDLE)
        canvas.text((94, 499), name, VALUE._replace(size=17), room=186)
        bonus = line("delve.bonus", bonus=self._game.tuning.hero.weapon_bonus)
        canvas.text((94, 521), bonus, SMALL, room=186)
        divider(canvas, (157, 541), WIDTH, "stone0")
        if not worn:
            canvas.text((157, 566), say("catacomb.board.no_gear"), ASIDE, "centre", room=WIDTH)
        for index, piece in enumerate(worn):
            canvas.sprite(piece, (LEFT + index * min(30, WIDTH // len(worn)), 550), 1)

    def _paint_run(self, canvas: Canvas, last_row: dict[str, int]) -> None:
        state, tuning = self._state, self._game.tuning
        panel(canvas, RUN, say("catacomb.board.run"), lit=True)
        rows = {"catacomb.board.enemies": len(state.enemies)}
        if state.chests:
            rows["catacomb.board.chests"] = len(state.unopened_chests())
        for index, (key, value) in enumerate((rows | last_row).items()):
            value_row(canvas, Box(1004, RUN.y + 60 + index * 26, 238, 26), say(key), str(value))
        key = "stir" if state.hero.moves > 1 else "stir_next"
        if not state.enemies:
            key = "all_dead" if state.unopened_chests() else "all_done"
        elif tuning.enemies.guard_and_hunt:
            key = f"{key}_hunters" if hunters(tuning, state) else "no_hunters"
        words = say(f"catacomb.board.{key}", moves=state.hero.moves)
        canvas.text((RUN.centre[0], RUN.y + 160), words, ASIDE, "centre", room=250)


@cached_paint
def paint_floor_mark(canvas: Canvas, box: Box, lit: bool) -> None:
    """Put brackets round the floor of a room that the hero can step into."""
    canvas.fill(box, "gold", 60 if lit else 20)
    for width, height in ((10, 2), (2, 10)):
        for x in (box.x, box.right - width):
            for y in (box.y, box.bottom - height):
                canvas.fill(Box(x, y, width, height), "bright" if lit else "gold2")


def _paint_vitals(canvas: Canvas, hero: Hero, money: tuple[str, str, int]) -> None:
    """`money` is an icon, a key of the wording and an amount."""
    for y, key, kind, value, most in (
        (278, "figure.health", "health", hero.hp, hero.max_hp),
        (324, "figure.stamina", "vigour", hero.stamina, hero.max_stamina),
    ):
        amount = say("catacomb.out_of", value=value, most=most)
        value_row(canvas, Box(LEFT, y - 10, WIDTH, 20), say(key), amount)
        bar(canvas, Box(LEFT + 2, y + 14, WIDTH - 4, 16), value / most, kind)
    canvas.text((LEFT, 380), say("catacomb.board.moves", moves=hero.moves), BODY)
    pips = max(hero.agility, hero.moves)
    pitch = min(24, 140 // pips)
    for pip in range(pips):
        at = LEFT + WIDTH - 10 - (pips - 1 - pip) * pitch, 379
        sprite = "crypt_move" if pip < hero.moves else "crypt_move_spent"
        canvas.sprite(sprite, at, 2 if pitch >= 20 else 1, MIDDLE)
    divider(canvas, (157, 402), WIDTH, "stone0")
    for x, icon, key, count in ((58, "potion", "figure.potions", hero.potions), (184, *money)):
        alpha = 90 if icon == "potion" and not count else 255
        canvas.sprite(icon, (x, 440), 2, MIDDLE, alpha=alpha)
        canvas.text((x + 36, 430), say(key), SMALL, room=66)
        canvas.text((x + 36, 454), f"{count:,}", VALUE._replace(size=22), room=66)
    divider(canvas, (157, 480), WIDTH, "stone0")


@cached_paint
def _paint_gear(canvas: Canvas, worn: tuple[Gear, ...]) -> None:
    if not worn:
        canvas.sprite("chest_closed", (157, 538), 2, MIDDLE, alpha=70)
        canvas.text((157, 590), say("catacomb.board.no_gear"), ASIDE, "centre")
    for y, gear in zip((488, 560), worn[-2:], strict=False):
        changes = tuple(
            Span(say(f"catacomb.effect.{name}", by=signed(by)) + "  ", "good" if by > 0 else "bad")
            for name, by in gear_changes(gear).items()
        )
        canvas.sprite(gear.id, (LEFT - 6, y + 2))
        canvas.text((102, y + 15), name_of(gear.id), VALUE._replace(size=17), room=182)
        canvas.text((102, y + 37), changes[:2], SMALL, room=186)
        canvas.text((102, y + 56), changes[2:], SMALL)


@cached_paint
def _paint_legend(canvas: Canvas, hero: Figure, enemy: Figure, agility: int, hunted: bool) -> None:
    x, rows = 1036, (198, 270, 342, 414)
    panel(canvas, LEGEND, say("catacomb.legend.heading"))
    for y, figure, ring in ((rows[0], hero, "hero_ring"), (rows[1], enemy, "crypt_enemy_ring")):
        canvas.sprite(ring, (x, y), 2, MIDDLE)
        figure.draw(canvas, (x, y), IDLE[0], 2)
    if hunted:
        keys = [f"delve.legend.{name}" for name in ("hero", "enemy", "bars", "claws")]
        canvas.sprite("crypt_bars", (x, rows[2] - 24), 1.5, MIDDLE)
        canvas.sprite("crypt_claws", (x, rows[3] - 24), 3, MIDDLE)
    else:
        keys = [f"catacomb.legend.{name}" for name in ("hero", "enemy", "chest", "room")]
        canvas.sprite("chest_closed", (x, rows[2] + 4), 2, FOOT)
        paint_floor_mark(canvas, Box(x - 26, rows[3] - 44, 52, 40), False)
    for y, key in zip(rows, keys, strict=True):
        canvas.text((1084, y - 36), say(f"{key}.name"), VALUE._replace(size=18))
        canvas.text((1084, y - 14), say(f"{key}.note", agility=agility), SMALL, room=166)
