"""The hero's sheet: traits to raise, weapons to wield, and all else that is carried."""

from collections import Counter
from functools import partial

from game.content.wording import line, name_of, say
from game.engine.campaign.commands import Raise, Wield
from game.engine.campaign.rules import TRAITS, Trait
from game.engine.overworld.commands import Consume
from game.ui.campaign import goods, tower_card
from game.ui.campaign.hero_panel import paint_hero
from game.ui.campaign.overlay import CampaignOverlay
from game.ui.campaign.stat_preview import PLACES, Change, gear_changes, trait_changes
from game.ui.graphics.canvas import Canvas
from game.ui.graphics.geometry import Box
from game.ui.graphics.hotspots import Action
from game.ui.input.controls import key_label, keys_label
from game.ui.play.run import Run
from game.ui.screen import Screen
from game.ui.widgets.buttons import BUTTON_HEIGHT, Hint, button, footer
from game.ui.widgets.frames import divider, frame, panel, row_art, slot
from game.ui.widgets.lists import ItemList
from game.ui.widgets.text import ASIDE, BODY, DIM, NAME, VALUE, paragraph

TABS = ("traits", "weapons", "belongings")
PAGE = Box(360, 80, 896, 580)
LIST, CARD = PAGE._replace(w=360), Box(736, 80, goods.CARD, 580)
TRAIT_PITCH, FIRST_COLUMN, COLUMN = 112, 232, 214


