"""The result card and the column of intents say what the turn then does (rule A2)."""

import random
from unittest.mock import patch

import pytest
from msgspec.structs import replace

from game.engine.overworld.commands import Act, Move, Wait
from game.engine.overworld.events import Attacked
from game.engine.overworld.legal_commands import legal_commands
from game.engine.overworld.preview import preview
from game.engine.overworld.state import Windup
from game.engine.overworld.threats import damage_to_hero_in
from tests.engine.overworld.fight_arena import RULES, begin_with, duel, field
from tests.shipped import CONTENT
from tests.ui.overworld.helpers import on_screen, start_fight

BRAWL = '#########  #..a....#  #.h.£.d.#  #..@.ð..#  #.q""b..#  #########'


def card(game, command):
    from game.ui.overworld.knowledge import Knowledge
    from game.ui.overworld.results import result_of

    turn = preview(game.world, command)
    return result_of(Knowledge(CONTENT, game.world, None), command, turn, "", ""), turn


def blows(game, command=None):
    from game.ui.overworld.coming_blows import coming_blows

    return coming_blows(game.world, preview(game.world, command) if command else None)


def test_a2_deaths_come_first_then_wounds_then_the_hero_and_the_pieces_last():
    game = duel("@dh..", "rams_horn", focus=0)
    game.the("h").hp = 1
    result, _ = card(game, Act("shove", 1, 0))
    words = [line.words for line in result.lines]
    assert words[:2] == ["Lone Wolf dies", "Deserter Shieldman"]
    assert words[-1] == "Nothing hits you"
    assert result.lines[-1].value.endswith("focus")
    assert result.pieces == ("rams_horn",)


def test_a2_the_card_says_what_each_piece_did():
    result, turn = card(duel("@dd..", "rams_horn"), Act("shove", 1, 0))
    blows = [one for one in turn.events if isinstance(one, Attacked)]
    dealt = sum(one.damage for one in blows if "rams_horn" in (one.skill, one.weapon))
    assert result.deeds == (f"deals {dealt}",)
    game = duel("@d...", "oxhide_glove")
    game.wait()
    assert card(game, game.command("attack d uchigatana"))[0].deeds == ("more damage", "deals 120")


def test_a2_a_busy_card_joins_the_lines_that_say_the_same_kind_of_thing():
    game = duel("..... .h.h. ..@.. .h.h. .....", "stampede")
    for wolf in game.world.creatures.values():
        wolf.hp = 1
    command = next(one for one in legal_commands(game.world) if "stampede" in repr(one))
    assert [line.words for line in card(game, command)[0].lines] == [
        "4 foes die",
        "Nothing hits you",
    ]


def test_a2_an_intent_is_moved_or_struck_out_by_the_preview():
    game = duel("..... .@h.. .....")
    game.wait()
    (now,), (shoved,), (killed,) = (
        blows(game, one) for one in (None, Act("shove", 2, 1), game.command("attack h uchigatana"))
    )
    assert (now.hits_hero, now.fate) == (True, "falls")
    assert (shoved.hits_hero, shoved.fate) == (False, "moved")
    assert (killed.hits_hero, killed.fate) == (False, "dies_first")


@pytest.mark.parametrize("seed", range(6))
def test_a2_under_random_builds_the_card_and_the_intents_agree_with_the_turn(seed):
    dice = random.Random(seed)
    talismans = [one.id for one in RULES.pieces.values() if one.slot == "talisman"]
    spells = [one.id for one in RULES.pieces.values() if one.slot == "spell"]
    game = duel(BRAWL, *dice.sample(talismans, 4), *dice.sample(spells, 2))
    for _ in range(25):
        game.hero.hp = game.hero.max_hp
        command = dice.choice(legal_commands(game.world))
        (result, turn), coming = card(game, command), blows(game, command)
        lost = damage_to_hero_in(turn)
        own = [line.value for line in result.lines if line.words in ("You are hit", "You die")]
        assert own == ([f"−{lost}"] if lost else [])
        assert [one.left for one in coming] == sorted(one.left for one in coming)
        if not turn.is_free_step:
            assert sum(one.damage for one in coming if one.hits_hero and one.left == 1) <= lost
        game.session.apply(command)
        if game.state.death:
            break


