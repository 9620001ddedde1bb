from unittest.mock import patch

import pytest

from game.bots.catacomb import Bot
from game.content import wording
from game.content.catacomb import load_tombs
from game.engine.catacomb.commands import Attack, Defend, Drink, Leave, Move, Rest
from game.engine.grid import shifted
from game.engine.records import Continue
from game.storage.recorder import Recorder
from game.ui.run import Run
from tests.engine.catacomb.visits import SEALS, approach, enter, hunted, outside, visit
from tests.ui.catacomb_hands import KEYS

TOMBS = load_tombs()
CHOICES = {Defend: "G", Rest: "R", Drink: "P", Leave: "L", Continue: "ENTER"}


def go_in(player, session):
    player.window.games.enter(Run(Recorder(session)))
    player.wait(0.1)
    return session.part


def step_into(player, room):
    player.press(KEYS[approach(player.session, room).direction])
    player.wait(1, 0.1)


def duel_with(player, kind):
    foe = next(e for e in player.session.part.state.enemies.values() if e.kind == kind)
    step_into(player, foe.cell)
    return foe


def test_a_whole_catacomb_is_won_by_keyboard(player):
    session = outside()
    session.game.hero.cell = shifted(session.game.sites["mourners_rest"][1].cell, "s")
    game = go_in(player, enter(session))
    assert "Fell the Veiled Widow" in player.reads()
    screens = set()
    for _ in range(200):
        if player.session.part is not game:
            break
        screens.add(player.view.presenter.scene)
        if player.screen == "Duel" and game.scene != "duel":
            assert "EXP" in player.reads()
            player.press("ENTER")
            continue
        match command := Bot().choose(game):
            case Move(direction):
                player.press(KEYS[direction])
            case Attack(stamina):
                player.type(str(stamina))
                player.press("F")
            case _:
                player.press(CHOICES[type(command)])
        player.wait(1.6, 0.1)
    assert screens == {"catacomb", "duel", "chest", "seal"}
    assert (player.screen, player.session.game.seals) == ("Field", ["seal_of_dusk"])
    assert "You hold the Seal of Dusk" in player.reads()


def test_j9_leave_walks_to_the_stair_and_then_climbs_it(player):
    game = go_in(player, visit())
    game.state.enemies.clear()
    game.state.chests.clear()
    game.state.hero.cell = (0, 0)
    player.click("Leave")
    player.wait(3)
    assert player.screen == "Field"


def test_j9_leaving_without_the_seal_is_asked_for_again_at_the_stair(player):
    game = go_in(player, visit())
    game.state.enemies = {game.keeper.id: game.keeper}
    game.state.chests.clear()
    game.state.hero.cell = (1, 4)
    player.wait(0.1)
    assert player.find("smaller figures")[1] < 76  # above the board, and so off the stair
    player.click("Leave")
    player.wait(1)
    assert "Choose Leave again" in player.reads()
    player.press("L")
    assert player.screen == "Field"
    assert "You hold" not in player.reads()


@pytest.mark.parametrize(
    ("kind", "advice"),
    [("vault_eel", "If you rest, its Whirl"), ("silt_siren", "cheap to outspend")],
)
def test_j7_a_rest_is_not_advised_against_an_enemy_that_punishes_it(player, kind, advice):
    go_in(player, visit("drowned_vault"))
    duel_with(player, kind).tell = "jab"
    assert advice in " ".join(player.reads().split())


def test_j7_a_barred_chest_and_its_guard_name_each_other(player):
    state = go_in(player, visit()).state
    chest, rooms = state.chests[0].cell, player.view.rooms
    guard = state.guard_of(chest)
    player.point(rooms.box_of(chest).centre)
    assert {"Guarded by", wording.name_of(guard.kind)} <= set(player.reads().splitlines())
    player.point(rooms.box_of(guard.cell).centre)
    assert {"Guards", "a chest"} <= set(player.reads().splitlines())


