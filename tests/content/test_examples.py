"""Each piece and champion does, in its example, what its sentence promises."""

import pytest
from msgspec.structs import replace

from game.content import wording
from game.content.examples import command_of, play_example
from game.engine.overworld import events as ev
from game.engine.overworld.attacks import Blow
from game.engine.overworld.commands import Attack, Move, Wait
from game.engine.overworld.legal_commands import legal_commands
from game.engine.overworld.preview import preview
from game.engine.overworld.state import HERO_ID
from game.engine.overworld.stats import damage_of
from game.engine.overworld.threats import damage_to_hero_in
from tests.arena import only
from tests.shipped import CONTENT

RULES = CONTENT.campaign.overworld
SHOWN = [*RULES.pieces, *RULES.champions]
LONGEST_TEXT = 95


class Scene:
    """An example that has been played. Creatures are named by their glyphs."""

    def __init__(self, name, rules=RULES):
        self.name, self.rules = name, rules
        self.before, self.turn = play_example(rules, CONTENT.examples[name])
        self.after, self.hero = self.turn.world, self.turn.world.hero
        self.ids = {self.before.species(one).glyph: n for n, one in self.before.creatures.items()}
        self.harm = damage_to_hero_in(self.turn)

    def __getitem__(self, glyph):
        return self.after.creatures.get(self.ids[glyph])

    def events(self, kind):
        return only(kind, self.turn.events)

    def without(self):
        """Play the same scene with a piece that does nothing."""
        blank = replace(RULES.pieces[self.name], modifiers=(), triggers=())
        return Scene(self.name, replace(RULES, pieces=RULES.pieces | {self.name: blank}))

    def struck(self, source=None):
        """Give each creature that a piece struck, with the percentage of the weapon's damage."""
        full = RULES.weapons[self.hero.weapons[0]].damage
        glyphs = {number: glyph for glyph, number in self.ids.items()}
        blows = [one for one in self.events(ev.Attacked) if one.weapon == (source or self.name)]
        return {glyphs[one.target]: round(100 * one.damage / full) for one in blows}

    def hits_for(self, percent):
        full = RULES.weapons[self.hero.weapons[0]].damage
        blows = (one for one in self.events(ev.Attacked) if one.weapon == self.name)
        return any(round(100 * one.damage / full) == percent for one in blows)

    def hit(self, maker, victim):
        pair = self.ids[maker], self.ids[victim]
        return any((one.actor, one.target) == pair for one in self.events(ev.Attacked))

    def gave(self, glyph, status):
        return ev.Afflicted(self.ids[glyph], status) in self.turn.events

    def lies(self, ground, *cells):
        return all(self.after.surface_at(cell).id == ground for cell in cells)

    def stands(self, kind, cell):
        return self.after.creature_at(cell).kind == kind

    def takes(self, percent):
        return self.harm == pytest.approx(self.without().harm * percent / 100, abs=1) != 0

    def own(self):
        (blow,) = self.hero.windups
        return blow.percent, len(blow.cells), blow.left

    def added(self):
        """Give the cells by which the first announcement has grown."""
        plain = self.events(ev.Announced)[0]
        return set(self.after.creatures[plain.actor].windup.cells) - set(plain.cells)

    def collided(self):
        return {one.actor for one in self.events(ev.Suffered) if one.cause == "collision"}