def test_a2_a_preview_is_worked_out_once_however_long_it_is_shown(player):
    start_fight(player, BRAWL, announced=True)
    with patch("game.ui.overworld.previews.preview", side_effect=preview) as spy:
        for cell in [(2, 2), (2, 3), (4, 3)] * 3:
            player.point(on_screen(player, cell))
            player.wait(0.1)
            player.texts()
    commands = [call.args[1] for call in spy.call_args_list if len(call.args) == 2]
    assert 0 < len(commands) == len(set(commands))
    assert player.view.scene.preview is not None


def test_a1_where_nothing_misses_no_chance_is_shown(player):
    start_fight(player, BRAWL, announced=True)
    for target in (on_screen(player, (2, 2)), on_screen(player, (2, 3)), "Attack", "Wait"):
        player.point(target)
        player.wait(1)
        assert not any(words in player.reads() for words in ("100%", "Chance", "chance"))
    assert player.view.scene.preview.events == preview(player.view.world, Wait()).events


def test_the_card_takes_the_nearest_place_that_hides_nothing():
    from game.ui.graphics.geometry import Box
    from game.ui.overworld.hud.result_card import clear_place

    screen, target = Box(0, 0, 1280, 720), Box(600, 300, 64, 64)
    taken = (Box(0, 0, 1280, 250), Box(600, 250, 680, 470))
    place = clear_place(screen, (304, 200), target, taken)
    assert not any(map(place.overlap, (target, *taken)))
    assert 500 < place.right < 600


def test_a2_the_card_says_what_health_a_survivor_has_left():
    game = duel("@G..")
    result, turn = card(game, game.command("attack G uchigatana"))
    dog = game.the("G")
    assert result.lines[0].value == f"{dog.hp} → {turn.world.creatures[dog.id].hp}"


def test_a2_the_card_tells_focus_spent_from_focus_earned():
    game = duel("..... .@b.. .....", "shield_wall", focus=4)
    game.wait()
    (line,) = (one for one in card(game, Act("shield_wall", 1, 1))[0].lines if one.words == "Focus")
    assert (line.value, line.note) == ("−1", "2 spent, 1 earned")


def test_a2_the_column_keeps_its_counts_when_the_first_blow_would_kill():
    game = duel("C@C")
    game.wait()
    first, second = game.world.creatures.values()
    first.windup, second.windup = replace(first.windup, left=1), replace(second.windup, left=2)
    game.hero.hp = 1
    assert [(one.left, one.hits_hero) for one in blows(game, Wait())] == [(1, True), (2, True)]


def test_the_column_promises_no_guard_that_only_waiting_would_give(player):
    start_fight(player, "@d", "oathstone", announced=True)
    (blow,) = player.view.presenter.blows
    assert blow.damage > 0


def test_a2_a_crash_is_told_and_the_charger_is_shown_where_it_ends():
    from game.ui.overworld.scene.outcome import outcome_of

    game = field({(3, 5): "V", (8, 5): "@", (11, 6): "$"})
    hart = begin_with(game, "V", "hart_charge")
    result, turn = card(game, Move("n"))
    outcome = outcome_of(game.world, turn)
    assert result.lines[0].words == "Winter Hart lies open"
    assert outcome.moves[hart.id] == turn.world.creatures[hart.id].cell != hart.cell
    assert outcome.deaths == {game.the("$").id}


def test_a2_a_creature_that_will_heal_has_a_line():
    game = duel("V...... ....... ......@")
    game.the("V").hp -= 500
    assert "Winter Hart heals" in [line.words for line in card(game, Wait())[0].lines]


def test_a6_a_blow_at_both_the_hero_and_a_ward_gives_both_wounds():
    game = duel("@£.a")
    game.the("a").windup = Windup("aimed_shot", ((2, 0), (1, 0), (0, 0)), (0, 0), 1)
    [blow], hero_had, ward_had = blows(game), game.hero.hp, game.the("£").hp
    game.wait()
    assert (blow.damage, blow.to_ward) == (hero_had - game.hero.hp, ward_had - game.the("£").hp)


def test_a_foes_card_leaves_out_a_status_that_ends_before_its_blow():
    from game.ui.overworld.knowledge import Knowledge
    from game.ui.overworld.tooltips.creatures import foe_tip

    game = duel("@.a")
    game.the("a").windup = Windup("aimed_shot", ((1, 0), (0, 0)), (0, 0), 1)
    game.hero.statuses, had = {"sworn": 1}, game.hero.hp
    tip = foe_tip(Knowledge(CONTENT, game.world, None), game.the("a"), [], [])
    game.wait()
    assert tip.rows[0].value == str(had - game.hero.hp) != "0"
