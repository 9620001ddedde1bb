"""Rules U2 to U4: how the entries of packs join the game's, and which games take them."""

import re

import msgspec
import pytest
from msgspec import inspect

from game.bots.campaign.player import Bot
from game.bots.running import play
from game.content.checks.stored_game import check_opening
from game.content.new_game import Choices, next_cycle, opening_for
from game.content.packs.data_files import DATA_FILES, REFERENCES
from game.content.packs.merging import MOST_NAMED
from game.engine.overworld.commands import Wait
from game.engine.overworld.hero_effects import MOST_PUT
from game.engine.session import Session
from game.files import BadFileError
from tests.pack_helpers import loaded, reviewed, rules_with, template, write_map, write_pack
from tests.shipped import CONTENT

WOLF = CONTENT.campaign.overworld.creatures["lone_wolf"]
CHARM = '[charm]\nschool = "stalker"\nmodifiers = [{ stat = "damage", percent = 110 }]'


def hound_pack(parent, name, hp, more=""):
    creatures = f'[hound]\ncopy = "lone_wolf"\nglyph = "h"\nhp = {hp}\npattern = ["bite"]\n{more}'
    return write_pack(
        parent, name, data__creatures=creatures, data__attacks=f"[bite]\ndamage = {hp}"
    )


def test_u2_two_packs_use_the_same_ids_and_glyph_without_harm(tmp_path):
    rules = rules_with(hound_pack(tmp_path, "one", 11), hound_pack(tmp_path, "two", 22))
    for name, hp in (("one", 11), ("two", 22)):
        hound = rules.creatures[f"{name}:hound"]
        assert (hound.hp, rules.attacks[hound.pattern[0]].damage, hound.sight) == (
            hp,
            hp,
            WOLF.sight,
        )
    assert rules.creatures["lone_wolf"] == WOLF


def test_u2_a_new_entry_with_the_games_id_changes_nothing_and_is_warned_of(tmp_path):
    pack = write_pack(tmp_path, data__attacks="[wolf_leap]\ndamage = 1")
    assert rules_with(pack).attacks["wolf_leap"] == CONTENT.campaign.overworld.attacks["wolf_leap"]
    assert "add change = true" in reviewed(pack)[1][0]


def test_u2_a_change_keeps_what_it_does_not_name_and_follows_its_needs(tmp_path):
    first = hound_pack(tmp_path, "zeta", 11)
    attacks = "[wolf_leap]\nchange = true\neffects.size = 2"
    second = write_pack(
        tmp_path,
        "alpha",
        'needs = ["zeta"]',
        data__attacks=attacks,
        data__creatures='["zeta:hound"]\nchange = true\nhp = 5',
    )
    rules = rules_with(second, first)
    leap = rules.attacks["wolf_leap"].effects
    assert (rules.creatures["zeta:hound"].hp, leap.size, leap.shape) == (5, 2, "plus")


def test_u2_two_changes_to_one_field_are_reported(tmp_path):
    one, two = (
        write_pack(tmp_path, name, data__creatures=f"[lone_wolf]\nchange = true\nhp = {hp}")
        for name, hp in (("one", 1), ("two", 2))
    )
    assert rules_with(two, one).creatures["lone_wolf"].hp == 2
    [warning] = reviewed(two, one)[1]
    assert "line 3: in [lone_wolf]: the pack 'one' also changes hp." in warning


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        ('[a]\ncopy = "lone_wolf"\n\npatern = []', 4, "Did you mean 'pattern'?"),
        (
            '[a]\ncopy = "lone_wolf"\npattern = [\n"wolf_leap",\n"wolf_snapp"]',
            5,
            "mean 'wolf_snap'?",
        ),
        (
            '[b]\ncopy = "lone_wolf"\nhp = 1\n[a]\nhp = 1\ncopy = "lone_wolve"',
            6,
            "mean 'lone_wolf'?",
        ),
        ('[a]\ncopy = "lone_wolf"\npace = "fats"', 3, "Did you mean 'fast'?"),
        ('[a]\ncopy = "lone_wolf"\nhp = -3', 3, "hp must be at least 1"),
        ('[a]\ncopy = "lone_wolf"\npattern = ["other:bite"]', 3, "among the pack's needs"),
        ("\n# x\n[lone_wolve]\nchange = true", 2, "Did you mean 'lone_wolf'?"),
        ('[a]\ncopy = "b"\n[b]\ncopy = "a"', 2, "before it"),
        ("[a]\nhp = = 3", 2, "Invalid value"),
    ],
)
def test_u3_a_broken_pack_is_named_with_its_line_and_the_rest_play(tmp_path, text, line, words):
    broken, sound = (
        write_pack(tmp_path, "broken", data__creatures=text),
        hound_pack(tmp_path, "sound", 9),
    )
    found = loaded(broken, sound)
    problem = found.problems[broken][0]
    assert problem.startswith(str(broken / "data" / "creatures.toml"))
    assert (f"line {line}" in problem, words in problem) == (True, True), problem
    assert [pack.id for pack in found.content.packs] == ["sound"]
    with pytest.raises(BadFileError):
        loaded(asked=[broken])


