"""Rule U6: plurals, what a translation may say, and that the shipped ones are whole."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.content import translations, wording
from game.content.catalogues import nearest_language
from game.content.markup import filled, why_unusable
from game.content.packs.text import PackText
from game.content.wording import Span, line, name_of, say
from tests.pack_helpers import loaded, reviewed, write_pack

TURNS = "{n:one=# ход|few=# хода|other=# ходов}"


@pytest.fixture
def speak():
    def use(code, *packs):
        wording.use_packs(list(map(PackText, loaded(*packs).content.packs)))
        return wording.use_language(code)

    yield use
    wording.use_story({})
    use("en")


@pytest.mark.parametrize("code", ["es", "ru", "zh-Hans"])
def test_a_shipped_translation_is_whole_current_and_labelled(code):
    folder = wording.TEXT / code
    found = translations.review(sorted(folder.glob("*.toml")), folder / translations.SOURCES)
    assert (found.missing, found.outdated, found.errors, found.warnings) == ([], [], [], [])
    assert (folder / translations.SOURCES).exists()
    assert wording.own_entries(code)["language.note"]


def test_u6_plurals_follow_the_languages_own_categories():
    said = [filled(TURNS, {"n": n}, "ru").split()[1] for n in (1, 21, 3, 22, 5, 11, 12)]
    assert said == ["ход", "ход", "хода", "хода", "ходов", "ходов", "ходов"]
    assert [filled("{n:one=a|other=#}", {"n": n}, "xx") for n in (1, 21, 1200)] == [
        "a",
        "21",
        "1,200",
    ]


@settings(max_examples=500, derandomize=True)
@given(
    st.lists(
        st.sampled_from([*"{}[]/|#=:!.,", "n", "other=", "one=", "gold", "r", "99", "{n"])
    ).map("".join)
)
def test_u1_a_translation_that_is_taken_can_always_be_filled_in(translated):
    if not why_unusable(translated, "[gold]{n}[/]", {"gold"}):
        parts = wording.COLOURED.split(translated)
        assert all(len(filled(part, {"n": 3}, "en")) <= len(part) for part in parts)


def test_u6_a_pack_adds_a_language_and_what_it_gets_wrong_is_english(tmp_path, speak):
    text = """
        language.name = "Français"
        tip.steps = "{steps.__class__}"
        title.quit.label = "Quitter"
    """
    speak("fr", write_pack(tmp_path, text__FR__all=text))
    assert (wording.language_name("fr"), "fr" in wording.languages()) == ("Français", True)
    assert (say("title.quit.label"), say("tip.steps", steps=1)) == ("Quitter", "1 step")


def test_a_packs_and_a_maps_own_words_stay_text(tmp_path, speak):
    names = '[name]\nlone_wolf = "{0} [red]Pup[/]"\n[site.kale]\nlines = ["Mine."]'
    pack = write_pack(
        tmp_path, data__creatures='[lone_wolf]\ncopy = "lone_wolf"', text__en__a=names
    )
    speak("es", pack)
    wording.use_story({"site.yard:well.name": "{well}"})
    assert line("name.marsh:lone_wolf") == (Span("{0} [red]Pup[/]"),)
    assert (say("site.marsh:kale.lines.1"), say("site.yard:well.name")) == ("Mine.", "{well}")
    assert name_of("lone_wolf") == wording.own_entries("es")["name.lone_wolf"]
    assert name_of("gone:bog_hound") == "Bog Hound"


def test_check_finds_a_lost_placeholder_and_a_misspelt_key(tmp_path):
    pack = write_pack(tmp_path, text__fr__a='[title]\nquit.lable = "x"\n[tip]\n\nsteps = "pas"')
    [error], [warning] = reviewed(pack)
    assert error.endswith("a.toml, line 5: tip.steps: it has lost the placeholder {steps}.")
    assert warning.endswith("the game has no such entry. Did you mean 'title.quit.label'?")


def test_an_entry_is_out_of_date_when_its_english_has_changed(tmp_path, monkeypatch):
    (path := tmp_path / "a.toml").write_text('title.quit.label = "a"\ntitle.packs.label = "b"')
    (sources := tmp_path / "sources.txt").write_text(
        translations.sources_of(translations.review([path], sources).present)
    )
    monkeypatch.setitem(wording.own_entries("en"), "title.quit.label", "Leave")
    assert translations.review([path], sources).outdated == ["title.quit.label"]


@pytest.mark.parametrize(
    ("system", "offered"),
    [("es_MX", "es"), ("zh_CN", "zh-Hans"), ("zh-Hans_HK", "zh-Hans"), ("zh_TW", None), ("", None)],
)
def test_the_systems_language_finds_its_translation(system, offered):
    assert nearest_language(system, ["en", "es", "ru", "zh-Hans"]) == offered
