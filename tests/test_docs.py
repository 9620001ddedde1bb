"""The manual's links and pictures lead somewhere, and its examples of effects load."""

import re
import shutil
from pathlib import Path
from typing import get_args

import pytest

from game.content.examples import Example
from game.content.rules import load_overworld_rules
from game.engine.effects.areas import Place, Shape
from game.engine.effects.conditions import Condition
from game.engine.effects.pieces import Aim, Piece
from game.engine.effects.stats import StatName
from game.engine.effects.statuses import Status
from game.engine.effects.triggers import Effect, Moment
from game.engine.overworld.rules import Champion

ROOT = Path(__file__).parents[1]
PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md")])


def prose(page):
    """Return the page without its blocks of code, in which `#` and `](` mean other things."""
    return re.sub(r"```.*?```", "", page.read_text(encoding="utf-8"), flags=re.DOTALL)


def relative_links(page):
    """Yield the file that each link leads to, and the heading in it, which may be empty."""
    for link in re.findall(r"\]\((?!https?:)([^)]+)\)", prose(page)):
        path, _, heading = link.partition("#")
        yield (page.parent / path).resolve() if path else page.resolve(), heading


def headings(page):
    """Return the page's headings, spelled as GitHub spells them in a link."""
    titles = re.findall(r"^#+ (.+)$", prose(page), flags=re.MULTILINE)
    return {re.sub(r"[^\w\- ]", "", title.lower()).replace(" ", "-") for title in titles}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.relative_to(ROOT).as_posix())
def test_every_link_and_picture_leads_somewhere(page):
    for target, heading in relative_links(page):
        assert target.exists()
        if heading:
            assert heading in headings(target)


def pages_on_effects():
    paths = (ROOT / f"docs/reference/{name}.md" for name in ("effects", "effect-types", "pieces"))
    return "".join(path.read_text(encoding="utf-8") for path in paths)


def test_every_word_of_the_vocabulary_of_effects_is_explained():
    records = [*get_args(Effect), *get_args(Condition)]
    words = {word for kind in (Moment, StatName, Shape, Place) for word in get_args(kind)}
    words |= {record.__struct_config__.tag for record in records}
    for record in (*records, Piece, Aim, Status, Champion, Example):
        words |= set(record.__struct_fields__) - {"id"}
    assert words - set(re.findall(r"`(\w+)[` ]", pages_on_effects())) == set()


def test_the_examples_of_effects_load_with_the_journeys_data(tmp_path):
    page = pages_on_effects()
    examples = re.findall(r"```toml\n# (\w+\.toml): .*?\n(.*?)```", page, flags=re.DOTALL)
    assert len(examples) == page.count("```toml")
    folder = shutil.copytree(ROOT / "resources/data/journey/overworld", tmp_path / "data")
    for name, example in examples:
        with (folder / name).open("a", encoding="utf-8") as file:
            file.write(f"\n{example}")
    assert "bleeding" in load_overworld_rules(folder).statuses
