"""The Journey's four maps keep the rules in docs/develop/journey-maps.md."""

import tomllib
from collections import deque
from functools import cache

import pytest
from PIL import Image

from game.content.paths import MAPS, RESOURCES
from game.content.wording import has, paragraphs
from game.engine.campaign.camps import camp_at
from game.engine.campaign.site_actions import GUARDS_WITHIN
from game.engine.campaign.sites import Camp, Find, Shop
from game.engine.grid import around, shifted, steps_between
from game.maps.loader import load_map
from tests.maps.tiled.rasterizer import needs_tiled, rasterized
from tests.shipped import CONTENT
from tools import bake_tileset

FOLDER = MAPS / "journey"
CAMPAIGN = CONTENT.campaign
RULES = CAMPAIGN.overworld
GROUNDS = {ground.glyph: ground for ground in RULES.grounds.values()}
SOLID = ("wall", "crag", "tree")
WAYS_ON = {
    "limgrave": {"west_road", "east_road", "north_road", "three_ways"},
    "sallowmere": {"drowned_vault"},
    "cinderfell": {"kiln_ossuary"},
    "pale_reach": {"tower", "tower_foot"},
}
LESSONS = ("wolf_path", "cliff_path", "dogs_hollow", "lantern_ford", "dry_meadow")
RUNE_FINDS = {"limgrave": (200, 500), "pale_reach": (1500, 2500)}
TYPES = {
    "grace": ["grace"],
    "shop": [kind.id for kind in RULES.creatures.values() if kind.merchant],
    "find": ["coffer", "fallen_pilgrim", "old_stone"],
    "talk": ["lamplighter", "sergeant", "ferry_girl", "foreman", "mother", "lost_son"],
    "fog": ["fog_gate"],
    "road": ["waystone"],
    "catacomb": ["catacomb_door"],
    "tower": ["tower_door"],
    "barrier": ["barred_gate", "cracked_wall"],
}


class Survey:
    """One region, as someone walking it would find it."""

    def __init__(self, name):
        self.name, self.path = name, FOLDER / f"{name}.tmx"
        self.map, sites = CAMPAIGN.regions[name].map, CAMPAIGN.regions[name].sites
        self.camps = {name: site for name, site in sites.items() if isinstance(site, Camp)}
        self.sites = {name: site for name, site in sites.items() if name not in self.camps}
        self.grounds = {
            (x, y): GROUNDS[glyph]
            for y, row in enumerate(self.map.grounds)
            for x, glyph in enumerate(row)
        }
        kinds = {thing.cell: RULES.creatures[thing.kind] for thing in self.map.things}
        self.fixtures = {cell: kind.id for cell, kind in kinds.items() if kind.harmless}
        self.creatures = {cell: kind for cell, kind in kinds.items() if not kind.harmless}
        self.foes = {cell: kind for cell, kind in self.creatures.items() if kind.fights}
        bosses = {kind.id: cell for cell, kind in self.creatures.items() if kind.boss}
        (self.boss,) = (
            bosses[goal.done_by] for goal in CAMPAIGN.goals.values() if goal.done_by in bosses
        )
        self.breeding = {cell for cell, ground in self.grounds.items() if ground.west}
        main = self.creatures[self.boss].id
        self.fogs = [fog for fog in self.all("fog_gate") if fog.boss == main]
        (self.lair_fog,) = (fog for fog in self.all("fog_gate") if fog.boss != main)
        self.lair_boss = bosses[self.lair_fog.boss]

    def kind_of(self, site):
        return self.fixtures.get(site.cell) or self.grounds[site.cell].id

    def all(self, *kinds):
        return [site for site in self.sites.values() if self.kind_of(site) in kinds]

    def gates(self, *, guarded):
        return [gate for gate in self.all("barred_gate") if gate.guarded == guarded]

    def foes_of(self, camp):
        region = CAMPAIGN.regions[self.name]
        return {cell: kind for cell, kind in self.foes.items() if camp_at(region, cell) is camp}

    def treasures(self):
        finds = (site for site in self.sites.values() if isinstance(site, Find))
        return [site for site in finds if site.runes or site.goods]

    def walk(self, opened, start=None, *, careful=True, fights=True):
        """Count the steps to each cell, through opened sites, and guarded gates if one fights.

        A careful walker shuns mire and fire.
        """
        opened = [*opened, *(self.gates(guarded=True) if fights else ())]
        shut = self.fixtures.keys() - {site.cell for site in opened}
        return spread(
            start or self.map.start,
            {
                cell
                for cell, ground in self.grounds.items()
                if ground.open_to != "nobody" and cell not in shut
                if not (careful and ground.wounds)
            },
        )

    def usable(self, steps):
        return {name for name, site in self.sites.items() if steps.keys() & around(site.cell)}


