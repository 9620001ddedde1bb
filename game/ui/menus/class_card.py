"""The lower half of a class's card, when it is for the Journey."""

from game.content.wording import name_of, say
from game.engine.campaign.playthrough import Playthrough
from game.engine.campaign.state import Campaign, CampaignSetup
from game.ui.graphics.canvas import Canvas
from game.ui.graphics.geometry import Box
from game.ui.widgets.descriptions import skill_effects, weapon_effects
from game.ui.widgets.frames import bar, slot
from game.ui.widgets.items import damage_and_accuracy
from game.ui.widgets.text import BODY, NAME, VALUE, paragraph

NOTE = BODY._replace(size=15)


def newcomers(campaign: Campaign) -> dict[str, Playthrough]:
    """Each class as it begins."""
    return {
        name: Playthrough(CampaignSetup(campaign, name), None)
        for name in campaign.overworld.classes
    }


def paint_origin(canvas: Canvas, hero_class: str, everyone: dict[str, Playthrough]) -> None:
    game, builds = everyone[hero_class], [other.stats for other in everyone.values()]
    rules, hp, focus = game.world.rules, game.stats.max_hp, game.stats.max_focus
    most_hp, most_focus = max(one.max_hp for one in builds), max(one.max_focus for one in builds)
    bar(canvas, Box(24, 297, 130, 20), hp / most_hp, label=say("figure.hp", hp=hp))
    label = say("sheet.focus_cost", focus=focus)
    bar(canvas, Box(166, 297, 130, 20), focus / most_focus, "spirit", label)
    traits = [
        f"{name_of(name)} +{points}" for name, points in game.progress.traits.items() if points
    ]
    canvas.text((160, 335), "  ·  ".join(traits), VALUE, "centre", room=280)
    weapon = rules.weapons[game.progress.wielded]
    parts = [(weapon.id, f"{damage_and_accuracy(weapon)}. {weapon_effects(weapon)}")]
    parts += [(weapon.skill, skill_effects(rules, weapon))] if weapon.skill else []
    for index, (thing, words) in enumerate(parts):
        top = 352 + index * 78
        slot(canvas, (14, top), f"icon_{thing}")
        canvas.text((94, top + 8), name_of(thing), NAME.coloured("gold"), room=210)
        paragraph(canvas, (94, top + 29), words, NOTE, 216, height=57)
