"""The choice of one piece from three, or of runes instead (rule A13)."""

from functools import partial

from game.content.content import Content
from game.content.wording import Line, line, name_of, say
from game.engine.campaign import builds
from game.engine.campaign.commands import Choose, Decline
from game.engine.campaign.game import CampaignGame
from game.engine.campaign.schools import PIECES_FOR_A_PERK
from game.engine.effects.pieces import Piece
from game.ui.campaign import build_slots as slots
from game.ui.campaign.build_slots import BuildSlot, Group
from game.ui.campaign.character import CharacterView
from game.ui.campaign.overlay import IGNORE_KEYS_SECONDS, CampaignOverlay
from game.ui.graphics.canvas import Canvas
from game.ui.graphics.geometry import Box, Point
from game.ui.input.controls import key_label, on_pad
from game.ui.menus.pause import PauseView
from game.ui.play.run import Run
from game.ui.screen import Screen
from game.ui.widgets import pieces
from game.ui.widgets.buttons import hint_for, hints, key_button
from game.ui.widgets.frames import divider, panel
from game.ui.widgets.lists import SIDE_STEPS, STEPS, next_in
from game.ui.widgets.text import BODY, PAGE_TITLE, runes
from game.ui.widgets.tooltip import Tip, tooltip

CARD_TOP, CARD_PITCH, RISE = 66, 386, 6
STRIP, TAKE, DECLINE = Box(70, 564, 844, 128), Box(926, 564, 284, 60), Box(926, 632, 284, 60)
STRIP_GROUPS: tuple[Group, ...] = ("weapons", "talismans", "spells")


def go_on(under: Screen, run: Run, stowed: str = "") -> None:
    """Show a reward that waits, or else the build if a new thing is `stowed`, or else the game.

    The build cannot be changed while a reward waits, so it comes last.
    """
    game = run.session.game
    assert isinstance(game, CampaignGame)
    view = under
    if game.state.offers:
        view = RewardView(under, run, stowed)
    elif stowed in game.progress.stowed and builds.can_change(game):
        view = CharacterView(under, run, "build")
        view.build.pick_up(stowed)
    if view is not under.window.current_view:
        under.window.show_view(view)


