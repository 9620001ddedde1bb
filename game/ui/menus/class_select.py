"""Choosing a class, a seed and a difficulty, which is the last step before a new game."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import UTC, datetime
from functools import partial

from pyglet.window import key as keys

from game.content.new_game import CAMPAIGNS, Choices, campaign_for, random_seed
from game.content.wording import line, name_of, say, say_or
from game.engine.campaign.playthrough import Playthrough
from game.engine.campaign.rules import DIFFICULTIES
from game.engine.campaign.state import CampaignSetup
from game.engine.overworld.rules import HeroClass
from game.storage.history import daily_seed
from game.ui.graphics import poses
from game.ui.graphics.canvas import Canvas
from game.ui.graphics.fonts import Style
from game.ui.graphics.geometry import Box
from game.ui.graphics.sprites import sprite_or
from game.ui.input.controls import key_label, on_pad
from game.ui.menus.difficulty import difficulty_effects
from game.ui.screen import Screen
from game.ui.widgets import descriptions, items
from game.ui.widgets.buttons import BUTTON_HEIGHT, button, key_button, keycap
from game.ui.widgets.frames import MIDDLE, bar, page_title, panel_art, slot
from game.ui.widgets.hero import paint_on_plinth
from game.ui.widgets.lists import SIDE_STEPS, Scroll, next_in
from game.ui.widgets.pieces import cost_of, piece_icon
from game.ui.widgets.text import (
    ASIDE,
    BODY,
    NAME,
    SMALL,
    VALUE,
    column_for,
    joined,
    paragraph,
)
from game.ui.widgets.text_field import TextField

CARD, PITCH = Box(0, 0, 320, 516), 348
LOW_CARD, GRID = Box(0, 0, 404, 246), Box(24, 98, 1232, 500)
COLUMNS, BACKDROPS = 3, 3
NOTE = BODY._replace(size=15)


class ClassSelectView(Screen):
    """Shows a card for each class: three tall ones, or six low ones in a campaign. More scroll."""

    counts_every_click = True  # A double click on a card begins the game.

    def __init__(self, previous: Screen, choices: Choices) -> None:
        super().__init__(previous.services)
        self.previous = previous
        self.choices = choices
        self.seed = TextField(say("classes.seed"), choices.seed or random_seed())
        self.rules = self.services.content.overworld
        self._new_games: dict[str, Playthrough] = {}  # A campaign's cards are read from these.
        if choices.mode in CAMPAIGNS:
            self._campaign = campaign = campaign_for(choices, self.services.content)
            self.rules = campaign.overworld
            for name in self.rules.classes:
                self._new_games[name] = Playthrough(CampaignSetup(campaign, name), None)
        self.classes, names = list(self.rules.classes.values()), list(self.rules.classes)
        self.cards = Scroll(2 * COLUMNS if self._new_games else COLUMNS)
        self.choose(names.index(choices.hero_class) if choices.hero_class in names else 0)
        self._picked = False

    def back(self) -> None:
        self.window.show_view(self.previous)

    def handle(self, intent: str) -> bool:
        steps = SIDE_STEPS | ({"up": -COLUMNS, "down": COLUMNS} if self._new_games else {})
        if intent not in steps:
            return super().handle(intent)
        self.choose((self.chosen + steps[intent]) % len(self.classes))
        return True

    def wants_key(self, symbol: int, modifiers: int) -> bool:
        return self.seed.pastes(symbol, modifiers)

    def on_key_press(self, symbol: int, modifiers: int) -> None:
        if self.seed.editing:
            self.seed.press(symbol, modifiers, self.window.get_clipboard_text)
        else:
            super().on_key_press(symbol, modifiers)

    def on_text(self, text: str) -> None:
        self.seed.type(text)

    def on_text_motion(self, motion: int) -> None:
        if motion == keys.MOTION_BACKSPACE:
            self.seed.erase()

    def on_mouse_press(self, x: int, y: int, button: int, modifiers: int) -> None:
        self.seed.editing = False
        super().on_mouse_press(x, y, button, modifiers)

    def choose(self, index: int) -> None:
        self.chosen = index
        self.cards.reveal(index)

    def pick(self, index: int) -> None:
        """Choose a card. Picking it again begins the game, and so a double click does."""
        if index == self.chosen and self._picked:
            self.begin()
        self.chosen, self._picked = index, True

    def use_daily_seed(self) -> None:
        self.seed.text = daily_seed(datetime.now(UTC).date())

    def daily_label(self) -> str:
        return say("classes.daily")

    def can_begin(self) -> bool:
        return True

    def switch_tower(self) -> None:
        self.choices = replace(self.choices, generated=not self.choices.generated)

    def switch_time(self) -> None:
        self.choices = replace(self.choices, time_waits=not self.choices.time_waits)

    def switch_difficulty(self) -> None:
        level = next_in(DIFFICULTIES, self.choices.difficulty or "standard")
        self.choices = replace(self.choices, difficulty=level)

    def begin(self) -> None:
        if self.choices.generated:  # It takes a few seconds, in which the window stands still.
            self.services.notices.tell("building", say("classes.building"))
            self.window.draw(0)
            self.services.notices.dismiss("building")
        hero_class, seed = self.classes[self.chosen].id, self.seed.text.strip() or None
        self.services.games.begin(replace(self.choices, hero_class=hero_class, seed=seed))

    def paint(self, canvas: Canvas) -> None:
        with canvas.page():
            page_title(canvas, say("classes.heading"))
            if self._new_games:
                self._paint_grid(canvas)
            else:
                self._paint_cards(canvas)
            self.paint_mode_option(canvas)
            box = Box(132, 650, 170, BUTTON_HEIGHT)
            key_button(canvas, box, say("hint.back"), self.back, "back")
            self.seed.paint(canvas, box._replace(x=314, w=336), "next", self.age)
            daily = box._replace(x=656, w=160)
            key_button(canvas, daily, self.daily_label(), self.use_daily_seed, "daily")
            label = say("classes.begin", name=name_of(self.classes[self.chosen].id))
            begin = self.begin if self.can_begin() else None
            key_button(canvas, box._replace(x=828, w=320), label, begin, "confirm")

    def paint_mode_option(self, canvas: Canvas) -> None:
        if self.choices.mode == "tower":
            label = say("classes.time_waits" if self.choices.time_waits else "classes.time_runs")
            key_button(canvas, Box(24, 28, 308, 44), label, self.switch_time, "pick_4")
        if self.choices.mode == "tower" and not self.choices.map_path:
            label = say("classes.generated" if self.choices.generated else "classes.designed")
            key_button(canvas, Box(948, 28, 308, 44), label, self.switch_tower, "other")
        elif self.choices.mode == "journey":
            level = self.choices.difficulty or "standard"
            label = say("difficulty.label", name=name_of(level))
            key_button(canvas, Box(936, 8, 320, 40), label, self.switch_difficulty, "other")
            words = difficulty_effects(self._campaign, level)
            paragraph(canvas, (1256, 60), words, NOTE, 350, "right", height=44)

    def _paint_cards(self, canvas: Canvas) -> None:
        shown = self.cards.shown(len(self.classes))
        left = (1280 - PITCH * (len(shown) - 1) - CARD.w) // 2
        for place, index in enumerate(shown):
            with canvas.shifted(left + place * PITCH, 108 if index == self.chosen else 116):
                self._paint_card(canvas, index, f"pick_{place + 1}")
        self._paint_more(canvas, Box(10, 346, 112, BUTTON_HEIGHT), 1158)

    def _paint_more(self, canvas: Canvas, left: Box, right_x: int) -> None:
        """Paint a button on each side that has cards out of sight."""
        shown, last = self.cards.shown(len(self.classes)), len(self.classes) - 1
        for x, side, hidden, index in (
            (left.x, "before", shown.start, max(shown.start - len(shown), 0)),
            (right_x, "after", last - shown[-1], min(shown[-1] + len(shown), last)),
        ):
            if hidden:
                label, choose = say(f"classes.{side}", count=hidden), partial(self.choose, index)
                button(canvas, left._replace(x=x), label, choose, focusable=False)

    def _paint_grid(self, canvas: Canvas) -> None:
        """Paint a campaign's classes in two rows, and under them the chosen one's weapon."""
        for place, index in enumerate(self.cards.shown(len(self.classes))):
            row, column = divmod(place, COLUMNS)
            with canvas.shifted(GRID.x + column * 414, GRID.y + row * 254):
                self.paint_low_card(canvas, index, f"pick_{place + 1}")
        self._paint_more(canvas, Box(10, 650, 112, BUTTON_HEIGHT), 1158)
        game = self._new_games[self.classes[self.chosen].id]
        canvas.fill(Box(GRID.x, 603, GRID.w, 42), "ink", 235)
        for y, (name, words) in zip((614, 634), _weapon_lines(game), strict=False):
            words_line = line("classes.named", name=name, words=words)
            canvas.text((640, y), words_line, NOTE, "centre", room=GRID.w - 16)

    def paint_low_card(self, canvas: Canvas, index: int, intent: str) -> None:
        hero, chosen, pick = self.classes[index], index == self.chosen, partial(self.pick, index)
        lit = canvas.spots.add(hero.id, LOW_CARD, pick, intent=intent, focusable=False) or chosen
        game, pose = self._new_games[hero.id], poses.IDLE[int(self.age * 2) % 2 if chosen else 0]
        panel_art(canvas, LOW_CARD, chosen, solid=True)
        if lit:
            canvas.glow((58, 56), 56, "gold2", 0.6)
        figure = poses.posed(f"{hero.id}_bare", pose, sprite_or(f"held_{hero.weapon}", ""))
        canvas.sprite(figure, (56, 52), 3, MIDDLE)
        if not on_pad():
            keycap(canvas, (372, 24), key_label(intent))
        style = Style(24, "bright" if chosen else "text", "title", 2)
        canvas.text((112, 24), name_of(hero.id), style, room=250)
        canvas.text((112, 47), say_or(f"motto.{hero.id}"), ASIDE.coloured("soft"), room=280)
        self._paint_campaign_stats(canvas, game)
        own = [piece for piece in game.world.born_with if piece.slot != "basic"]
        for top, piece in zip((104, 172), own, strict=False):
            canvas.sprite(piece_icon(piece.id), (12, top))
            canvas.text((86, top + 9), name_of(piece.id), NAME.coloured("gold"), room=200)
            style = NOTE.coloured("spirit1" if piece.focus else "dim")
            canvas.text((390, top + 9), cost_of(piece), style, "right", room=100)
            paragraph(canvas, (86, top + 29), descriptions.piece_text(piece), NOTE, 308, height=48)

    def _paint_card(self, canvas: Canvas, index: int, intent: str) -> None:
        hero, chosen, pick = self.classes[index], index == self.chosen, partial(self.pick, index)
        lit = canvas.spots.add(hero.id, CARD, pick, intent=intent, focusable=False) or chosen
        panel_art(canvas, CARD, chosen, solid=True)
        keycap(canvas, (18, 28), key_label(intent))
        style = Style(28, "bright" if chosen else "text", "title", 2)
        canvas.text((160, 32), name_of(hero.id), style, "centre", room=230)
        style = ASIDE.coloured("soft" if chosen else "dim")
        canvas.text((160, 60), say_or(f"motto.{hero.id}"), style, "centre", room=CARD.w - 24)
        with canvas.shifted(0, 76):
            backdrop = f"niche_{index % BACKDROPS}"
            canvas.sprite(f"{backdrop}_lit" if lit else backdrop, (28, 0))
            paint_on_plinth(canvas, hero.id, hero.weapon, self.age if chosen else 0, lit)
        if self.choices.mode == "classic":
            self._paint_classic_stats(canvas, hero)
        else:
            story, style = say_or(f"story.{hero.id}"), BODY._replace(size=18)
            paragraph(canvas, (160, 340), story, style, 264, "centre", height=100)
            paragraph(canvas, (160, 448), say("classes.only_looks"), ASIDE, 264, "centre")

    def _paint_classic_stats(self, canvas: Canvas, hero: HeroClass) -> None:
        weapon = self.rules.weapons[hero.weapon]
        left = max(round(canvas.text((24, 311), say("figure.health"), BODY, room=110)) + 8, 84)
        share = hero.hp / max(other.hp for other in self.classes)
        bar(canvas, Box(left, 301, 294 - left, 20), share, label=say("figure.hp", hp=hero.hp))
        slot(canvas, (22, 338), f"icon_{weapon.id}")
        canvas.text((108, 351), name_of(weapon.id), NAME.coloured("gold"), room=196)
        strongest = max(other.damage for other in self.rules.weapons.values())
        left = 108 + column_for(["figure.damage", "figure.accuracy"], SMALL, 64)
        for y, key, value, share in (
            (377, "figure.damage", f"{weapon.damage}", weapon.damage / strongest),
            (399, "figure.accuracy", f"{weapon.accuracy}%", weapon.accuracy / 100),
        ):
            canvas.text((108, y), say(key), SMALL)
            bar(canvas, Box(left, y - 5, 256 - left, 12), share, "gold")
            canvas.text((296, y), value, VALUE, "right")
        skill, style = weapon.skill or "no_skill", NAME.coloured("gold" if weapon.skill else "dim")
        slot(canvas, (22, 422), sprite_or(f"icon_{skill}", "icon_fist"), disabled=not weapon.skill)
        canvas.text((108, 435), name_of(skill), style, room=196)
        paragraph(canvas, (108, 461), items.skill_summary(self.rules, weapon), BODY, 196, height=57)

    def _paint_campaign_stats(self, canvas: Canvas, game: Playthrough) -> None:
        hp, focus, others = game.stats.max_hp, game.stats.max_focus, self._new_games.values()
        share = hp / max(other.stats.max_hp for other in others)
        bar(canvas, Box(114, 60, 132, 18), share, label=say("figure.hp", hp=hp))
        share = focus / max(1, *(other.stats.max_focus for other in others))
        bar(canvas, Box(256, 60, 132, 18), share, "spirit", say("sheet.focus_cost", focus=focus))
        traits = [f"{name_of(name)} +{n}" for name, n in game.progress.traits.items() if n]
        canvas.text((112, 92), joined(*traits), SMALL.coloured("soft"), room=280)


def _weapon_lines(game: Playthrough) -> Iterator[tuple[str, str]]:
    """Yield the name and the description of a new hero's weapon, and then of its skill."""
    rules = game.world.rules
    weapon = rules.weapons[game.progress.wielded]
    effects = descriptions.purpose_of(game.campaign, rules, weapon.id)
    yield name_of(weapon.id), f"{items.blow_summary(weapon, game.world.has_misses)}. {effects}"
    if weapon.skill:
        yield name_of(weapon.skill), descriptions.skill_effects(rules, weapon)
