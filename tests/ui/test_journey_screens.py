"""The Journey's menus, worked as a player works them."""

import pytest

from game.content.journey import load_campaign
from game.content.openings import Choices, opening_for
from game.content.wording import has, name_of, say, use_language
from game.engine.grid import around
from game.engine.journey import delve, lands
from game.engine.journey.events import Found
from game.engine.journey.rules import TRAITS
from game.engine.journey.sites import Find, Shop
from game.engine.overworld.arms import blow_with
from game.engine.overworld.events import RunesWon
from game.engine.session import Session
from game.storage.history import list_runs
from game.storage.slots import list_slots, load_slot
from tests.ui.test_pad_modes import assert_within_reach


def enter(player, more=lambda game, session: None):
    """A hero late in the campaign, next to the smith."""
    from game.ui.bench.journey import staged, veteran

    run = staged(lambda game, session: (veteran(game, session), more(game, session)))
    player.window.games.enter(run)
    player.wait(0.1)
    return run.session.game


def show(player, name, *more):
    from game.ui.views.journey import screens

    view = getattr(screens, f"{name}View")(player.view, player.window.games.run, *more)
    player.window.show_view(view)


def shop(player, game):
    creatures = game.world.creatures.values()
    show(player, "Shop", next(one for one in creatures if isinstance(game.site_of(one), Shop)))


def test_the_title_leads_with_the_journey_whose_difficulty_is_chosen_with_the_class(player):
    player.window.show_title()
    assert player.view.entries[0].label == "Journey"
    player.click("Journey")
    assert "Strength +" in player.reads()
    player.click("Difficulty: Standard")
    assert "more damage" in player.reads()
    player.press("ENTER")
    assert (player.session.mode, player.session.game.state.difficulty) == ("journey", "harsh")


@pytest.mark.parametrize("trait", TRAITS)
def test_j1_a_trait_gives_what_the_sheet_foretold(player, trait):
    from game.ui.views.journey.screens.reckoning import figures_for, trait_changes

    game = enter(player)
    foretold, points = trait_changes(game, trait), game.pilgrim.traits[trait]
    show(player, "Character")
    first = foretold["overworld"][0]
    assert f"{first.before} → {first.after}" in player.reads()
    player.click(name_of(trait))
    player.press("ENTER")
    assert game.pilgrim.traits[trait] == points + 1
    for place, changes in foretold.items():
        assert all(figures_for(game)[place][figure] == after for figure, _, after in changes)


def test_in_a_catacomb_a_trait_can_be_raised_but_no_weapon_changed(player):
    game = enter(player, lambda game, session: delve.begin(game, "kiln_ossuary", session.dice))
    most, held = game.indoors.state.hero.max_hp, game.pilgrim.wielded
    show(player, "Character")
    foretold = player.view.changes["health"]["catacomb"][0]
    player.press("ENTER", "TAB", "DOWN", "ENTER")
    assert (str(most), str(game.indoors.state.hero.max_hp)) == foretold[1:]
    assert game.pilgrim.wielded == held
    assert say("sheet.outside") in player.reads()


def test_a_weapon_is_wielded_and_a_tonic_used_from_the_sheet(player):
    game = enter(player)
    show(player, "Character", "weapons")
    player.click("Club")
    player.click(say("sheet.wield"))
    assert game.pilgrim.wielded == "club"
    player.click("Belongings")
    player.click("Keen Grease")
    player.press("ENTER")
    assert game.hero.keen
    assert player.screen != "Character"


def test_the_shop_sells_upgrades_as_foretold_and_asks_before_buying_a_weapon_back(player):
    game = enter(player, lambda game, _: setattr(game.hero, "runes", 20_000))
    shop(player, game)
    assert "Mind the anvil" in player.reads()
    player.click("Fire Pot")
    player.press("ENTER")
    assert game.hero.supplies["fire_pot"] == 4
    held = game.pilgrim.wielded
    promised = player.view.appraise(held, 1)
    player.press("TAB", "ENTER")
    assert game.world.rules.weapons[held].damage == promised.weapon.damage
    assert player.view.appraise(held) == promised
    player.press("DELETE")
    assert held in game.hero.weapons
    player.click("Sell it")
    assert held not in game.hero.weapons