class RewardView(CampaignOverlay):
    """Shows the offers as cards, over the slots of the build. It stays until it is answered."""

    def __init__(self, under: Screen, run: Run, stowed: str = "") -> None:
        super().__init__(under, run)
        self.offers = [self.game.world.rules.pieces[name] for name in self.game.state.offers]
        self.chosen = self.offers[0]
        self.groups = {name: slots.slot_groups(self.game)[name] for name in STRIP_GROUPS}
        self.inspected: BuildSlot | None = None  # The keys have moved down to this slot.
        self._stowed = stowed
        self.services.sound.play("offer")

    def on_show_view(self) -> None:
        super().on_show_view()
        self.services.games.save()

    def back(self) -> None:
        if self.inspected:
            self.inspected = None
        else:
            self.window.show_view(PauseView(self, self.run))

    def choose(self, piece: Piece) -> None:
        self.chosen, self.inspected = piece, None

    def answer(self, command: Choose | Decline) -> None:
        """A press that comes at once was meant for the fight, and is ignored."""
        if self.age > IGNORE_KEYS_SECONDS and self.send(command):
            is_stowed = isinstance(command, Choose) and command.piece in self.game.progress.stowed
            go_on(self.under, self.run, self.chosen.id if is_stowed else self._stowed)

    def inspect(self) -> None:
        """Move the keys from the cards down to the slots, or back up."""
        self.inspected = None if self.inspected else self.groups["weapons"][0]

    def point(self, point: Point) -> None:
        self.inspected = None

    def handle(self, intent: str) -> bool:
        if intent in STEPS or intent == "next":
            self.inspect()
        elif intent in SIDE_STEPS and self.inspected:
            every = (one for group in self.groups.values() for one in group)
            self.inspected = next_in(every, self.inspected, SIDE_STEPS[intent])
        elif intent in SIDE_STEPS:
            self.choose(next_in(self.offers, self.chosen, SIDE_STEPS[intent]))
        else:
            return super().handle(intent)
        self.services.sound.play("ui_hover")
        return True

    def paint(self, canvas: Canvas) -> None:
        game, content = self.game, self.services.content
        with canvas.page():
            _paint_heading(canvas, game)
            for index, (piece, box) in enumerate(_lay_out_cards(game)):
                intent, is_chosen = f"pick_{index + 1}", piece is self.chosen
                choose = partial(self.choose, piece)
                pointed = canvas.spots.add(piece.id, box, choose, intent=intent, focusable=False)
                card = pieces.piece_card(content, piece, game.hero_class)
                with canvas.shifted(box.x, box.y - RISE if is_chosen or pointed else box.y):
                    key = "" if on_pad() else key_label(intent)
                    pieces.paint_card(canvas, content, card, is_chosen, key)
            news = school_news(game, self.chosen)
            canvas.text((640, 549), news, BODY, "centre", room=1240)
            self._paint_answers(canvas)
            self._paint_slots(canvas)

    def _paint_answers(self, canvas: Canvas) -> None:
        take = partial(self.answer, Choose(self.chosen.id))
        label = say("reward.take", name=name_of(self.chosen.id))
        if not builds.has_room_for(self.game, self.chosen.id):
            label = say("reward.swap")
        elif skill := self._skill_replaced():
            label = say("reward.replace", name=name_of(skill))
        key_button(canvas, TAKE, label, take, "confirm")
        label = say("reward.decline", runes=builds.runes_for_declining(self.game))
        key_button(canvas, DECLINE, label, partial(self.answer, Decline()), "other")
        keys = [hint_for("left right", "hint.choose"), hint_for("down", "reward.inspect")]
        hints(canvas, (640, 705), [*keys, hint_for("back", "reward.menu", self.back)])

    def _skill_replaced(self) -> str | None:
        """An art takes the place of its weapon's own skill."""
        free = slots.free_slot_for(self.game, self.chosen.id)
        return self.game.world.rules.weapons[free.weapon].skill if free and free.weapon else None

    def _paint_slots(self, canvas: Canvas) -> None:
        """The chosen piece is shown in the slot that it would fill."""
        game, free = self.game, slots.free_slot_for(self.game, self.chosen.id)
        swappable = [] if free else slots.slots_for(game, self.chosen.id)
        row, pointed_at = Box(STRIP.x + 12, STRIP.y + 8, STRIP.w - 24, slots.ROW_HEIGHT), None
        panel(canvas, STRIP)
        for held, box in slots.lay_out_row(canvas, self.groups, row, self.chosen.slot):
            is_pointed = canvas.spots.add(held, box, focusable=False) and not self.inspected
            if is_pointed or held == self.inspected:
                pointed_at = held, box
            if held == free:
                filled = held._replace(thing=self.chosen.id)
                slots.paint_slot(canvas, game, box, filled, True, say("reward.goes_here"))
            else:
                slots.paint_slot(canvas, game, box, held, held in (*swappable, self.inspected))
        if pointed_at:
            card = slots.card_of(self.services.content, game, pointed_at[0])
            text = card.text if isinstance(card.text, str) else "".join(s.words for s in card.text)
            tip = Tip(card.name, corner=card.note, remark=text)
            tooltip(canvas, tip, pointed_at[1], [STRIP, TAKE, DECLINE])


def school_news(game: CampaignGame, piece: Piece) -> Line:
    """Say what the perks of a piece's school are, and whether wearing it would unlock them."""
    if (school := game.campaign.schools.get(piece.school or "")) is None:
        return ()
    worn = game.worn_by_school[school.id]
    state = "later"
    if worn >= PIECES_FOR_A_PERK:
        state = "active"
    elif worn + 1 == PIECES_FOR_A_PERK:
        state = "now"
    return line(f"reward.perk.{state}", school=name_of(school.id)) + pieces.perks_of(school)


def paint_offers(canvas: Canvas, content: Content, game: CampaignGame) -> None:
    """Paint the cards alone, for somebody who watches a replay."""
    with canvas.page():
        _paint_heading(canvas, game)
        for piece, box in _lay_out_cards(game):
            card = pieces.piece_card(content, piece, game.hero_class)
            with canvas.shifted(box.x, box.y):
                pieces.paint_card(canvas, content, card, lit=False)


def _paint_heading(canvas: Canvas, game: CampaignGame) -> None:
    canvas.text((640, 26), say("reward.heading"), PAGE_TITLE._replace(size=30), "centre", room=600)
    divider(canvas, (640, 50), 420, set_gem=True)
    runes(canvas, (1210, 32), game.hero.runes)
    if owed := game.state.rewards_owed:
        canvas.text((70, 32), say("reward.more", count=owed), BODY, room=260)


def _lay_out_cards(game: CampaignGame) -> list[tuple[Piece, Box]]:
    offers = game.state.offers
    left = (1280 - CARD_PITCH * (len(offers) - 1) - pieces.CARD.w) // 2
    return [
        (game.world.rules.pieces[name], pieces.CARD.moved(left + index * CARD_PITCH, CARD_TOP))
        for index, name in enumerate(offers)
    ]