def spread(start, cells):
    steps, waiting = {start: 0}, deque([start])
    while waiting:
        cell = waiting.popleft()
        for near in around(cell):
            if near in cells and near not in steps:
                steps[near] = steps[cell] + 1
                waiting.append(near)
    return steps


surveyed = cache(Survey)
SITES = {name: site for region in CAMPAIGN.regions.values() for name, site in region.sites.items()}


@pytest.fixture(params=CAMPAIGN.regions)
def region(request):
    return surveyed(request.param)


def test_a_map_loads_cleanly_in_the_games_own_art_and_every_name_is_a_site(region):
    loaded = load_map(region.path, RULES)
    assert (loaded.warnings, loaded.art, loaded.repeated_names) == ((), None, set())
    assert loaded.named.keys() == {*region.sites, *region.camps}


def test_every_fixture_and_grace_is_a_site_of_its_own_type(region):
    graces = {cell for cell, ground in region.grounds.items() if ground.grace}
    assert {site.cell for site in region.sites.values()} == region.fixtures.keys() | graces
    for site in region.sites.values():
        assert region.kind_of(site) in TYPES[site.__struct_config__.tag], site.id


def test_no_two_regions_share_a_name_and_every_road_leads_back():
    assert len(SITES) == sum(len(region.sites) for region in CAMPAIGN.regions.values())
    roads = [site for name in CAMPAIGN.regions for site in surveyed(name).all("waystone")]
    assert len(roads) == 6
    assert all(SITES[road.to].to == road.id != road.to for road in roads)


def test_everything_is_reached_without_mire_fire_or_the_shortcut(region):
    steps = region.walk(region.all("fog_gate", "cracked_wall"))
    assert region.usable(steps) == region.sites.keys()
    assert region.creatures.keys() | region.breeding <= steps.keys()


def test_the_boss_is_reached_without_finding_a_secret(region):
    assert region.boss in region.walk(region.all("fog_gate"))


def test_nothing_stands_or_breeds_within_seven_cells_of_a_grace(region):
    for grace in region.all("grace"):
        dangers = [*region.foes, *region.breeding]
        assert [cell for cell in dangers if steps_between(cell, grace.cell) <= 7] == [], grace.id


def test_doors_are_set_in_walls_that_run_east_to_west(region):
    doors = region.all("fog_gate", "barred_gate", "cracked_wall", "catacomb_door", "tower_door")
    for door in doors:
        west, east, south = (region.grounds[shifted(door.cell, way)] for way in "wes")
        assert (west.id in SOLID, east.id in SOLID, south.open_to) == (True, True, "anyone"), door


def test_the_arena_is_roomy_and_sealed_but_for_two_fog_gates(region):
    arena = region.walk([], region.boss, careful=False).keys()
    edge = {near for cell in arena for near in around(cell)} - arena
    fogs = region.fogs
    assert {c for c in edge if region.grounds[c].id not in (*SOLID, "weak_wall")} == {
        fog.cell for fog in fogs
    }
    assert [fog.boss for fog in fogs] == [region.creatures[region.boss].id] * 2
    assert 85 <= len(arena) <= 110
    assert arena & (region.foes.keys() | region.breeding) == {region.boss}


