"""The character sheet: the hero at a glance, and pages for all that is owned and known."""

from collections import Counter
from functools import partial

from game.content.wording import line, name_of, say, say_or
from game.engine.campaign.commands import Raise, Wield
from game.engine.campaign.game import CampaignGame
from game.engine.campaign.rules import TRAITS
from game.engine.campaign.state import ExpeditionSetup
from game.engine.catacomb.game import Catacomb
from game.engine.overworld.commands import Consume
from game.ui.campaign import item_cards as cards
from game.ui.campaign.build_page import BuildPage
from game.ui.campaign.journal_page import JournalPage
from game.ui.campaign.overlay import CampaignOverlay
from game.ui.campaign.route_opening import paint_bosses
from game.ui.campaign.stat_preview import PLACES, Change, gear_changes, trait_changes
from game.ui.graphics.canvas import Canvas
from game.ui.graphics.geometry import Box
from game.ui.graphics.hotspots import Action
from game.ui.play.run import Run
from game.ui.screen import ARROWS, Screen
from game.ui.widgets.buttons import BUTTON_HEIGHT, button, footer, hint_for, key_button
from game.ui.widgets.campaign_wording import collects_seals, own
from game.ui.widgets.frames import bar, divider, list_row, panel, row_art, slot
from game.ui.widgets.hero import hero_name, paint_on_plinth
from game.ui.widgets.lists import SIDE_STEPS, STEPS, ItemList, next_in
from game.ui.widgets.text import ASIDE, BODY, NAME, SMALL, VALUE, paragraph, value_row

TABS = ("traits", "build", "weapons", "belongings", "journal")
PAGE = Box(360, 80, 896, 580)
LIST, CARD = PAGE._replace(w=360), Box(736, 80, cards.WIDTH, 580)
CARD_BUTTON = Box(70, 512, CARD.w - 140, BUTTON_HEIGHT)
TRAIT_PITCH, FIRST_COLUMN, COLUMN_PITCH = 112, 232, 214


