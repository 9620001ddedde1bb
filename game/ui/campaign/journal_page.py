"""The journal: each quest, all that people have said, and all that has been read (rule J14)."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from game.content.wording import name_of, paragraphs, say, say_or
from game.engine.campaign.conversations import Conversation, Reply
from game.engine.campaign.game import CampaignGame
from game.engine.campaign.goals import outcome_of
from game.engine.campaign.rules import Quest
from game.engine.campaign.sites import Find
from game.engine.campaign.state import Exchange
from game.engine.campaign.talking import conversation_at
from game.ui.campaign.overlay import region_name
from game.ui.campaign.reply_terms import reply_words
from game.ui.campaign.site_words import speaker_name, speaker_sprite, words_at, words_of_topic
from game.ui.graphics.canvas import Canvas
from game.ui.graphics.fonts import Style, as_shown
from game.ui.graphics.geometry import Box
from game.ui.widgets.frames import divider, panel
from game.ui.widgets.items import item_row
from game.ui.widgets.lists import ItemList
from game.ui.widgets.text import ASIDE, HEADING, line_height, paragraph, wrapped

WORDS, MARGIN, WORDS_TOP, GAP = Style(17, "text"), 30, 100, 8
SMALLEST = 11


class Entry(NamedTuple):
    """One quest, or all the words of one site."""

    icon: str
    title: str
    note: str
    parts: list[tuple[str, str]]  # Each is a paragraph and its colour.


def entries_of(game: CampaignGame) -> dict[str, Entry]:
    """Open quests come first, then words with the newest on top, and then ended quests."""
    quests = game.campaign.quests.values()
    ended = [quest for quest in quests if outcome_of(game, quest) is not None]
    begun = [quest for quest in quests if game.has(quest.steps[0]) and quest not in ended]
    return {
        **{f"quest.{one.id}": _quest(game, one) for one in begun},
        **dict(reversed(dict(_words(game)).items())),
        **{f"quest.{one.id}": _quest(game, one) for one in ended},
    }


def _quest(game: CampaignGame, quest: Quest) -> Entry:
    key, outcome = f"quest.{quest.id}", outcome_of(game, quest)
    steps = zip(quest.steps, paragraphs(f"{key}.steps"), strict=False)
    told = [words for mark, words in steps if game.has(mark)]
    if outcome is not None:
        told += paragraphs(f"{key}.outcomes")[outcome : outcome + 1]
    parts = [(words, "bright" if words is told[-1] else "dim") for words in told]
    state = "open" if outcome is None else "ended"
    icon = "icon_goal" if outcome is None else "icon_journal"
    return Entry(icon, say_or(f"{key}.name", name_of(quest.id)), say(f"journal.{state}"), parts)


def _words(game: CampaignGame) -> Iterator[tuple[str, Entry]]:
    """Marks are kept in the order in which they were made, and so give that of the entries."""
    talks: dict[str, list[Exchange]] = {}
    for exchange in game.state.exchanges:
        talks.setdefault(conversation_at(game, exchange.site).id, []).append(exchange)
    for mark in game.state.marks:
        is_find = mark in game.sites and isinstance(game.sites[mark][1], Find)
        if heard := talks.pop(mark.partition(".")[0], None):
            yield heard[0].site, _entry(game, heard[0].site, list(_said(game, heard)))
        elif is_find and (words := words_at(game, mark)):
            yield mark, _entry(game, mark, [(part, "text") for part in words])


def _entry(game: CampaignGame, site: str, parts: list[tuple[str, str]]) -> Entry:
    place = region_name(game.sites[site][0].id)
    return Entry(speaker_sprite(game, site), speaker_name(game, site), place, parts)


def _said(game: CampaignGame, heard: list[Exchange]) -> Iterator[tuple[str, str]]:
    """Give each topic once, after the reply that led to it."""
    talk = conversation_at(game, heard[0].site)
    asked = {_reply_of(talk, one).then: one.reply for one in reversed(heard)}
    for topic, site in {one.topic: one.site for one in heard}.items():
        if topic in asked:
            yield reply_words(talk.id, asked[topic]), "gold"
        yield from ((part, "text") for part in words_of_topic(game, site, topic))


def _reply_of(talk: Conversation, exchange: Exchange) -> Reply:
    return next(one for one in talk.topics[exchange.topic].replies if one.id == exchange.reply)


class JournalPage:
    """The sheet's page for the journal, with a list of entries and the chosen one's words."""

    def __init__(self, game: CampaignGame) -> None:
        self.entries = entries_of(game)
        self.counts = Counter(list(self.entries))

    def paint(self, canvas: Canvas, rows: ItemList, list_box: Box, card: Box) -> None:
        def paint_row(box: Box, name: str, lit: bool) -> None:
            entry = self.entries[name]
            item_row(canvas, box, entry.icon, (entry.title, entry.note), lit, 1)

        panel(canvas, list_box)
        panel(canvas, card, lit=bool(self.entries))
        rows.paint_rows(canvas, paint_row, True, ItemList.choose)
        if rows.chosen is None:
            paragraph(canvas, card.centre, say("journal.empty"), ASIDE, card.w - 120, "centre")
        else:
            _paint_entry(canvas, card, self.entries[rows.chosen])


def _paint_entry(canvas: Canvas, card: Box, entry: Entry) -> None:
    """A long entry is made smaller until it fits."""
    width, style = card.w - 2 * MARGIN, as_shown(WORDS)
    canvas.text((card.centre[0], card.y + 40), entry.title, HEADING, "centre", room=width)
    divider(canvas, (card.centre[0], card.y + 68), width, set_gem=True)
    room = card.h - WORDS_TOP - GAP * len(entry.parts)
    while style.size > SMALLEST and _height_of(entry, style, width) > room:
        style = style._replace(size=style.size - 1)
    y: float = card.y + WORDS_TOP
    for words, colour in entry.parts:
        y = paragraph(canvas, (card.x + MARGIN, y), words, style.coloured(colour), width) + GAP


def _height_of(entry: Entry, style: Style, width: float) -> int:
    return line_height(style) * sum(len(wrapped(words, style, width)) for words, _ in entry.parts)