def test_keys_work_one_of_a_merchants_shelves_at_a_time_and_never_an_empty_pack(player):
    shop(player, enter(player))
    wares, pack, stall = player.view.wares, player.view.pack, player.view.stall
    player.press("DOWN", "RIGHT", "DOWN", "DOWN")
    assert (wares.index, pack.index, stall.buying) == (1, 2, False)
    player.press("TAB")
    pack.counts.clear()
    player.press("LEFT")
    assert stall.buying


def test_the_shop_sells_its_keepsake_once(player):
    game = enter(player, lambda game, _: setattr(game.hero, "runes", 20_000))
    uses = game.world.rules.figures.flask_uses
    shop(player, game)
    player.click("Grace Seed")
    player.press("ENTER", "ENTER")
    assert game.world.rules.figures.flask_uses == uses + 1
    assert say("refusal.journey.sold_out") in player.reads()


def to_the_fullest_shop(game, session):
    lands.go_to(game, "last_hearth", session.dice)
    (site,) = (site for site in game.region.sites.values() if isinstance(site, Shop))
    game.hero.cell = next(filter(game.world.is_empty, around(site.cell)))
    game.hero.weapons[:] = [game.pilgrim.wielded]


def test_the_wheel_scrolls_the_wares_and_the_list_says_how_many_more_there_are(player):
    shop(player, enter(player, to_the_fullest_shop))
    wares = player.view.wares
    chosen, hidden = wares.chosen, len(wares.counts) - wares.scroll.rows_shown
    player.point(f"↓ {hidden} more")
    for _ in range(hidden + 3):
        player.wheel(-1)
    assert {f"↑ {hidden} more", name_of(list(wares.counts)[-1])} <= set(player.reads().splitlines())
    assert wares.chosen == chosen


def test_a_weapon_for_sale_is_also_shown_at_the_heros_best_upgrade(player):
    game = enter(player, to_the_fullest_shop)
    shop(player, game)
    best, wares = max(game.pilgrim.upgrades.values()), player.view.wares
    while wares.chosen not in game.campaign.tower_arms:
        player.press("DOWN")
    matched = player.view.appraise(wares.chosen, best).weapon.damage
    assert {f"At +{best}", str(matched)} <= set(player.reads().splitlines())
    assert f"Upgrades to +{best} cost" in player.reads()


def test_an_upgrade_shows_the_skills_damage_before_and_after(player):
    game = enter(player)
    shop(player, game)
    player.press("TAB")
    rules, held = game.world.rules, player.view.pack.chosen
    weapons = (player.view.appraise(held, more).weapon for more in (0, 1))
    before, after = (blow_with(weapon, rules.skill_of(weapon)).damage for weapon in weapons)
    assert f"{before} → {after} damage," in player.reads()


def test_a_bosss_spoils_are_shown_and_outlast_one_blow_too_many(player):
    enter(player)
    show(player, "Spoils", [RunesWon(900), Found("mire_mother", "mire_mother", 300, ("fire_pot",))])
    player.press("SPACE")
    assert all(part in player.reads() for part in ("Mire Mother", "+1,200", "Fire Pot"))
    player.wait(0.7)
    player.press("SPACE")
    assert player.screen == "Field"


@pytest.mark.parametrize("both", [False, True])
def test_the_spoils_tell_of_a_road_only_once_it_is_open(player, both):
    enter(player, lambda game, session: both and game.mark("kiln_colossus"))
    show(player, "Spoils", [Found("mire_mother", "mire_mother", 0, ())])
    assert ("Pale Reach is open" in player.reads()) == both


def test_the_baked_charts_are_up_to_date_and_so_keep_the_secrets(player):
    from PIL import Image, ImageChops

    from game.ui.views.journey.screens.charts import BAKED
    from tools.bake_charts import fresh_charts

    for region, fresh in fresh_charts():
        with Image.open(BAKED / f"{region}.png") as baked:
            gaps = ImageChops.difference(baked.convert("RGB"), fresh).convert("L").reduce(12)
        assert gaps.getextrema()[1] < 24, "run: python -m tools.bake_charts"


