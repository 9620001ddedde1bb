"""Converts the setup and the states of a game of format 1. Its commands are still today's."""

from game.storage.migrations import overworld
from game.storage.migrations.plain import Plain, found_at, rename


def convert_setup(setup: Plain) -> Plain:
    """Convert the rules and maps that a game began from, in place."""
    match setup["type"]:
        case "classic":
            rename(setup, "", region="map")
            overworld.convert_rules(setup["rules"])
        case "journey":
            rename(setup, "legacy", pilgrim="progress")
            _convert_campaign(setup["campaign"])
        case "catacomb":
            rename(setup, "rules", figures="tuning")
            rename(setup, "rules.tuning", temperament="thresholds")
        case "tower":
            _convert_tower_rules(setup["rules"], setup["floors"])
    return setup


def _convert_campaign(campaign: Plain) -> None:
    rename(campaign, "", figures="tuning", ascent="tower_tuning")
    campaign["tuning"]["smithing"]["by_weapon"] = True
    rename(campaign, "", tower_arms="tower_weapons")
    rename(campaign, "tower_weapons.*", edge="effects")
    _convert_tower_rules(campaign["tower"], campaign["floors"])
    _convert_tower_tuning(campaign["tower_tuning"])
    _convert_catacomb_tuning(campaign["catacomb"])
    overworld.convert_rules(campaign["overworld"])


def convert_state(state: Plain, old_setup: Plain) -> Plain:
    """Convert the state in one keyframe, in place. `old_setup` is still in format 1."""
    match state["type"]:
        case "classic":
            overworld.convert_state(state)
        case "catacomb":
            _convert_catacomb_state(state)
        case "tower":
            _convert_tower_state(state)
        case "journey":
            rename(state, "", pilgrim="progress", delve="catacomb_visit", ascent="tower_visit")
            overworld.convert_state(state["world"])
            for catacomb in found_at(state, "catacomb_visit.state"):
                _convert_catacomb_state(catacomb)
            for path in ("tower_visit.state", "left_off.state"):
                for tower in found_at(state, path):
                    _convert_tower_state(tower)
    return state


def _convert_catacomb_tuning(data: Plain) -> None:
    rename(data, "", depths="tiers", foes="enemies")
    rename(data, "hero", guard_takes="defend_takes", guard_regains="defend_regains")
    rename(data, "hero", bonus="weapon_bonus", second_wind="stamina_after_win")
    rename(data, "places.*", strays="borrowed_kinds")
    rename(data, "enemies", natures="species")
    rename(data, "enemies.species.*", wounded="second_pattern", answers="reactions")
    rename(data, "enemies.tells.*", forces="spends", echoes="echo_percent")
    rename(data, "enemies.tells.*", manner="effect", misses="misses_up_to")


def _convert_catacomb_state(state: Plain) -> None:
    rename(state, "", find="opened_chest", slain="felled", left="hero_left")
    for path in ("enemies.*", "felled.*"):
        rename(state, path, step="pattern_step", echo="hero_last_attack")


def _convert_tower_rules(rules: Plain, floors: Plain) -> None:
    rename(floors, "*", lairs="spawns")
    rename(rules, "", figures="tuning")
    rename(rules, "tuning", hunt="monsters", view="minimap_depth")
    rename(rules, "tuning", cracking="crack_duration", lasts="item_durations")
    rename(rules, "tuning.hero", more_exp_a_level="more_exp_per_level")
    rename(rules, "tuning.guard", meter_a_level="meter_per_level")
    rename(rules, "tuning.guard", meter_a_defence="meter_per_defence")
    rename(rules, "tuning.monsters", gives_up_at="gives_up_beyond", patience="gives_up_after")
    rename(rules, "tuning.monsters", commits="stops_turning")
    rename(rules, "tuning.traps", mercy="immunity")


def _convert_tower_tuning(data: Plain) -> None:
    rename(data, "", mercy="timings", foes="monsters", refits="floor_changes")
    rename(data, "", stakes="parry_and_dodge", boss_ends_peril="boss_death_ends_collapse")
    rename(data, "parry_and_dodge", heavy_commits="heavy_stops_turning")
    rename(data, "growth", defence_a_point="defence_per_point", meter_a_level="meter_per_level")
    rename(data, "growth", speed_a_point="speed_per_point", speed_an_agility="speed_per_agility")
    for path in ("", "floor_changes.*"):
        rename(data, path, carried="most_items")


def _convert_tower_state(state: Plain) -> None:
    rename(state, "", entrant="hero_on_entry")
    rename(state, "attempt", risen_at="reverted_at", triggers="pressed_panels")
    rename(state, "attempt", heap="lost_runes_at", at_peace="collapse_ended")
    rename(state, "attempt.stones.*", left="ticks_left")
    rename(state, "attempt.monsters.*", wary="will_guard", spent="gave_exp")
    for path in ("hero_on_entry", "attempt.hero", "attempt.monsters.*"):
        rename(state, path, lasts="duration", broken="guard_broken_for", mercy="trap_immunity")
