"""Converts the overworld's rules and state of format 1.

Format 1 had a field for each thing that a blow, a ground or a tonic could do, and a field for each
status. Here they become modifiers, triggers and statuses that do exactly the same.
"""

from game.storage.migrations.plain import Plain, found_at, rename

IS_HERO = {"type": "hero"}
AGAINST_HERO = {"type": "hero", "who": "other"}
# Each was a percentage of the damage, which applied if the target met this condition.
DAMAGE_CONDITIONS: dict[str, Plain] = {
    "sneak": {"type": "unaware"},
    "opening": {"type": "open"},
    "finish": {"type": "hp_below", "percent": 50},
    "bane": {"type": "family"},
}
# Each was an amount. It becomes this effect, with the amount in the named field.
EFFECTS = {
    "burns": ({"type": "damage"}, "amount"),
    "drains": ({"type": "drain"}, "percent"),
    "gathers": ({"type": "gain_focus"}, "amount"),
    "focus": ({"type": "gain_focus"}, "amount"),
    "shoves": ({"type": "shove"}, "cells"),
    "dazes": ({"type": "give", "status": "dazed"}, "turns"),
    "poisons": ({"type": "give", "status": "poisoned"}, "turns"),
    "exposes": ({"type": "give", "status": "exposed"}, "turns"),
    "wards": ({"type": "give", "status": "warded"}, "turns"),
    "keen": ({"type": "give", "status": "keen"}, "turns"),
    "saps": ({"type": "sap_focus"}, "amount"),
    "steals": ({"type": "steal"}, "runes"),
}


def convert_rules(rules: Plain) -> None:
    rename(rules, "", figures="tuning", heavies="attacks")
    wilds = rules["tuning"].pop("wilds", None)
    rename(rules, "creatures.*", mends="heals", draws="shuffles", calls="call_range")
    for path in ("attacks.*", "attacks.*.crash"):
        rename(rules, path, looses="launches")
    for path in ("creatures.*.body", "skills.*", "weapons.*", "attacks.*"):
        for blow in found_at(rules, path):
            _convert_blow(blow, wilds["spill_turns"] if wilds else 1)
    for ground in found_at(rules, "grounds.*"):
        _make_trigger(ground, "turn")
    for tonic in found_at(rules, "tonics.*"):
        _make_trigger(tonic, "use")
    if wilds:
        _convert_wilds(rules, wilds)


def _convert_blow(blow: Plain, spill_turns: int) -> None:
    spill_turns = blow.pop("lingers", spill_turns)
    if "edge" not in blow:
        return
    effects = blow["effects"] = blow.pop("edge")
    families = effects.pop("bane_of", [])
    for name, condition in DAMAGE_CONDITIONS.items():
        if name in effects:
            when = condition | {"who": "other"} | ({"families": families} if name == "bane" else {})
            modifier = {"stat": "damage", "percent": effects.pop(name), "when": [when]}
            effects.setdefault("modifiers", []).append(modifier)
    _make_trigger(effects, "hit")
    if ground := effects.pop("leaves", None):
        lay = {"type": "lay", "at": "cells", "ground": ground, "turns": spill_turns}
        effects.setdefault("triggers", []).append({"on": "strike", "do": [lay]})


def _make_trigger(record: Plain, moment: str) -> None:
    effects = [
        effect | {field: amount}
        for name, (effect, field) in EFFECTS.items()
        if (amount := record.pop(name, 0))
    ]
    if effects:
        record["triggers"] = [{"on": moment, "do": effects}]


def _convert_wilds(rules: Plain, wilds: Plain) -> None:
    """The presence of this one table used to switch on several rules, which now have names."""
    rules["statuses"] = _statuses(wilds)
    rename(wilds, "", ambush="ambush_range", aid="aid_range", focus_a_hit="focus_per_hit")
    for name in ("spill_turns", "poison", "venom", "exposed_percent", "keen_percent"):
        del wilds[name]
    rules["tuning"] |= wilds | dict.fromkeys(
        ("picks_up_runes", "crossfire_pays", "shoves_interrupt"), True
    )
    for kind in found_at(rules, "creatures.*"):
        if kind.get("conjured") or kind.get("remains"):
            kind["never_missed"] = True
    for path in ("grounds.road", "grounds.bridge"):
        for ground in found_at(rules, path):
            ground["road"] = True


def _statuses(wilds: Plain) -> Plain:
    poison = {"type": "damage", "cause": "poison"}
    to_hero = poison | {"amount": wilds["poison"], "kills": False}
    to_creature = poison | {"amount": wilds["venom"], "armour": True}
    exposure = {"stat": "damage_taken", "percent": wilds["exposed_percent"], "when": [AGAINST_HERO]}
    unless_exposed = {"unless": [{"type": "status", "status": "exposed"}]}
    statuses: Plain = {
        "dazed": {},
        "bared": {"modifiers": [{"stat": "armour", "percent": 0}, exposure | unless_exposed]},
        "exposed": {"modifiers": [exposure]},
        "poisoned": {
            "triggers": [
                {"on": "turn", "when": [IS_HERO], "do": [to_hero]},
                {"on": "turn", "unless": [IS_HERO], "do": [to_creature]},
            ]
        },
        "warded": {"helpful": True, "prevents": ["poisoned"]},
        "keen": {
            "helpful": True,
            "modifiers": [{"stat": "damage", "percent": wilds["keen_percent"]}],
        },
    }
    return {name: status | {"id": name} for name, status in statuses.items()}


def convert_state(state: Plain) -> None:
    rename(state, "hero", takes="damage_taken")
    _gather_statuses(state["hero"], poison="poisoned", ward="warded", keen="keen")
    rename(state, "creatures.*", loosed="delayed", was="remains_of", stung="alerted")
    rename(state, "creatures.*", place="pattern_index", order="pattern_order")
    for creature in found_at(state, "creatures.*"):
        _gather_statuses(
            creature, rest="dazed", poison="poisoned", exposed="exposed", bared="bared"
        )
    for path in ("creatures.*.windup", "creatures.*.delayed.*"):
        rename(state, path, heavy="attack")


def _gather_statuses(actor: Plain, **status_by_field: str) -> None:
    for field, status in status_by_field.items():
        if turns := actor.pop(field, 0):
            actor.setdefault("statuses", {})[status] = turns