def test_four_travel_buttons_stay_readable_in_a_longer_language(player):
    from tests.ui.proofreader import Proof

    use_language("pseudo")
    enter(player, to_the_fullest_shop)
    show(player, "WorldMap")
    assert len(player.view.graces) == 4
    assert not list(Proof(player.window).misfits())


def test_a_label_on_the_map_keeps_clear_of_markers(player):
    from game.ui.geometry import Box
    from game.ui.views.journey.screens.world_map import label_box

    markers = [(200, 200), (210, 230), (170, 160)]
    box = label_box(markers[0], 90, markers, Box(0, 0, 600, 400))
    assert not any(map(box.inset(-16).holds, markers))


def test_the_list_of_wares_says_in_words_what_cannot_be_afforded(player):
    game = enter(player)
    game.hero.runes, prices = 100, game.world.rules.prices()
    shop(player, game)
    read = player.reads().splitlines()
    assert f"needs {prices['fire_pot']}" in read
    assert str(prices["throwing_dart"]) in read


def test_what_cannot_be_afforded_takes_no_turn(player):
    game = enter(player, lambda game, _: setattr(game.hero, "runes", 0))
    shop(player, game)
    turn = player.session.turn
    player.press("ENTER", "TAB", "ENTER")
    assert player.session.turn == turn
    assert say("trader.lacking") in player.reads()


def test_j2_a_grace_changes_the_difficulty_and_leads_to_travel(player):
    game = enter(player, lambda game, session: lands.go_to(game, "kiln_yard", session.dice))
    show(player, "Grace")
    assert "Kiln Yard" in player.reads()
    player.click("Gentle")
    assert game.state.difficulty == "gentle"
    player.click("Travel")
    player.click("Sallowmere")
    player.click("Drowned Chapel")
    player.wait(0.1)
    assert game.hero.cell == game.sites["drowned_chapel"][1].cell
    assert player.screen not in ("Grace", "WorldMap")


def test_the_map_says_why_there_is_no_travel(player):
    game = enter(player)
    foes = (one for one in game.world.creatures.values() if game.world.is_threat(one))
    next(foes).following = True
    show(player, "WorldMap")
    assert say("refusal.journey.hunted") in player.reads()


def test_the_map_shows_neither_unvisited_regions_nor_unfound_graces(player):
    player.start("journey")
    show(player, "WorldMap")
    assert list(player.view.charts) == ["limgrave"]
    assert "Shorewatch" not in player.reads()


def test_a_chart_hides_what_lies_behind_a_secret_wall_until_it_is_opened(player):
    from game.ui.views.journey.screens.charts import SECRET, as_known

    game = Session(opening_for(Choices("journey", seed="1"))).game
    for region in game.campaign.regions.values():
        known, land = as_known(game, region), region.map
        finds = [site for site in region.sites.values() if isinstance(site, Find)]
        hidden = [site for site in finds if known.glyph_at(site.cell) != land.glyph_at(site.cell)]
        assert 0 < len(hidden) < len(finds)
        for thing in land.things:
            if thing.kind == SECRET:
                game.mark(region.site_at(thing.cell).id)
        assert as_known(game, region).grounds == land.grounds


def test_words_tell_what_each_gift_is_for_and_go_at_a_key(player):
    enter(player)
    show(player, "Words", Found("bank_pilgrim", "fallen_pilgrim", 50, ("bitter_moss",) * 2))
    assert all(part in player.reads() for part in ("longer tongue", "Moss ×2", "Cures", "50 Runes"))
    player.press("W")
    assert player.screen == "Words"
    player.press("SPACE")
    assert player.screen == "Field"


def win(player):
    from game.ui.views.journey.screens import EndingView

    game = enter(player)
    player.window.save()
    game.state.won = True
    player.window.show_view(EndingView(player.window, player.window.games.run))
    return game


