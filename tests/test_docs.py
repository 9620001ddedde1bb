"""The manual's links, paths and function names lead somewhere, and its examples work."""

import ast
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
from tests.arena import arena

ROOT = Path(__file__).parents[1]
PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md")])
SOURCE_PATH = re.compile(r"(?<![\w/.-])(?:game|tools|tests|resources|docs|maps)/[\w/.*-]*")
MADE_BY_THE_READER = {"resources/text/fr"}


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


def code_spans(text):
    return re.findall(r"`([^`]+)`", text)


def table_rows(name):
    """Yield the cells of each table row on a developer's page."""
    for row in re.findall(r"^\|(.+)\|$", prose(ROOT / "docs/develop" / name), flags=re.MULTILINE):
        yield row.split("|")


def functions_in(path):
    """Return the names of a module's functions, and of its methods as `Class.method`."""
    names = set()
    for node in ast.parse(path.read_text(encoding="utf-8")).body:
        if isinstance(node, ast.FunctionDef):
            names.add(node.name)
        elif isinstance(node, ast.ClassDef):
            methods = (one for one in node.body if isinstance(one, ast.FunctionDef))
            names.update(f"{node.name}.{method.name}" for method in methods)
    return names


def rules_with_examples(page, data, tmp_path):
    """Load a copy of some data, with each TOML example added to the file that it names."""
    examples = re.findall(r"```toml\n# (\w+\.toml).*?\n(.*?)```", page, flags=re.DOTALL)
    assert len(examples) == page.count("```toml")
    folder = shutil.copytree(ROOT / "resources/data" / data, tmp_path / "data")
    for name, example in examples:
        with (folder / name).open("a", encoding="utf-8") as file:
            file.write(f"\n{example}")
    return load_overworld_rules(folder)


for_every_page = pytest.mark.parametrize(
    "page", PAGES, ids=lambda page: page.relative_to(ROOT).as_posix()
)


@for_every_page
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


@for_every_page
def test_every_source_path_exists(page):
    paths = sorted(set(SOURCE_PATH.findall(page.read_text(encoding="utf-8"))) - MADE_BY_THE_READER)
    # A word in capitals, such as REGION, stands for any name.
    patterns = [re.sub(r"\b[A-Z]{2,}\b", "*", path).rstrip("./") for path in paths]
    assert [pattern for pattern in patterns if not any(ROOT.glob(pattern))] == []


def test_every_file_in_the_map_of_the_code_is_in_its_folder():
    named, folder = [], ROOT
    for cells in table_rows("architecture.md"):
        if len(cells) == 3:
            if first := code_spans(cells[0]):
                folder = ROOT / first[0]
            named += [folder / name for name in code_spans(cells[2])]
    assert named
    assert [path for path in named if not path.exists()] == []


def test_every_function_in_the_guided_turn_is_in_its_file():
    rows = [cells for cells in table_rows("one-turn.md") if code_spans(cells[0])]
    assert rows
    for file, functions, _ in rows:
        assert set(code_spans(functions)) <= functions_in(ROOT / code_spans(file)[0])


def test_the_examples_of_effects_load_with_the_journeys_data(tmp_path):
    page = pages_on_effects()
    assert "bleeding" in rules_with_examples(page, "journey/overworld", tmp_path).statuses


def test_the_added_creature_gives_its_new_status(tmp_path):
    page = (ROOT / "docs/develop/adding-a-creature.md").read_text(encoding="utf-8")
    game = arena("@m", rules=rules_with_examples(page, "overworld", tmp_path), seed="1")
    game.do("wait")
    assert "festering" in game.hero.statuses
    hp = game.hero.hp
    game.do("wait")
    assert game.hero.hp == hp - 40 - 5
