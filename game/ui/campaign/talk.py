"""The scene `talk`: what someone says, and the replies, each with its price and its gift."""

from collections.abc import Callable, Sequence
from functools import partial

from game.engine.campaign import talking
from game.engine.campaign.commands import Say
from game.engine.campaign.events import Received
from game.engine.campaign.game import CampaignGame
from game.engine.campaign.state import OpenTalk
from game.ui.campaign.dialogue import GAP, LEFT, SPEECH, TEXT_WIDTH, WIDTH, paint_speaker
from game.ui.campaign.overlay import IGNORE_KEYS_SECONDS, CampaignOverlay
from game.ui.campaign.reply_terms import Offer, Term, means_of, offers_in
from game.ui.campaign.reward import go_on
from game.ui.campaign.site_words import speaker_name, speaker_sprite, words_of_topic
from game.ui.graphics.canvas import Canvas
from game.ui.graphics.fonts import Style, width_of
from game.ui.graphics.geometry import Box, Point
from game.ui.graphics.sprites import sprite_image
from game.ui.input.controls import key_label, on_pad
from game.ui.menus.pause import PauseView
from game.ui.play.run import Run
from game.ui.screen import Screen
from game.ui.widgets.buttons import hint_for, hints, keycap
from game.ui.widgets.frames import MIDDLE, divider, panel_art, row_art
from game.ui.widgets.lists import STEPS, Scroll
from game.ui.widgets.text import ASIDE, BODY, VALUE, line_height, paragraph, wrapped

MOST_ROWS, NUMBER_KEYS = 5, 6
PLAIN_ROW, ROW_WITH_TERMS, ROW_GAP, MEANING_HEIGHT = 40, 68, 6, 52
WORDS_TOP, MOST_WORDS_HEIGHT, MEANS_TOP, MEANS_PITCH = 92, 170, 236, 32
ICON, TERM_GAP, INDENT = 32, 16, 44
REPLY = Style(18, "text")


