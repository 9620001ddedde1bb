"""Pieces work together across schools, and no combination goes on for ever (rule A9)."""

import tomllib

import msgspec
import pytest
from msgspec.structs import replace

from game.engine.effects.conditions import OnStripes
from game.engine.effects.stats import Modifier
from game.engine.overworld import events as ev
from game.engine.overworld.conditions import applies
from game.engine.overworld.legal_commands import legal_commands
from game.engine.overworld.rules import Rules
from game.engine.overworld.state import HERO_ID, Windup
from tests.arena import only
from tests.engine.overworld.fight_arena import RULES, duel


def sturdy(game):
    """Let the fight last, and let nobody run out of focus."""
    for actor in (game.hero, *game.world.creatures.values()):
        actor.hp = 100_000
    game.hero.max_hp, game.hero.focus = 100_000, 10
    return game


def harm(events):
    return sum(one.damage for one in only(ev.Attacked, events) if one.target == HERO_ID)


def fired(events):
    return [one.source for one in only(ev.Triggered, events)]


def with_entry(table, text):
    plain = msgspec.to_builtins(RULES)
    for name, entry in tomllib.loads(text).items():
        plain[table][name] = plain[table].get(name, {"id": name}) | entry
    return msgspec.convert(plain, Rules)


def test_a_foe_slides_along_hoarfrost_into_another_and_the_rams_horn_passes_it_on():
    game = sturdy(duel("@G....C..", "hoarfrost_line", "rams_horn"))
    game.the("G").statuses["dazed"] = game.the("C").statuses["dazed"] = 9
    events = game.do("act hoarfrost_line 1 0", "act shove 1 0")
    assert fired(events) == ["rams_horn"]
    assert (game.the("G").cell, game.the("C").cell) == ((5, 0), (8, 0))


def test_the_cinder_heel_sets_fire_to_the_grass_of_the_seed_pouch():
    game = duel(".h. @.a ...", "seed_pouch", "cinder_heel")
    game.the("h").hp = 1
    game.do("attack h uchigatana", "move s")
    assert ev.Reacted("grass_burns", 1, 1) in game.wait()


def test_a_headstone_is_a_wall_for_the_buttress():
    game = sturdy(duel(".@d...", "raise_headstone", "buttress"))
    assert fired(game.do("act raise_headstone 0 0", "wait")) == ["buttress"]


def test_a_foe_that_died_where_the_hero_now_stands_has_no_wall_behind_it():
    game = duel("@h#", "masons_wedge")
    wolf = game.the("h")
    game.world.remove(wolf)
    game.hero.cell = wolf.cell
    assert not applies(game.world, RULES.pieces["masons_wedge"].triggers[1], game.hero, wolf)


def test_the_cut_of_a_step_is_a_hit_for_other_talismans():
    game = duel("@G ..", "reed_anklet", "turncoats_coin")
    assert fired(game.do("move s")) == ["reed_anklet", "turncoats_coin"]


@pytest.mark.parametrize("action", ["act deflect 1 1", "act shield_wall 1 1", "wait"])
def test_a9_no_blow_can_be_turned_aside_in_two_turns_running(action):
    game = sturdy(duel("^..... ^@C..I ^.....", "last_light", "oathstone", "shield_wall"))
    game.wait()
    game.the("I").windup = msgspec.structs.replace(game.the("I").windup, left=2)
    game.the("C").windup = msgspec.structs.replace(game.the("C").windup, left=1)
    assert harm(game.do(action)) == 0
    assert game.refusal("act deflect 1 1") == game.refusal("act shield_wall 1 1") == "bad_aim"
    assert harm(game.wait()) > 0


def test_the_oathstone_is_not_spent_on_a_blow_that_is_not_yet_due():
    game = sturdy(duel("^..... ^@C... ^.....", "oathstone"))
    game.wait()
    game.the("C").windup = msgspec.structs.replace(game.the("C").windup, left=2)
    assert not only(ev.Triggered, game.wait())
    assert harm(game.wait()) == 0


def test_a9_many_collisions_give_no_more_focus_than_one():
    game = sturdy(duel("...GG @...G ...GG", "lodestone"))
    events = game.do("act lodestone 3 1")
    assert len(only(ev.Collided, events)) > RULES.pieces["lodestone"].focus
    assert len(only(ev.FocusGained, events)) == 1


@pytest.mark.parametrize("spell", ["hasten", "effigy"])
def test_a9_a_spell_that_costs_nothing_cannot_stop_every_attack_of_a_boss(spell):
    game = sturdy(duel("^....... ^@..Q... ^....... ^.......", "last_light", spell))
    taken = 0
    for _ in range(8):
        casts = [one for one in legal_commands(game.world) if getattr(one, "piece", "") == spell]
        taken += harm(game.do(f"act {spell} {casts[-1].x} {casts[-1].y}") if casts else game.wait())
    assert taken > 0