def test_j7_leave_does_not_walk_into_an_ambush_and_an_ambush_is_told(player):
    session, _ = hunted(rat=(0, 1), hero=(2, 0), moves=1)
    go_in(player, session)
    player.press("L")
    assert "A hunter would ambush you" in player.reads()
    player.press("S")
    assert "A hunter will ambush you" in player.reads()
    player.press("S")
    player.wait(1, 0.1)
    assert "The Tomb Rat catches you" in player.reads()
    player.press("ENTER")
    player.wait(1, 0.1)
    assert (player.screen, player.view.dial.most) == ("Duel", 0)


def test_d3_a_final_blow_is_held_before_the_ambush_that_follows_it(player):
    state = go_in(player, visit()).state
    foe = duel_with(player, "grave_robber")
    rat = next(enemy for enemy in state.enemies.values() if enemy.kind == "tomb_rat")
    foe.hp, foe.tell, state.hero.moves = 1, "winded", 0
    rat.cell = shifted(foe.cell, "w" if foe.cell[0] else "e")
    player.press("F")
    player.wait(2, 0.1)
    assert "EXP" in player.reads()
    player.press("ENTER")
    assert "catches you" in player.reads()


def test_j1_a_level_is_spent_without_leaving(player):
    session = visit()
    session.game.pilgrim.unspent = 1
    hero = go_in(player, session).state.hero
    grown = hero.max_hp + TOMBS.hero.health.gain
    player.click("Raise a trait")
    player.press("ENTER", "ESCAPE")
    player.wait(0.1)
    assert {f"{grown} / {grown}", "Character"} <= set(player.reads().splitlines())


def test_d3_the_blow_that_kills_the_hero_is_held_before_the_journey_goes_on(player):
    game = go_in(player, visit())
    duel_with(player, "skeletal_swordsman").tell = "heave"
    game.state.hero.hp = 1
    player.press("R")
    player.wait(3)
    assert "Slain by the Skeletal Swordsman" in player.reads()
    player.press("ENTER")
    player.wait(3)
    assert "YOU DIED" in player.reads()


def test_j7_the_tell_is_shown_and_tab_spends_just_enough(player):
    go_in(player, visit())
    foe = duel_with(player, "grave_robber")
    foe.hp, foe.stamina, foe.max_stamina, foe.tell = 100, 100, 100, "feint"
    assert {"Feinter", "Next: Feint", "4–12 or 62–70"} <= set(player.reads().splitlines())
    amounts = [player.press("TAB") or player.view.dial.value for _ in range(3)]
    lethal = 100 - player.view.game.figures.hero.bonus
    assert amounts == [lethal, 71, lethal]


@pytest.mark.parametrize(
    ("tell", "why"),
    [
        ("guard", "guards"),
        ("parry", "parries"),
        ("feint", "plain"),
        ("whirl", "slips"),
        ("crush", "crushes"),
    ],
)
def test_j7_tab_says_when_no_attack_is_good(player, tell, why):
    game = go_in(player, visit())
    duel_with(player, "veiled_widow").tell, game.state.hero.stamina = tell, 30
    before = player.view.dial.value
    player.press("TAB")
    assert player.view.dial.value == before
    assert wording.say(f"catacomb.duel.no_attack.{why}") in player.reads()


def test_j7_tab_does_not_leave_the_hero_spent_before_a_keeper(player):
    go_in(player, visit())
    foe = duel_with(player, "veiled_widow")
    foe.tell = "winded"
    player.press("TAB", "F")
    assert foe.hp < foe.max_hp - 80
    assert foe.tell != "crush"


def test_j7_tab_outspends_a_keeper_and_warns_if_that_leaves_the_hero_spent(player):
    game = go_in(player, visit())
    duel_with(player, "veiled_widow").tell, game.state.hero.stamina = "swing", 75
    player.press("TAB")
    assert "Left spent, you risk a Crush" in player.reads()
    assert "Take no damage." in player.reads()
    player.press("F")
    assert game.state.opponent().tell == "crush"


def test_j7_the_limit_on_the_dial_is_the_fifth_that_a_keeper_is_said_to_punish(player):
    hero = go_in(player, visit()).state.hero
    hero.stamina = hero.max_stamina = 100
    duel_with(player, "veiled_widow").tell = "winded"
    assert "under a fifth" in " ".join(player.reads().split())
    assert "Over 80 risks a Crush" in player.reads()
    for amount, warned in (("80", False), ("81", True)):
        player.press("HOME")
        player.type(amount)
        assert ("Left spent" in player.reads()) == warned


