"""A duel: the four choices with their exact odds (D5), and the final blow, held (D3)."""

from functools import partial

from game.content.wording import Line, line, say
from game.engine.catacomb.commands import Attack, Choice, Command, Defend, Drink, Rest, why_illegal
from game.engine.catacomb.duel import (
    damage_dealt,
    damage_taken,
    odds_of,
    potion_gain,
    stamina_gain,
    stamina_spent,
)
from game.engine.catacomb.enemy_ai import Parry, possible_choices, spent_under
from game.engine.catacomb.state import Enemy
from game.engine.records import Continue
from game.ui.catacomb import advice, attack_advice
from game.ui.catacomb.duel_hud import paint_round_advice
from game.ui.catacomb.duel_log import spans_of
from game.ui.catacomb.play import ASIDES, Play, SceneView, is_character
from game.ui.catacomb.presenter import LOG_TOP
from game.ui.catacomb.scene import round_animation
from game.ui.catacomb.stamina_slider import Dial, Limit
from game.ui.graphics.canvas import Canvas
from game.ui.graphics.fonts import Style
from game.ui.graphics.geometry import Box, Point
from game.ui.input.controls import intents_of, key_label, keys_label, on_pad
from game.ui.widgets.buttons import Hint, button, hints
from game.ui.widgets.frames import panel
from game.ui.widgets.text import ASIDE, BODY, DIM, SMALL, paragraph, percent

ATTACK, OTHERS = Box(16, 452, 648, 146), Box(676, 452, 588, 146)
TRACK = Box(260, 480, 346, 16)
SURE_KILL = Box(36, 552, 188, 36)
BUTTONS = ("duel_attack", "duel_defend", "duel_rest", "drink_potion")
NUDGES = {"stamina_less": -1, "stamina_more": 1, "stamina_much_less": -10, "stamina_much_more": 10}