def test_the_way_on_lies_behind_the_second_fog_gate_and_nowhere_else(region):
    for fog in region.fogs:
        others = region.all("fog_gate", "barred_gate", "cracked_wall")
        others.remove(fog)
        assert not WAYS_ON[region.name] & region.usable(region.walk(others, careful=False))


def test_the_shortcut_opens_from_its_far_side_and_saves_a_long_walk(region):
    (gate,) = region.gates(guarded=False)
    far = shifted(gate.cell, gate.opens_from)
    near = shifted(gate.cell, {"n": "s", "s": "n"}[gate.opens_from])
    shut = region.walk([])
    assert shut[far] - shut[near] >= 30
    fogs = region.fogs
    assert region.walk(fogs)[region.boss] - region.walk([*fogs, gate])[region.boss] >= 30


def test_no_road_can_be_outrun_for_a_guarded_gate_stands_before_the_fog(region):
    (gate,) = region.gates(guarded=True)
    near = region.usable(region.walk(region.all("cracked_wall"), careful=False, fights=False))
    fogs = {fog.id for fog in region.fogs}
    assert gate.id in near
    assert not near & fogs
    assert [goal.by_way_of for goal in CAMPAIGN.goals.values() if goal.site in fogs] == [gate.id]


def test_whatever_is_guarded_has_guards_who_can_be_reached_while_it_is_shut(region):
    for site in (site for site in region.sites.values() if site.guarded):
        guards = {c for c in region.foes if steps_between(c, site.cell) <= GUARDS_WITHIN}
        steps = region.walk(region.all("cracked_wall"), fights=isinstance(site, Find))
        assert guards, site.id
        assert guards <= steps.keys(), site.id


def test_each_of_two_cracked_walls_hides_a_treasure(region):
    walls = region.all("cracked_wall")
    assert len(walls) >= 2
    for wall in walls:
        others = [site for site in region.all("barred_gate", "cracked_wall") if site != wall]
        found = region.usable(region.walk([*others, *region.all("fog_gate")], careful=False))
        assert wall.opens_from is None
        assert {site.id for site in region.treasures()} - found, wall.id


def test_a_region_has_its_graces_and_people_where_they_are_needed(region):
    steps = region.walk(region.all("fog_gate"))
    graces = sorted((site.cell for site in region.all("grace")), key=steps.get)
    assert 3 <= len(graces) <= 5
    assert steps[graces[0]] <= 5
    (merchant,), lamplighter = (
        region.all(*TYPES["shop"]),
        region.sites[f"lamplighter_{region.name}"],
    )
    assert all(steps_between(one.cell, graces[0]) <= 5 for one in (merchant, lamplighter))
    fog = min((site.cell for site in region.fogs), key=steps.get)
    outside = region.walk([])
    assert any(cell in outside and steps_between(cell, fog) <= 5 for cell in graces)


def test_j5_a_region_is_inhabited_but_not_flooded(region):
    assert 30 <= len(region.foes) - 1 <= 45
    patches = {frozenset(spread(cell, region.breeding)) for cell in region.breeding}
    assert 2 <= len(patches) <= 4


def test_a7_a_region_has_five_to_seven_camps_of_three_to_five_foes(region):
    assert 5 <= len(region.camps) <= 7
    for camp in region.camps.values():
        fewest = 2 if camp.id == LESSONS[0] else 3
        assert fewest <= len(region.foes_of(camp)) <= 5, camp.id
        assert has(f"site.{camp.id}.name"), camp.id


