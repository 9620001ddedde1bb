"""The campaign's screens take content that has no wording, no position and no baked picture."""

import pytest
from msgspec.structs import replace

from game.content import wording
from game.engine.campaign.events import Found
from game.engine.campaign.sites import Grace
from tests.shipped import CONTENT
from tests.ui.campaign.helpers import enter, shop, show

CLASSES = ("glass_monk", "moth_herder", "tinker")
REGIONS = ("salt_flats", "hanging_wood", "undersea")


def misfits(player):
    from tests.ui.proofreader import Proof

    return list(Proof(player.window).misfits())


@pytest.fixture
def change_campaign(monkeypatch):
    """Change the Journey for one test. What it adds has no sprites, and is shown by stand-ins."""
    from game.ui.graphics.sprites import missing_sprites

    monkeypatch.setattr(missing_sprites, "add", lambda name: None)
    return lambda **parts: monkeypatch.setattr(
        CONTENT, "_journey", replace(CONTENT.campaign, **parts)
    )


@pytest.fixture
def nine_classes(change_campaign):
    rules, tuning = CONTENT.campaign.overworld, CONTENT.campaign.tuning
    classes = {name: replace(rules.classes["wretch"], id=name) for name in CLASSES}
    origins = dict.fromkeys(CLASSES, tuning.origins["wretch"])
    change_campaign(
        overworld=replace(rules, classes=rules.classes | classes),
        tuning=replace(tuning, origins=tuning.origins | origins),
    )


@pytest.fixture
def seven_regions(change_campaign):
    """Add three regions, each with seven graces."""
    regions = dict(CONTENT.campaign.regions)
    for name in REGIONS:
        graces = [Grace(id=f"{name}_{number}", cell=(8 * number, 20)) for number in range(1, 8)]
        sites = {grace.id: grace for grace in graces}
        regions[name] = replace(regions["limgrave"], id=name, sites=sites)
    change_campaign(regions=regions)


def remove_wording_of_content():
    """The `player` fixture restores the wording afterwards."""
    topics = ("lore.", "counsel.", "site.", "region.", "goal.", "motto.", "name.", "skill.uns")
    for key in [key for key in wording._catalogue() if key.startswith(topics)]:
        del wording._catalogue()[key]
    wording._template.cache_clear()


@pytest.mark.slow
def test_each_of_nine_classes_can_be_chosen_by_keys(player, nine_classes):
    player.click("Journey")
    for name in (
        "Bandit",
        "Wretch",
        "Kindler",
        "Ringer",
        "Trapper",
        "Glass Monk",
        "Moth Herder",
        "Tinker",
        "Samurai",
    ):
        player.press("RIGHT")
        assert {name, f"Rise as {name}"} <= set(player.reads().splitlines())
    assert not misfits(player)


def test_the_mouse_turns_to_the_classes_that_are_out_of_sight(player, nine_classes):
    player.click("Journey")
    player.click("3 more →")
    assert "← 3 more" in player.reads()
    player.double_click("Moth Herder")
    assert player.session.game.hero_class == "moth_herder"


@pytest.mark.slow
def test_the_world_map_shows_every_region_and_every_grace(player, seven_regions):
    enter(player)
    show(player, "WorldMap")
    assert {"Salt Flats", "Hanging Wood", "Undersea", "Limgrave"} <= set(
        player.reads().splitlines()
    )
    player.click("Undersea")
    for _ in range(6):
        player.press("RIGHT")
        assert not misfits(player)
    assert "Undersea 7" in player.reads()


@pytest.mark.slow
def test_the_screens_read_sensibly_when_the_content_has_no_wording(player):

    game = enter(player)
    scene = player.view
    remove_wording_of_content()
    for screen, arguments, words in (
        ("WorldMap", (), "Pale Reach"),
        ("Grace", (), "Level"),
        ("Character", ("weapons",), "Uchigatana +4"),
        ("Character", ("belongings",), "Throwing Dart"),
        ("Dialogue", (Found("nowhere", "coffer", 0, ()),), "There is nothing more here."),
        ("Spoils", ([Found("toll_knight", "toll_knight", 0, ("bell_maul",))],), "Bell Maul"),
    ):
        player.window.show_view(scene)
        show(player, screen, *arguments)
        assert words in player.reads()
    shop(player, game)
    assert "Runes first" in player.reads()


def test_a_made_up_piece_of_a_made_up_school_is_offered_worn_and_listed(player, change_campaign):
    rules = CONTENT.campaign.overworld
    piece = replace(rules.pieces["cinder_heel"], id="odd_sock", school="launderer")
    change_campaign(overworld=replace(rules, pieces=rules.pieces | {piece.id: piece}))
    game = enter(player, lambda game, _: setattr(game.state, "offers", (piece.id,)))
    player.wait(1)
    assert {"Odd Sock", "Launderer"} <= set(player.reads().splitlines())
    player.press("ENTER", "B", "TAB", "TAB")
    assert game.worn == [piece.id]
    player.view.choose([page.id for page in player.view.entries].index(piece.id))
    assert "Launderer" in player.reads()


def test_the_codex_and_the_class_cards_need_no_wording_either(player):
    remove_wording_of_content()
    player.click("Classic")
    assert "230 damage" in player.reads()
    player.press("ESCAPE", "B")
    player.window.journal.known |= {"journey.toll_knight"}
    player.view.choose([page.id for page in player.view.entries].index("toll_knight"))
    assert {"Toll Knight", "Second phase"} <= set(player.reads().splitlines())