def test_j7_tab_outspends_an_all_in_without_a_warning_as_the_winded_punish_nothing(player):
    hero = go_in(player, visit()).state.hero
    foe = duel_with(player, "veiled_widow")
    foe.tell, foe.stamina = "heave", hero.stamina - 1
    player.press("TAB")
    assert "Crush" not in player.reads()
    player.press("F")
    assert (hero.hp, hero.stamina, foe.tell) == (hero.max_hp, 0, "winded")


def test_j7_a_round_opens_on_a_winning_attack_and_a_hopeless_one_is_asked_for_twice(player):
    from game.ui.views.catacomb.counsel import favoured

    game = go_in(player, visit())
    foe, hero = duel_with(player, "skeletal_swordsman"), game.state.hero
    foe.hp = foe.max_hp = 500
    player.press("F")
    assert (hero.hp, foe.tell) == (hero.max_hp, "heave")
    assert favoured(game, foe, player.view.dial.value) == Defend()
    player.press("F")
    assert (hero.hp, "cannot land" in player.reads()) == (hero.max_hp, True)


def test_j7_a_rousing_is_announced_with_the_tells_that_follow(player):
    go_in(player, visit())
    foe = duel_with(player, "veiled_widow")
    foe.hp, foe.tell = foe.max_hp // 2 + 1, "winded"
    assert "Roused" not in player.reads()
    player.press("F")
    player.wait(2, 0.1)
    assert "Roused!" in player.reads()
    assert f"Its tells are now {wording.say(f'catacomb.tell.{foe.tell}.name')}" in player.reads()


def test_a_foe_slain_as_it_rests_regains_nothing(player):
    go_in(player, visit())
    foe = duel_with(player, "grave_robber")
    foe.hp, foe.stamina, foe.tell = 1, 3, "winded"
    player.press("F")
    player.wait(2, 0.1)
    told = {"The Grave Robber tries to rest.", f"3 / {foe.max_stamina}"}
    assert told <= set(player.reads().splitlines())


def test_j7_a_potion_that_ends_the_turn_in_an_ambush_is_warned_of(player):
    hero = go_in(player, hunted(rat=(0, 0), hero=(2, 0), moves=1)[0]).state.hero
    hero.hp = 1
    player.point(player.find("Potion"))
    assert "as the turn ends" in player.reads()
    player.press("P")
    assert (hero.hp, "Choose it again" in player.reads()) == (1, True)
    player.press("P")
    assert player.session.scene == "ambush"


def test_j7_a_walk_that_leaves_no_safe_last_move_is_warned_of(player):
    hero = go_in(player, hunted(rat=(1, 1), hero=(2, 0), moves=3)[0]).state.hero
    corner = player.view.rooms.box_of((0, 0)).centre
    player.click(corner)
    assert (hero.cell, "no safe room" in player.reads()) == ((2, 0), True)
    player.click(corner)
    player.wait(1, 0.1)
    player.press("S")  # nothing is left to warn of
    assert player.session.scene == "ambush"


def test_the_rest_is_called_optional_only_while_something_is_left():
    from game.ui.views.catacomb.lessons import lessons_due

    game = visit().part
    assert lessons_due(game)[0] == "hunter"
    game.state.enemies.clear()
    assert "leave" in lessons_due(game)
    game.state.chests.clear()
    assert {"leave", "cleared"} & set(lessons_due(game)) == {"cleared"}


def test_j7_the_dial_warns_of_a_parry(player):
    go_in(player, visit())
    duel_with(player, "veiled_widow").tell = "parry"
    assert "would be turned back on you" in player.reads()


def test_a_needless_and_certain_death_is_asked_for_twice(player):
    game = go_in(player, visit())
    duel_with(player, "skeletal_swordsman").tell = "heave"
    game.state.hero.hp = 50
    player.press("R")
    assert (game.state.hero.hp, "certain death" in player.reads()) == (50, True)
    player.press("R")
    assert not game.state.hero.hp


