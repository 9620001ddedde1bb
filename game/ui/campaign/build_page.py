"""The sheet's page for the build, where weapons and pieces are worn, stowed and swapped.

Choosing a worn thing stows it, and choosing a stowed one wears it. If there is no free slot, or
an art has two weapons to go on, the thing is picked up, and the next choice says where it goes.
"""

from collections.abc import Callable
from functools import partial
from itertools import product
from math import ceil

from game.content.content import Content
from game.content.wording import Line, line, name_of, say
from game.engine.campaign import builds
from game.engine.campaign.commands import Fit, Stow, Wear, Wield
from game.engine.campaign.game import CampaignGame
from game.engine.campaign.schools import PIECES_FOR_A_PERK, School
from game.engine.session import Command
from game.ui.campaign import build_slots as slots
from game.ui.campaign.build_slots import BuildSlot
from game.ui.graphics.canvas import Canvas
from game.ui.graphics.geometry import Box
from game.ui.graphics.hotspots import Hotspots
from game.ui.widgets import pieces
from game.ui.widgets.frames import SLOT, frame, panel, slot
from game.ui.widgets.text import ASIDE, BODY, line_height, paragraph, wrapped

SLOTS, CARD_AT, ADVICE = Box(360, 80, 520, 580), (888, 80), Box(888, 556, 368, 104)
INSIDE = SLOTS.inset(8)
COLUMNS, STOWED_SHOWN = 6, 11  # The twelfth place is for the button that shows more.
STOWED_TOP, SCHOOLS_TOP = 346, 566
ORDER = ("weapon", *builds.FOUND_SLOTS)


