"""The view of a duel. It offers four choices with their exact odds (rule D5)."""

from functools import partial

from game.content.wording import line, say
from game.engine.catacomb import duel
from game.engine.catacomb.commands import (
    Attack,
    Choice,
    Command,
    Defend,
    Drink,
    Rest,
    WeaponMove,
    why_illegal,
)
from game.engine.catacomb.enemy_ai import Parry
from game.engine.catacomb.rules import DuelMove
from game.engine.records import Continue
from game.ui.catacomb.advice import Advice
from game.ui.catacomb.duel_hud import FORECAST_WIDTH, FORECAST_X, LOG_TOP
from game.ui.catacomb.duel_text import (
    attack_spans,
    move_name,
    move_text,
    next_forecast,
    span_text,
    tell_name,
)
from game.ui.catacomb.play import MENU_INTENTS, CatacombView, Play, is_printable
from game.ui.catacomb.scene.animation import DRAINED
from game.ui.catacomb.stamina_slider import Limit, StaminaSlider
from game.ui.graphics.canvas import Canvas
from game.ui.graphics.fonts import Style
from game.ui.graphics.geometry import Box, Point
from game.ui.input.controls import intents_of, key_label, keys_label, on_pad
from game.ui.widgets.buttons import Hint, button, hints
from game.ui.widgets.frames import frame, panel
from game.ui.widgets.text import ASIDE, BODY, DIM, SMALL, joined, paragraph, percent

INTENTS = {Attack: "duel_attack", Defend: "duel_defend", Rest: "duel_rest", Drink: "drink_potion"}
NUDGES = {"stamina_less": -1, "stamina_more": 1, "stamina_much_less": -10, "stamina_much_more": 10}
MOVE_PANEL = Box(16, 214, 264, 186)


