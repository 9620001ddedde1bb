"""Shipped content has its words and looks, and new content plays without any."""

import shutil

import pytest

from game.content.content import Content
from game.content.paths import ROOT
from game.content.wording import has
from game.ui.graphics.sprites import missing_sprites
from tests.shipped import CONTENT
from tests.ui.overworld.helpers import on_screen, start_classic, start_hunt, start_journey, the

NEW_DATA = {
    "statuses": """
        [chilled]
        modifiers = [{ stat = "damage", percent = 50 }]
        triggers = [{ on = "turn", do = [{ type = "damage", amount = 9 }] }]
        [raging]
        helpful = true
        modifiers = [{ stat = "damage", percent = 200 }]
    """,
    "attacks": """
        [cold_breath]
        damage = 40
        effects.triggers = [
            { on = "hit", do = [{ type = "give", status = "chilled", turns = 4 }] },
            { on = "strike", do = [{ type = "lay", ground = "slush", turns = 3 }] },
        ]
    """,
    "creatures": """
        [frost_toad]
        glyph = "ß"
        family = "cold_beast"
        hp = 900
        sight = 5
        pattern = ["cold_breath"]
        behaviours = ["fight", "hunt"]
        [[frost_toad.triggers]]
        on = "struck"
        do = [{ type = "give", status = "raging", turns = 9, at = "self" }]
    """,
    "grounds": """
        [slush]
        glyph = "¦"
        triggers = [{ on = "turn", do = [{ type = "heal", amount = 1 }] }]
    """,
    "tonics": """
        [war_paint]
        triggers = [{ on = "use", do = [{ type = "give", status = "raging", turns = 5 }] }]
    """,
}


@pytest.fixture(scope="module")
def content(tmp_path_factory):
    """This is the Journey's data with new entries, which have no sprite, sound or wording."""
    folder = tmp_path_factory.mktemp("content")
    for part in ("resources/data", "maps/journey", "maps/tower"):
        shutil.copytree(ROOT / part, folder / part)
    for table, entries in NEW_DATA.items():
        path = folder / "resources/data/journey/overworld" / f"{table}.toml"
        path.write_text(path.read_text("utf-8") + entries, "utf-8")
    return Content(folder)


@pytest.fixture(autouse=True)
def only_new_things_lack_a_sprite(every_sprite_exists):
    yield
    assert set(missing_sprites.names) <= {"frost_toad", "icon_war_paint"}
    missing_sprites.names.clear()


def meet_the_toad(player, content, prepare=start_hunt):
    journey = start_journey(player, ("frost_toad", (1, 0)), prepare=prepare, content=content)
    player.window.settings.hints = False
    player.press("4")
    player.wait(1)
    return journey, the(journey, "frost_toad")


def card_of(player, cell):
    player.point(on_screen(player, cell))
    return " ".join(player.reads().split())


def test_a_new_creature_and_the_status_that_it_gives_are_described_from_their_data(player, content):
    _, toad = meet_the_toad(player, content)
    card = card_of(player, toad.cell)
    assert "Frost Toad" in card
    assert "Puts Chilled on you for 4 turns. Leaves slush." in card
    assert "Chilled: ×0.5 damage from your blows. Deals 9 damage to you each turn." in card
    assert "Puts Raging on it for 9 turns when it is hit." in card


def test_a_new_status_has_a_word_a_log_line_a_mark_and_a_tooltip_row(player, content):
    journey, toad = meet_the_toad(player, content)
    player.press("4")
    player.wait(0.5)
    assert "chilled" in player.reads().splitlines()
    player.press("L")
    assert "Chilled takes hold of the Tarnished." in player.reads().splitlines()
    player.click("Close")
    board = player.view.scene.board
    assert [board.known.looks.status(mark).mark for mark in board.hero.marks] == ["mark_harmful"]
    assert "Chilled lasts for 4 turns" in card_of(player, journey.hero.cell)
    assert "Chilled ×0.5" in card_of(player, toad.cell)


