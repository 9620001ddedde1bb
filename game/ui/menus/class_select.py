"""Choosing a class: the last step before a new game."""

from dataclasses import replace
from datetime import UTC, datetime
from functools import partial

from pyglet.window import key as keys

from game.content.new_game import Choices, random_seed
from game.content.wording import name_of, say
from game.engine.campaign.rules import DIFFICULTIES
from game.engine.overworld.rules import HeroClass
from game.storage.history import daily_seed
from game.ui.graphics import poses
from game.ui.graphics.canvas import Canvas
from game.ui.graphics.fonts import Style
from game.ui.graphics.geometry import Box
from game.ui.graphics.sprites import sprite_or
from game.ui.input.controls import key_label
from game.ui.menus.class_card import newcomers, paint_origin
from game.ui.screen import Screen
from game.ui.widgets.buttons import BUTTON_HEIGHT, button, keycap
from game.ui.widgets.difficulty import difficulty_effects
from game.ui.widgets.frames import bar, page_title, panel_art, slot
from game.ui.widgets.items import skill_summary
from game.ui.widgets.text import ASIDE, BODY, NAME, SMALL, VALUE, column_for, paragraph
from game.ui.widgets.text_field import Field

CARD = Box(0, 0, 320, 516)
PITCH = 348
NICHES = 3