def test_quitting_at_the_ending_leaves_the_next_cycle_to_continue(player):
    level = win(player).pilgrim.level
    player.window.show_title()
    (slot,) = list_slots()
    sequel = load_slot(slot.path)[0].session.game
    assert (sequel.setup.cycle, sequel.pilgrim.level) == (2, level)
    assert [run.outcome for run in list_runs()] == ["victory"]
    player.point("Continue")
    assert f"Level {level} · Cycle 2 · Limgrave" in player.reads()
    assert "0:00" not in player.reads()
    player.click("Saved Games")
    assert f"Level {level}  ·  Cycle 2" in player.reads()


def test_the_next_cycle_begins_from_the_ending_in_the_slot_made_for_it(player):
    win(player)
    player.wait(0.1)
    player.press("ENTER")
    player.wait(2.5)
    player.press("ENTER", "ENTER", "ENTER")
    assert player.session.game.setup.cycle == 2
    player.window.show_title()
    assert len(list_slots()) == 1


def test_a_won_run_keeps_its_slot_if_the_next_cycle_cannot_be_saved(player, monkeypatch):
    from game.storage.slots import Slot

    win(player)
    player.window.games.run.saver.flush()

    def refuse(slot, save):
        raise OSError("The disk is full.")

    with monkeypatch.context() as patched:
        patched.setattr(Slot, "write", refuse)
        player.wait(0.1)
        assert (len(list_slots()), list_runs()) == (1, [])
        assert "The disk is full." in player.window.notices.by_topic["save"].words


def test_a_pad_levels_up_upgrades_and_travels(player, pad):
    game = enter(player)
    held, unspent = game.pilgrim.wielded, game.pilgrim.unspent
    upgrades = game.pilgrim.upgrades[held]
    shop(player, game)
    pad.press("RB")
    assert_within_reach(player)
    pad.press("A", "B")
    show(player, "Grace")
    pad.press("A")
    assert_within_reach(player)
    pad.press("DOWN", "A", "B", "DOWN", "DOWN", "A", "RB", "RIGHT", "A")
    assert (game.pilgrim.upgrades[held], game.pilgrim.unspent) == (upgrades + 1, unspent - 1)
    assert game.state.region == "pale_reach"
    assert player.screen == "Field"


@pytest.mark.parametrize("by_pad", [False, True])
def test_every_place_on_the_map_is_named_without_a_mouse(player, pad, by_pad):
    enter(player)
    show(player, "WorldMap")
    names = [name for _, _, name in player.view.landmarks]
    assert "Brann the Smith" in names
    for name in names:
        pad.press("Y") if by_pad else player.press("O")
        assert name in player.reads().splitlines()


def test_the_menus_help_is_that_of_where_the_hero_is(player):
    enter(player, lambda game, session: delve.begin(game, "kiln_ossuary", session.dice))
    player.press("ESCAPE", "H")
    assert say("help.delve.ideas.1.title") in player.reads()
    enter(player)
    player.press("ESCAPE", "H")
    assert say("help.journey.ideas.1.title") in player.reads()


def test_every_creature_and_good_has_a_page_with_a_name_lore_and_advice(player):
    from game.ui.codex.journey import pages

    campaign = load_campaign()
    rules = campaign.overworld
    creatures = [kind.id for kind in rules.creatures.values() if not kind.harmless]
    wanted = {*creatures, *rules.prices(), *campaign.keepsakes}
    found = list(pages())
    assert wanted <= {page.id for page in found}
    assert {attack.heavy.id for page in found for attack in page.attacks} == set(rules.heavies)
    assert not [
        key
        for one in wanted
        for topic in ("name", "lore", "counsel")
        if not has(key := f"{topic}.{one}")
    ]


def test_the_codex_turns_by_chapters_and_does_not_give_away_a_lurker(player):
    from game.ui.codex import met_in

    game = enter(player)
    lurker = next(one for one in game.world.creatures.values() if one.lurking)
    game.hero.cell = (lurker.cell[0], lurker.cell[1] + 3)
    assert lurker.kind not in set(met_in(player.session))
    player.window.show_title()
    player.press("B")
    player.view.choose(0)
    player.press("RIGHT")
    assert player.view.entries[player.view.index].chapter == "Sallowmere"
