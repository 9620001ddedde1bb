"""Looks, sounds and lessons are data, so that a pack's own things are shown as well as ours."""

import ast

from game.content.paths import ROOT
from tests.shipped import CONTENT


def test_no_view_names_a_creature_a_region_or_a_supply():
    campaign = CONTENT.campaign
    names = {*campaign.regions, *campaign.keepsakes, *CONTENT.tower.monsters}
    for rules in (CONTENT.overworld, campaign.overworld):
        names |= {*rules.creatures, *rules.weapons, *rules.tonics}
    found = [
        f"{path.relative_to(ROOT)}:{node.lineno} names {node.value}"
        for path in (ROOT / "game" / "ui").rglob("*.py")
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(node, ast.Constant) and node.value in names
    ]
    assert found == []