PROMISES = {
    "shove": lambda s: s.collided() == {s.ids["b"], s.ids["G"]},
    "deflect": lambda s: s.harm == 0 and s.struck("deflecting") == {"b": 180},
    "resolve": lambda s: s.struck("uchigatana") == {"G": 200},
    "tumble": lambda s: s.hero.cell == (3, 1) and s.harm == 0,
    "opportunist": lambda s: s.hero.has_free_step and s.harm == 0,
    "throw": lambda s: s["b"].cell == (1, 1) and s.struck() == {"b": 140, "G": 140},
    "brawler": lambda s: "guarded" in s.hero.statuses and s.struck()["G"] >= 60,
    "spark": lambda s: s.lies("fire", s["G"].cell) and s.struck() == {"G": 40},
    "ashborn": lambda s: (
        s.lies("fire", (2, 1), s["G"].cell) and s.after.hazard_to_hero((2, 1)) is None
    ),
    "hush": lambda s: s["a"].windup.left == 2 and s.harm == 0 and s.struck() == {"a": 100},
    "afterchime": lambda s: s.own() == (110, 5, 1) and s["G"].cell == s.hero.windups[0].cells[0],
    "hook": lambda s: s["G"].cell == (1, 1) and s.struck() == {"G": 70},
    "snares": lambda s: (
        s.lies("thorns", (2, 0), (2, 1), (2, 2)) and s.struck("pilgrim_spear") == {"G": 150}
    ),
    "reed_anklet": lambda s: s.struck() == {"G": 70},
    "herons_spur": lambda s: s.struck() == {"G": 150, "b": 150},
    "parting_thorn": lambda s: (
        s.lies("thorns", *s.events(ev.AttackFell)[0].cells) and s.struck() == {"G": 100}
    ),
    "widows_step": lambda s: (
        s.hero.has_free_step
        and only(ev.Attacked, preview(s.after, Move("e")).events)[0].weapon == "widows_step"
    ),
    "swallow_tail": lambda s: s.struck() == {"G": 200},
    "whirling_sash": lambda s: s.struck() == {"G": 70, "b": 70},
    "vault": lambda s: s.hero.cell == (3, 1) and s.struck() == {"G": 120, "b": 120},
    "falling_leaf": lambda s: s.hero.cell == (3, 1) and s.struck() == {"G": 80, "b": 80},
    "oathstone": lambda s: (
        s.harm == 0
        and s.gave("b", "dazed")
        and s.gave("b", "exposed")
        and s.hero.focus == s.without().hero.focus - 3
    ),
    "buttress": lambda s: (
        s.takes(30) and s["G"].cell == (4, 1) and s.struck("uchigatana") == {"G": 220}
    ),
    "set_pike": lambda s: s.struck("set") == {"l": 200} and s.struck() == {"l": 130},
    "martyrs_nail": lambda s: s.struck()["b"] == 100 and s.harm < s.without().harm,
    "anchor_chain": lambda s: s["G"].cell == (1, 1) and s.struck() == {"G": 40},
    "red_feather": lambda s: s.harm == 0 < s.without().harm and s.hero.statuses["winded"] == 2,
    "shield_wall": lambda s: (
        s.struck() == {"b": 100}
        and [one.damage for one in s.events(ev.Attacked) if one.target == HERO_ID] == [0, 0]
    ),
    "iron_bell": lambda s: (
        s.struck() == {"G": 110, "b": 110} and s.gave("b", "dazed") and not s.events(ev.AttackFell)
    ),
    "red_rag": lambda s: s["G"].cell == s.before.hero.cell and s.hit("a", "G"),
    "turncoats_coin": lambda s: (
        s["a"].windup.target == s["d"].cell != s.without()["a"].windup.target
    ),
    "carrion_bell": lambda s: (
        s.hero.focus == s.without().hero.focus + 2 and s["G"].windup.target == s["a"].cell
    ),
    "picadors_barb": lambda s: s.hit("G", "b") and s.harm == 0,
    "changeling": lambda s: s.hero.cell == (0, 0) and s.hit("a", "G") and s.harm == 0,
    "cape_pass": lambda s: (s.hero.cell, s["G"].cell, s.struck()) == ((3, 1), (0, 1), {"G": 80}),
    "effigy": lambda s: (
        s.events(ev.Spawned)[0].kind == "straw_doll" and s.hit("a", "G") and s.harm == 0
    ),
    "turnabout": lambda s: s.hit("b", "G") and s.harm == 0,
    "rams_horn": lambda s: s.struck() == {"G": 60, "d": 60} and s["d"].cell == (4, 1),
    "masons_wedge": lambda s: (
        s.gave("G", "dazed") and s.hits_for(120) and not s.events(ev.AttackFell)
    ),
    "recoil_ring": lambda s: s.hero.cell == (0, 1) and s.harm == 0,
    "drovers_goad": lambda s: s["G"].cell == (4, 1),
    "oxhide_glove": lambda s: s["b"].cell == (3, 1) and s.harm == 0,
    "shepherds_crook": lambda s: s["G"].cell == (1, 2) and s.struck() == {"G": 80},
    "stampede": lambda s: s["G"].cell == (6, 1) and s.struck() == {"b": 170, "G": 170},
    "lodestone": lambda s: s["b"].cell == (3, 1) and s.collided() == {s.ids["b"], s.ids["G"]},
    "cinder_heel": lambda s: (
        s.lies("fire", s.before.hero.cell, s["b"].cell) and s.struck() == {"b": 50}
    ),
    "fen_knot": lambda s: (
        s.lies("mire", s.hero.cell)
        and not s.hero.statuses
        and any(getattr(one, "target", None) == s.ids["G"] for one in legal_commands(s.after))
    ),
    "rime_skate": lambda s: (
        s.lies("frost", (3, 1), (5, 1)) and s["G"].cell == (6, 1) and s.struck() == {"G": 70}
    ),
    "branding_iron": lambda s: s.lies("fire", s["G"].cell),
    "clod_of_harvest": lambda s: s.struck() == {"b": 120, "G": 120, "d": 120},
    "furrow": lambda s: s.struck() == {"G": 130, "b": 130} and s.gave("G", "poisoned"),
    "hoarfrost_line": lambda s: (
        s.lies("frost", (1, 1)) and s.gave("a", "rooted") and s.struck() == {"a": 50} and not s.harm
    ),
    "wildfire": lambda s: s.lies("fire", (3, 0), (2, 1), (3, 1), (4, 1), (3, 2)),
    "echo_bell": lambda s: s.own() == (90, 8, 2),
    "cracked_hourglass": lambda s: (
        s["b"].windup.left == 2
        and len(s["b"].windup.cells) > 3
        and s.gave("b", "exposed")
        and s.hero.focus == s.without().hero.focus + 1
    ),
    "twin_clapper": lambda s: (
        s.struck() == {"a": 80} and s.gave("b", "dazed") and s.gave("a", "dazed") and not s.harm
    ),
    "vesper_bead": lambda s: s.own() == (160, 11, 1),
    "wind_chime": lambda s: s.own()[0] == 90 and s["b"].cell in s.hero.windups[0].cells,
    "slow_cleave": lambda s: s.own() == (200, 5, 1) and s.hero.windups[0].follows,
    "hasten": lambda s: (
        s.hit("a", "d") and s["a"].dazed_for and s.struck() == {"a": 60} and not s.harm
    ),
    "knell": lambda s: s.own() == (150, 9, 1),
    "seed_pouch": lambda s: s.lies("tall_grass", (2, 1), s.hero.cell),
    "moth_cloak": lambda s: s["a"].windup.target == s.before.hero.cell,
    "plumb_line": lambda s: s.gave("G", "rooted"),
    "stray_tooth": lambda s: s.struck() == {"G": 80},
    "tripwire": lambda s: s.gave("l", "dazed") and s.gave("l", "exposed"),
    "thrown_blade": lambda s: s.struck() == {"G": 100} and s.gave("G", "rooted"),
    "shade": lambda s: s.hero.cell == (0, 0) and s.stands("living_shadow", s["a"].windup.target),
    "smoke": lambda s: s.after.hides((2, 1)) and not s.events(ev.AttackFell),
    "misers_purse": lambda s: s.takes(10) and s.hero.runes == (500 - 30) * 9 // 10,
    "sextons_spade": lambda s: (
        s.stands("bone_heap", (2, 1))
        and only(ev.Attacked, preview(s.after, Attack(3, "uchigatana")).events)[1].damage == 200
    ),
    "last_light": lambda s: s.hero.focus == s.without().hero.focus + 2,
    "grave_dust": lambda s: s.struck() == {"G": 100} and s["G"].cell == (3, 1),
    "undermine": lambda s: (
        s.struck() == {"G": 80} and only(ev.Killed, preview(s.after, Wait()).events)
    ),
    "blood_price": lambda s: s.harm == s.hero.max_hp // 20 and s.struck() == {"G": 240, "C": 240},
    "gilded_lure": lambda s: (
        s.hero.runes == 450 and s.stands("heap_of_runes", s["a"].windup.target)
    ),
    "raise_headstone": lambda s: s.stands("headstone", (2, 1)) and s["G"].cell == (4, 1),
    "echoing": lambda s: [(o.cells, o.left) for o in s["b"].delayed] == [(s["b"].windup.cells, 2)],
    "mirrored": lambda s: s.added() == {(3, 0), (3, 1), (3, 2)},
    "smouldering": lambda s: s.lies("fire", *s.events(ev.AttackFell)[0].cells),
    "patient": lambda s: s["b"].windup.left == 2 and s.added(),
    "leading": lambda s: s.added() == {(1, 2)},
    "rooted_champion": lambda s: s.added() == {(0, 1), (3, 1), (4, 1), (2, 0), (2, 2)},
    "linked": lambda s: s["a"].cell in s.added() and s["a"].windup,
    "undermining": lambda s: (
        s.lies("cracked_ground", *s.events(ev.AttackFell)[0].cells) and not s.after.state.reactions
    ),
}


