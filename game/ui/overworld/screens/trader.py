"""Trading with a merchant."""

from collections import Counter
from functools import partial

from game.content.wording import name_of, say
from game.engine.overworld.attacks import Weapon
from game.engine.overworld.commands import Buy, Sell
from game.engine.overworld.state import Creature
from game.engine.overworld.threats import average_damage
from game.ui.graphics.canvas import Canvas
from game.ui.graphics.geometry import Box
from game.ui.input.controls import key_label, keys_label
from game.ui.menus.confirm import ConfirmView
from game.ui.overworld.hero_control import HeroControl
from game.ui.overworld.presenter import OverworldPresenter
from game.ui.overworld.screens.pack import TurnTakingView
from game.ui.screen import Screen
from game.ui.widgets.buttons import BUTTON_HEIGHT, Hint, button, footer
from game.ui.widgets.frames import panel
from game.ui.widgets.items import NOTE, comparison, paint_merchant
from game.ui.widgets.lists import ItemList, TradeLists
from game.ui.widgets.text import DIM, SMALL, runes


class TraderView(TurnTakingView):
    def __init__(
        self, under: Screen, presenter: OverworldPresenter, control: HeroControl, merchant: Creature
    ) -> None:
        super().__init__(under, presenter, control)
        self.merchant = merchant
        self.stock, self.pack = ItemList(Box(40, 256, 368, 384)), ItemList(Box(872, 256, 368, 384))
        self.stock.counts = Counter(weapon.id for weapon in self.world.rules.stock())
        self.pack.counts = Counter(self.world.hero.weapons)
        self.lists = TradeLists(self.stock, self.pack)
        stock = self.world.rules.stock()
        self.stock.step(stock.index(max(stock, key=average_damage)) if stock else 0)
        self.speech = say("trader.greeting")

    def handle(self, intent: str) -> bool:
        return self.lists.handle(intent) or super().handle(intent)

    def scroll(self, notches: int) -> None:
        self.lists.active.step(-notches)

    def offer(self, deal: Buy | Sell) -> None:
        """Selling the only weapon of the kind in hand asks first. It costs far more to buy back."""
        weapon, close = self.world.rules.weapons[deal.weapon], partial(self.deal, deal)
        if deal == Sell(self.control.held) and self.pack.counts[weapon.id] == 1:
            values = {"name": name_of(weapon.id), "price": weapon.resale}
            self.window.show_view(ConfirmView(self, "trader.parting", close, **values))
        else:
            close()

    def deal(self, deal: Buy | Sell) -> None:
        purse, outcome = self.world.hero.runes, "sold" if isinstance(deal, Sell) else "short"
        self.order(deal)
        if isinstance(deal, Buy) and self.world.hero.runes != purse:
            outcome = "bought"
            self.control.hold(deal.weapon)
        self.speech = say(f"trader.{outcome}", name=name_of(deal.weapon))
        self.pack.counts = Counter(self.world.hero.weapons)
        if not self.pack.counts:
            self.lists.active = self.stock

    def paint(self, canvas: Canvas) -> None:
        with canvas.page():
            paint_merchant(canvas, self.merchant.kind, self.speech, self.world.hero.runes, self.age)
            self._paint_stock(canvas)
            self._paint_pack(canvas)
            if chosen := self.lists.active.chosen:
                with canvas.shifted(440, 188):
                    self._paint_deal(canvas, self.world.rules.weapons[chosen])
            keys = (
                Hint(keys_label("up", "down"), say("hint.choose")),
                Hint(key_label("next"), say("trader.switch"), self.lists.switch),
                Hint(key_label("confirm"), say("trader.deal")),
            )
            footer(canvas, keys, say("hint.leave"), self.back)

    def _paint_stock(self, canvas: Canvas) -> None:
        panel(canvas, Box(24, 188, 400, 472), say("trader.buy"))
        lists, weapons = self.lists, self.world.rules.weapons
        rows = self.stock.paint(canvas, weapons, lists.buying, lists.choose)
        for weapon, box in rows:
            price, x = weapon.price or 0, box.right - 12
            short = price - self.world.hero.runes
            runes(canvas, (x, box.y + 24), price, 18, "bad" if short > 0 else "gold")
            if short > 0:
                note = say("trader.short_by", amount=short)
                canvas.text((x, box.y + 50), note, NOTE.coloured("bad"), "right", room=90)
        if len(rows) < self.stock.scroll.rows_shown:
            canvas.text((224, 610), say("trader.stock"), NOTE, "centre", room=372)

    def _paint_pack(self, canvas: Canvas) -> None:
        panel(canvas, Box(856, 188, 400, 472), say("trader.sell"))
        lists, weapons = self.lists, self.world.rules.weapons
        for weapon, box in self.pack.paint(canvas, weapons, not lists.buying, lists.choose):
            x = box.right - 12
            runes(canvas, (x, box.y + 24), weapon.resale)
            if weapon.id == self.control.held:
                canvas.text((x, box.y + 50), say("pack.held"), NOTE.coloured("good"), "right")
        if not self.pack.counts:
            canvas.text((1056, 420), say("trader.nothing"), NOTE, "centre", room=372)

    def _paint_deal(self, canvas: Canvas, weapon: Weapon) -> None:
        rules, hero, buying = self.world.rules, self.world.hero, self.lists.buying
        deal, side = (Buy(weapon.id), "buying") if buying else (Sell(weapon.id), "selling")
        price = (weapon.price or 0) if buying else weapon.resale
        left, held = hero.runes + (-price if buying else price), rules.weapons[self.control.held]
        comparison(canvas, rules, held, weapon, say(f"trader.{side}.caption"))
        is_last = not buying and len(hero.weapons) == 1
        key = "lacking" if left < 0 else "last" if is_last else f"{side}.after"
        after = say(f"trader.{key}")
        canvas.text((26, 384), after, DIM.coloured("bad" if left < 0 or is_last else "dim"))
        runes(canvas, (374, 384), abs(left), 18, "bad" if left < 0 else "gold")
        box, label = Box(24, 406, 352, BUTTON_HEIGHT), say(f"trader.{side}.button", price=price)
        act = partial(self.offer, deal)
        button(canvas, box, label, act, "confirm", name="deal", focusable=False, primary=left >= 0)
        canvas.text((200, -32), self.risk_of(deal), SMALL, "centre")