def test_u3_every_bad_entry_is_named_at_once_but_not_the_copies_of_one(tmp_path):
    creatures = """
        [slow]
        copy = "lone_wolf"
        pace = "fats"
        [lost]
        copy = "lone_wolve"
        [slower]
        copy = "slow"
        [more_lost]
        copy = "lost"
    """
    pack = write_pack(
        tmp_path,
        data__creatures=creatures,
        data__attacks="[bite]\ndamag = 1",
        data__groups='[pack]\nland = "limgrave"\ncloser = 3',
    )
    named = [re.search(r"in \[(\w+)\]", error)[1] for error in reviewed(pack)[0]]
    assert named == ["slow", "lost", "bite", "pack"]


def test_u3_the_list_of_bad_entries_has_a_limit(tmp_path):
    attacks = "".join(f"[bite_{number}]\ndamag = 1\n" for number in range(MOST_NAMED + 5))
    assert len(reviewed(write_pack(tmp_path, data__attacks=attacks))[0]) == MOST_NAMED


def test_u3_a_pack_is_left_out_with_what_it_needs_and_so_is_a_circle(tmp_path):
    broken = write_pack(tmp_path, "broken", data__creatures="[a]\nhp = 1")
    needs = {"leaning": "broken", "hen": "egg", "egg": "hen"}
    others = [write_pack(tmp_path, name, f'needs = ["{need}"]') for name, need in needs.items()]
    found = loaded(broken, *others)
    assert (list(found.content.packs), set(found.problems)) == ([], {broken, *others})


def test_u4_a_game_takes_only_the_packs_that_it_would_feel(tmp_path):
    charms = write_pack(tmp_path, "charms", data__talismans=CHARM)
    apart = write_pack(tmp_path, "apart", "stands_alone = true", data__talismans=CHARM)
    content = loaded(charms, apart, hound_pack(tmp_path, "hounds", 5)).content
    for mode, names in {"journey": ["charms"], "expedition": ["charms"], "classic": []}.items():
        opening = opening_for(Choices(mode, seed="1"), content)
        assert [pack.id for pack in opening.packs] == names
    pieces = opening_for(Choices("expedition", seed="1"), content).setup.campaign.overworld.pieces
    assert [name for name in pieces if ":" in name] == ["charms:charm"]


def test_u4_classic_takes_a_pack_only_when_asked(tmp_path):
    pack = write_pack(tmp_path, data__classic__creatures="[lone_wolf]\nchange = true\nhp = 3")
    assert loaded(pack).content.overworld == CONTENT.overworld
    opening = opening_for(Choices("classic", seed="1"), loaded(asked=[pack]).content)
    assert (opening.setup.rules.creatures["lone_wolf"].hp, opening.packs[0].name) == (3, "Marsh")


