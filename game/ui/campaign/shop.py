"""The screen of a campaign's merchant, who buys weapons, and sells or upgrades or does both."""

from collections import Counter
from functools import partial

from game.content.wording import paragraphs, say
from game.engine.campaign import keepsakes
from game.engine.campaign.commands import Upgrade
from game.engine.campaign.legal_commands import most_upgrades, prices, upgrade_price, why_illegal
from game.engine.campaign.sites import Shop
from game.engine.overworld.commands import Buy, Sell
from game.engine.overworld.legal_commands import why_illegal as why_illegal_outdoors
from game.engine.overworld.state import Creature
from game.ui.campaign import item_cards as cards
from game.ui.campaign.character import CharacterView
from game.ui.campaign.overlay import CampaignOverlay
from game.ui.campaign.reward import go_on
from game.ui.campaign.smithing_panel import paint_smithing_panel
from game.ui.graphics.canvas import Canvas
from game.ui.graphics.geometry import Box, Point
from game.ui.graphics.hotspots import Action
from game.ui.menus.confirm import ConfirmView
from game.ui.play.run import Run
from game.ui.screen import Screen
from game.ui.widgets.buttons import BUTTON_HEIGHT, footer, hint_for, key_button
from game.ui.widgets.frames import panel
from game.ui.widgets.items import paint_merchant
from game.ui.widgets.lists import STEPS, ItemList, TradeLists
from game.ui.widgets.text import DIM, SMALL, runes

STOCK, CARD, PACK = Box(24, 188, 344, 472), Box(380, 188, cards.WIDTH, 472), Box(912, 188, 344, 472)
SMITH_BUTTON = Box(724, 40, 330, BUTTON_HEIGHT)
Deal = Buy | Sell | Upgrade
WEAPON_REPLIES = {Buy: "bought", Sell: "sold", Upgrade: "upgraded"}
ITEM_REPLIES = {"supply": "stocked", "keepsake": "kept"}


