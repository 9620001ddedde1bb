"""Converts the setup and the states of a game of format 1. Its commands are still today's."""

from game.storage.migrations import overworld
from game.storage.migrations.plain import Plain, rename


def convert_setup(setup: Plain) -> Plain:
    """Convert the rules and maps that a game began from, in place."""
    match setup["type"]:
        case "classic":
            rename(setup, "", region="map")
            overworld.convert_rules(setup["rules"])
        case "journey":
            rename(setup, "legacy", pilgrim="progress")
            _convert_campaign(setup["campaign"])
        case _:
            rename(setup, "rules", figures="tuning")
    return setup


def _convert_campaign(campaign: Plain) -> None:
    rename(campaign, "", figures="tuning", ascent="tower_tuning")
    rename(campaign, "tower", figures="tuning")
    rename(campaign, "tower_arms.*", edge="effects")
    overworld.convert_rules(campaign["overworld"])


def convert_state(state: Plain, old_setup: Plain) -> Plain:
    """Convert the state in one keyframe, in place. `old_setup` is still in format 1."""
    match state["type"]:
        case "classic":
            overworld.convert_state(state)
        case "journey":
            rename(state, "", pilgrim="progress", delve="catacomb_visit", ascent="tower_visit")
            overworld.convert_state(state["world"])
    return state
