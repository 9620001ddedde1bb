"""Rule U5: what the things on a drawn map mean, and how an adventure is won."""

import pytest

from game.bots.campaign.player import Bot
from game.bots.running import play
from game.content.checks.stored_game import check_opening, check_state
from game.content.new_game import Choices, opening_for
from game.engine.campaign.commands import Choose, Use
from game.engine.campaign.goals import open_goals, waypoint
from game.engine.session import Session
from game.files import BadFileError
from tests.pack_helpers import loaded, write_map, write_pack
from tests.shipped import CONTENT


@pytest.fixture
def drawn(tmp_path):
    return lambda rows, sidecar="": write_map(tmp_path, "yard", rows, sidecar)


def begin(path):
    return Session(opening_for(Choices("journey", seed="1", map_path=path), CONTENT))


def finish(session, turns=600):
    list(play(session, Bot("greedy"), turns))
    check_opening(session.opening)
    check_state(session.opening, session.game.state)
    return session.scene


def use(session, cell):
    return session.apply(Use(session.game.world.creature_at(cell).id))


def test_u5_with_no_boss_it_is_won_when_the_last_foe_dies(drawn):
    session = begin(drawn("@.................... ......w.............w"))
    game = session.game
    assert waypoint(game, open_goals(game)[0].site).cell == (6, 1)
    for _ in play(session, Bot("greedy"), 200):
        assert game.state.won == (game.state.world.kills == 2)
    assert session.scene == "victory"


def test_u5_with_a_boss_its_death_is_enough(drawn):
    session = begin(drawn("@.F......#. ..#..K...#w ..#......#. ..#......#."))
    next(one for one in session.game.world.creatures.values() if one.kind == "toll_knight").hp = 1
    assert finish(session) == "victory"
    assert session.game.campaign.tuning.won_by == ("toll_knight",)


def test_u5_properties_say_what_a_coffer_holds_and_a_person_says(drawn):
    sidecar = """
        [adventure]
        title = "The {Yard}"
        goal = "Well"
        [[objects]]
        cell = [1, 0]
        holds = ["Fire Pot", "cinder_heel"]
        runes = 7
        [[objects]]
        cell = [1, 1]
        name = "well"
        says = "One.\\n\\n[gold]Two.[/]"
    """
    session = begin(drawn("@c .P", sidecar))
    use(session, (1, 0))
    session.apply(Choose("cinder_heel"))
    game = session.game
    assert (game.hero.runes, game.hero.supplies, game.worn) == (7, {"fire_pot": 1}, ["cinder_heel"])
    assert (session.opening.place, session.scene) == ("The {Yard}", "overworld")
    assert game.campaign.story.words["site.yard:well.lines.2"] == "[gold]Two.[/]"
    use(session, (1, 1))
    assert session.scene == "victory"


def test_u5_a_plain_coffer_offers_three_pieces_and_a_map_gets_a_grace(drawn):
    session = begin(drawn("@c........w ..........."))
    use(session, (1, 0))
    assert (len(session.game.state.offers), session.game.world.is_grace((0, 0))) == (3, True)


def test_u5_a_late_lands_creature_suits_a_new_hero_and_strength_scales_it(drawn):
    def health(sidecar):
        path = drawn("@.........t", f'"t" = "snow_troll"\n{sidecar}')
        return begin(path).game.world.rules.creatures["snow_troll"].hp

    assert health("") < CONTENT.campaign.overworld.creatures["snow_troll"].hp / 3
    assert health("[adventure]\nstrength = 200") == pytest.approx(2 * health(""), abs=1)


@pytest.mark.parametrize(
    ("rows", "sidecar", "words"),
    [
        ("@.#..K. ..#....", "", "the goal at cell (5, 0) cannot be reached"),
        ("@.#......w", "", "the goal at cell (9, 0) cannot be reached"),
        ("@B..K. .#....", '[[objects]]\ncell = [1, 0]\nneeds = "toll_knight"', "cannot be reached"),
        ("@B.c", '[[objects]]\ncell = [1, 0]\nopens_from = "e"', "cannot be reached"),
        ("@c", '[[objects]]\ncell = [1, 0]\nholds = "fire_pott"', "Did you mean 'fire_pot'?"),
        ("@.w", '[adventure]\ngoal = "foe"', "Did you mean 'foes'?"),
        ("@.w", '[adventure]\nbiome = "limgrav"', "Did you mean 'limgrave'?"),
        ("@.w!", "", "must be in a coffer"),
        ("@..", "", "nothing to win it by"),
    ],
)
def test_an_adventure_that_cannot_be_won_or_read_is_refused(drawn, rows, sidecar, words):
    with pytest.raises(BadFileError, match="yard") as raised:
        CONTENT.adventures.read(drawn(rows, sidecar))
    assert words in str(raised.value)


def test_a_misspelt_property_and_a_shut_off_coffer_are_warned_of(drawn):
    warnings = CONTENT.adventures.read(
        drawn("@P.w#.c", '[[objects]]\ncell = [1, 0]\nsay = "x"')
    ).warnings
    assert [text.split(": ")[-1] for text in warnings] == [
        "the property 'say' means nothing. Did you mean 'says'?",
        "it cannot be reached from the start.",
    ]


def test_u5_a_map_whose_campaign_lacks_another_map_is_refused_with_its_name(tmp_path):
    pack = write_pack(tmp_path, data__campaigns='[night]\nmaps = ["one", "two"]')
    path = write_map(pack / "maps", "one", "@..w")
    with pytest.raises(BadFileError, match="there is no map 'two'"):
        loaded(asked=[pack]).content.adventures.read(path)


@pytest.mark.slow
def test_u5_a_campaign_joins_maps_a_talk_a_catacomb_and_a_tower(tmp_path):
    talk = """
        [oath.topics.greeting]
        replies = [
            { id = "swear", after = ["box"], gift.levels = 8, settles = true },
            { id = "leave" },
        ]
    """
    plan = '[night]\nmaps = ["one.txt", "two"]'
    pack = write_pack(tmp_path, data__campaigns=plan, data__conversations=talk)
    objects = """
        [adventure]
        goal = "box, monk, foes"
        [[objects]]
        cell = [2, 1]
        name = "box"
        [[objects]]
        cell = [4, 1]
        name = "monk"
        conversation = "oath"
        [[objects]]
        cell = [1, 0]
        needs = "oath.swear"
    """
    write_map(pack / "maps", "one", "@S.............w ..c.P...........", objects)
    write_map(pack / "maps", "two", "@..D..A.. .........")
    content = loaded(asked=[pack]).content
    assert list(content.adventures.listed) == ["marsh:night"]
    session = Session(
        opening_for(Choices(adventure="marsh:night", seed="1", difficulty="gentle"), content)
    )
    assert use(session, (1, 0)).reason == "journey.barred"
    assert session.game.campaign.conversations["marsh:oath"].topics["greeting"].replies[
        0
    ].after == ("marsh:box",)
    assert finish(session, 40_000) == "victory"
    assert session.game.seals == ["seal_of_dusk"]
    trial = opening_for(Choices("journey", seed="1", map_path=pack / "maps" / "two.txt"), content)
    check_opening(trial)
    assert [goal.site for goal in open_goals(Session(trial).game)] == ["mourners_rest"]