class CharacterView(CampaignOverlay):
    """Shows the hero beside one page, which a tab chooses. Without a `tab`, it picks one."""

    def __init__(self, under: Screen, run: Run, tab: str = "") -> None:
        super().__init__(under, run)
        self.opened_by = "hero_sheet" if self.game.state.catacomb_visit else "pack"
        self.items = ItemList(Box(LIST.x + 16, LIST.y + 20, LIST.w - 32, 540))
        self.trait = TRAITS[0]
        self.build = BuildPage(self.services.content, self.game, self.spots, self.send)
        self.journal = JournalPage(self.game)
        self.tabs = [name for name in TABS if name != "build" or self.game.tuning.builds]
        # Indoors the build cannot be changed, and it is the weapon that counts.
        usual = "weapons" if self.game.indoors else self.tabs[1]
        self.open(tab or ("traits" if self.game.progress.unspent else usual))

    def open(self, tab: str) -> None:
        self.tab, self.items.index, self.build.picked = tab, 0, ""
        self.spots.focus = None
        self._refresh()
        if tab == "weapons":
            self.items.step(list(self.items.counts).index(self.game.progress.wielded))

    def _refresh(self) -> None:
        game, progress = self.game, self.game.progress
        seals = game.seals if collects_seals(game) else []
        kept = Counter(progress.keepsakes + seals + progress.gear)
        belongings = Counter(game.hero.supplies) + kept
        weapons = Counter(cards.owned_weapons(game))
        self.items.counts = {"weapons": weapons, "journal": self.journal.counts}.get(
            self.tab, belongings
        )
        self.changes = {trait: trait_changes(game, trait) for trait in TRAITS}
        self._gear_changes = {piece: gear_changes(game, piece) for piece in progress.gear}
        self._legal = set(self.run.session.commands())

    def act(self, command: Raise | Wield | Consume) -> None:
        """A tonic takes a turn, so the sheet closes to let the player see it."""
        if self.send(command) and isinstance(command, Consume):
            self.back()
        self._refresh()

    def _if_legal(self, command: Raise | Wield | Consume) -> Action | None:
        return partial(self.act, command) if command in self._legal else None

    def next_tab(self, step: int = 1) -> None:
        self.open(next_in(self.tabs, self.tab, step))

    def swap_in(self, weapon: str) -> None:
        self.open("build")
        self.spots.focus = weapon
        if not self.build.why_locked():
            self.build.choose_stowed(weapon)

    def back(self) -> None:
        if self.build.picked:
            self.build.put_down()
        else:
            super().back()

    def handle(self, intent: str) -> bool:
        if self.tab == "build" and intent in ARROWS:
            return super().handle(intent)
        if intent in STEPS:
            self.scroll(-STEPS[intent])
        elif intent in ("next", "left", "right"):
            self.next_tab(SIDE_STEPS.get(intent, 1))
        else:
            return super().handle(intent)
        return True

    def scroll(self, notches: int) -> None:
        if self.tab == "traits":
            self.trait = next_in(TRAITS, self.trait, -notches)
        elif self.tab == "build":
            self.build.turn_sheet(-notches)
        else:
            self.items.step(-notches)

    def paint(self, canvas: Canvas) -> None:
        with canvas.page():
            with canvas.shifted(24, 20):
                _paint_hero(canvas, self.game, self.age)
            pitch = (PAGE.w + 16) // len(self.tabs)
            for index, tab in enumerate(self.tabs):
                box = Box(PAGE.x + index * pitch, 20, pitch - 16, BUTTON_HEIGHT)
                label = say(f"sheet.tab.{tab}")
                if tab == "traits" and (unspent := self.game.progress.unspent):
                    label = say("sheet.tab.unspent", count=unspent)
                open_it = partial(self.open, tab)
                button(canvas, box, label, open_it, focusable=False, primary=tab == self.tab)
            if self.tab == "traits":
                panel(canvas, PAGE, lit=bool(self.game.progress.unspent))
                with canvas.shifted(PAGE.x + 16, PAGE.y):
                    self._paint_traits(canvas)
            elif self.tab == "build":
                self.build.paint(canvas)
            elif self.tab == "journal":
                self.journal.paint(canvas, self.items, LIST, CARD)
            else:
                self._paint_items(canvas)
            self._paint_footer(canvas)

    def _paint_footer(self, canvas: Canvas) -> None:
        keys = [hint_for("left up down right" if self.tab == "build" else "up down", "hint.choose")]
        if self.tab == "build" and not self.build.why_locked():
            keys.append(hint_for("confirm", "build.change"))
        keys.append(hint_for("next", "sheet.next_tab", self.next_tab))
        footer(canvas, keys, say("hint.back" if self.build.picked else "hint.close"), self.back)

    def _paint_traits(self, canvas: Canvas) -> None:
        canvas.text((4, 30), say("sheet.one_more"), ASIDE, room=FIRST_COLUMN - 20)
        for column, place in enumerate(PLACES):
            at = (FIRST_COLUMN + column * COLUMN_PITCH + 94, 30)
            canvas.text(at, say(f"sheet.place.{place}"), NAME.coloured("gold"), "centre", room=190)
        for index, trait in enumerate(TRAITS):
            box = Box(0, 54 + index * TRAIT_PITCH, PAGE.w - 32, TRAIT_PITCH - 8)
            lit, y, points = trait == self.trait, box.centre[1], self.game.progress.traits[trait]
            choose = partial(setattr, self, "trait", trait)
            list_row(canvas, trait, box, choose, lit, f"pick_{index + 1}")
            slot(canvas, (12, y - 36), f"icon_{trait}", lit)
            style = NAME.coloured("bright" if lit else "text")
            canvas.text((96, y - 16), name_of(trait), style, room=124)
            canvas.text((96, y + 16), str(points), VALUE._replace(size=26))
            for column, place in enumerate(PLACES):
                cell = box._replace(x=FIRST_COLUMN + column * COLUMN_PITCH, w=188)
                _paint_changes(canvas, cell, self.changes[trait][place])
        action, unspent = self._if_legal(Raise(self.trait)), self.game.progress.unspent
        note = "later" if unspent else "none"
        words = line(f"sheet.points.{'unspent' if action else note}", count=unspent)
        canvas.text((4, 536), words, BODY._replace(size=18), room=500)
        label = say("sheet.raise", trait=name_of(self.trait))
        key_button(canvas, Box(520, 512, 340, BUTTON_HEIGHT), label, action, "confirm")

    def _paint_items(self, canvas: Canvas) -> None:
        def paint_row(box: Box, item: str, lit: bool) -> None:
            cards.paint_row(canvas, self.game, box, item, lit, self.items.counts[item])
            cards.paint_weapon_state(canvas, self.game, box, item)

        panel(canvas, LIST)
        panel(canvas, CARD, lit=bool(self.items.counts))
        self.items.paint_rows(canvas, paint_row, True, ItemList.choose)
        if (item := self.items.chosen) is None:
            nothing = say(own(self.game, "sheet.nothing"))
            paragraph(canvas, CARD.centre, nothing, ASIDE, CARD.w - 120, "centre")
            return
        with canvas.shifted(CARD.x, CARD.y):
            if self.tab == "weapons":
                self._paint_weapon(canvas, item)
            else:
                self._paint_belonging(canvas, item)

    def _paint_weapon(self, canvas: Canvas, item: str) -> None:
        game, held = self.game, self.game.progress.wielded
        if game.state.tower_visit:
            cards.paint_tower_weapon(canvas, game, item)
        else:
            columns = [cards.Column(say("compare.held"), self.preview(held))]
            if item != held:
                columns.append(cards.Column(say("pack.chosen"), self.preview(item)))
            cards.paint_weapon(canvas, game, item, columns)
            divider(canvas, (cards.CENTRE, 380), CARD.w - 60, set_gem=True)
            cards.paint_words(canvas, 406, say_or(f"lore.{item}"), ASIDE)
            cards.paint_words(canvas, 454, say_or(f"counsel.{item}"), BODY)
        if item in game.progress.stowed:
            swap_in = partial(self.swap_in, item)
            key_button(canvas, CARD_BUTTON, say("sheet.to_build"), swap_in, "confirm")
            return
        wield = "sheet.outside" if game.indoors else "sheet.wield"
        label = say("sheet.wielded" if item == held else wield)
        key_button(canvas, CARD_BUTTON, label, self._if_legal(Wield(item)), "confirm")

    def _paint_belonging(self, canvas: Canvas, item: str) -> None:
        changes = self._gear_changes.get(item, {})
        with canvas.shifted(0, 0 if changes else 70):
            cards.paint_other_item(canvas, self.game, item)
        for index, (place, changed) in enumerate(changes.items()):
            cell = Box(18 + index * 164, 326, 156, 230)
            row_art(canvas, cell, False)
            heading, at = say(f"sheet.place.{place}"), (cell.centre[0], cell.y + 24)
            canvas.text(at, heading, VALUE.coloured("gold"), "centre", room=cell.w - 8)
            _paint_changes(canvas, cell.inset(4).moved(0, 16), changed)
        if item in self.game.world.rules.tonics:
            label = say("sheet.outside" if self.game.indoors else "sheet.use")
            key_button(canvas, CARD_BUTTON, label, self._if_legal(Consume(item)), "confirm")


