"""A merchant of the Journey, who sells, buys and upgrades."""

from collections import Counter
from functools import partial

from game.content.wording import paragraphs, say
from game.engine.campaign import keepsakes
from game.engine.campaign.commands import Upgrade
from game.engine.campaign.legal_commands import most_upgrades, prices, upgrade_price, why_illegal
from game.engine.overworld.commands import Buy, Sell
from game.engine.overworld.legal_commands import why_illegal as why_illegal_outdoors
from game.engine.overworld.state import Creature
from game.ui.campaign import goods
from game.ui.campaign.overlay import CampaignOverlay
from game.ui.graphics.canvas import Canvas
from game.ui.graphics.geometry import Box, Point
from game.ui.graphics.hotspots import Action
from game.ui.input.controls import key_label, keys_label
from game.ui.menus.confirm import ConfirmView
from game.ui.play.run import Run
from game.ui.screen import Screen
from game.ui.widgets.buttons import BUTTON_HEIGHT, Hint, button, footer
from game.ui.widgets.frames import panel
from game.ui.widgets.items import NOTE, paint_merchant
from game.ui.widgets.lists import ItemList, TradeLists
from game.ui.widgets.text import DIM, SMALL, runes

WARES, CARD, PACK = Box(24, 188, 344, 472), Box(380, 188, goods.CARD, 472), Box(912, 188, 344, 472)
Deal = Buy | Sell | Upgrade