def test_a7_most_camps_mix_families_and_each_has_a_hazard_or_a_thing_to_use(region):
    camps = region.camps.values()
    mixed = [c for c in camps if len({kind.family for kind in region.foes_of(c).values()}) > 1]
    assert len(mixed) > len(camps) / 2
    things = {cell for cell, kind in region.creatures.items() if kind.role == "object"}
    reactive = {reaction.ground for reaction in RULES.reactions.values()}
    hazards = {c for c, ground in region.grounds.items() if ground.drop or ground.id in reactive}
    for camp in camps:
        assert any(steps_between(cell, camp.cell) <= 4 for cell in things | hazards), camp.id


def test_a6_every_ward_is_the_heart_of_a_camp_where_somebody_goes_for_it(region):
    wards = {cell for cell, kind in region.creatures.items() if kind.role == "ward"}
    warded = [camp for camp in region.camps.values() if camp.cell in wards]
    assert len(warded) == len(wards) >= 2
    for camp in warded:
        assert any(kind.raids for kind in region.foes_of(camp).values()), camp.id


def test_a11_camps_have_champions_from_the_second_region_on(region):
    led = [camp for camp in region.camps.values() if camp.champions]
    assert not led if region.name == "limgrave" else len(led) >= 4


def test_every_guarded_coffer_offers_a_choice_of_pieces(region):
    guarded = [site for site in region.treasures() if site.guarded]
    assert guarded
    assert all(site.reward for site in guarded)


def test_limgraves_lessons_lie_in_order_on_the_only_way_to_the_first_catacomb():
    limgrave = surveyed("limgrave")
    door = shifted(SITES["mourners_rest"].cell, "s")
    steps = limgrave.walk([])
    distances = [steps[SITES[name].cell] for name in LESSONS]
    assert distances == sorted(distances)
    for name in LESSONS:
        far = {cell for cell in steps if steps_between(cell, SITES[name].cell) > 4}
        assert door not in spread(limgrave.map.start, far), name


def test_a_region_has_its_treasures_and_things_to_read(region):
    treasures, (least, most) = region.treasures(), RUNE_FINDS.get(region.name, (600, 1200))
    assert all(chest in treasures for chest in region.all("coffer"))
    lair = region.walk([], region.lair_boss, careful=False)
    treasures = [site for site in treasures if site.id not in region.usable(lair)]
    assert 9 <= len(treasures) <= 11
    assert all(least <= site.runes <= most for site in treasures if site.runes)
    goods = [good for site in treasures for good in site.goods]
    assert (goods.count("grace_seed"), goods.count("crimson_drop")) in ((1, 1), (1, 2))
    assert 6 <= len(region.all("old_stone", "fallen_pilgrim")) <= 7


def test_every_weapon_and_supply_can_be_had():
    sold = {ware for site in SITES.values() if isinstance(site, Shop) for ware in site.stock}
    found = {good for site in SITES.values() if isinstance(site, Find) for good in site.goods}
    won = {good for goods in CAMPAIGN.tuning.spoils.values() for good in goods}
    assert {*RULES.weapons, *RULES.tonics} - sold - found - won == {RULES.tuning.unarmed}
    assert not won & sold & {name for name in RULES.weapons if not RULES.is_supply(name)}
    assert {kind.weapon for kind in RULES.classes.values()} <= set(SITES["kale"].stock)


def placed_in_the_journey():
    return {thing.kind for region in CAMPAIGN.regions.values() for thing in region.map.things}


def test_every_creature_that_no_other_leaves_behind_is_met_somewhere():
    kinds = [kind for kind in RULES.creatures.values() if not kind.harmless]
    left = {name for kind in kinds for name in (kind.falls_to, *kind.splits_into)}
    left |= {name for attack in RULES.attacks.values() for name in attack.summons}
    left |= {kind.id for kind in kinds if kind.lasts}  # The hero's pieces put these down.
    met = placed_in_the_journey()
    for path in (MAPS / "expedition" / "arenas").glob("*.tmx"):
        met |= {thing.kind for thing in load_map(path, RULES).map.things}
    for path in (RESOURCES / "data" / "expedition" / "groups").glob("*.toml"):
        groups = tomllib.loads(path.read_text(encoding="utf-8")).values()
        met |= {kind for group in groups for role in group.values() for kind in role}
    assert {kind.id for kind in kinds} - left - met == set()


