import ast
from collections import Counter
from string import Formatter

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from game.content import wording
from game.content.catalogues import entries_in
from game.content.paths import RESOURCES, ROOT
from game.content.wording import Span, has, line, name_of, paragraphs, say


@pytest.fixture(scope="class")
def sample_catalogue(tmp_path_factory):
    resources = tmp_path_factory.mktemp("resources")
    (resources / "text" / "en").mkdir(parents=True)
    (resources / "text" / "en" / "sample.toml").write_text("""
        name.merchant_kale = "Kale"
        tale = ["Once.", "Twice."]
        [log]
        won = "[gold]{amount:,} runes[/] from [red]{key}[/]."
        opened = "Opened {title} as [gold]{title}[/]"
    """)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(wording, "TEXT", resources / "text")
        forget()
        yield
    forget()


def forget():
    wording.own_entries.cache_clear()
    wording.use_language("en")


@pytest.mark.usefixtures("sample_catalogue")
class TestTemplates:
    def test_values_are_filled_in_and_colours_found(self):
        assert line("log.won", amount=1470, key="Wolf") == (
            Span("1,470 runes", "gold"),
            Span(" from "),
            Span("Wolf", "red"),
            Span("."),
        )
        assert say("log.won", amount=5, key="Wolf") == "5 runes from Wolf."

    def test_a_list_is_read_as_paragraphs(self):
        assert (paragraphs("tale"), paragraphs("untold")) == (["Once.", "Twice."], [])

    def test_a_thing_without_a_name_is_called_after_its_id(self):
        assert (has("name.merchant_kale"), name_of("merchant_kale")) == (True, "Kale")
        assert (has("name.cave_bat"), name_of("cave_bat")) == (False, "Cave Bat")

    @given(st.text())
    @example("{title} {0} {title.__class__} }{")
    @example("[/][red]mine[/]")
    def test_a_players_text_stays_text(self, title):
        assert line("log.opened", title=title) == (
            Span(f"Opened {title} as "),
            Span(title, "gold"),
        )


def shipped():
    files = (RESOURCES / "text" / "en").glob("*.toml")
    return [entry for path in files for entry in entries_in(path).items()]


def test_no_key_is_defined_twice():
    assert [key for key, count in Counter(key for key, _ in shipped()).items() if count > 1] == []


def test_every_template_is_well_formed():
    for key, _ in shipped():
        for words, _ in wording._template(key):
            assert "[/]" not in words, key
            fields = [field for _, field, _, _ in Formatter().parse(words) if field is not None]
            assert all(field[:1].isalpha() for field in fields), key


def test_every_key_that_the_code_spells_out_is_in_the_catalogue():
    calls = (
        node
        for path in (ROOT / "game").rglob("*.py")
        for node in ast.walk(ast.parse(path.read_text("utf-8")))
        if isinstance(node, ast.Call) and getattr(node.func, "id", "") in ("say", "line")
    )
    firsts = [call.args[0] for call in calls if call.args]
    choices = [
        one for key in firsts if isinstance(key, ast.IfExp) for one in (key.body, key.orelse)
    ]
    keys = {key.value for key in (*firsts, *choices) if isinstance(key, ast.Constant)}
    assert len(keys) > 500
    assert keys - wording.own_entries("en").keys() == set()