class DuelView(SceneView):
    def __init__(self, play: Play) -> None:
        super().__init__(play)
        self.dial = Dial(self.game.state.hero.stamina)
        self._suggested: int | None = None  # in this round
        self._asked = False  # for advice, in this round
        self._warned_of: Choice | None = None
        self._open_round()

    @property
    def decided(self) -> bool:
        return self.game.scene != "duel"

    def order(self, command: Command | Continue) -> None:
        turn = self.game.state.turn
        if isinstance(command, Choice) and self._warns_of(command):
            return
        super().order(command)
        if self.game.state.turn != turn:
            self._suggested, self._warned_of, self._asked = None, None, False
            self.dial.begin_round(self.game.state.hero.stamina)
            self._open_round()

    def _warns_of(self, choice: Choice) -> bool:
        """In the Journey, a needless death or a hopeless attack must be asked for twice."""
        foe = self.game.state.current_foe()
        if not (foe and foe.tell) or choice == self._warned_of:
            return False
        fatal = attack_advice.is_needless_death(self.game, foe, choice)
        if not fatal and not attack_advice.is_futile(self.game, foe, choice):
            return False
        self._warned_of = choice
        self.tell(say("catacomb.duel." + ("certain_death" if fatal else "futile")), lasting=True)
        return True

    def _open_round(self) -> None:
        """In the Journey, the dial is not left on an amount that loses while another wins."""
        foe = self.game.state.current_foe()
        if foe and foe.tell and not self.decided:
            self.dial.set(attack_advice.opening_amount(self.game, foe, self.dial.value))

    def move_on(self) -> None:
        """A press during the final blow only finishes it, so that its outcome is always seen."""
        if self.presenter.beat < round_animation.DRAINED:
            self.presenter.settle()
        else:
            self.play.leave_duel()
            self.follow_scene()

    def suggest(self) -> None:
        """Turn the dial to the next sound attack, or else the least that lands, and say why."""
        foe, dial = self.game.state.current_foe(), self.dial
        if foe is None:
            return
        self._asked = True
        if amounts := attack_advice.sound_attacks(self.game, foe):
            following = amounts.index(dial.value) + 1 if self._suggested == dial.value else 0
            self._suggested = amounts[following % len(amounts)]
            dial.set(self._suggested)
        else:
            dial.set(attack_advice.least_to_land(self.game, foe) or dial.value)
            self.tell(say(f"catacomb.duel.no_attack.{attack_advice.why_no_attack(self.game, foe)}"))

    def update(self, seconds: float) -> None:
        self.dial.update(seconds)
        super().update(seconds)

    def handle(self, intent: str) -> bool:
        dial = self.dial
        if intent in NUDGES:
            dial.set(dial.value + NUDGES[intent])
        elif intent in ("stamina_least", "stamina_all"):
            dial.set(1 if intent == "stamina_least" else dial.most)
        elif intent == "stamina_erase":
            dial.erase_digit()
        elif intent == "next" and self.presenter.quest:
            self.suggest()
        elif intent == "confirm":
            self.order(Attack(dial.value))
        else:
            return super().handle(intent)
        return True

    def scroll(self, notches: int) -> None:
        self.dial.set(self.dial.value + notches)

    def click_scene(self, point: Point, button: int) -> None:
        if self.decided:
            self.move_on()
        else:
            super().click_scene(point, button)

    def on_text(self, text: str) -> None:
        """Digits come as text, so that they work on the numpad and in any keyboard layout."""
        for digit in () if self.decided else self.services.input.digits_in(text):
            fits = self.dial.type_digit(digit)
            self.tell("" if fits else say("catacomb.duel.too_much", most=self.dial.most))
        self._painted = False

    def on_key_press(self, symbol: int, modifiers: int) -> None:
        intents = set(intents_of(symbol, self.context))
        if not self.decided or intents & ASIDES:
            super().on_key_press(symbol, modifiers)
        elif is_character(symbol) or intents - {"next"}:  # not Shift, nor Alt+Tab
            self.move_on()

    def paint_controls(self, canvas: Canvas) -> None:
        foe = self.game.state.current_foe()
        if self.decided or foe is None:
            canvas.spots.add("anywhere", canvas.whole, self.move_on, focusable=False)
            if self.presenter.beat >= round_animation.DRAINED:
                box, label = Box(520, 520, 240, 52), say("catacomb.action.continue")
                button(canvas, box, label, self.move_on, "confirm", primary=True)
            return
        lit = self._lit_choice(foe)
        self._paint_attack(canvas, foe, isinstance(lit, Attack))
        self._paint_others(canvas, foe, lit)
        if foe.tell:
            offer = line("catacomb.advice.offer", key=key_label("next"))
            words = advice.advice_for(self.game, foe, lit) if lit else offer
            paint_round_advice(canvas, words, LOG_TOP)
        keys = [
            Hint(key_label("help"), say("hint.help"), self.show_help),
            Hint(key_label("back"), say("hint.menu"), self.back),
        ]
        hints(canvas, (1254, 432), keys, "right", backed=True)

    def _lit_choice(self, foe: Enemy) -> Choice | None:
        if not foe.tell:
            return Attack(self.dial.value)
        advises = self._asked or advice.comes_unasked(self.game, self.presenter.quest)
        return attack_advice.favoured(self.game, foe, self.dial.value) if advises else None

    def _offer_choice(
        self, canvas: Canvas, box: Box, label: str, intent: str, choice: Choice, lit: bool
    ) -> None:
        """In the Journey the advised one has a tab, and gives up its gold to one pointed at."""
        advised = lit and self.presenter.quest is not None
        outshone = advised and self.spots.hovered in BUTTONS
        self.offer(canvas, box, label, intent, choice, lit and not outshone)
        if advised:
            advice.paint_tab(canvas, box)

    def _paint_attack(self, canvas: Canvas, foe: Enemy, lit: bool) -> None:
        figures, hero, attack = self.game.tuning, self.game.state.hero, Attack(self.dial.value)
        panel(canvas, ATTACK, lit=lit)
        box, label = Box(36, 466, 188, 52), say("catacomb.action.attack")
        self._offer_choice(canvas, box, label, "duel_attack", attack, lit)
        keys = Hint(keys_label("stamina_less", "stamina_more"), say("catacomb.duel.set_stamina"))
        hints(canvas, (38, 536), [keys], "left")
        if foe.tell:
            enough = Hint(key_label("next"), say("catacomb.duel.enough"), self.suggest)
            hints(canvas, (38, 568), [enough], "left")
        elif amount := attack_advice.cheapest_sure_kill(self.game, foe):
            label, choose = say("catacomb.duel.sure_kill"), partial(self.dial.set, amount)
            button(canvas, SURE_KILL, label, choose, "next", name="sure_kill", focusable=False)
        elif not on_pad():
            canvas.text((38, 566), say("catacomb.duel.or_type"), ASIDE._replace(size=15), room=192)
        answers = possible_choices(figures, foe)
        if hero.stamina:
            track = TRACK.moved(0, 8) if foe.tell else TRACK  # to make room for a limit
            self.dial.paint(canvas, track, spans_of(figures, foe), self._limit(foe))
        if reason := why_illegal(figures.board, self.game.state, attack):
            paragraph(canvas, (240, 540), say(f"refusal.{reason}"), BODY.coloured("bad"), 400)
            return
        odds = odds_of(figures, hero, foe, attack)
        key = "catacomb.duel." + ("beats" if stamina_spent(answers[0]) else "unopposed")
        damage = damage_dealt(figures, attack, answers[0])
        words = line(key, stamina=attack.stamina, hit=percent(odds.hit), damage=damage)
        if foe.tell:
            miss = "parried" if isinstance(answers[0], Parry) else "fails"
            key = "catacomb.duel." + ("lands" if odds.hit else miss)
            words = line(key, stamina=attack.stamina, hit=percent(odds.hit), damage=damage)
            canvas.text((240, 533), words, Style(20, "text"), room=408)
            canvas.text((240, 555), self._cost(foe, attack), DIM, room=408)
        else:
            canvas.text((240, 540), words, Style(22, "text"), room=408)
        kill = line("catacomb.duel.kill", chance=percent(odds.kill), hp=foe.hp)
        canvas.text((240, 576), kill, DIM, room=266)
        self._paint_risk(canvas, (570, 576), foe, attack)

    def _paint_others(self, canvas: Canvas, foe: Enemy, lit: Choice | None) -> None:
        figures, hero = self.game.tuning, self.game.state.hero
        panel(canvas, OTHERS)
        choices: tuple[tuple[str, str, Choice, int], ...] = (
            ("defend", "duel_defend", Defend(), stamina_gain(figures, hero, Defend())),
            ("rest", "duel_rest", Rest(), stamina_gain(figures, hero, Rest())),
            ("potion", "drink_potion", Drink(), potion_gain(figures, hero)),
        )
        for index, (name, intent, choice, gain) in enumerate(choices):
            box = Box(696 + index * 186, 466, 176, 52)
            x, label = box.centre[0], say(f"catacomb.action.{name}")
            self._offer_choice(canvas, box, label, intent, choice, choice == lit)
            if why_illegal(figures.board, self.game.state, choice):
                canvas.text((x, 533), say("catacomb.duel.none_left"), ASIDE, "centre")
                continue
            words = say(f"catacomb.duel.gain.{name}", gain=gain, left=hero.potions)
            canvas.text((x, 533), words, BODY.coloured("text"), "centre", room=box.w)
            canvas.text((x, 554), self._harm(foe, choice), SMALL, "centre", room=box.w)
            self._paint_risk(canvas, (x, 576), foe, choice)

    def _limit(self, foe: Enemy) -> Limit | None:
        """J7: the most that gets under a parry, or that does not leave the hero spent."""
        figures, hero = self.game.tuning, self.game.state.hero
        if not foe.tell:
            return None
        answer = possible_choices(figures, foe)[0]
        spare = max(hero.stamina - spent_under(figures, hero, foe), 0)
        if isinstance(answer, Parry) and answer.misses_up_to < hero.stamina:
            return Limit(
                answer.misses_up_to, say("catacomb.duel.limit.parry", most=answer.misses_up_to)
            )
        if spare < hero.stamina and (tell := attack_advice.punishment(self.game, foe, spare + 1)):
            name = say(f"catacomb.tell.{tell}.name")
            key = "catacomb.duel.limit." + ("spent" if spare else "any")
            return Limit(spare, say(key, most=spare, tell=name))
        return None

    def _cost(self, foe: Enemy, attack: Attack) -> Line:
        harm, tell = (
            self._harm(foe, attack),
            attack_advice.punishment(self.game, foe, attack.stamina),
        )
        name = say(f"catacomb.tell.{tell}.name") if tell else ""
        return line("catacomb.duel.cost." + ("spent" if tell else "plain"), harm=harm, tell=name)

    def _harm(self, foe: Enemy, choice: Choice) -> str:
        figures = self.game.tuning
        harms = [
            damage_taken(figures, foe, choice, answer) for answer in possible_choices(figures, foe)
        ]
        least, most = min(harms), max(harms)
        key = "no_damage" if not most else "damage" if least == most else "damage_range"
        return say(f"catacomb.duel.{key}", least=least, most=most)

    def _paint_risk(self, canvas: Canvas, at: Point, foe: Enemy, choice: Choice) -> None:
        """A skull stands beside any chance of death."""
        death = odds_of(self.game.tuning, self.game.state.hero, foe, choice).death
        words = line("catacomb.duel." + ("risk" if death else "safe"), chance=percent(death))
        right = canvas.text(at, words, DIM, "centre")
        if death:
            canvas.sprite("icon_skull", (right + 6, at[1]), 2, (0, 0.5))
