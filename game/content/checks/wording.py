"""Checks that the game has words for the ids in a stored game, wherever it cannot do without."""

from collections.abc import Iterable, Iterator, Mapping

from game.content.checks.campaign import tables_of
from game.content.wording import has
from game.engine.campaign.state import Campaign
from game.engine.overworld.rules import Rules
from game.files import quoted


def unworded_in_classic(rules: Rules) -> Iterator[str]:
    return _unworded({"skill.{}": filter(None, (arm.skill for arm in rules.weapons.values()))})


def unworded_in_journey(campaign: Campaign) -> Iterator[str]:
    rules, tables = campaign.overworld, tables_of(campaign)
    bosses = [kind.id for kind in rules.creatures.values() if kind.boss]
    return _unworded(
        {
            "region.{}.name": [*campaign.regions, *tables["tower doors"]],
            "region.{}.blurb": campaign.regions,
            "site.{}.name": tables["graces"],
            "goal.{}": campaign.goals,
            "boss.{}.title": bosses,
            "boss.{}.falls": bosses,
        }
    )


def _unworded(ids_by_key: Mapping[str, Iterable[str]]) -> Iterator[str]:
    keys = (key.format(name) for key, names in ids_by_key.items() for name in names)
    return (f"the game has no words for {quoted(key)}." for key in keys if not has(key))