def test_u4_a_new_cycle_goes_on_when_the_heros_pack_is_gone(tmp_path):
    content = loaded(write_pack(tmp_path, data__talismans=CHARM)).content
    session = Session(opening_for(Choices("journey", seed="1"), content))
    session.game.hero.pieces = ("marsh:charm",)
    opening = next_cycle(session.opening, session.game, CONTENT)
    check_opening(opening)
    assert (Session(opening).game.worn, opening.setup.cycle) == (["marsh:charm"], 2)


def test_a_new_class_weapon_ground_and_group_play_in_an_expedition(tmp_path):
    pack = write_pack(
        tmp_path,
        data__weapons='[axe]\ncopy = "club"\ndamage = 150',
        data__classes='[woodsman]\ncopy = "wretch"\nweapon = "axe"\nfocus = 3',
        data__grounds='[tar]\ncopy = "mire"',
        data__creatures='[hound]\ncopy = "lone_wolf"\nunharmed_by = ["tar"]',
        data__groups='[kennel]\nland = "limgrave"\ncopy = "shield_wall"\ncloser = ["hound"]',
    )
    content = loaded(asked=[pack]).content
    assert content.expedition.groups["limgrave"]["marsh:kennel"].closer == ("marsh:hound",)
    session = Session(opening_for(Choices("expedition", "marsh:woodsman", "3"), content))
    check_opening(session.opening)
    assert (session.game.hero.weapons, session.game.hero.max_focus) == (["marsh:axe"], 3)
    list(play(session, Bot("greedy"), 80))
    assert session.game.state.world.kills


def test_a_packs_site_joins_the_expeditions(tmp_path):
    pack, plan = template(tmp_path), next(iter(CONTENT.expedition.sites.values()))
    (pack / "data" / "sites.toml").write_text(f'[den]\ncopy = "{plan.id}"')
    assert "it needs a map" in reviewed(pack)[0][0]
    text = (CONTENT.maps / "expedition" / "sites" / f"{plan.id}.tmx").read_text()
    (pack / "maps" / "sites").mkdir()
    (pack / "maps" / "sites" / "den.tmx").write_text(text.replace("../../journey/", "../"))
    assert loaded(asked=[pack]).content.expedition.site("new_pack:den") == CONTENT.expedition.site(
        plan.id
    )


def test_u1_runaway_triggers_end(tmp_path):
    hydra = """
        [hydra]
        copy = "lone_wolf"
        glyph = "H"
        hp = 1000000
        splits_into = ["hydra", "hydra"]
        [[hydra.triggers]]
        on = "turn"
        do = [{ type = "put", at = "self", shape = "around", size = 6, kind = "hydra" }]
        [[hydra.triggers]]
        on = "turn"
        do = [{ type = "damage", at = "self", shape = "around", size = 6, amount = 1 }]
        [[hydra.triggers]]
        on = "struck"
        do = [{ type = "damage", at = "self", shape = "around", size = 6, amount = 1 }]
    """
    pack = write_pack(tmp_path, data__creatures=hydra)
    write_map(
        pack / "maps",
        "pit",
        "@" + "." * 39 + (" " + "." * 40) * 3 + " ...H" + "." * 36 + (" " + "." * 40) * 30,
    )
    session = Session(
        opening_for(Choices(adventure="marsh:pit", seed="1"), loaded(asked=[pack]).content)
    )
    for _ in range(12):
        session.game.hero.hp = session.game.hero.max_hp = 10**6
        session.apply(Wait())
    assert len(session.game.world.creatures) == 1 + MOST_PUT


def tables_named_in(kind, seen):
    if isinstance(kind, inspect.Metadata):
        yield kind.extra["refers_to"]
    elif isinstance(kind, list | tuple):
        for one in kind:
            yield from tables_named_in(one, seen)
    elif isinstance(kind, msgspec.Struct) and id(kind) not in seen:
        seen.add(id(kind))
        yield from tables_named_in(msgspec.structs.astuple(kind), seen)


def test_every_reference_in_a_packs_data_can_name_the_packs_own_entries():
    named = set(
        tables_named_in([inspect.type_info(one.kind) for one in DATA_FILES.values()], set())
    )
    assert named - REFERENCES.keys() == {"marks", "lands"}
