"""The general words for one effect or one condition of `game.engine.effects`.

Each member of that vocabulary has an entry in the wording under its tag. `descriptions.py` joins
these words into what is said of a whole weapon, piece or status.

A *party* is a key under `effect.party`, such as "you" or "foe".
"""

from typing import NamedTuple

from msgspec.structs import asdict

from game.content.wording import has, name_of, say, say_or
from game.engine.effects import conditions, triggers
from game.engine.effects.areas import MOST_STEPS, Area, Place
from game.engine.effects.conditions import Condition
from game.engine.effects.triggers import Effect, Moment
from game.engine.records import Record

# Translations know the sentences of these effects by keys that are not their tags.
KEYS: dict[type, str] = {
    triggers.Give: "gives",
    triggers.Damage: "hurts",
    triggers.Heal: "heals",
    triggers.SapFocus: "saps",
    triggers.GainFocus: "focus",
    triggers.Drain: "feeds",
    triggers.Steal: "steals",
}
# Where one of these switches is on, the effect has a sentence of its own.
SWITCHES = ("follows", "grows", "both", "spares")


class Setting(NamedTuple):
    """The moment at which an effect happens, and the parties that its owner and the other are."""

    moment: Moment
    owner: str
    other: str


def counted(unit: str, count: int) -> str:
    """Say a number of turns or cells, such as "a turn" or "3 cells"."""
    return say(f"effect.{unit}s", count=count)


def say_of(key: str, party: str, /, **values: object) -> str:
    """Say an entry that may name a party, as in "you", "your" and "you are"."""
    forms = {form: say(f"effect.party.{party}.{form}") for form in ("whom", "whose", "who_is")}
    return say(key, **forms | values)


def party_reached(effect: Effect | Area, setting: Setting) -> str | None:
    """Return the one party that an effect acts on, or None if it acts on an area."""
    if not isinstance(effect, Area):
        return setting.owner
    parties = {"self": setting.owner, "other": setting.other}
    return parties.get(effect.at) if effect.shape == "one" else None


def effect_sentence(effect: Effect, setting: Setting) -> str:
    values: dict[str, object] = asdict(effect)
    values["other"] = say(f"effect.party.{setting.other}.whom")
    if isinstance(effect, Area):
        whom, party = _whom(effect, setting), party_reached(effect, setting)
        values |= {"whom": whom, "where": _where(effect, setting)}
        values["attack"] = say("effect.attack_of.others", whom=whom)
        if party:
            values["attack"] = say_of("effect.attack_of.party", party)
    if count := getattr(effect, "turns", None):
        values["turns"] = counted("turn", count)
    key, own_values = _particulars(effect, setting)
    return say_of(f"effect.{key}", setting.owner, **values | own_values)


def _particulars(effect: Effect, setting: Setting) -> tuple[str, dict[str, object]]:
    """Choose an effect's entry, and put into words those of its fields that are not numbers."""
    key = KEYS.get(type(effect), f"does.{_tag(effect)}")
    match effect:
        case triggers.Give(name) | triggers.Put(name):
            return key, {"name": name_of(name)}
        case triggers.Damage():
            return key if effect.kills else "hurts_not_fatally", {}
        case triggers.Shove(cells, away_from):
            values = {"cells": counted("cell", abs(cells)), "place": _place(away_from, setting)}
            return key if cells > 0 else "does.pull", dict(values)
        case triggers.Steal(amount) | triggers.Drain(amount):
            return key, {"amount": amount}
        case triggers.Spend():
            paid = ((name, amount) for name, amount in asdict(effect).items() if amount)
            prices = [say(f"effect.price.{name}", amount=amount) for name, amount in paid]
            return key, {"price": say("effect.if_joint").join(prices) or say("effect.price.none")}
        case triggers.Lay(ground, turns):
            return key if turns else "does.replace", {"name": name_of(ground).lower()}
        case triggers.Leap(way) | triggers.Swing(way):
            return f"{key}.{way}", {}
        case triggers.Retarget(towards) | triggers.Provoke(towards):
            hero = say("effect.party.you.whom")
            return key, {"place": _place(towards, setting) if towards else hero}
    switches = [switch for switch in SWITCHES if getattr(effect, switch, False)]
    return "_".join([key, *switches]), {}


def _whom(area: Area, setting: Setting) -> str:
    if party := party_reached(area, setting):
        return say(f"effect.party.{party}.whom")
    if area.shape == "one" and has(f"effect.actor.{area.at}"):
        return say_of(f"effect.actor.{area.at}", setting.other)
    return say("effect.actor.everyone", where=_where(area, setting))


def _where(area: Area, setting: Setting) -> str:
    place, size = _place(area.at, setting), counted("cell", area.size)
    return say_of(f"effect.cells_of.{area.shape}", setting.owner, place=place, size=size)


def _place(place: Place, setting: Setting) -> str:
    """Some places mean a different cell at different moments."""
    party = setting.owner if place == "self" else setting.other
    general = say_of(f"effect.place.{place}", party)
    return say_or(f"effect.place_on.{setting.moment}.{place}", general)


def condition_clause(condition: Condition, party: str, second: str) -> str:
    """Say that a condition holds of a party, as in "you are on stripes"."""
    key, values = f"effect.state.{_tag(condition)}", asdict(condition)
    values["second"] = say(f"effect.party.{second}.whom")
    match condition:
        case conditions.OfFamily(ids) | conditions.OnGround(ids):
            values["names"] = ", ".join(map(name_of, ids))
        case conditions.HasStatus(status):
            values["names"] = name_of(status)
        case conditions.Beside(kind) | conditions.Stepped(kind):
            key = f"{key}.{kind}"
        case conditions.Neighbours(1):
            key = "effect.state.neighbour"
        case conditions.OnStripes(at_least, due=True):
            key = "effect.state.on_due_stripes" if at_least > 1 else "effect.state.struck_next"
        case conditions.OnStripes(at_least) if at_least > 1:
            key = "effect.state.on_more_stripes"
        case conditions.Apart((least, most)):
            values["steps"] = steps_range(least, most)
        case conditions.Has(focus, runes):
            amounts = {"focus": focus, "runes": runes}
            held = [say(f"effect.price.{name}", amount=n) for name, n in amounts.items() if n]
            values["amounts"] = say("effect.if_joint").join(held) or say("effect.price.none")
    return say_of(key, party, **values)


def steps_range(least: int, most: int) -> str:
    if least == most:
        return counted("cell", most)
    key = "effect.or_more_cells" if most == MOST_STEPS else "effect.range_of_cells"
    return say(key, least=least, most=most)


def _tag(record: Record) -> str:
    return str(record.__struct_config__.tag)
