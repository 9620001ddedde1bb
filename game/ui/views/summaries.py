"""A stored game in words and in a picture."""

from collections.abc import Mapping
from functools import partial
from io import BytesIO

from PIL import Image, ImageOps

from game.content.wording import has, name_of, say
from game.engine.journey.game import Journey
from game.engine.session import Session
from game.storage.saves import Summary
from game.ui.art import sprite_image, sprite_or
from game.ui.geometry import Box
from game.ui.render.atlas import Picture
from game.ui.render.canvas import Canvas
from game.ui.widgets.text import FIGURE, clock, figure_row, shortened


def mode_name(mode: str) -> str:
    return say(f"title.{mode}.label") if has(f"title.{mode}.label") else mode


def headline(summary: Summary) -> str:
    return say("summary.headline", mode=mode_name(summary.mode), hero=name_of(summary.hero_class))


def journey_notes(session: Session) -> dict[str, str]:
    """Where a Journey stands, for its save and its history to tell without being loaded."""
    if not isinstance(game := session.game, Journey):
        return {}
    state = game.state
    facts = {
        "region": state.region,
        "floor": "top" if state.won else state.ascent.state.floor if state.ascent else "",
        "level": game.pilgrim.level,
        "seals": len(game.seals),
        "cycle": game.setup.cycle,
        "difficulty": state.difficulty,
    }
    return {f"journey.{name}": str(fact) for name, fact in facts.items()}


def whereabouts(summary: Summary) -> str:
    if floor := summary.notes.get("journey.floor"):
        return say("ascent.place.top" if floor == "top" else "ascent.place.floor", floor=floor)
    region = summary.notes.get("journey.region")
    return name_of(region) if region else summary.place


def attainments(summary: Summary) -> str:
    """A Journey's level, with its seals and its cycle once there is something to say of them."""
    at_first = {"level": None, "seals": "0", "cycle": "1"}
    return "  ·  ".join(
        say(f"summary.journey.{name}", value=value)
        for name, plain in at_first.items()
        if (value := summary.notes.get(f"journey.{name}", plain)) != plain
    )


def terms(summary: Summary) -> list[str]:
    """A Journey's difficulty and cycle. Other modes have neither."""
    difficulty, cycle = (summary.notes.get(f"journey.{name}") for name in ("difficulty", "cycle"))
    return [name_of(difficulty), say("summary.journey.cycle", value=cycle)] if difficulty else []


def progress(summary: Summary) -> str:
    parts = (whereabouts(summary), say("summary.played", time=clock(summary.play_time)))
    marks = [say("summary.assisted")] if summary.assisted else []
    return "  ·  ".join([*filter(None, parts), *marks])


def resumption(summary: Summary) -> str:
    """For the title's Continue. A Journey is known by how far its hero has come."""
    level, cycle = (summary.notes.get(f"journey.{name}") for name in ("level", "cycle"))
    if level is None:
        return f"{headline(summary)}  ·  {progress(summary)}"
    parts = [name_of(summary.hero_class), say("summary.journey.level", value=level)]
    parts += [say("summary.journey.cycle", value=cycle)] * (cycle != "1")
    return "  ·  ".join([*parts, whereabouts(summary)])


def named(figures: Mapping[str, object]) -> dict[str, str]:
    """A run's figures by their names in words. One from a later release keeps its id."""
    return {
        say(f"figure.{name}") if has(f"figure.{name}") else name: f"{value:,}"
        if isinstance(value, int)
        else str(value)
        for name, value in figures.items()
    }


def standing(summary: Summary) -> dict[str, str]:
    """The figures that a save made in the window carries in its notes, the chief one first."""
    notes = summary.notes.items()
    return named(
        {key.removeprefix("figure."): note for key, note in notes if key.startswith("figure.")}
    )


def moment(summary: Summary) -> str:
    try:
        return summary.saved_at.astimezone().strftime(say("summary.moment"))
    except (OverflowError, OSError, ValueError):
        return ""


def picture_of(summary: Summary, size: tuple[int, int]) -> Picture:
    return Picture((summary.saved_at, size), partial(_scene, summary, size))


def paint_facts(canvas: Canvas, row: Box, summary: Summary, more: dict[str, str]) -> None:
    """A line each, from `row` downward."""
    facts = {
        **more,
        say("summary.play_time"): clock(summary.play_time),
        say("summary.seed"): shortened(summary.seed, FIGURE, row.w - 140),
    }
    for index, (label, value) in enumerate(facts.items()):
        figure_row(canvas, row.moved(0, index * row.h), label, value)


def _scene(summary: Summary, size: tuple[int, int]) -> Image.Image:
    """The save's own picture; one made without a window shows its hero instead."""
    try:
        with Image.open(BytesIO(summary.picture), formats=["PNG"]) as file:
            if max(file.size) <= 2048:
                return ImageOps.fit(file.convert("RGB"), size, Image.Resampling.BOX)
    except (OSError, ValueError, SyntaxError, Image.DecompressionBombError):
        pass
    scene = sprite_image("backdrop_menu").crop((256, 240, 416, 330))
    scene.alpha_composite(sprite_image(sprite_or(summary.hero_class, "grace")), (64, 42))
    return scene.resize(size, Image.Resampling.NEAREST)