class ClassSelectView(Screen):
    counts_every_click = True  # a double click on a card begins the game

    def __init__(self, previous: Screen, choices: Choices) -> None:
        super().__init__(previous.services)
        self.previous = previous
        self.choices = choices
        self.rules = self.services.content.overworld
        self.classes = list(self.rules.classes.values())
        self.chosen = list(self.rules.classes).index(choices.hero_class)
        self.seed = Field(say("classes.seed"), choices.seed or random_seed())
        self._picked = False
        self._newcomers = (
            newcomers(self.services.content.campaign) if choices.mode == "journey" else {}
        )

    def back(self) -> None:
        self.window.show_view(self.previous)

    def handle(self, intent: str) -> bool:
        if step := {"left": -1, "right": 1}.get(intent):
            self.chosen = (self.chosen + step) % len(self.classes)
            return True
        return super().handle(intent)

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

    def use_daily_seed(self) -> None:
        self.seed.text = daily_seed(datetime.now(UTC).date())

    def switch_tower(self) -> None:
        self.choices = replace(self.choices, generated=not self.choices.generated)

    def switch_difficulty(self) -> None:
        after = DIFFICULTIES.index(self.choices.difficulty or "standard") + 1
        self.choices = replace(self.choices, difficulty=DIFFICULTIES[after % len(DIFFICULTIES)])

    def begin(self) -> None:
        if self.choices.generated:  # it takes a few seconds: say so before the window stands still
            self.services.notices.tell("building", say("classes.building"))
            self.window.draw(0)
            self.services.notices.dismiss("building")
        hero_class, seed = self.classes[self.chosen].id, self.seed.text.strip() or None
        self.services.games.begin(replace(self.choices, hero_class=hero_class, seed=seed))

    def pick(self, index: int) -> None:
        """Picking the chosen card again begins, so that a double click does."""
        if index == self.chosen and self._picked:
            self.begin()
        self.chosen, self._picked = index, True

    def paint(self, canvas: Canvas) -> None:
        with canvas.page():
            page_title(canvas, say("classes.heading"))
            left = (1280 - PITCH * (len(self.classes) - 1) - CARD.w) // 2
            for index, hero in enumerate(self.classes):
                with canvas.shifted(left + index * PITCH, 108 if index == self.chosen else 116):
                    self._paint_card(canvas, index, hero)
            if self.choices.mode == "tower" and not self.choices.map_path:
                label = say("classes.generated" if self.choices.generated else "classes.designed")
                button(
                    canvas,
                    Box(948, 28, 308, 44),
                    label,
                    self.switch_tower,
                    "other",
                    focusable=False,
                )
            if self._newcomers:
                self._paint_difficulty(canvas)
            back = Box(132, 650, 170, BUTTON_HEIGHT)
            button(canvas, back, say("hint.back"), self.back, "back", focusable=False)
            self.seed.paint(canvas, Box(314, 650, 336, BUTTON_HEIGHT), "next", self.age)
            daily = Box(656, 650, 160, BUTTON_HEIGHT)
            button(
                canvas, daily, say("classes.daily"), self.use_daily_seed, "daily", focusable=False
            )
            label = say("classes.begin", name=name_of(self.classes[self.chosen].id))
            begin = Box(828, 650, 320, BUTTON_HEIGHT)
            button(canvas, begin, label, self.begin, "confirm", focusable=False, primary=True)

    def _paint_difficulty(self, canvas: Canvas) -> None:
        level, box = self.choices.difficulty or "standard", Box(936, 8, 320, 40)
        label = say("difficulty.label", name=name_of(level))
        button(canvas, box, label, self.switch_difficulty, "other", focusable=False)
        words = difficulty_effects(self.services.content.campaign, level)
        paragraph(canvas, (1256, 60), words, BODY._replace(size=15), 350, "right", height=52)

    def _paint_card(self, canvas: Canvas, index: int, hero: HeroClass) -> None:
        pick, intent = partial(self.pick, index), f"pick_{index + 1}"
        hovered = canvas.spots.add(hero.id, CARD, pick, intent=intent, focusable=False)
        lit = index == self.chosen
        suffix = "_lit" if lit or hovered else ""
        panel_art(canvas, CARD, lit, solid=True)
        keycap(canvas, (18, 28), key_label(intent))
        title = Style(28, "bright" if lit else "text", "title", 2)
        canvas.text((160, 32), name_of(hero.id), title, "centre", room=230)
        canvas.text(
            (160, 60),
            say(f"motto.{hero.id}"),
            ASIDE.coloured("soft" if lit else "dim"),
            "centre",
            room=CARD.w - 24,
        )
        canvas.sprite(f"niche_{index % NICHES}{suffix}", (28, 76))
        canvas.sprite(f"plinth{suffix}", (58, 238), 6)
        pose = poses.IDLE[int(self.age * 2) % 2 if lit else 0]
        figure = poses.posed(f"{hero.id}_bare", pose, f"held_{hero.weapon}")
        canvas.sprite(figure, (64 - poses.PAD * 6, 82 - poses.PAD * 6), 6)
        if self.choices.mode == "classic":
            self._paint_figures(canvas, hero)
        elif self._newcomers:
            paint_origin(canvas, hero.id, self._newcomers)
        else:
            paragraph(
                canvas,
                (160, 340),
                say(f"story.{hero.id}"),
                BODY._replace(size=18),
                264,
                "centre",
                height=100,
            )
            paragraph(canvas, (160, 448), say("classes.only_looks"), ASIDE, 264, "centre")

    def _paint_figures(self, canvas: Canvas, hero: HeroClass) -> None:
        weapon = self.rules.weapons[hero.weapon]
        left = max(round(canvas.text((24, 311), say("figure.health"), BODY, room=110)) + 8, 84)
        share = hero.hp / max(other.hp for other in self.classes)
        bar(canvas, Box(left, 301, 294 - left, 20), share, label=say("figure.hp", hp=hero.hp))
        slot(canvas, (22, 338), f"icon_{weapon.id}")
        canvas.text((108, 351), name_of(weapon.id), NAME.coloured("gold"), room=196)
        strongest = max(other.damage for other in self.rules.weapons.values())
        rows = (
            (377, "damage", f"{weapon.damage}", weapon.damage / strongest),
            (399, "accuracy", f"{weapon.accuracy}%", weapon.accuracy / 100),
        )
        left = 108 + column_for([f"figure.{row[1]}" for row in rows], SMALL, 64)
        for y, label, value, share in rows:
            canvas.text((108, y), say(f"figure.{label}"), SMALL)
            bar(canvas, Box(left, y - 5, 256 - left, 12), share, "gold")
            canvas.text((296, y), value, VALUE, "right")
        skill = weapon.skill or "no_skill"
        slot(canvas, (22, 422), sprite_or(f"icon_{skill}", "icon_fist"), disabled=not weapon.skill)
        canvas.text(
            (108, 435), name_of(skill), NAME.coloured("gold" if weapon.skill else "dim"), room=196
        )
        paragraph(canvas, (108, 461), skill_summary(self.rules, weapon), BODY, 196, height=57)