class DuelView(CatacombView):
    """Takes the hero's choice. After the final blow, it waits for a click or a key (rule D3)."""

    def __init__(self, play: Play) -> None:
        super().__init__(play)
        self.slider = StaminaSlider(self.game.state.hero.stamina)
        self._begin_round()

    def _begin_round(self) -> None:
        self._suggested: int | None = None
        self._warned_of: Choice | None = None

    def _advice(self) -> Advice | None:
        """Return None once the duel is decided."""
        foe = self.game.state.current_foe()
        return Advice(self.game, foe) if foe and self.game.scene == "duel" else None

    def send(self, command: Command | Continue) -> None:
        """Against a tell, a needless death or a hopeless attack must be chosen twice."""
        turn, advice = self.game.state.turn, self._advice()
        if advice and advice.foe.tell and isinstance(command, Choice):
            warning = advice.warning(command)
            if warning and command != self._warned_of:
                self._warned_of = command
                self.tell(say(f"catacomb.duel.{warning}"), lasting=True)
                return
        super().send(command)
        if self.game.state.turn != turn:
            self.slider.begin_round(self.game.state.hero.stamina)
            self._begin_round()

    def move_on(self) -> None:
        """A press during the final blow only finishes it, so that its outcome is always seen."""
        if self.presenter.age < DRAINED:
            self.presenter.settle()
        else:
            self.play.leave_duel()
            self.follow_scene()

    def suggest(self, advice: Advice) -> None:
        """Set the next good amount. If there is none, set the least that lands, and say why."""
        value = self.slider.value
        if amounts := advice.good_amounts():
            following = amounts.index(value) + 1 if self._suggested == value else 0
            self._suggested = amounts[following % len(amounts)]
            self.slider.set(self._suggested)
        else:
            self.slider.set(advice.least_to_land() or value)
            self.tell(say(f"catacomb.duel.no_attack.{advice.why_no_attack()}"))

    def update(self, seconds: float) -> None:
        self.slider.update(seconds)
        super().update(seconds)

    def handle(self, intent: str) -> bool:
        slider = self.slider
        if intent in NUDGES:
            slider.set(slider.value + NUDGES[intent])
        elif intent in ("stamina_least", "stamina_all"):
            slider.set(1 if intent == "stamina_least" else slider.most)
        elif intent == "stamina_erase":
            slider.erase_digit()
        elif intent == "next" and self._shows_advice() and (advice := self._advice()):
            self.suggest(advice)
        elif intent == "confirm":
            self.send(Attack(slider.value))
        else:
            return super().handle(intent)
        return True

    def scroll(self, notches: int) -> None:
        self.slider.set(self.slider.value + notches)

    def click_scene(self, point: Point, button: int) -> None:
        if self.game.scene == "duel":
            super().click_scene(point, button)
        else:
            self.move_on()

    def on_text(self, text: str) -> None:
        """Digits come as text, so that they work on the numpad and in any keyboard layout."""
        for digit in self.services.input.digits_in(text) if self.game.scene == "duel" else ():
            fits = self.slider.type_digit(digit)
            self.tell("" if fits else say("catacomb.duel.too_much", most=self.slider.most))
        self._painted = False

    def on_key_press(self, symbol: int, modifiers: int) -> None:
        intents = set(intents_of(symbol, self.context))
        if self.game.scene == "duel" or intents & MENU_INTENTS:
            super().on_key_press(symbol, modifiers)
        elif is_printable(symbol) or intents - {"next"}:  # Shift and Alt+Tab do not count.
            self.move_on()

    def paint_controls(self, canvas: Canvas) -> None:
        if (advice := self._advice()) is None:
            canvas.spots.add("anywhere", canvas.whole, self.move_on, focusable=False)
            if self.presenter.age >= DRAINED:
                box, label = Box(520, 520, 240, 52), say("catacomb.action.continue")
                button(canvas, box, label, self.move_on, "confirm", primary=True)
            return
        lit: Choice | None = Attack(self.slider.value)
        if advice.foe.tell:
            lit = advice.best_choice(self.slider.value) if self._shows_advice() else None
            words, style = next_forecast(advice.foe), BODY.coloured("text")
            words = advice.explain(lit) if lit else words
            canvas.text((FORECAST_X, LOG_TOP + 76), words, style, room=FORECAST_WIDTH)
        if move := self.game.tuning.hero.move:
            self._paint_move(canvas, advice, move)
        self._paint_attack(canvas, advice, lit)
        self._paint_other_choices(canvas, advice, lit)
        hints(canvas, (1254, 432), self.menu_hints(), "right", backed=True)

    def _shows_advice(self) -> bool:
        """Advice is for Gentle and the first duel, or it would play the game (rule J16)."""
        if (campaign := self.presenter.campaign) is None:
            return False
        is_first = not (campaign.seals or campaign.setup.legacy or self.game.state.felled)
        return is_first or campaign.state.difficulty == "gentle"

    def _paint_move(self, canvas: Canvas, advice: Advice, move: DuelMove) -> None:
        box, choice, hero = MOVE_PANEL, WeaponMove(), self.game.state.hero
        attack = duel.worked_out(self.game.tuning, hero, advice.foe, choice)
        reason, x = why_illegal(self.game.tuning, self.game.state, choice), box.centre[0]
        panel(canvas, box)
        place = Box(box.x + 12, box.y + 10, box.w - 24, 42)
        self.command_button(canvas, place, move_name(move.id), "duel_move", choice)
        values = {"cost": duel.stamina_cost(attack), "force": duel.stamina_spent(attack)}
        cost = say("catacomb.move.cost", **values)
        canvas.text((x, box.y + 64), cost, BODY.coloured("text"), "centre", room=box.w - 20)
        if reason:
            key = "catacomb.move.wait" if hero.move_ready_in else f"refusal.{reason}"
            words = say(key, rounds=hero.move_ready_in)
            canvas.text((x, box.y + 90), words, ASIDE, "centre", room=box.w - 20)
        else:
            dealt = [duel.damage_dealt(self.game.tuning, attack, one) for one in advice.foe_choices]
            deals = say("catacomb.move.deals", amounts=span_text(min(dealt), max(dealt)))
            words = joined(deals, _damage_text(advice, attack))
            canvas.text((x, box.y + 84), words, SMALL, "centre", room=box.w - 20)
            _paint_death_chance(canvas, (x, box.y + 102), advice.odds(choice))
        paragraph(canvas, (x, box.y + 132), move_text(move), ASIDE, box.w - 24, "centre", height=56)

    def _paint_button(self, canvas: Canvas, box: Box, choice: Choice, lit: Choice | None) -> None:
        """The advised choice has a tab. It is not lit while the pointer is on any choice."""
        is_advised = choice == lit and self.presenter.campaign is not None
        primary = choice == lit and not (is_advised and self.spots.hovered in INTENTS.values())
        label = say(f"catacomb.action.{duel.ACTIONS[type(choice)]}")
        self.command_button(canvas, box, label, INTENTS[type(choice)], choice, primary)
        if is_advised:
            tab = Box(box.centre[0] - 48, box.y - 16, 96, 24)
            canvas.fill(tab.inset(2), "good")
            frame(canvas, tab, "void")
            style = Style(14, "ink", "bold", edge="none")
            canvas.text(tab.centre, say("catacomb.advice.tab"), style, "centre", room=88)

    def _paint_attack(self, canvas: Canvas, advice: Advice, lit: Choice | None) -> None:
        foe, attack = advice.foe, Attack(self.slider.value)
        panel(canvas, Box(16, 452, 648, 146), lit=attack == lit)
        self._paint_button(canvas, Box(36, 466, 188, 52), attack, lit)
        keys = Hint(keys_label("stamina_less", "stamina_more"), say("catacomb.duel.set_stamina"))
        hints(canvas, (38, 536), [keys], "left")
        if self._shows_advice():
            label, suggest = say("catacomb.duel.enough"), partial(self.suggest, advice)
            hints(canvas, (38, 568), [Hint(key_label("next"), label, suggest)], "left")
        elif not foe.tell and (amount := advice.cheapest_sure_kill()):
            box, label = Box(36, 552, 188, 36), say("catacomb.duel.sure_kill")
            button(canvas, box, label, partial(self.slider.set, amount), "next", focusable=False)
        elif not on_pad():
            canvas.text((38, 566), say("catacomb.duel.or_type"), ASIDE._replace(size=15), room=192)
        if self.game.state.hero.stamina:
            track = Box(260, 488 if foe.tell else 480, 346, 16)  # A limit needs room above it.
            limit = self._limit(advice) if foe.tell else None
            self.slider.paint(canvas, track, attack_spans(self.game.tuning, foe), limit)
        if reason := why_illegal(self.game.tuning, self.game.state, attack):
            paragraph(canvas, (240, 540), say(f"refusal.{reason}"), BODY.coloured("bad"), 400)
        else:
            self._paint_attack_odds(canvas, advice, attack)

    def _paint_attack_odds(self, canvas: Canvas, advice: Advice, attack: Attack) -> None:
        odds = advice.odds(attack)
        damage = duel.damage_dealt(self.game.tuning, attack, advice.weakest)
        values = {"stamina": attack.stamina, "hit": percent(odds.hit), "damage": damage}
        if advice.foe.tell:
            miss = "parried" if isinstance(advice.weakest, Parry) else "fails"
            words = line(f"catacomb.duel.{'lands' if odds.hit else miss}", **values)
            canvas.text((240, 533), words, Style(20, "text"), room=408)
            tell = advice.punishment(attack.stamina)
            key = "catacomb.duel.cost.spent" if tell else "catacomb.duel.cost.plain"
            cost = line(key, harm=_damage_text(advice, attack), tell=tell and tell_name(tell))
            canvas.text((240, 555), cost, DIM, room=408)
        else:
            key = "beats" if duel.stamina_spent(advice.weakest) else "unopposed"
            words = line(f"catacomb.duel.{key}", **values)
            canvas.text((240, 540), words, Style(22, "text"), room=408)
        kill = line("catacomb.duel.kill", chance=percent(odds.kill), hp=advice.foe.hp)
        canvas.text((240, 576), kill, DIM, room=266)
        _paint_death_chance(canvas, (570, 576), odds)

    def _paint_other_choices(self, canvas: Canvas, advice: Advice, lit: Choice | None) -> None:
        tuning, hero = self.game.tuning, self.game.state.hero
        panel(canvas, Box(676, 452, 588, 146))
        choices: tuple[Choice, ...] = Defend(), Rest(), Drink()
        for x, choice in zip((784, 970, 1156), choices, strict=True):
            self._paint_button(canvas, Box(x - 88, 466, 176, 52), choice, lit)
            if why_illegal(tuning, self.game.state, choice):
                canvas.text((x, 533), say("catacomb.duel.none_left"), ASIDE, "centre")
                continue
            action, gain = duel.ACTIONS[type(choice)], duel.stamina_gain(tuning, hero, choice)
            gain = duel.potion_gain(tuning, hero) if action == "potion" else gain
            words = say(f"catacomb.duel.gain.{action}", gain=gain, left=hero.potions)
            canvas.text((x, 533), words, BODY.coloured("text"), "centre", room=176)
            canvas.text((x, 554), _damage_text(advice, choice), SMALL, "centre", room=176)
            _paint_death_chance(canvas, (x, 576), advice.odds(choice))

    def _limit(self, advice: Advice) -> Limit | None:
        """Mark the most that gets past a parry, or that does not leave the hero spent (rule J7)."""
        stamina, spare, parry = self.game.state.hero.stamina, advice.spare_stamina(), advice.weakest
        if isinstance(parry, Parry) and (most := parry.misses_up_to) < stamina:
            return Limit(most, say("catacomb.duel.limit.parry", most=most))
        if spare < stamina and (tell := advice.punishment(spare + 1)):
            key = "catacomb.duel.limit.spent" if spare else "catacomb.duel.limit.any"
            return Limit(spare, say(key, most=spare, tell=tell_name(tell)))
        return None


def _damage_text(advice: Advice, choice: Choice) -> str:
    damages = [advice.damage_taken(choice, foe_choice) for foe_choice in advice.foe_choices]
    least, most = min(damages), max(damages)
    key = "catacomb.duel.damage" if least == most else "catacomb.duel.damage_range"
    return say(key if most else "catacomb.duel.no_damage", least=least, most=most)


def _paint_death_chance(canvas: Canvas, at: Point, odds: duel.Odds) -> None:
    key = "catacomb.duel.risk" if odds.death else "catacomb.duel.safe"
    right = canvas.text(at, line(key, chance=percent(odds.death)), DIM, "centre")
    if odds.death:
        canvas.sprite("icon_skull", (right + 6, at[1]), 2, (0, 0.5))
