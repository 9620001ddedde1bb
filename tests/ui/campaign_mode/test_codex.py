"""The Journey's bestiary and armoury."""

from game.content.wording import has, name_of
from tests.shipped import CONTENT
from tests.ui.campaign.helpers import enter


def test_every_creature_and_good_has_a_page_with_a_name_lore_and_advice(player):
    from game.ui.campaign_mode.codex import pages

    campaign = CONTENT.campaign
    rules = campaign.overworld
    creatures = [kind.id for kind in rules.creatures.values() if not (kind.harmless or kind.role)]
    wanted = {*creatures, *rules.prices(), *campaign.keepsakes}
    found = list(pages(CONTENT))
    assert wanted <= {page.id for page in found}
    assert {listed.attack.id for page in found for listed in page.attacks} == set(rules.attacks)
    assert not [
        key
        for one in wanted
        for topic in ("name", "lore", "counsel")
        if not has(key := f"{topic}.{one}")
    ]


def test_every_ward_decoy_and_object_has_a_page_that_says_what_it_is_for(player):
    from game.ui.campaign_mode.codex import pages

    notes = {page.id: page.notes for page in pages(CONTENT) if page.book == "bestiary"}
    kinds = CONTENT.campaign.overworld.creatures.values()
    assert all(notes[kind.id] for kind in kinds if kind.role)
    assert "120" in notes["powder_keg"][0][1]


def test_the_codex_turns_by_chapters_and_does_not_give_away_a_lurker(player):
    from game.ui.campaign_mode.codex import met_in

    game = enter(player)
    lurker = next(one for one in game.world.creatures.values() if one.lurking)
    game.hero.cell = (lurker.cell[0], lurker.cell[1] + 3)
    assert lurker.kind not in set(met_in(game))
    player.window.games.show_title()
    player.press("B")
    player.view.choose(0)
    player.press("RIGHT")
    assert player.view.entries[player.view.index].chapter == "Sallowmere"


def test_every_piece_champion_and_reaction_has_a_page_with_a_text_and_a_diagram(player):
    from game.ui.campaign_mode.codex import pages

    rules = CONTENT.campaign.overworld
    found = {page.id: page for page in pages(CONTENT) if page.diagram}
    assert set(found) == {*rules.pieces, *rules.champions, *rules.reactions}
    assert [name for name, page in found.items() if not page.text] == []
    diagrams = {name: page.diagram() for name, page in found.items()}
    assert [name for name, (before, after) in diagrams.items() if before == after] == []


def test_a_creature_with_many_attacks_shows_them_a_sheet_at_a_time(player):
    player.press("B")
    codex = player.view
    attacks = {one.attack.id: one for page in codex.entries for one in page.attacks}
    page = next(page for page in codex.entries if page.attacks)
    player.window.journal.known.add(f"journey.{page.id}")
    codex.entries = [page._replace(attacks=tuple(attacks.values())[:20])]
    codex.choose(0)
    read = set()
    for _ in range(3):
        read |= set(player.reads().splitlines())
        player.click("More attacks")
    assert set(map(name_of, list(attacks)[:20])) <= read