class ShopView(CampaignOverlay):
    """Shows the merchant's wares and the hero's weapons, with the chosen one's card between."""

    def __init__(self, under: Screen, run: Run, merchant: Creature) -> None:
        super().__init__(under, run)
        self.merchant = merchant
        site = self.game.site_of(merchant)
        assert isinstance(site, Shop), "every merchant of a campaign has a shop"
        self._wares, self._smiths = {*site.stock, *site.keepsakes}, site.smith
        greeting = " ".join(paragraphs(f"site.{site.id}.lines"))
        self.speech = say("shop.says", words=greeting or say("shop.greeting"))
        self.stock, self.pack = (ItemList(Box(box.x + 14, 252, 316, 384)) for box in (STOCK, PACK))
        self.lists = TradeLists(self.stock, self.pack)
        self.lists.active = self.stock if self._wares else self.pack
        self._pointer_x, self._page_x = CARD.centre[0], 0.0
        self._by_weapon = self.game.tuning.smithing.by_weapon
        self._refresh()

    def on_show_view(self) -> None:
        super().on_show_view()
        self.preview.cache_clear()  # The build may have been changed meanwhile.
        self._refresh()

    def _refresh(self) -> None:
        """What the hero owns is left out, but a row that was just bought stays in its place."""
        wanted = (
            item for item in prices(self.game) if item in self._wares and not self._is_owned(item)
        )
        self.stock.counts = Counter(dict.fromkeys((*self.stock.counts, *wanted), 1))
        self.pack.counts = Counter(cards.owned_weapons(self.game))

    def _is_owned(self, item: str) -> bool:
        return self.game.owns(item) or keepsakes.is_sold(self.game, item)

    def handle(self, intent: str) -> bool:
        is_for_lists = bool(self._wares) or intent in STEPS
        return (is_for_lists and self.lists.handle(intent)) or super().handle(intent)

    def scroll(self, notches: int) -> None:
        """Scroll the list under the pointer, or else the one in use. The choice stays as it is."""
        items = self.stock if self._pointer_x < CARD.x else self.lists.active
        if self._pointer_x > CARD.right:
            items = self.pack
        items.scroll.first -= notches

    def point(self, point: Point) -> None:
        self._pointer_x = point[0] - self._page_x

    def deal(self, deal: Deal) -> None:
        """Buying and selling take a turn, so the shop closes if a blow lands meanwhile."""
        game, hp = self.game, self.game.hero.hp
        if self.send(deal):
            reply = ITEM_REPLIES.get(cards.kind_of(game, deal.weapon), WEAPON_REPLIES[type(deal)])
            self.speech = say(f"shop.{reply}", name=cards.title_of(game, deal.weapon))
            if isinstance(deal, Upgrade) and not self._by_weapon:
                self.speech = say("shop.smithed", level=game.progress.best_upgrade)
            self._refresh()
        if game.state.world.death or (game.is_hunted and game.hero.hp < hp):
            self.back()
        elif isinstance(deal, Buy):
            go_on(self, self.run, deal.weapon)

    def open_build(self, weapon: str) -> None:
        sheet = CharacterView(self, self.run, "build")
        if weapon in self.game.progress.stowed:
            sheet.swap_in(weapon)
        self.window.show_view(sheet)

    def ask_to_sell(self, weapon: str) -> None:
        """Ask first, because many weapons cannot be bought again."""
        price = self.game.world.rules.weapons[weapon].resale
        sell, name = partial(self.deal, Sell(weapon)), cards.title_of(self.game, weapon)
        self.window.show_view(ConfirmView(self, "shop.parting", sell, name=name, price=price))

    def paint(self, canvas: Canvas) -> None:
        lists = self.lists
        with canvas.page():
            self._page_x = canvas.spots.origin[0]
            paint_merchant(canvas, self.merchant.kind, self.speech, self.game.hero.runes, self.age)
            if self._smiths and self._wares and not self._by_weapon:
                self._paint_smith_button(canvas, SMITH_BUTTON, "other")
            if not self._wares:
                weapon = self.pack.chosen or self.game.progress.wielded
                paint_smithing_panel(canvas, STOCK, self.game, weapon, self.preview)
            pack_heading = "shop.pack" if self._by_weapon else "shop.weapons"
            columns = [
                (STOCK, "trader.buy", self.stock, self._paint_stock_row),
                (PACK, pack_heading, self.pack, self._paint_pack_row),
            ]
            for box, heading, items, row in columns if self._wares else columns[1:]:
                panel(canvas, box, say(heading))
                items.paint_rows(canvas, partial(row, canvas), items is lists.active, lists.choose)
                _paint_hidden_counts(canvas, items)
            panel(canvas, CARD, lit=True)
            paint_card = self._paint_stock_card if lists.buying else self._paint_pack_card
            if item := lists.active.chosen:
                with canvas.shifted(CARD.x, CARD.y):
                    paint_card(canvas, item)
            switch = hint_for("next", "shop.switch", lists.switch)
            keys = [hint_for("up down", "hint.choose"), *([switch] if self._wares else [])]
            footer(canvas, keys, say("hint.leave"), self.back)

    def _paint_stock_row(self, canvas: Canvas, box: Box, item: str, lit: bool) -> None:
        hero, price = self.game.hero, prices(self.game)[item]
        cards.paint_row(canvas, self.game, box, item, lit, hero.supplies.get(item, 0))
        if self._is_owned(item):
            cards.paint_row_note(canvas, box, say("shop.owned"))
        elif price > hero.runes:  # It is said in words, because not everyone sees the colour.
            cards.paint_row_note(canvas, box, say("shop.needs", price=price), "bad")
        else:
            runes(canvas, (box.right - 12, box.y + 50), price, 17)

    def _paint_pack_row(self, canvas: Canvas, box: Box, item: str, lit: bool) -> None:
        cards.paint_row(canvas, self.game, box, item, lit, 1)
        cards.paint_weapon_state(canvas, self.game, box, item)

    def _paint_smith_button(self, canvas: Canvas, box: Box, intent: str) -> None:
        game, level = self.game, self.game.progress.best_upgrade
        deal = Upgrade(game.progress.wielded)
        if price := upgrade_price(game, deal.weapon):
            label = say("shop.smith", level=level + 1, price=price)
        elif level >= most_upgrades(game, len(game.tuning.seals)):
            label = say("shop.smith_finest", level=level)
        else:
            label = say("shop.smith_sealed")
        action = None if why_illegal(game, deal) else partial(self.deal, deal)
        key_button(canvas, box, label, action, intent)

    def _upgrades_behind(self, item: str) -> int:
        progress = self.game.progress
        behind = progress.best_upgrade - progress.upgrades.get(item, 0)
        return behind if self._by_weapon and cards.kind_of(self.game, item) == "weapon" else 0

    def _paint_stock_card(self, canvas: Canvas, item: str) -> None:
        game, price = self.game, prices(self.game)[item]
        if cards.kind_of(game, item) == "weapon":
            held = cards.Column(say("compare.held"), self.preview(game.progress.wielded))
            columns = [held, cards.Column(say("trader.buying.caption"), self.preview(item))]
            if behind := self._upgrades_behind(item):
                caption = say("shop.matched", level=game.progress.best_upgrade)
                columns.append(cards.Column(caption, self.preview(item, behind)))
            cards.paint_weapon(canvas, game, item, columns)
        else:
            cards.paint_other_item(canvas, game, item)
        if item in keepsakes.prices(game):
            reason = keepsakes.why_illegal(game, item)
        else:
            reason = why_illegal(game, Buy(item)) or why_illegal_outdoors(game.world, Buy(item))
        action = self._paint_terms(canvas, Buy(item), price, reason)
        label = say("trader.buying.button", price=price)
        key_button(canvas, Box(84, 408, 352, BUTTON_HEIGHT), label, action, "confirm")

    def _paint_pack_card(self, canvas: Canvas, item: str) -> None:
        game, is_stowed = self.game, item in self.game.progress.stowed
        columns = [cards.Column(say("shop.now"), self.preview(item))]
        if self._smiths and upgrade_price(game, item):
            caption = say("shop.after" if self._by_weapon else "shop.after_smithing")
            columns.append(cards.Column(caption, self.preview(item, 1)))
        cards.paint_weapon(canvas, game, item, columns)
        box = Box(20, 408, 276, BUTTON_HEIGHT)
        if self._smiths and self._by_weapon:
            self._paint_upgrade(canvas, box, item)
        elif self._smiths and not self._wares:
            self._paint_smithing(canvas, box)
        else:
            about = "shop.all_weapons" if self._smiths else "shop.no_smithing"
            note = say("shop.wear_to_sell" if is_stowed else about)
            canvas.text((cards.CENTRE, 386), note, DIM, "centre", room=490)
            action = partial(self.open_build, item) if game.tuning.builds else None
            key_button(canvas, box, say("sheet.to_build"), action, "confirm")
        can_sell = not (is_stowed or why_illegal(game, Sell(item)))
        sell = partial(self.ask_to_sell, item) if can_sell else None
        label = say("trader.selling.button", price=game.world.rules.weapons[item].resale)
        key_button(canvas, Box(304, 408, 200, BUTTON_HEIGHT), label, sell, "remove")

    def _paint_smithing(self, canvas: Canvas, box: Box) -> None:
        deal = Upgrade(self.game.progress.wielded)
        if price := upgrade_price(self.game, deal.weapon):
            self._paint_terms(canvas, deal, price, None)
            canvas.text((22, 386), say("shop.every_weapon"), DIM, room=250)
        self._paint_smith_button(canvas, box, "confirm")

    def _paint_upgrade(self, canvas: Canvas, box: Box, item: str) -> None:
        game, price = self.game, upgrade_price(self.game, item)
        if price:
            reason = None
        elif game.progress.upgrades.get(item, 0) >= most_upgrades(game, len(game.tuning.seals)):
            reason = "journey.finest"
        else:
            reason = "journey.fully_upgraded"
        action = self._paint_terms(canvas, Upgrade(item), price or 0, reason)
        label = say("shop.upgrade", price=price) if price else say("shop.no_upgrade")
        key_button(canvas, box, label, action, "confirm")

    def _paint_terms(
        self, canvas: Canvas, deal: Deal, price: int, reason: str | None
    ) -> Action | None:
        """Paint what a deal would leave, or why it is refused. If it is possible, return it."""
        if reason:
            canvas.text((cards.CENTRE, 386), say(f"refusal.{reason}"), DIM, "centre", room=480)
            return None
        left = self.game.hero.runes - price
        words = say("trader.lacking" if left < 0 else "shop.left")
        canvas.text((406, 386), words, DIM.coloured("bad") if left < 0 else DIM, "right", room=126)
        if self._upgrades_behind(deal.weapon):
            saved = 100 - self.game.tuning.smithing.lagging_percent
            offer = say("shop.lagging", level=self.game.progress.best_upgrade, percent=saved)
            canvas.text((22, 386), offer, DIM.coloured("good"), room=250)
        runes(canvas, (498, 386), abs(left), 18, "bad" if left < 0 else "gold")
        return partial(self.deal, deal) if left >= 0 else None


def _paint_hidden_counts(canvas: Canvas, items: ItemList) -> None:
    """Say under a list how many rows are out of sight each way. A click turns a page."""
    scroll, rows, half = items.scroll, len(items.counts), items.box.w / 2
    shown, left = scroll.shown(rows), Box(items.box.x, items.box.bottom - 3, half, 18)
    for box, side, count, first in (
        (left, "above", shown.start, shown.start - scroll.rows_shown),
        (left.moved(half, 0), "below", rows - shown.stop, shown.stop),
    ):
        if count:
            turn_page = partial(setattr, scroll, "first", first)
            lit = canvas.spots.add((items.box, side), box, turn_page, focusable=False)
            style = SMALL._replace(size=14, colour="bright" if lit else "gold")
            canvas.text(box.centre, say(f"shop.{side}", count=count), style, "centre", room=half)