def test_a9_a_foe_cannot_be_kept_rooted():
    game = sturdy(duel("@.l", "plumb_line"))
    game.do(*["attack l uchigatana"] * 3)
    assert game.the("l").cell == (1, 0)


def test_a9_an_attack_is_delayed_only_once():
    game = sturdy(duel("@d.", "cracked_hourglass", hero_class="ringer"))
    game.do("wait", "act hush 1 0")
    assert game.refusal("act hush 1 0") == "bad_aim"
    assert only(ev.AttackFell, game.do(*[f"attack d {game.hero.weapons[0]}"] * 2))


def test_a9_a_kill_by_a_free_step_gives_no_second_one():
    game = duel("h.. .@h ...", "widows_step", "reed_anklet")
    for wolf in game.world.creatures.values():
        wolf.hp = 1
    game.do("attack h uchigatana")
    assert only(ev.Killed, game.do("move n"))
    assert not game.hero.has_free_step


def test_a9_waiting_sets_nothing_off_against_a_foe_behind_a_wall():
    game = duel("@#G", "anchor_chain", "vesper_bead", "set_pike")
    assert fired(game.wait(3)) == []


@pytest.mark.parametrize(
    ("table", "text", "picture", "action"),
    [
        (
            "weapons",
            """[uchigatana]
            effects.triggers = [{ on = "hit", do = [{ type = "strike", percent = 0 }] }]""",
            "@d.",
            "attack d uchigatana",
        ),
        (
            "attacks",
            """[shield_bash]
            then = "shield_bash"
            damage = 0
            effects.triggers = [{ on = "strike", do = [{ type = "hasten", at = "self" }] }]""",
            "@d.",
            "wait",
        ),
    ],
)
def test_a9_a_blow_that_repeats_itself_comes_to_an_end(table, text, picture, action):
    game = duel(picture, rules=with_entry(table, text))
    game.wait()
    assert 2 <= len(only(ev.Attacked, game.do(action))) <= 3


def test_a_status_on_a_creature_cannot_make_the_hero_strike():
    text = 'poisoned.triggers = [{ on = "turn", do = [{ type = "strike", at = "self" }] }]'
    game = duel("@....G", rules=with_entry("statuses", text))
    game.the("G").statuses["poisoned"] = 3
    assert only(ev.Attacked, game.wait()) == []


def test_a9_a_piece_that_only_changes_a_number_is_reported_when_it_does():
    game = sturdy(duel("..... .@b.. .....", "resolve"))
    assert "resolve" not in fired(game.do("attack b uchigatana"))
    assert fired(game.do("attack b uchigatana")) == ["resolve"]
    assert fired(duel("@b....", "drovers_goad").do("act shove 1 0")) == ["drovers_goad"]
    game = sturdy(duel("..... .@b.. .....", "last_light", "deflect"))
    game.wait()
    assert fired(game.do("act deflect 1 1")) == ["last_light"]


def test_an_attack_counts_as_stripes_while_it_falls():
    def harm(percent):
        soft = Modifier("damage_taken", percent=percent, when=(OnStripes(),))
        nail = replace(RULES.pieces["martyrs_nail"], modifiers=(soft,))
        game = duel("@.....a", nail.id, rules=replace(RULES, pieces=RULES.pieces | {nail.id: nail}))
        while game.hero.hp == game.hero.max_hp:
            game.wait()
        return game.hero.max_hp - game.hero.hp

    assert harm(60) == harm(100) * 60 // 100


def test_a_wait_on_stripes_fires_however_far_off_the_archer_is():
    game = duel("@.....a", "oathstone")
    while not any(one.left == 1 for _, one in game.world.warnings()):
        game.wait()
    before = game.hero.hp
    game.wait()
    assert game.hero.hp == before


def test_a_talismans_strike_passes_over_a_pillar():
    game = duel(".... $@.a ....", "parting_thorn")
    pillar, archer = game.the("$"), game.the("a")
    archer.windup = Windup("aimed_shot", ((2, 1), (1, 1), (0, 1)), (1, 1), 1)
    events = game.do("move n")
    assert ev.Triggered(HERO_ID, "parting_thorn") in events
    assert not [
        one for one in only(ev.Attacked, events) if (one.actor, one.target) == (HERO_ID, pillar.id)
    ]


def test_in_a_campaign_buying_and_selling_take_no_turn():
    game = duel("K@..d")
    game.hero.runes, before = 5000, game.the("d").cell
    game.do("buy club", "sell club")
    assert (game.world.state.turn, game.the("d").cell) == (0, before)


def test_a_slow_weapon_lends_a_piece_only_part_of_its_damage():
    game, maul = duel("@G", "iron_bell"), RULES.weapons["bell_maul"]
    game.hero.weapons, game.the("G").hp = [maul.id], 5000
    [blow] = (one for one in only(ev.Attacked, game.do("act iron_bell 0 0")) if not one.actor)
    assert blow.damage < maul.damage * 2 // 3
