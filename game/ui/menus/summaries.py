"""Puts the summary of a stored game into words and a picture, for the lists of games."""

from collections.abc import Mapping
from contextlib import suppress
from functools import partial
from io import BytesIO

from PIL import Image, ImageOps

from game.content.wording import name_of, say, say_or
from game.storage.summary import LONGEST_NAME, Summary
from game.ui.graphics.atlas import Picture
from game.ui.graphics.canvas import Canvas
from game.ui.graphics.geometry import Box
from game.ui.graphics.sprites import sprite_image, sprite_or
from game.ui.widgets.text import VALUE, clock, joined, shortened, value_row

Fact = tuple[str, str]  # It is a label and a value.


def mode_name(mode: str) -> str:
    return say_or(f"title.{mode}.label", mode)


def cycle_name(cycle: int) -> str:
    """The first cycle goes without a name."""
    return say("summary.journey.cycle", value=cycle) if cycle > 1 else ""


def rank_name(rank: int) -> str:
    return say("summary.expedition.rank", value=rank)


def _is_adventure(summary: Summary) -> bool:
    """Of the games by the Journey's rules, only an adventure has a title of its own."""
    return summary.mode == "journey" and bool(summary.place)


def title(summary: Summary) -> str:
    mode = say("maps.adventure") if _is_adventure(summary) else mode_name(summary.mode)
    return say("summary.headline", mode=mode, hero=name_of(summary.hero_class))


def place(summary: Summary) -> str:
    if expedition := summary.progress.expedition:
        return name_of(expedition.region)
    if not (journey := summary.progress.journey) or _is_adventure(summary):
        return summary.place
    if journey.won:
        return say("ascent.place.top")
    if journey.floor:
        return say("ascent.place.floor", floor=journey.floor)
    return name_of(journey.region)


def place_and_time(summary: Summary) -> str:
    played = say("summary.played", time=clock(summary.play_time))
    return joined(place(summary), played, say("summary.assisted") if summary.assisted else "")


def campaign_progress(summary: Summary) -> str:
    """Say how far a Journey or an Expedition has come. Other modes have nothing to say."""
    if run := summary.progress.expedition:
        land = say("summary.expedition.land", value=run.land, count=run.lands)
        return joined(land, rank_name(run.rank), say("summary.expedition.embers", value=run.embers))
    if not (journey := summary.progress.journey):
        return ""
    level = say("summary.journey.level", value=journey.level)
    seals = say("summary.journey.seals", value=journey.seals) if journey.seals else ""
    return joined(level, seals, cycle_name(journey.cycle))


def continue_note(summary: Summary) -> str:
    """Return the line under the title screen's Continue."""
    if run := summary.progress.expedition:
        embers = say("summary.expedition.embers", value=run.embers)
        return joined(mode_name(summary.mode), place(summary), rank_name(run.rank), embers)
    if not (journey := summary.progress.journey):
        return joined(title(summary), place_and_time(summary))
    level = say("summary.journey.level", value=journey.level)
    return joined(name_of(summary.hero_class), level, cycle_name(journey.cycle), place(summary))


def named_stats(stats: Mapping[str, int]) -> list[Fact]:
    """A stat from a later release has no wording, and is shown by its id."""
    return [(say_or(f"figure.{name}", name), f"{value:,}") for name, value in stats.items()]


def main_stat(stats: Mapping[str, int]) -> str:
    return " ".join(named_stats(stats)[0]) if stats else ""


def date(summary: Summary) -> str:
    try:
        return summary.saved_at.astimezone().strftime(say("summary.moment"))
    except (OverflowError, OSError, ValueError):
        return ""


def paint_facts(canvas: Canvas, row: Box, summary: Summary, facts: list[Fact]) -> None:
    """Paint some facts downward from `row`, and then the play time and the seed."""
    play_time = (say("summary.play_time"), clock(summary.play_time))
    seed = (say("summary.seed"), shortened(summary.seed[:LONGEST_NAME], VALUE, row.w - 140))
    for index, (label, value) in enumerate([*facts, play_time, seed]):
        value_row(canvas, row.moved(0, index * row.h), label, value)


def picture_of(summary: Summary, size: tuple[int, int]) -> Picture:
    return Picture((summary.saved_at, size), partial(_image_of, summary, size))


def _image_of(summary: Summary, size: tuple[int, int]) -> Image.Image:
    """Return the save's own picture. One that has none, or a bad one, shows its hero instead."""
    with (
        suppress(OSError, ValueError, SyntaxError, Image.DecompressionBombError),
        Image.open(BytesIO(summary.picture), formats=["PNG"]) as file,
    ):
        if max(file.size) <= 2048:
            return ImageOps.fit(file.convert("RGB"), size, Image.Resampling.BOX)
    scene = sprite_image("backdrop_menu").crop((256, 240, 416, 330))
    scene.alpha_composite(sprite_image(sprite_or(summary.hero_class, "grace")), (64, 42))
    return scene.resize(size, Image.Resampling.NEAREST)
