"""An Expedition tells its own story: its opening, goals, places, thieves, waves and deaths."""

from game.content.wording import has, name_of, say
from game.engine.campaign import camps
from game.engine.campaign.camps import foes_of
from game.engine.campaign.sites import Fog, Grace, Road
from game.engine.campaign.state import Haunt
from game.engine.grid import around
from game.engine.overworld.commands import Wait
from tests.shipped import CONTENT
from tests.ui.campaign.expedition import JOURNEYS_STORY, at_site, die, open_cell, opening, tip_of


def lessons_due(player):
    from game.ui.overworld.lessons import lessons_due

    return lessons_due(CONTENT, player.view.control.known, player.session.game, {"ward"})


def test_n1_the_opening_names_the_lands_and_the_last_boss_and_any_key_skips_it(player):
    player.start("expedition")
    game, words = player.session.game, player.reads()
    assert all(say(f"region.{land}.name") in words for land in game.campaign.regions)
    assert name_of(game.tuning.won_by[0]) in words
    player.press("SPACE")
    assert (player.screen, player.session.turn) == ("Overworld", 0)


def test_the_goal_leads_to_the_coffer_and_then_to_a_place_and_only_on_request_to_the_fog(player):
    player.start("expedition")
    game = player.session.game
    player.press("ENTER", "J")
    player.wait(2)
    player.press("ENTER")
    player.wait(1)
    player.press("ENTER")
    compass = player.view.control.compass
    assert game.has("first_coffer")
    assert "land_map" in lessons_due(player)
    landmark = next(
        one
        for one in game.region.landmarks.values()
        if game.sites[one.site][1].cell == compass.cell
    )
    player.wait(1)
    player.press("J")
    for _ in range(100):
        player.wait(0.1)
        if headline := player.view.presenter.banner.headline:
            break
    assert headline.subtitle == say(f"site.{landmark.id}.hint")
    player.press("T")
    assert isinstance(game.region.site_at(compass.cell), Fog)


def test_the_goal_is_the_fog_once_there_is_no_time_for_a_place(player):
    def late(game, site):
        game.state.world.clock = game.region.map.collapse.falls_on[-1] - 5

    game, _ = at_site(player, "smith", late)
    assert isinstance(game.region.site_at(player.view.control.compass.cell), Fog)
    assert {"collapse", "falling_ground"} <= set(lessons_due(player))


def test_every_grace_fog_and_road_of_every_land_has_a_name():
    regions = (one for seed in "1234" for one in opening(seed).setup.campaign.regions.values())
    sites = [site for region in regions for site in region.sites.values()]
    named = {site.id for site in sites if isinstance(site, Grace | Fog | Road)}
    assert len(named) > 12
    assert [name for name in named if not has(f"site.{name}.name")] == []


def test_the_sheet_and_the_help_tell_nothing_of_the_journey(player):
    player.start("expedition")
    player.press("ENTER", "H")
    pages = [player.reads()]
    player.press("ESCAPE", "I")
    for _ in range(4):
        pages.append(player.reads())
        player.press("TAB")
    assert "A death costs an ember" in pages[0]
    assert "0 of 3 masters felled" in pages[1]
    assert JOURNEYS_STORY.findall("\n".join(pages)) == []


def test_a_thief_shows_what_it_carries_and_its_turns_and_its_escape_is_told(player):
    game, camp = at_site(player, "thief", foes=True, steps=3)
    (thief,) = foes_of(game, camp)
    thief.following = True
    player.view.control.send(Wait())
    left = f"{camp.thief.turns - 1} turns"
    assert f"Catch the thief: gone in {left}" in player.reads()
    assert {("Runes that it carries", str(camp.thief.runes)), ("Gone for good in", left)} <= tip_of(
        player, thief
    )
    assert "thief" in lessons_due(player)
    thief.age = camp.thief.turns
    player.view.control.send(Wait())
    player.wait(0.5)
    assert "The Thief Is Gone" in player.reads()


def test_a_stand_counts_down_its_waves(player):
    game, camp = at_site(player, "stand", foes=True)
    assert f"{len(camp.waves)} waves still to come" in player.reads()
    victim, *others = foes_of(game, camp)
    for other in others:
        game.world.remove(other)
    game.world.remove(victim)
    cell = next(
        c for c in around(game.hero.cell) if game.world.hero_may_enter(c) and game.world.is_empty(c)
    )
    victim = game.world.add_at_home(victim.kind, cell)
    victim.hp, victim.lurking = 1, False
    player.view.control.act_on(cell)
    player.wait(0.5)
    assert "Another Wave" in player.reads()
    assert "One wave still to come" in player.reads()
    assert "stand" in lessons_due(player)


def test_n4_a_death_tells_of_the_ember_and_of_the_killer_that_holds_the_runes(player):
    game, _ = at_site(player, "smith", steps=2)
    game.hero.runes = 700
    die(player, game, "giant_dog")
    (nemesis,) = game.state.nemeses
    assert "An ember brings you back. You have 1 left." in player.reads()
    assert f"It rises as the {name_of(nemesis.champion)} Giant Dog" in player.reads()
    player.press("ENTER")
    player.wait(0.1)
    assert "The Giant Dog holds your 700 runes" in player.reads()
    assert ("Your runes", "700") in tip_of(player, game.world.creature_at(nemesis.home))


def test_n4_the_collapse_is_named_as_a_cause_and_the_last_death_offers_no_return(player):
    game, _ = at_site(player, "smith")
    game.state.embers = 0
    die(player, game)
    assert "Taken by the collapse" in player.reads()
    assert "The run is over." in player.reads()
    assert say("death.rise") not in player.reads()


def test_n4_the_last_runs_champion_is_announced_and_shows_the_talisman_that_it_took(player):
    from game.ui.overworld.carriers import haunting

    haunt = Haunt("giant_dog", "leading", "rams_horn")
    game, _ = at_site(player, "camp", foes=True, steps=3, haunt=haunt)
    (champion,) = (one for one in foes_of(game, haunting(game)[0]) if one.champion)
    assert ("It wears your", name_of("rams_horn")) in tip_of(player, champion)
    assert player.view.presenter.labels.loads[champion.id].icon == "piece_rams_horn"


def test_j8_the_goal_leads_on_to_a_camps_last_foe(player):
    def leave_one(game, camp):
        last, *others = camps.foes_of(game, camp)
        for foe in others:
            game.world.remove(foe)
        game.world.move(last, open_cell(game, camp.cell, 7))

    game, camp = at_site(player, "camp", leave_one, foes=True)
    assert player.view.control.compass.cell == camps.foes_of(game, camp)[0].cell


def test_the_map_does_not_tick_off_a_thief_who_got_away(player):
    at_site(player, "thief", lambda game, camp: game.mark(camp.id))
    player.press("M")
    thieves = [one for one in player.view.sites if one.landmark.purpose == "thief"]
    assert "lost" in {one.state for one in thieves}