class TalkPanel:
    """Paints one topic. A replay shows it too, with no reply chosen and none to click."""

    def __init__(self, game: CampaignGame, talk: OpenTalk, gained: Sequence[Term] = ()) -> None:
        self.sprite, self.title = speaker_sprite(game, talk.site), speaker_name(game, talk.site)
        self.words = words_of_topic(game, talk.site, talk.topic)
        self.offers, self.gained = offers_in(game, talk), gained
        self.scroll = Scroll(MOST_ROWS)
        self._is_face_to_face = game.indoors  # The panel then lies low, under the speaker.
        # Prices and gifts each have a column, so that replies are easy to compare.
        self._price_width = max(_width_of(offer.price) for offer in self.offers)
        self._has_terms = any(offer.price or offer.gift for offer in self.offers)
        self._means = list(means_of(game)) if any(one.price for one in self.offers) else []

    def paint(
        self,
        canvas: Canvas,
        age: float,
        chosen: int | None = None,
        reply: Callable[[int], object] | None = None,
    ) -> None:
        shown = self.scroll.shown(len(self.offers))
        rows = sum(_height_of(self.offers[index]) + ROW_GAP for index in shown)
        top = WORDS_TOP + self._words_height() + (ICON + GAP if self.gained else 0)
        foot = MEANING_HEIGHT if self._has_terms and reply else 0
        least = MEANS_TOP + MEANS_PITCH * len(self._means)
        height = max(top + rows + foot + 20, least)
        share = 1 if self._is_face_to_face else 0.5 if reply else 0.25
        with canvas.shifted(160, max(int((680 - height) * share), 8)):
            panel_art(canvas, Box(0, 0, WIDTH, height), lit=True)
            paint_speaker(canvas, self.sprite, self.title, age)
            self._paint_means(canvas)
            self._paint_words(canvas)
            y: float = height - 20 - foot - rows
            self.scroll.paint_bar(canvas, Box(LEFT + TEXT_WIDTH + 8, y, 4, rows), len(self.offers))
            for index in shown:
                box = Box(LEFT, y, TEXT_WIDTH, _height_of(self.offers[index]))
                if reply:
                    intent = f"pick_{index + 1}" if index < NUMBER_KEYS else None
                    action = partial(reply, index)
                    canvas.spots.add(index, box, action, intent=intent, focusable=False)
                has_key = reply is not None and index < NUMBER_KEYS and not on_pad()
                key = key_label(f"pick_{index + 1}") if has_key else ""
                _paint_offer(canvas, box, self.offers[index], index == chosen, key)
                self._paint_bargain(canvas, box, self.offers[index], index == chosen)
                y = box.bottom + ROW_GAP
            if foot and chosen is not None:
                offer = self.offers[chosen]
                meaning = " ".join(filter(None, (one.meaning for one in offer.gift + offer.price)))
                at, style = (LEFT, y + 16), ASIDE.coloured("soft")
                paragraph(canvas, at, meaning, style, TEXT_WIDTH, height=MEANING_HEIGHT - 4)

    def _paint_bargain(self, canvas: Canvas, row: Box, offer: Offer, lit: bool) -> None:
        x, y, room = row.x + INDENT, row.bottom - 20, row.w - INDENT
        price, gift = _width_of(offer.price), _width_of(offer.gift)
        column = min(self._price_width, room - gift) if price else 0
        if price + gift > room:
            column = room * price / (price + gift)
        _paint_terms(canvas, (x, y), offer.price, "skin3" if lit else "bad", column)
        _paint_terms(canvas, (x + column, y), offer.gift, "good", room - column)

    def _words_height(self) -> int:
        rows = sum(len(wrapped(part, SPEECH, TEXT_WIDTH)) for part in self.words)
        return min(rows * line_height(SPEECH), MOST_WORDS_HEIGHT) + GAP * len(self.words)

    def _paint_words(self, canvas: Canvas) -> None:
        """Long speeches share out the room, and are made smaller to fit it."""
        rows = [len(wrapped(part, SPEECH, TEXT_WIDTH)) for part in self.words]
        y: float = WORDS_TOP
        for part, count in zip(self.words, rows, strict=True):
            room = MOST_WORDS_HEIGHT * count / sum(rows)
            y = paragraph(canvas, (LEFT, y), part, SPEECH, TEXT_WIDTH, height=room) + GAP
        _paint_terms(canvas, (LEFT, y + 6), self.gained, "good", TEXT_WIDTH)

    def _paint_means(self, canvas: Canvas) -> None:
        if self._means:
            divider(canvas, (108, MEANS_TOP - 24), 160, "stone0")
        for index, (icon, words, _) in enumerate(self._means):
            y = MEANS_TOP + index * MEANS_PITCH
            _paint_icon(canvas, (50, y), icon)
            canvas.text((74, y), words, BODY, room=LEFT - 84)


