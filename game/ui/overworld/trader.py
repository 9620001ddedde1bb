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
from game.ui.overworld.play import Play
from game.ui.overworld.turn_taking import TurnTakingView
from game.ui.screen import Screen
from game.ui.widgets.buttons import BUTTON_HEIGHT, Hint, button, footer
from game.ui.widgets.frames import panel
from game.ui.widgets.items import NOTE, comparison, paint_merchant
from game.ui.widgets.lists import ItemList, TradeLists
from game.ui.widgets.text import DIM, SMALL, runes


class TraderView(TurnTakingView):
    def __init__(self, under: Screen, play: Play, merchant: Creature) -> None:
        super().__init__(under, play)
        self.merchant = merchant
        self.wares, self.pack = ItemList(Box(40, 256, 368, 384)), ItemList(Box(872, 256, 368, 384))
        self.wares.counts = Counter(weapon.id for weapon in self.world.rules.stock())
        self.pack.counts = Counter(self.world.hero.weapons)
        self.stall = TradeLists(self.wares, self.pack)
        stock = self.world.rules.stock()
        self.wares.step(stock.index(max(stock, key=average_damage)) if stock else 0)
        self.speech = say("trader.greeting")

    def handle(self, intent: str) -> bool:
        return self.stall.handle(intent) or super().handle(intent)

    def scroll(self, notches: int) -> None:
        self.stall.active.step(-notches)

    def offer(self, deal: Buy | Sell) -> None:
        """Selling the weapon in hand, with no spare, asks first: it costs far more to buy back."""
        if (
            isinstance(deal, Sell)
            and deal.weapon == self.play.held
            and self.pack.counts[deal.weapon] == 1
        ):
            values = {
                "name": name_of(deal.weapon),
                "price": self.world.rules.weapons[deal.weapon].resale,
            }
            self.window.show_view(
                ConfirmView(self, "trader.parting", partial(self.deal, deal), **values)
            )
        else:
            self.deal(deal)

    def deal(self, deal: Buy | Sell) -> None:
        purse = self.world.hero.runes
        self.order(deal)
        outcome = (
            "sold"
            if isinstance(deal, Sell)
            else "short"
            if self.world.hero.runes == purse
            else "bought"
        )
        if outcome == "bought":
            self.play.hold(deal.weapon)
        self.speech = say(f"trader.{outcome}", name=name_of(deal.weapon))
        self.pack.counts = Counter(self.world.hero.weapons)
        if not self.pack.counts:
            self.stall.active = self.wares

    def paint(self, canvas: Canvas) -> None:
        with canvas.page():
            paint_merchant(canvas, self.merchant.kind, self.speech, self.world.hero.runes, self.age)
            self._paint_wares(canvas)
            self._paint_pack(canvas)
            if chosen := self.stall.active.chosen:
                with canvas.shifted(440, 188):
                    self._paint_deal(canvas, self.world.rules.weapons[chosen])
            keys = (
                Hint(keys_label("up", "down"), say("hint.choose")),
                Hint(key_label("next"), say("trader.switch"), self.stall.switch),
                Hint(key_label("confirm"), say("trader.deal")),
            )
            footer(canvas, keys, say("hint.leave"), self.back)

    def _paint_wares(self, canvas: Canvas) -> None:
        panel(canvas, Box(24, 188, 400, 472), say("trader.buy"))
        rows = self.wares.paint(
            canvas, self.world.rules.weapons, self.stall.buying, self.stall.choose
        )
        for weapon, box in rows:
            short = (weapon.price or 0) - self.world.hero.runes
            runes(
                canvas,
                (box.right - 12, box.y + 24),
                weapon.price or 0,
                18,
                "bad" if short > 0 else "gold",
            )
            if short > 0:
                note = say("trader.short_by", amount=short)
                canvas.text(
                    (box.right - 12, box.y + 50), note, NOTE.coloured("bad"), "right", room=90
                )
        if len(rows) < self.wares.scroll.rows_shown:
            canvas.text((224, 610), say("trader.stock"), NOTE, "centre", room=372)

    def _paint_pack(self, canvas: Canvas) -> None:
        panel(canvas, Box(856, 188, 400, 472), say("trader.sell"))
        rows = self.pack.paint(
            canvas, self.world.rules.weapons, not self.stall.buying, self.stall.choose
        )
        for weapon, box in rows:
            runes(canvas, (box.right - 12, box.y + 24), weapon.resale)
            if weapon.id == self.play.held:
                canvas.text(
                    (box.right - 12, box.y + 50), say("pack.held"), NOTE.coloured("good"), "right"
                )
        if not rows:
            canvas.text((1056, 420), say("trader.nothing"), NOTE, "centre", room=372)

    def _paint_deal(self, canvas: Canvas, weapon: Weapon) -> None:
        rules, buying = self.world.rules, self.stall.buying
        deal = Buy(weapon.id) if buying else Sell(weapon.id)
        price = (weapon.price or 0) if buying else weapon.resale
        left = self.world.hero.runes + (-price if buying else price)
        side = "buying" if buying else "selling"
        comparison(
            canvas, rules, rules.weapons[self.play.held], weapon, say(f"trader.{side}.caption")
        )
        last_weapon = not buying and len(self.world.hero.weapons) == 1
        after = (
            "trader.lacking"
            if left < 0
            else "trader.last"
            if last_weapon
            else f"trader.{side}.after"
        )
        canvas.text(
            (26, 384), say(after), DIM.coloured("bad" if left < 0 or last_weapon else "dim")
        )
        runes(canvas, (374, 384), abs(left), 18, "bad" if left < 0 else "gold")
        box, label = Box(24, 406, 352, BUTTON_HEIGHT), say(f"trader.{side}.button", price=price)
        button(
            canvas,
            box,
            label,
            partial(self.offer, deal),
            "confirm",
            name="deal",
            focusable=False,
            primary=left >= 0,
        )
        canvas.text((200, -32), self.risk_of(deal), SMALL, "centre")