def test_every_site_has_its_words(region):
    for site in region.all("grace", "waystone", "catacomb_door", "tower_door", "barred_gate"):
        assert has(f"site.{site.id}.name"), site.id
    for site in region.all("old_stone", "fallen_pilgrim", *TYPES["shop"]):
        assert 1 <= len(paragraphs(f"site.{site.id}.lines")) <= 3, site.id
    for site in region.all(*TYPES["talk"]):
        for name, topic in CAMPAIGN.conversations[site.conversation].topics.items():
            key = f"talk.{site.conversation}"
            assert paragraphs(f"{key}.{name}.lines") or paragraphs(f"site.{site.id}.lines"), name
            assert all(has(f"{key}.replies.{reply.id}") for reply in topic.replies)
    boss = region.creatures[region.boss].id
    assert all(has(f"region.{region.name}.{key}") for key in ("name", "blurb"))
    assert all(has(f"boss.{boss}.{key}") for key in ("title", "falls"))


def test_the_story_has_a_beginning_and_an_end():
    assert has("story.opening")
    assert 3 <= len(paragraphs("story.ending")) <= 4


def test_limgrave_holds_the_starting_maps_buildings_and_graveyards():
    limgrave, rows = surveyed("limgrave"), CONTENT.classic_map.read_text().split()
    drawn = {(x, y): glyph for y, row in enumerate(rows) for x, glyph in enumerate(row)}
    ((start_x, start_y),) = (cell for cell, glyph in drawn.items() if glyph == "@")
    dx, dy = limgrave.map.start[0] - start_x, limgrave.map.start[1] - start_y
    for (x, y), glyph in drawn.items():
        if glyph in "_Un":
            assert limgrave.map.glyph_at((x + dx, y + dy)) == glyph
        elif glyph == "K":
            assert SITES["kale"].cell == (x + dx, y + dy)


def test_the_tileset_has_every_creature_of_the_journeys_maps_and_is_as_baked(tmp_path):
    assert {*placed_in_the_journey(), "start"} <= set(bake_tileset.JOURNEY_TILES)
    assert set(bake_tileset.JOURNEY_TILES) <= {*RULES.grounds, *RULES.creatures, "start"}
    bake_tileset.bake_journey(tmp_path)
    assert (tmp_path / "journey.tsx").read_bytes() == (FOLDER / "journey.tsx").read_bytes()


def square_of(image, column, row):
    side = bake_tileset.SIDE
    return image.crop((column * side, row * side, (column + 1) * side, (row + 1) * side))


def tile_of(name):
    row, column = divmod(list(bake_tileset.JOURNEY_TILES).index(name), bake_tileset.COLUMNS)
    with Image.open(FOLDER / "journey.png") as sheet:
        return square_of(sheet, column, row)


@pytest.mark.slow
@needs_tiled
def test_tiled_draws_the_boss_on_the_cell_where_the_game_finds_it(region, tmp_path):
    ground, boss = region.grounds[region.boss].id, region.creatures[region.boss].id
    drawn = square_of(rasterized(region.path, tmp_path), *region.boss)
    assert drawn.tobytes() == Image.alpha_composite(tile_of(ground), tile_of(boss)).tobytes()


def test_j11_the_optional_boss_and_its_coffer_lie_behind_its_one_fog_gate(region):
    inside = region.usable(region.walk([], region.lair_boss, careful=False))
    assert sorted(region.kind_of(region.sites[name]) for name in inside) == ["coffer", "fog_gate"]
    assert region.lair_fog.id in inside
