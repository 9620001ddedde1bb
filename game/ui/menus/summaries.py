"""A stored game in words and in a picture."""

from collections.abc import Mapping
from functools import partial
from io import BytesIO

from PIL import Image, ImageOps

from game.content.wording import has, name_of, say
from game.storage.summary import LONGEST_NAME, Summary
from game.ui.graphics.atlas import Picture
from game.ui.graphics.canvas import Canvas
from game.ui.graphics.geometry import Box
from game.ui.graphics.sprites import sprite_image, sprite_or
from game.ui.widgets.text import VALUE, clock, shortened, value_row


def mode_name(mode: str) -> str:
    return say(f"title.{mode}.label") if has(f"title.{mode}.label") else mode


def headline(summary: Summary) -> str:
    return say("summary.headline", mode=mode_name(summary.mode), hero=name_of(summary.hero_class))


def whereabouts(summary: Summary) -> str:
    if not (journey := summary.progress.journey):
        return summary.place
    if journey.won:
        return say("ascent.place.top")
    if journey.floor:
        return say("ascent.place.floor", floor=journey.floor)
    return name_of(journey.region)


def attainments(summary: Summary) -> str:
    """A Journey's level, with its seals and its cycle once there is something to say of them."""
    if not (journey := summary.progress.journey):
        return ""
    parts = [say("summary.journey.level", value=journey.level)]
    if journey.seals:
        parts.append(say("summary.journey.seals", value=journey.seals))
    if journey.cycle > 1:
        parts.append(say("summary.journey.cycle", value=journey.cycle))
    return "  ·  ".join(parts)


def terms(summary: Summary) -> list[str]:
    """A Journey's difficulty and cycle. Other modes have neither."""
    if not (journey := summary.progress.journey):
        return []
    return [name_of(journey.difficulty), say("summary.journey.cycle", value=journey.cycle)]


def progress(summary: Summary) -> str:
    parts = (whereabouts(summary), say("summary.played", time=clock(summary.play_time)))
    marks = [say("summary.assisted")] if summary.assisted else []
    return "  ·  ".join([*filter(None, parts), *marks])


def resumption(summary: Summary) -> str:
    """For the title's Continue. A Journey is known by how far its hero has come."""
    if not (journey := summary.progress.journey):
        return f"{headline(summary)}  ·  {progress(summary)}"
    parts = [name_of(summary.hero_class), say("summary.journey.level", value=journey.level)]
    if journey.cycle > 1:
        parts.append(say("summary.journey.cycle", value=journey.cycle))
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
    """The figures of a save that was made in the window, the chief one first."""
    return named(summary.progress.statistics)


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
        say("summary.seed"): shortened(summary.seed[:LONGEST_NAME], VALUE, row.w - 140),
    }
    for index, (label, value) in enumerate(facts.items()):
        value_row(canvas, row.moved(0, index * row.h), label, value)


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
