"""The Journey's bestiary and armoury."""

from game.content.wording import has
from tests.shipped import CONTENT
from tests.ui.campaign.helpers import enter


def test_every_creature_and_good_has_a_page_with_a_name_lore_and_advice(player):
    from game.ui.campaign_mode.codex import pages

    campaign = CONTENT.campaign
    rules = campaign.overworld
    creatures = [kind.id for kind in rules.creatures.values() if not kind.harmless]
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