class CharacterView(CampaignOverlay):
    def __init__(self, under: Screen, run: Run, tab: str = "") -> None:
        super().__init__(under, run)
        self.opened_by = "hero_sheet" if self.game.state.catacomb_visit else "pack"
        self.shelf = ItemList(Box(LIST.x + 16, LIST.y + 20, LIST.w - 32, 540))
        self.trait = 0
        self.open(tab or ("traits" if self.game.progress.unspent else "weapons"))

    def open(self, tab: str) -> None:
        self.tab, self.shelf.index = tab, 0
        self._take_stock()
        if tab == "weapons":
            self.shelf.step(list(self.shelf.counts).index(self.game.progress.wielded))

    def _take_stock(self) -> None:
        game, progress = self.game, self.game.progress
        others = Counter(game.hero.supplies) + Counter(
            progress.keepsakes + game.seals + progress.gear
        )
        self.shelf.counts = Counter(game.hero.weapons) if self.tab == "weapons" else others
        self.changes = {trait: trait_changes(game, trait) for trait in TRAITS}
        self.changes_by_gear = {piece: gear_changes(game, piece) for piece in progress.gear}
        self.offered = set(self.run.session.commands())

    def act(self, command: Raise | Wield | Consume) -> None:
        """A tonic takes a turn, which the player had better see."""
        if self.order(command) and isinstance(command, Consume):
            self.back()
        self._take_stock()

    def _if_offered(self, command: Raise | Wield | Consume) -> Action | None:
        return partial(self.act, command) if command in self.offered else None

    def turn_tab(self, way: int = 1) -> None:
        self.open(TABS[(TABS.index(self.tab) + way) % len(TABS)])

    def handle(self, intent: str) -> bool:
        if intent in ("up", "down"):
            self.scroll(1 if intent == "up" else -1)
        elif intent in ("next", "left", "right"):
            self.turn_tab(-1 if intent == "left" else 1)
        else:
            return super().handle(intent)
        return True

    def scroll(self, notches: int) -> None:
        if self.tab == "traits":
            self.trait = (self.trait - notches) % len(TRAITS)
        else:
            self.shelf.step(-notches)

    def paint(self, canvas: Canvas) -> None:
        with canvas.page():
            with canvas.shifted(24, 20):
                paint_hero(canvas, self.game, self.age)
            for index, tab in enumerate(TABS):
                box, label = Box(360 + index * 304, 20, 288, BUTTON_HEIGHT), say(f"sheet.tab.{tab}")
                if tab == "traits" and (unspent := self.game.progress.unspent):
                    label = say("sheet.tab.unspent", count=unspent)
                opening = partial(self.open, tab)
                button(canvas, box, label, opening, focusable=False, primary=tab == self.tab)
            if self.tab == "traits":
                self._paint_traits(canvas)
            else:
                self._paint_goods(canvas)
            keys = (
                Hint(keys_label("up", "down"), say("hint.choose")),
                Hint(key_label("next"), say("sheet.next_tab"), self.turn_tab),
            )
            footer(canvas, keys, say("hint.close"), self.back)

    def _paint_traits(self, canvas: Canvas) -> None:
        panel(canvas, PAGE, lit=bool(self.game.progress.unspent))
        with canvas.shifted(PAGE.x + 16, PAGE.y):
            canvas.text((4, 30), say("sheet.one_more"), ASIDE, room=FIRST_COLUMN - 20)
            for index, place in enumerate(PLACES):
                at = (FIRST_COLUMN + index * COLUMN + 94, 30)
                canvas.text(
                    at, say(f"sheet.place.{place}"), NAME.coloured("gold"), "centre", room=190
                )
            for index, trait in enumerate(TRAITS):
                box = Box(0, 54 + index * TRAIT_PITCH, PAGE.w - 32, TRAIT_PITCH - 8)
                self._paint_trait(canvas, box, trait)
            chosen, unspent = TRAITS[self.trait], self.game.progress.unspent
            action = self._if_offered(Raise(chosen))
            note = "unspent" if action else "later" if unspent else "none"
            words = line(f"sheet.points.{note}", count=unspent)
            canvas.text((4, 536), words, BODY._replace(size=18), room=500)
            label = say("sheet.raise", trait=name_of(chosen))
            box = Box(520, 512, 340, BUTTON_HEIGHT)
            button(canvas, box, label, action, "confirm", focusable=False, primary=True)

    def _paint_trait(self, canvas: Canvas, box: Box, trait: Trait) -> None:
        index = TRAITS.index(trait)
        lit, choose = index == self.trait, partial(setattr, self, "trait", index)
        row_art(canvas, box, lit)
        if canvas.spots.add(trait, box, choose, intent=f"pick_{index + 1}", focusable=False):
            frame(canvas, box, "gold2")
        y = box.centre[1]
        slot(canvas, (12, y - 36), f"icon_{trait}", lit)
        canvas.text(
            (96, y - 16), name_of(trait), NAME.coloured("bright" if lit else "text"), room=124
        )
        canvas.text((96, y + 16), str(self.game.progress.traits[trait]), VALUE._replace(size=26))
        for column, place in enumerate(PLACES):
            cell = Box(FIRST_COLUMN + column * COLUMN, box.y, 188, box.h)
            _paint_changes(canvas, cell, self.changes[trait][place])

    def _paint_goods(self, canvas: Canvas) -> None:
        game = self.game
        panel(canvas, LIST)
        panel(canvas, CARD, lit=bool(self.shelf.counts))

        def paint_row(box: Box, good: str, lit: bool) -> None:
            if game.state.tower_visit and self.tab == "weapons":
                tower_card.paint_row(canvas, game, box, good, lit)
            else:
                goods.paint_row(canvas, game, box, good, lit, self.shelf.counts[good])
            if good == game.progress.wielded:
                held = ASIDE._replace(size=15, colour="good")
                canvas.text((box.right - 12, box.y + 50), say("pack.held"), held, "right", room=90)

        self.shelf.paint_rows(canvas, paint_row, True, _choose)
        if (good := self.shelf.chosen) is None:
            paragraph(canvas, CARD.centre, say("sheet.nothing"), ASIDE, CARD.w - 120, "centre")
            return
        with canvas.shifted(CARD.x, CARD.y):
            if self.tab == "weapons":
                self._paint_weapon(canvas, good)
            else:
                self._paint_belonging(canvas, good)

    def _paint_weapon(self, canvas: Canvas, good: str) -> None:
        if self.game.state.tower_visit:
            tower_card.paint_card(canvas, self.game, good)
        else:
            self._paint_comparison(canvas, good)
        held = good == self.game.progress.wielded
        label = "wielded" if held else "outside" if self.game.indoors else "wield"
        _paint_deed(canvas, say(f"sheet.{label}"), self._if_offered(Wield(good)))

    def _paint_comparison(self, canvas: Canvas, good: str) -> None:
        held = self.game.progress.wielded
        columns = [goods.Column(say("compare.held"), self.appraise(held))]
        columns += [goods.Column(say("pack.chosen"), self.appraise(good))] * (good != held)
        goods.paint_weapon(canvas, self.game, good, columns)
        divider(canvas, (CARD.w / 2, 380), CARD.w - 60, set_gem=True)
        for y, topic, style in ((406, "lore", ASIDE), (454, "counsel", BODY)):
            words = say(f"{topic}.{good}")
            paragraph(canvas, (CARD.w / 2, y), words, style, CARD.w - 60, "centre", height=44)

    def _paint_belonging(self, canvas: Canvas, good: str) -> None:
        changes = self.changes_by_gear.get(good, {})
        with canvas.shifted(0, 0 if changes else 70):
            goods.paint_thing(canvas, self.game, good)
        for index, (place, changed) in enumerate(changes.items()):
            cell = Box(18 + index * 164, 326, 156, 230)
            row_art(canvas, cell, False)
            heading, at = say(f"sheet.place.{place}"), (cell.centre[0], cell.y + 24)
            canvas.text(at, heading, VALUE.coloured("gold"), "centre", room=cell.w - 8)
            _paint_changes(canvas, cell.inset(4).moved(0, 16), changed)
        if good in self.game.world.rules.tonics:
            label = say("sheet.outside" if self.game.indoors else "sheet.use")
            _paint_deed(canvas, label, self._if_offered(Consume(good)))


def _choose(shelf: ItemList, index: int) -> None:
    shelf.index = index


def _paint_deed(canvas: Canvas, label: str, action: Action | None) -> None:
    box = Box(70, 512, CARD.w - 140, BUTTON_HEIGHT)
    button(canvas, box, label, action, "confirm", focusable=False, primary=True)


def _paint_changes(canvas: Canvas, cell: Box, changes: list[Change]) -> None:
    x, y = cell.centre
    if not changes:
        canvas.text((x, y), say("sheet.no_change"), ASIDE.coloured("soft"), "centre", room=cell.w)
    for index, (figure, before, after) in enumerate(changes):
        top = y - 11 + (index - (len(changes) - 1) / 2) * 48
        label = DIM._replace(size=15, colour="soft")
        canvas.text((x, top), say(f"sheet.figure.{figure}"), label, "centre", room=cell.w)
        words = line("sheet.change", before=before, after=after)
        canvas.text((x, top + 21), words, VALUE._replace(size=18), "centre", room=cell.w)