def test_the_figures_down_here_are_explained_and_the_sheet_agrees_with_the_board(player):
    hero = go_in(player, visit()).state.hero
    player.window.learning.note(["lesson.catacomb.hunter"])  # which is taught first
    player.wait(0.1)
    assert "smaller figures" in player.reads()
    player.press("I")
    assert f"{hero.hp} / {hero.max_hp} HP in duels" in player.reads()
    assert "Flask" not in player.reads()


def test_nobody_regains_no_stamina(player):
    go_in(player, visit())
    duel_with(player, "veiled_widow").tell = "guard"
    player.press("G")
    assert {"You defend.", "The Veiled Widow defends."} <= set(player.reads().splitlines())


def test_a_keeper_is_named_as_the_one_that_it_is_on_the_death_screen(player):
    game = go_in(player, visit())
    duel_with(player, "veiled_widow")
    game.state.hero.hp = 1
    for key in ("R", "R", "ENTER"):
        player.press(key)
        player.wait(0.1 if game.state.hero.hp else 3)
    assert "Slain by the Veiled Widow" in player.reads()
    assert "YOU DIED" in player.reads()
    assert "Its Swing dealt" in player.reads()


def test_j7_every_enemy_and_tell_has_its_art_and_its_words(player):
    from game.ui.art import has_sprite
    from game.ui.render.catacomb_plan import ROOMS, WIDEST
    from game.ui.views.catacomb.setting import SETTINGS
    from game.ui.views.catacomb.tells import BEARINGS

    assert set(SETTINGS) == set(TOMBS.places)
    assert all(d.board.height == ROOMS <= d.board.width <= WIDEST for d in TOMBS.depths)
    assert len({BEARINGS[tell] for tell in TOMBS.foes.tells}) == len(TOMBS.foes.tells)
    assert all(has_sprite(f"tell_{tell}") for tell in TOMBS.foes.tells)
    assert all(has_sprite(piece) and wording.has(f"lore.{piece}") for piece in TOMBS.gear)
    for kind, nature in TOMBS.foes.natures.items():
        assert has_sprite(kind)
        keys = (f"lore.{kind}", f"counsel.{kind}", f"catacomb.temperament.{nature.temperament}")
        assert all(map(wording.has, keys))


def test_j7_the_bestiary_gives_each_pattern_in_words():
    from game.ui.codex.catacomb import journey_pages

    pages = {page.id: page for page in journey_pages() if page.book == "bestiary"}
    assert set(pages) == set(TOMBS.foes.natures)
    assert dict(pages["ash_hound"].notes) == {
        "On the board": "It hunts you, 3 rooms a turn.",
        "Its tells, in order": "Swing, then Flurry",
        "Its answers": "Defend: Crush.",
    }


def sights(player):
    go_in(player, hunted(rat=(0, 0), hero=(3, 0), moves=1)[0])
    player.press("A", "A")
    yield "ambush"
    for held, (place, tomb) in enumerate(TOMBS.places.items()):
        session = outside(seals=list(SEALS.values())[:held])
        session.game.hero.runes, session.game.pilgrim.unspent = 23456, held
        game = go_in(player, enter(session, place))
        yield place
        foe = duel_with(player, tomb.keeper)
        for kind in (*tomb.kinds, tomb.keeper):
            foe.kind = kind
            yield kind
    for foe.tell in TOMBS.foes.tells:
        yield foe.tell
    foe.hp = 1
    player.press("F")
    for sight, key in (("won", "ENTER"), ("seal", "ENTER"), ("way_out", "H"), ("help", "H")):
        player.wait(1.6, 0.1)
        yield sight
        player.press(key)
    step_into(player, game.state.chests[0].cell)
    yield "chest"


@pytest.mark.parametrize("language", ["en", "pseudo"])
def test_all_text_fits_and_has_contrast(player, language):
    from tests.ui.proofreader import Proof

    wording.use_language(language)
    faults = []
    for sight in sights(player):
        with patch.object(player.window.notices, "paint"):
            proof = Proof(player.window)
        faults += [f"{sight}: {fault}" for fault in (*proof.misfits(), *proof.faint())]
    assert not faults, "\n".join(faults)
