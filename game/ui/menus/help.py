"""The help screen, with a mode's ideas on the left and its controls on the right."""

from collections.abc import Iterator
from itertools import count, takewhile

from game.content.wording import Line, has, line, say
from game.engine.campaign.game import CampaignGame
from game.engine.catacomb.game import Catacomb
from game.engine.overworld.game import Overworld
from game.engine.session import Session
from game.ui.graphics.canvas import Canvas
from game.ui.graphics.geometry import Box, Point
from game.ui.input.controls import key_label, on_pad, pad_label
from game.ui.screen import Overlay, Screen
from game.ui.widgets.buttons import BUTTON_HEIGHT, button, keycap, keycap_width
from game.ui.widgets.campaign_wording import own
from game.ui.widgets.frames import panel, slot
from game.ui.widgets.text import BODY, NAME, paragraph, wrapped

IDEAS, CONTROLS = Box(24, 20, 700, 616), Box(740, 20, 516, 616)
ABILITY_INTENTS = {"shove", "class_move", "spell_1", "spell_2"}
TIGHT = BODY._replace(size=13)


class HelpView(Overlay):
    """Shows `help.MODE.ideas.N` and `help.MODE.controls.N` from the wording. N counts from 1."""

    opened_by = "help"

    def __init__(self, under: Screen, mode: str, ideas: str = "") -> None:
        """`ideas` names other ideas to show in place of the mode's own."""
        super().__init__(under)
        self.mode = mode
        self._topics = {"ideas": ideas or mode, "controls": mode}

    def paint(self, canvas: Canvas) -> None:
        with canvas.page():
            panel(canvas, IDEAS, say("help.heading"))
            self._paint_ideas(canvas)
            panel(canvas, CONTROLS, say("help.controls"))
            controls = self._controls()
            for index, (key, caps) in enumerate(controls):
                y = CONTROLS.y + 84 + index * min((CONTROLS.h - 80) // len(controls), 36)
                right = _paint_caps(canvas, y, caps)
                _paint_meaning(canvas, (right, y), line(f"{key}.text"))
            button(canvas, Box(540, 652, 200, BUTTON_HEIGHT), say("hint.back"), self.back, "back")

    def _paint_ideas(self, canvas: Canvas) -> None:
        ideas, x, room = list(self._numbered("ideas", "title")), IDEAS.x + 110, IDEAS.w - 134
        pitch, run = (IDEAS.h - 76) // len(ideas), self.services.games.run
        campaign = run.session.game if run and isinstance(run.session.game, CampaignGame) else None
        for index, key in enumerate(ideas):
            top = IDEAS.y + 70 + index * pitch
            slot(canvas, (IDEAS.x + 22, top), say(f"{key}.sprite"))
            title, text = (own(campaign, f"{key}.{part}") for part in ("title", "text"))
            canvas.text((x, top + 12), say(title), NAME.coloured("gold"), room=room)
            paragraph(canvas, (x, top + 36), line(text), BODY, room, height=pitch - 34)

    def _controls(self) -> list[tuple[str, list[str]]]:
        """List each line with its keycaps. Leave out those that the device in hand cannot do."""
        rows = []
        for key in self._numbered("controls", "text"):
            caps = filter(None, map(self._cap, say(f"{key}.keys").split()))
            rows.append((key, list(dict.fromkeys(caps))))
        return [(key, caps) for key, caps in rows if caps]

    def _cap(self, name: str) -> str:
        """`name` is an intent, or an entry under `key` in the wording."""
        if on_pad():
            return pad_label(name, self.mode)
        return say(f"key.{name}") if has(f"key.{name}") else key_label(name)

    def _numbered(self, part: str, field: str) -> Iterator[str]:
        keys = (f"help.{self._topics[part]}.{part}.{number}" for number in count(1))
        return takewhile(lambda key: has(f"{key}.{field}"), keys)


class CampaignTowerHelpView(HelpView):
    """Shows a campaign's ideas for the tower, and adds the campaign's keys to the tower's."""

    def __init__(self, under: Screen) -> None:
        super().__init__(under, "tower", "ascent")

    def _controls(self) -> list[tuple[str, list[str]]]:
        intents = ("tower_art", "tower_flask", "tower_sheet", "leave_tower")
        own = [(f"ascent.help.{intent}", [key_label(intent, "tower")]) for intent in intents]
        return [*super()._controls(), *own]


class NoPiecesHelpView(HelpView):
    """Shows the help for a campaign whose rules have no pieces, as in the first release."""

    def _numbered(self, part: str, field: str) -> Iterator[str]:
        for key in super()._numbered(part, field):
            other = key.replace(f".{part}.", f".{part}_without_pieces.")
            if part == "ideas" or ABILITY_INTENTS.isdisjoint(say(f"{key}.keys").split()):
                yield other if has(f"{other}.{field}") else key


def help_for(under: Screen, session: Session) -> HelpView:
    """Return the help for a game. In a campaign, it is the help for where the hero is."""
    if session.part is session.game or isinstance(session.part, Overworld):
        if isinstance(session.game, CampaignGame) and not session.game.world.rules.pieces:
            return NoPiecesHelpView(under, session.mode)
        controls = "journey" if isinstance(session.game, CampaignGame) else session.mode
        return HelpView(under, controls, session.mode)
    if isinstance(session.part, Catacomb):
        return HelpView(under, "catacomb", "delve")
    return CampaignTowerHelpView(under)


def _paint_meaning(canvas: Canvas, at: Point, words: Line) -> None:
    """Paint the words on two small lines, if one will not hold them."""
    room = CONTROLS.right - 16 - at[0]
    if len(wrapped(words, TIGHT, room)) == 1:
        canvas.text(at, words, BODY, room=room)
    else:
        paragraph(canvas, (at[0], at[1] - 9), words, TIGHT, room, height=36)


def _paint_caps(canvas: Canvas, y: float, caps: list[str]) -> float:
    """End the keycaps at one column, unless they are too long. Return the x for the words."""
    width = sum(keycap_width(cap) + 4 for cap in caps)
    x = CONTROLS.x + max(190 - width, 16)
    for cap in caps:
        keycap(canvas, (x, y), cap)
        x += keycap_width(cap) + 4
    return x + 10