def _paint_changes(canvas: Canvas, cell: Box, changes: list[Change]) -> None:
    x, y = cell.centre
    if not changes:
        canvas.text((x, y), say("sheet.no_change"), ASIDE.coloured("soft"), "centre", room=cell.w)
    for index, (stat, before, after) in enumerate(changes):
        top, label = y - 11 + (index - (len(changes) - 1) / 2) * 48, say(f"sheet.figure.{stat}")
        canvas.text((x, top), label, SMALL.coloured("soft"), "centre", room=cell.w)
        words = line("sheet.change", before=before, after=after)
        canvas.text((x, top + 21), words, VALUE._replace(size=18), "centre", room=cell.w)


def _paint_hero(canvas: Canvas, game: CampaignGame, age: float) -> None:
    hero, level, exp = game.hero, game.progress.level, game.progress.exp
    panel(canvas, Box(0, 0, 320, 640), hero_name(game.hero_class))
    with canvas.shifted(0, 66):
        canvas.sprite("niche_0_lit", (28, 0))
        paint_on_plinth(canvas, game.hero_class, game.progress.wielded, age, lit=True)
    reached, needed = game.exp_for(level), game.exp_for(level + 1)
    canvas.text((24, 302), say("sheet.level", level=level), NAME.coloured("gold"), room=116)
    canvas.text((296, 302), say("sheet.to_go", exp=needed - exp), SMALL, "right", room=150)
    bar(canvas, Box(24, 318, 272, 12), (exp - reached) / (needed - reached), "gold")
    drink, bars = "flask", [("health", "health", hero.hp, hero.max_hp)]
    bars.append(("focus", "spirit", hero.focus, hero.max_focus))
    if isinstance(game.indoors, Catacomb):
        duellist = game.indoors.state.hero
        drink, bars = "potions", [("duel_health", "health", duellist.hp, duellist.max_hp)]
        bars.append(("stamina", "vigour", duellist.stamina, duellist.max_stamina))
    for index, (name, colours, value, most) in enumerate(bars):
        label = say(f"sheet.{name}_bar", value=value, most=most)
        bar(canvas, Box(26, 344 + index * 30, 268, 20), value / max(most, 1), colours, label)
    drinks = say("sheet.flask", left=hero.flasks, most=game.world.rules.tuning.flask_uses)
    rows = [("runes", f"{hero.runes:,}", "gold"), (drink, drinks, "text")]
    if not game.tuning.fixed_difficulty:
        rows.append(("difficulty", name_of(game.state.difficulty), "text"))
    if game.tuning.embers is not None:
        rows.append(("embers", str(game.state.embers), "text"))
    if isinstance(game.setup, ExpeditionSetup):
        rows.append(("run_rank", str(game.setup.rank), "text"))
    elif not game.campaign.story:
        rows.append(("cycle", str(game.setup.cycle), "text"))
    for index, (name, words, colour) in enumerate(rows):
        value_row(canvas, Box(24, 406 + index * 26, 272, 26), say(f"figure.{name}"), words, colour)
    if not collects_seals(game):
        paint_bosses(canvas, game, (160, 530))
        return
    tally = say("sheet.seals", held=len(game.seals), all=len(game.tuning.seals))
    canvas.text((160, 530), tally, SMALL, "centre", room=272)
    cards.paint_seals(canvas, game, (160, 548))