class ShopView(CampaignOverlay):
    def __init__(self, under: Screen, run: Run, merchant: Creature) -> None:
        super().__init__(under, run)
        self.merchant = merchant
        site = self.game.site_of(merchant)
        self.speech = say("shop.says", words=" ".join(paragraphs(f"site.{site and site.id}.lines")))
        self.wares, self.pack = (ItemList(Box(box.x + 14, 252, 316, 384)) for box in (WARES, PACK))
        self.stall = TradeLists(self.wares, self.pack)
        self._pointer_x, self._page_x = CARD.centre[0], 0.0
        self._take_stock()

    def _take_stock(self) -> None:
        """What the hero owns is left out, but no row goes from under the pointer once bought."""
        wanted = (good for good in prices(self.game) if not self._is_owned(good))
        self.wares.counts = Counter(dict.fromkeys((*self.wares.counts, *wanted), 1))
        self.pack.counts = Counter(self.game.hero.weapons)

    def _is_owned(self, good: str) -> bool:
        return good in self.game.hero.weapons or keepsakes.is_sold(self.game, good)

    def handle(self, intent: str) -> bool:
        return self.stall.handle(intent) or super().handle(intent)

    def scroll(self, notches: int) -> None:
        """The list under the pointer, or else the one in use. What is chosen stays chosen."""
        x = self._pointer_x
        shelf = self.wares if x < CARD.x else self.pack if x > CARD.right else self.stall.active
        shelf.scroll.first -= notches

    def point(self, point: Point) -> None:
        self._pointer_x = point[0] - self._page_x

    def deal(self, deal: Deal) -> None:
        """Buying and selling take a turn, so the shop closes if a blow lands meanwhile."""
        game, hp = self.game, self.game.hero.hp
        if self.order(deal):
            done = {Buy: "bought", Sell: "sold", Upgrade: "upgraded"}[type(deal)]
            done = done if goods.is_weapon(game, deal.weapon) else "stocked"
            done = "kept" if deal.weapon in game.campaign.keepsakes else done
            self.speech = say(f"shop.{done}", name=goods.title_of(game, deal.weapon))
            self._take_stock()
        if game.state.world.death or (game.is_hunted and game.hero.hp < hp):
            self.back()

    def ask_to_sell(self, weapon: str) -> None:
        """Many weapons cannot be bought again."""
        price = self.game.world.rules.weapons[weapon].resale
        sell, name = partial(self.deal, Sell(weapon)), goods.title_of(self.game, weapon)
        self.window.show_view(ConfirmView(self, "shop.parting", sell, name=name, price=price))

    def paint(self, canvas: Canvas) -> None:
        with canvas.page():
            self._page_x = canvas.spots.origin[0]
            paint_merchant(canvas, self.merchant.kind, self.speech, self.game.hero.runes, self.age)
            for box, name, shelf, row in (
                (WARES, "trader.buy", self.wares, self._paint_ware),
                (PACK, "shop.pack", self.pack, self._paint_weapon),
            ):
                panel(canvas, box, say(name))
                shelf.paint_rows(
                    canvas, partial(row, canvas), shelf is self.stall.active, self.stall.choose
                )
                _paint_more(canvas, shelf)
            panel(canvas, CARD, lit=True)
            if good := self.stall.active.chosen:
                with canvas.shifted(CARD.x, CARD.y):
                    (self._paint_sale if self.stall.buying else self._paint_own)(canvas, good)
            keys = (
                Hint(keys_label("up", "down"), say("hint.choose")),
                Hint(key_label("next"), say("shop.switch"), self.stall.switch),
            )
            footer(canvas, keys, say("hint.leave"), self.back)

    def _paint_ware(self, canvas: Canvas, box: Box, good: str, lit: bool) -> None:
        hero, price = self.game.hero, prices(self.game)[good]
        goods.paint_row(canvas, self.game, box, good, lit, hero.supplies.get(good, 0))
        at = (box.right - 12, box.y + 50)
        if self._is_owned(good):
            canvas.text(at, say("shop.owned"), NOTE.coloured("good"), "right", room=90)
        elif price > hero.runes:  # said in words, as the colour may not be seen
            canvas.text(at, say("shop.needs", price=price), NOTE.coloured("bad"), "right", room=100)
        else:
            runes(canvas, at, price, 17)

    def _paint_weapon(self, canvas: Canvas, box: Box, good: str, lit: bool) -> None:
        goods.paint_row(canvas, self.game, box, good, lit, 1)
        if good == self.game.progress.wielded:
            at = (box.right - 12, box.y + 50)
            canvas.text(at, say("pack.held"), NOTE.coloured("good"), "right", room=90)

    @property
    def _best_upgrade(self) -> int:
        return max(self.game.progress.upgrades.values(), default=0)

    def _lag_of(self, good: str) -> int:
        """How many upgrades a weapon is behind the hero's best."""
        behind = self._best_upgrade - self.game.progress.upgrades.get(good, 0)
        return behind if goods.is_weapon(self.game, good) else 0

    def _paint_sale(self, canvas: Canvas, good: str) -> None:
        game = self.game
        if goods.is_weapon(game, good):
            held = goods.Column(say("compare.held"), self.appraise(game.progress.wielded))
            offered = goods.Column(say("trader.buying.caption"), self.appraise(good))
            columns = [held, offered]
            if lag := self._lag_of(good):
                caption = say("shop.matched", level=self._best_upgrade)
                columns.append(goods.Column(caption, self.appraise(good, lag)))
            goods.paint_weapon(canvas, game, good, columns)
        else:
            goods.paint_thing(canvas, game, good)
        price = prices(game)[good]
        if good in keepsakes.prices(game):
            reason = keepsakes.why_illegal(game, good)
        else:
            reason = why_illegal(game, Buy(good)) or why_illegal_outdoors(game.world, Buy(good))
        action = self._paint_terms(canvas, Buy(good), price, reason)
        label, box = say("trader.buying.button", price=price), Box(84, 408, 352, BUTTON_HEIGHT)
        button(canvas, box, label, action, "confirm", focusable=False, primary=True)

    def _paint_own(self, canvas: Canvas, good: str) -> None:
        game, weapon = self.game, self.game.world.rules.weapons[good]
        price, columns = (
            upgrade_price(game, good),
            [goods.Column(say("shop.now"), self.appraise(good))],
        )
        if price is not None:
            columns.append(goods.Column(say("shop.after"), self.appraise(good, 1)))
        goods.paint_weapon(canvas, game, good, columns)
        finished = game.progress.upgrades.get(good, 0) >= most_upgrades(
            game, seals=len(game.tuning.seals)
        )
        reason = None if price else "journey.finest" if finished else "journey.fully_upgraded"
        action = self._paint_terms(canvas, Upgrade(good), price or 0, reason)
        label = say("shop.upgrade", price=price) if price else say("shop.no_upgrade")
        box = Box(20, 408, 276, BUTTON_HEIGHT)
        button(canvas, box, label, action, "confirm", focusable=False, primary=True)
        sell = None if why_illegal(game, Sell(good)) else partial(self.ask_to_sell, good)
        label = say("trader.selling.button", price=weapon.resale)
        button(canvas, Box(304, 408, 200, BUTTON_HEIGHT), label, sell, "remove", focusable=False)

    def _paint_terms(
        self, canvas: Canvas, deal: Deal, price: int, reason: str | None
    ) -> Action | None:
        """What a deal would leave in the purse, or why it cannot be. Returns it, if it can."""
        left = self.game.hero.runes - price
        if reason:
            canvas.text((CARD.w / 2, 386), say(f"refusal.{reason}"), DIM, "centre", room=480)
            return None
        ink = DIM.coloured("bad" if left < 0 else "dim")
        words = say("trader.lacking" if left < 0 else "shop.left")
        canvas.text((406, 386), words, ink, "right", room=126)
        if self._lag_of(deal.weapon):
            saved = 100 - self.game.tuning.smithing.lagging_percent
            offer = say("shop.lagging", level=self._best_upgrade, percent=saved)
            canvas.text((22, 386), offer, DIM.coloured("good"), room=250)
        runes(canvas, (498, 386), abs(left), 18, "bad" if left < 0 else "gold")
        return partial(self.deal, deal) if left >= 0 else None


def _paint_more(canvas: Canvas, shelf: ItemList) -> None:
    """Under a list: how many rows are out of sight each way. A click turns a page."""
    scroll, rows = shelf.scroll, len(shelf.counts)
    shown, half = scroll.shown(rows), shelf.box.w / 2
    for way, name, count in ((-1, "above", shown.start), (1, "below", rows - shown.stop)):
        if count:
            box = Box(shelf.box.x + half * (way > 0), shelf.box.bottom - 3, half, 18)
            turn = partial(setattr, scroll, "first", shown.start + way * scroll.rows_shown)
            lit = canvas.spots.add((shelf.box, name), box, turn, focusable=False)
            style = SMALL._replace(size=14, colour="bright" if lit else "gold")
            canvas.text(box.centre, say(f"shop.{name}", count=count), style, "centre", room=half)