class BuildPage:
    """Paints the build and changes it. The focus, which pointer and keys share, picks the card."""

    def __init__(
        self, content: Content, game: CampaignGame, spots: Hotspots, send: Callable[[Command], bool]
    ) -> None:
        self.content, self.game, self.spots, self.send = content, game, spots, send
        self.picked = ""  # This stowed thing is waiting to be told its slot.
        self._sheet = 0  # The stowed things are shown a sheet at a time.

    @property
    def stowed(self) -> list[BuildSlot]:
        every = (slots.stowed_slot(self.game, thing) for thing in self.game.progress.stowed)
        return sorted(every, key=lambda one: ORDER.index(one.kind))

    def why_locked(self) -> str:
        """Return the key of the reason why nothing can be changed now, or ""."""
        if self.game.indoors or self.game.state.world.death:
            return "build.locked.indoors"
        if self.game.is_hunted:
            return "build.locked.hunted"
        return "" if builds.can_change(self.game) else "build.locked.far"

    def pick_up(self, thing: str) -> None:
        self.picked = thing
        self.spots.focus = slots.free_slot_for(self.game, thing) or self._targets()[0]
        self._sheet = [one.thing for one in self.stowed].index(thing) // STOWED_SHOWN

    def put_down(self) -> None:
        self.spots.focus, self.picked = self.picked, ""

    def turn_sheet(self, step: int = 1) -> None:
        self._sheet += step

    def _targets(self) -> list[BuildSlot]:
        return slots.slots_for(self.game, self.picked) if self.picked else []

    def choose_stowed(self, thing: str) -> None:
        free, kind = slots.free_slot_for(self.game, thing), slots.stowed_slot(self.game, thing).kind
        targets = slots.slots_for(self.game, thing)
        if thing == self.picked:
            self.put_down()
        elif free and (kind != "art" or len(targets) == 1):
            self._put(thing, free)
        elif targets:
            self.pick_up(thing)

    def choose_worn(self, worn: BuildSlot) -> None:
        if worn in self._targets():
            self._put(self.picked, worn)
        elif self.picked:
            self.put_down()
        elif worn.thing and worn.kind in ORDER and self.send(Stow(worn.thing)):
            self.spots.focus = worn.thing
            self._sheet = [one.thing for one in self.stowed].index(worn.thing) // STOWED_SHOWN

    def _put(self, thing: str, target: BuildSlot) -> None:
        """A weapon that replaces another takes over its art, and its place in the hand."""
        commands: list[Command] = [Stow(target.thing)] if target.thing else []
        commands.append(Wear(thing))
        if target.kind == "art":
            commands = [Fit(thing, target.weapon)]
        if art := dict(self.game.hero.arts).get(target.thing):
            commands.append(Fit(art, thing))
        if target.thing == self.game.progress.wielded:
            commands.append(Wield(thing))
        for command in commands:
            if not self.send(command):
                break
        self.picked = ""
        placed = (one for one in slots.slots_for(self.game, thing) if one.thing == thing)
        self.spots.focus = next(placed, target)

    def paint(self, canvas: Canvas) -> None:
        panel(canvas, SLOTS)
        is_locked = bool(self.why_locked())
        shown: dict[object, BuildSlot | School] = {}
        targets, first = self._targets(), slots.slot_groups(self.game)["weapons"][0]
        lit_kind = targets[0].kind if targets else ""
        for worn, box in slots.lay_out_build(canvas, self.game, SLOTS, lit_kind):
            action = None if is_locked else partial(self.choose_worn, worn)
            has_focus = canvas.spots.add(worn, box, action)
            self._paint_slot(canvas, box, worn, has_focus, worn in targets)
            shown[worn] = worn
        for stowed, box in self._lay_out_stowed(canvas):
            action = None if is_locked else partial(self.choose_stowed, stowed.thing)
            has_focus = canvas.spots.add(stowed.thing, box, action)
            self._paint_slot(canvas, box, stowed, has_focus, stowed.thing == self.picked)
            shown[stowed.thing] = stowed
        self._paint_schools(canvas)
        shown |= {("school", name): school for name, school in self.game.campaign.schools.items()}
        if canvas.spots.named(self.spots.focus) is None:
            self.spots.focus = first
        self._paint_card(canvas, shown.get(self.spots.focus, first))

    def _paint_slot(
        self, canvas: Canvas, box: Box, held: BuildSlot, has_focus: bool, is_offered: bool
    ) -> None:
        if has_focus:
            around = Box(box.x, box.y - 4, box.w, box.h + 6)
            canvas.fill(around, "gold0", 110)
            frame(canvas, around, "gold2")
        slots.paint_slot(canvas, self.game, box, held, has_focus or is_offered)

    def _lay_out_stowed(self, canvas: Canvas) -> list[tuple[BuildSlot, Box]]:
        stowed, row = self.stowed, INSIDE._replace(y=STOWED_TOP)
        sheets = max(ceil(len(stowed) / STOWED_SHOWN), 1)
        self._sheet %= sheets
        slots.paint_heading(canvas, (row.x, row.y), say("build.stowed"), row.w)
        if not stowed:
            at = (row.centre[0], row.y + 100)
            paragraph(canvas, at, say("build.nothing_stowed"), ASIDE, 400, "centre")
        first = Box(row.x, row.y + slots.HEADING_HEIGHT, row.w // COLUMNS, 94)
        places = product(range(2), range(COLUMNS))
        boxes = [first.moved(across * first.w, down * (first.h + 2)) for down, across in places]
        if sheets > 1:
            self._paint_more(canvas, boxes[-1], sheets)
        return list(zip(stowed[self._sheet * STOWED_SHOWN :], boxes[:STOWED_SHOWN], strict=False))

    def _paint_more(self, canvas: Canvas, box: Box, sheets: int) -> None:
        has_focus = canvas.spots.add(("more", "stowed"), box, self.turn_sheet)
        slot(canvas, (box.centre[0] - SLOT / 2, box.y), "board_arrow_head", has_focus)
        label = say("build.more", sheet=self._sheet + 1, sheets=sheets)
        canvas.text((box.centre[0], box.y + SLOT + 12), label, slots.LABEL, "centre", room=box.w)

    def _paint_schools(self, canvas: Canvas) -> None:
        """Paint how many pieces of each school are worn, and name those that give their perks."""
        game, row = self.game, INSIDE._replace(y=SCHOOLS_TOP)
        worn = game.worn_by_school
        slots.paint_heading(canvas, (row.x, row.y), say("build.schools"), row.w)
        pitch = min(row.w // max(len(game.campaign.schools), 1), 80)
        for index, school in enumerate(game.campaign.schools):
            box = Box(row.x + 2 + index * pitch, row.y + 22, pitch - 3, pieces.TAG_HEIGHT + 4)
            pieces.paint_school_tag(canvas, self.content, box, school, str(worn[school]))
            if worn[school] < PIECES_FOR_A_PERK:
                frame(canvas, box, "stone0")
            if canvas.spots.add(("school", school), box):
                frame(canvas, box.inset(-2), "bright")
        words = line("build.no_perks", count=PIECES_FOR_A_PERK)
        if game.perks:
            words = line("build.perks", names=", ".join(name_of(one.id) for one in game.perks))
        canvas.text((row.centre[0], row.y + 70), words, BODY, "centre", room=row.w - 12)

    def _paint_card(self, canvas: Canvas, shown: BuildSlot | School) -> None:
        if isinstance(shown, School):
            state = "active" if shown in self.game.perks else "needs"
            note = say(f"build.perk.{state}", count=PIECES_FOR_A_PERK)
            card = pieces.school_card(shown)._replace(note=note)
        else:
            card = slots.card_of(self.content, self.game, shown)
        with canvas.shifted(*CARD_AT):
            canvas.spots.block(pieces.CARD)
            pieces.paint_card(canvas, self.content, card, lit=True)
        panel(canvas, ADVICE, lit=bool(self.picked))
        words, width = self._advice(shown), ADVICE.w - 36
        rows = min(len(wrapped(words, BODY, width)), 4)
        top = ADVICE.centre[1] - (rows - 1) * line_height(BODY) // 2
        paragraph(canvas, (ADVICE.centre[0], top), words, BODY, width, "centre", height=88)

    def _advice(self, shown: BuildSlot | School) -> Line:
        """Say what choosing would do, or else why nothing can be changed."""
        if reason := self.why_locked():
            return line(reason)
        if self.picked:
            kind = slots.stowed_slot(self.game, self.picked).kind
            return line(f"build.where.{kind}", name=name_of(self.picked))
        if isinstance(shown, School) or not shown.thing:
            return line("build.advice.any")
        if shown.kind not in ORDER:
            return line("build.advice.born")
        state = "stowed" if shown.thing in self.game.progress.stowed else "worn"
        return line(f"build.advice.{state}", name=name_of(shown.thing))