class TalkView(CampaignOverlay):
    """Lets the player choose a reply to each topic. It stays until a reply ends the talk."""

    def __init__(self, under: Screen, run: Run) -> None:
        super().__init__(under, run)
        self._stowed = ""  # The build opens afterwards, if a gift has found no free slot.
        self._show_topic()

    def _show_topic(self, gained: Sequence[Term] = ()) -> None:
        assert self.game.state.talk
        self._replies = talking.replies(self.game, self.game.state.talk)
        self.panel = TalkPanel(self.game, self.game.state.talk, gained)
        payable = (index for index, one in enumerate(self.panel.offers) if not one.why_not)
        self.chosen = next(payable, 0)
        self.panel.scroll.reveal(self.chosen)
        self._shown_at = self.age

    def reply(self, index: int) -> None:
        """A press that comes at once was meant for the game, and makes no bargain."""
        offer, self.chosen = self.panel.offers[index], index
        if offer.why_not:
            self.services.sound.refuse("journey.cannot_pay")
            return
        is_weighty = offer.price or offer.gift or self._replies[index].ending
        is_hasty = is_weighty and self.age < self._shown_at + IGNORE_KEYS_SECONDS
        if is_hasty or not self.send(Say(index + 1)):
            return
        gifts = (one for one in self.run.latest_events if isinstance(one, Received))
        stowed = (good for one in gifts for good in one.goods if good in self.game.progress.stowed)
        self._stowed = next(stowed, self._stowed)
        if offer.price or offer.gift:
            self.services.games.save()
        if self.game.state.talk:
            self._show_topic(offer.gift)
        elif self._replies[index].leaves_tower:
            self.services.games.show_scene()
            self.services.games.save()
        else:
            go_on(self.under, self.run, self._stowed)

    def _farewell(self) -> int | None:
        """Find the reply that only ends the talk. In the tower, every end is a decision."""
        if self.game.indoors:
            return None
        idle = (
            index
            for index, one in enumerate(self._replies)
            if not (one.price or one.gift or one.then or one.settles)
        )
        return max(idle, default=None)

    def back(self) -> None:
        if (farewell := self._farewell()) is None:
            self.window.show_view(PauseView(self, self.run))
        else:
            self.reply(farewell)

    def handle(self, intent: str) -> bool:
        if intent in STEPS or intent == "next":
            self.scroll(-STEPS.get(intent, 1))
        elif intent == "confirm":
            self.reply(self.chosen)
        else:
            return super().handle(intent)
        return True

    def scroll(self, notches: int) -> None:
        self.chosen = (self.chosen - notches) % len(self.panel.offers)
        self.panel.scroll.reveal(self.chosen)
        self.services.sound.play("ui_hover")

    def point(self, point: Point) -> None:
        if isinstance(self.spots.hovered, int):
            self.chosen = self.spots.hovered

    def paint(self, canvas: Canvas) -> None:
        leave = "reward.menu" if self._farewell() is None else "hint.leave"
        keys = [hint_for("up down", "hint.choose"), hint_for("confirm", "terms.reply")]
        with canvas.page():
            self.panel.paint(canvas, self.age, self.chosen, self.reply)
            hints(canvas, (640, 698), [*keys, hint_for("back", leave, self.back)], backed=True)


def _height_of(offer: Offer) -> int:
    return ROW_WITH_TERMS if offer.price or offer.gift else PLAIN_ROW


def _paint_offer(canvas: Canvas, box: Box, offer: Offer, lit: bool, key: str) -> None:
    row_art(canvas, box, lit)
    x, y, right = box.x + INDENT, box.y + PLAIN_ROW // 2, box.right - 14
    if key:
        keycap(canvas, (box.x + 12, y - 1), key)
    why_not = ASIDE.coloured("skin3" if lit else "bad")
    taken = min(width_of(offer.why_not, why_not), 260)
    canvas.text((right, y), offer.why_not, why_not, "right", room=260)
    colour = "soft" if offer.why_not else "bright" if lit else "text"
    canvas.text((x, y), offer.words, REPLY.coloured(colour), room=right - x - taken - TERM_GAP)


def _width_of(terms: Sequence[Term]) -> float:
    return sum(ICON + 4 + width_of(term.words, VALUE) + TERM_GAP for term in terms)


def _paint_terms(
    canvas: Canvas, at: Point, terms: Sequence[Term], colour: str, room: float
) -> None:
    x, y = at
    for term in terms:
        share = _width_of([term]) * min(room / _width_of(terms), 1)
        _paint_icon(canvas, (round(x) + ICON // 2 - 2, y), term.icon)
        canvas.text(
            (round(x) + ICON + 2, y), term.words, VALUE.coloured(colour), room=share - ICON - 8
        )
        x += share


def _paint_icon(canvas: Canvas, at: Point, icon: str) -> None:
    canvas.sprite(icon, at, max(ICON // max(sprite_image(icon).size), 1), MIDDLE)