@pytest.mark.parametrize("name", SHOWN)
def test_an_example_keeps_the_promise_of_its_sentence(name):
    scene = Scene(name)
    assert command_of(scene.before, CONTENT.examples[name]) in legal_commands(scene.before)
    assert PROMISES[name](scene), scene.turn.events


@pytest.mark.parametrize("name", SHOWN)
def test_every_piece_and_champion_has_a_name_and_a_text_that_fits_a_card(name):
    group = "piece" if name in RULES.pieces else "champion"
    assert wording.has(f"name.{name}")
    assert len(wording.say(f"{group}.{name}")) <= LONGEST_TEXT


@pytest.mark.parametrize(
    ("name", "cell", "percent"),
    [("opportunist", (1, 0), 170), ("moth_cloak", (0, 0), 230), ("ashborn", (2, 1), 150)],
)
def test_an_example_leaves_the_hero_stronger_against_a_dazed_foe(name, cell, percent):
    world = Scene(name).after
    world.hero.cell = cell
    foe = next(iter(world.creatures.values()))
    foe.statuses["dazed"] = 1
    assert damage_of(world, world.hero, foe, Blow("stick", 100, 100)).value == percent


def test_an_example_can_be_shown_with_any_class_and_plays_the_same():
    example = CONTENT.examples["shove"]
    plays = {name: play_example(RULES, example, name) for name in RULES.classes}
    assert [world.hero_class for world, _ in plays.values()] == list(RULES.classes)
    assert len({tuple(turn.events) for _, turn in plays.values()}) == 1
