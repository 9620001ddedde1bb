"""Makes the codex pages that have a before-and-after diagram: pieces, champions and reactions."""

from collections.abc import Iterator
from functools import partial

from game.content.content import Content
from game.content.wording import Line, Span, has, line, name_of, say
from game.engine.campaign.schools import PIECES_FOR_A_PERK
from game.engine.overworld.rules import Reaction
from game.ui.graphics.sprites import ICON_STAND_IN, sprite_or
from game.ui.play.codex_pages import Page
from game.ui.widgets import pieces
from game.ui.widgets.descriptions import piece_text, turns
from game.ui.widgets.diagrams import example_diagram, ground_sprite, reaction_diagram

MODE = "journey"


def piece_pages(content: Content, hero_class: str | None) -> Iterator[Page]:
    """What the classes are born with comes first, and then a chapter for each school."""
    rules, schools = content.campaign.overworld, content.campaign.schools
    owners = {name: hero.id for hero in rules.classes.values() for name in hero.pieces}
    chapters: dict[str, list[Page]] = {}
    for piece in rules.pieces.values():
        stats = {"kind": say(f"card.kind.{piece.slot}")}
        if piece.aim:
            stats["focus"] = str(piece.focus)
        page = Page(MODE, piece.id, "pieces", pieces.piece_icon(piece.id), stats)
        if piece.id in owners:
            if piece.slot != "basic":
                stats["class"] = name_of(owners[piece.id])
            diagram = partial(example_diagram, content, piece.id)
            page = page._replace(chapter=say("codex.chapter.classes"), is_rule=True)
        else:
            diagram = partial(example_diagram, content, piece.id, hero_class)
            page = page._replace(chapter=name_of(piece.school or piece.slot))
            if school := schools.get(piece.school or ""):
                heading = say("codex.perks", count=PIECES_FOR_A_PERK)
                page = page._replace(notes=((heading, pieces.perks_of(school)),))
        page = page._replace(text=piece_text(piece), diagram=diagram)
        chapters.setdefault(page.chapter, []).append(page)
    for pages in chapters.values():
        yield from pages


def champion_pages(content: Content) -> Iterator[Page]:
    chapter = say("codex.chapter.champions")
    for champion in content.campaign.overworld.champions.values():
        name, key = champion.id, f"champion.{champion.id}"
        health = say("chance.percent", value=champion.hp_percent)
        yield Page(
            MODE,
            name,
            "bestiary",
            sprite_or(f"champion_{name}", ICON_STAND_IN),
            {"health": health, "poise": str(champion.poise)},
            chapter,
            notes=((chapter, say("codex.champions")),),
            text=line(key) if has(key) else (),
            diagram=partial(example_diagram, content, name),
        )


def reaction_pages(content: Content) -> Iterator[Page]:
    """Reactions are sorted by what sets them off."""
    rules = content.campaign.overworld
    causes = [reaction.by for reaction in rules.reactions.values()]
    for reaction in sorted(rules.reactions.values(), key=lambda one: causes.index(one.by)):
        is_spill = reaction.by in rules.grounds
        cause = name_of(reaction.by) if is_spill else say(f"reaction.{reaction.by}")
        yield Page(
            MODE,
            reaction.id,
            "grounds",
            ground_sprite(content, rules.grounds[reaction.ground]) or ICON_STAND_IN,
            {"ground": name_of(reaction.ground), "cause": cause},
            cause,
            notes=((say("reaction.heading"), _when_it_happens(reaction)),),
            text=_what_it_does(reaction),
            diagram=partial(reaction_diagram, content, reaction),
            is_rule=True,
        )


def _when_it_happens(reaction: Reaction) -> str:
    spreads = say("reaction.spreads", by=name_of(reaction.by)) if reaction.spreads else ""
    return f"{say('reaction.warning')} {spreads}"


def _what_it_does(reaction: Reaction) -> Line:
    sentences = []
    if reaction.becomes:
        sentences.append(line("reaction.becomes", name=name_of(reaction.becomes)))
    if reaction.lays:
        lasts = turns(reaction.turns)
        sentences.append(line("reaction.lays", name=name_of(reaction.lays), turns=lasts))
    if reaction.damage:
        sentences.append(line("reaction.damage", damage=reaction.damage))
    return tuple(span for sentence in sentences for span in (*sentence, Span(" ")))
