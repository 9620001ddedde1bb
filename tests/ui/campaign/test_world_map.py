"""The Journey's world map, and what it keeps secret."""

import pytest

from game.content.new_game import Choices, opening_for
from game.content.wording import say, use_language
from game.engine.campaign.sites import Camp, Find
from game.engine.session import Session
from tests.shipped import CONTENT
from tests.ui.campaign.helpers import enter, show, to_the_fullest_shop


@pytest.mark.slow
def test_the_baked_pictures_are_up_to_date_and_so_keep_the_secrets(player):
    from PIL import Image, ImageChops

    from game.ui.campaign.region_maps import BAKED
    from tools.bake_region_maps import fresh_pictures

    for region, fresh in fresh_pictures():
        with Image.open(BAKED / f"{region}.png") as baked:
            gaps = ImageChops.difference(baked.convert("RGB"), fresh).convert("L").reduce(12)
        assert gaps.getextrema()[1] < 24, "run: python -m tools.bake_region_maps"


def test_four_travel_buttons_stay_readable_in_a_longer_language(player):
    from tests.ui.proofreader import Proof

    use_language("pseudo")
    enter(player, to_the_fullest_shop)
    show(player, "WorldMap")
    assert len(player.view.graces) == 4
    assert not list(Proof(player.window).misfits())


def test_a_label_on_the_map_keeps_clear_of_markers(player):
    from game.ui.campaign.world_map import label_box
    from game.ui.graphics.geometry import Box

    markers = [(200, 200), (210, 230), (170, 160)]
    box = label_box(markers[0], 90, markers, Box(0, 0, 600, 400))
    assert not any(map(box.inset(-16).holds, markers))


def test_the_map_says_why_there_is_no_travel(player):
    game = enter(player)
    foes = (one for one in game.world.creatures.values() if game.world.is_threat(one))
    next(foes).following = True
    show(player, "WorldMap")
    assert say("refusal.journey.hunted") in player.reads()


def test_the_map_shows_neither_unvisited_regions_nor_unfound_graces(player):
    player.start("journey")
    show(player, "WorldMap")
    assert list(player.view.pictures) == ["limgrave"]
    assert "Shorewatch" not in player.reads()


def test_a_regions_map_hides_what_lies_behind_a_secret_wall_until_it_is_opened(player):
    from game.ui.campaign.region_maps import known_map

    game = Session(opening_for(Choices("journey", seed="1"), CONTENT)).game
    for region in game.campaign.regions.values():
        known, land = known_map(player.window.content, game, region), region.map
        finds = [site for site in region.sites.values() if isinstance(site, Find)]
        hidden = [site for site in finds if known.glyph_at(site.cell) != land.glyph_at(site.cell)]
        assert 0 < len(hidden) < len(finds)
        for thing in land.things:
            if thing.kind == "cracked_wall":
                game.mark(region.site_at(thing.cell).id)
        assert known_map(player.window.content, game, region).grounds == land.grounds


@pytest.mark.parametrize("by_pad", [False, True])
def test_every_place_on_the_map_is_named_without_a_mouse(player, pad, by_pad):
    enter(player)
    show(player, "WorldMap")
    names = [name for _, _, name in player.view.markers]
    assert "Brann the Trader" in names
    for name in names:
        pad.press("Y") if by_pad else player.press("O")
        assert name in player.reads().splitlines()


def test_the_map_shows_each_camp_and_whether_its_reward_is_won(player):
    game = enter(player)
    camps = [site for site in game.region.sites.values() if isinstance(site, Camp) and site.reward]
    game.mark(camps[0].id)
    show(player, "WorldMap")
    assert camps[1].cell not in [marker.cell for marker in player.view.markers]  # Rule J10.
    player.press("ESCAPE")
    game.state.world.seen = bytes([1]) * len(game.state.world.seen)
    show(player, "WorldMap")
    sprites = {marker.cell: marker.sprite for marker in player.view.markers}
    assert [sprites[camp.cell] for camp in camps[:2]] == ["map_camp_won", "map_camp_waiting"]
    assert f"1 of {len(camps)} won" in player.reads()