def test_a_new_status_has_a_sound(player, content):
    from game.ui.overworld.sounds import OverworldSounds
    from game.ui.sound.cues import CueSheet

    journey, _ = meet_the_toad(player, content)
    sounds, sheet = OverworldSounds(content, journey.world), content.record("sounds", CueSheet)
    player.press("4")
    cues = sounds.cues_for(player.view.run.latest_events, 1)
    assert {cue.name for cue in cues if sheet.effect(cue.name, cue.about)} >= {"unleash", "afflict"}


def test_the_damage_shown_counts_the_statuses_of_the_attacks_maker(player, content):
    journey, toad = meet_the_toad(player, content)
    hp = journey.hero.hp
    toad.statuses["raging"] = 9
    player.view.presenter.show([])
    damage = 80 * journey.hero.damage_taken // 100
    assert {str(damage), f"−{damage}"} <= set(player.reads().splitlines())
    assert "Base 40, Raging ×2" in card_of(player, toad.cell)
    player.press("4")
    assert journey.hero.hp == hp - damage


def test_a_new_status_can_kill_and_is_named_for_it(player, content):
    journey = start_journey(player, content=content)
    journey.hero.hp, journey.hero.statuses["chilled"] = 1, 3
    player.press("4")
    player.wait(2)
    assert "Killed by chilled" in player.reads()


def test_a_new_supply_has_a_pocket_although_it_has_no_key(player, content):
    journey = start_journey(
        player, content=content, prepare=lambda j: j.hero.supplies.update(war_paint=1)
    )
    player.reads()
    pocket = player.view.spots.named("war_paint").box.centre
    player.point(pocket)
    assert "Raging: ×2 damage from your blows." in " ".join(player.reads().split())
    player.click(pocket)
    assert "raging" in journey.hero.statuses


def test_a_new_ground_borrows_a_look_and_is_described(player, content):
    start_classic(player, "@.¦", rules=content.campaign.overworld)
    assert player.view.scene.land.look_at((2, 0)).default_for == "hazard"
    assert "Slush: Heals anyone on it by 1 each turn." in card_of(player, (2, 0))


def test_announced_attacks_and_statuses_need_no_campaign(player, content):
    game = start_classic(player, "@ß", rules=content.campaign.overworld)
    game.the("ß").following = True
    for _ in range(2):
        player.press("4")
        player.wait(1)
    assert "Chilled lasts for" in card_of(player, (0, 0))


def test_every_ground_attack_fixture_and_goal_has_its_words():
    campaign = CONTENT.campaign
    rules = campaign.overworld
    keys = [f"name.{name}" for name in (*rules.grounds, *rules.attacks)]
    keys += [f"wilds.use.{kind.id}" for kind in rules.creatures.values() if kind.fixture]
    keys += [f"goal.{goal}" for goal in campaign.goals]
    assert [key for key in keys if not has(key)] == []


def test_every_look_is_for_something_in_the_game():
    from game.ui.overworld.looks import AttackLook, CreatureLook

    rules, kinds = CONTENT.campaign.overworld, CONTENT.campaign.overworld.creatures.values()
    families = {kind.family for kind in (*kinds, *CONTENT.overworld.creatures.values())}
    attacks = {*rules.attacks, *rules.skills, *rules.weapons}
    assert CONTENT.table("looks/attacks", AttackLook).keys() <= attacks
    assert CONTENT.table("looks/creatures", CreatureLook).keys() <= {*rules.creatures, *families}


def test_a_region_a_goal_a_grace_and_a_boss_need_no_wording(player):
    from game.content import wording

    catalogue = wording._catalogue()
    for key in [key for key in catalogue if key.startswith(("region.", "goal.", "site.", "boss."))]:
        del catalogue[key]
    wording._template.cache_clear()
    journey = start_journey(player, site="toll_fog_south", alone=False)
    assert "Limgrave" in player.reads().splitlines()
    assert "Go to: The Lamplighter" in player.reads()
    player.press("F")
    player.wait(1)
    assert "Toll Knight" in player.reads().splitlines()
    journey.boss.hp, journey.boss.statuses["poisoned"] = 1, 2
    player.press("4")
    player.wait(2.5)
    assert "Toll Knight Felled" in player.reads()
