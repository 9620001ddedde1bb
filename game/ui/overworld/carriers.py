"""Finds the foes that hold something for the hero: a thief, a nemesis, the last run's champion."""

from typing import Literal, NamedTuple

from game.content.expedition.ranks import haunted_camp
from game.content.wording import name_of, say
from game.engine.campaign import camps, embers
from game.engine.campaign.game import CampaignGame
from game.engine.campaign.sites import Camp
from game.engine.campaign.state import ExpeditionSetup, Haunt
from game.engine.overworld.state import Creature
from game.engine.overworld.world import World
from game.engine.records import Cell
from game.ui.widgets.descriptions import turns
from game.ui.widgets.pieces import piece_icon
from game.ui.widgets.tooltip import Row


class Load(NamedTuple):
    role: Literal["thief", "nemesis", "haunt"]
    runes: int = 0
    piece: str | None = None
    turns: int = 0  # A thief is gone after this many turns on the run.
    is_running: bool = False

    @property
    def icon(self) -> str:
        if self.piece:
            return piece_icon(self.piece)
        return "icon_runes" if self.runes else "icon_skull"

    def rows(self) -> list[Row]:
        """List what the carrier's tooltip says of it."""
        label = say(f"carrier.{self.role}.holds")
        rows = [Row(label, f"{self.runes:,}", "gold")] if self.runes else []
        rows += [Row(label, name_of(self.piece), "gold")] if self.piece else []
        if self.turns:
            key = "carrier.thief.gone_in" if self.is_running else "carrier.thief.runs_for"
            rows.append(Row(say(key), turns(self.turns), "bad"))
        return rows


def loads(game: CampaignGame | None) -> dict[int, Load]:
    """Return what each such foe in the region holds, by its id."""
    if game is None:
        return {}
    found: dict[int, Load] = {}
    for camp in game.region.sites.values():
        if isinstance(camp, Camp) and camp.thief and not game.has(camp.id):
            found |= {one.id: load_of_thief(camp, one) for one in camps.foes_of(game, camp)}
    if (camp_and_haunt := haunting(game)) is not None:
        lair, haunt = camp_and_haunt
        for one in camps.foes_of(game, lair):
            if (one.kind, one.champion) == (haunt.kind, haunt.champion):
                found[one.id] = Load("haunt", piece=haunt.piece)
    for nemesis in game.state.nemeses:
        if risen := embers.creature_of(game, nemesis):
            found[risen.id] = Load("nemesis", nemesis.runes)
    return found


def load_of_thief(camp: Camp, thief: Creature) -> Load:
    runes = max(thief.loot, camp.thief.runes if camp.thief else 0)
    is_running = bool(thief.loot or thief.following)
    return Load("thief", runes, None, camps.thief_turns_left(camp, thief), is_running)


def haunting(game: CampaignGame) -> tuple[Camp, Haunt] | None:
    """Find the camp in this region that the last run's champion still leads."""
    haunt = game.setup.haunt if isinstance(game.setup, ExpeditionSetup) else None
    if not (haunt and (camp := haunted_camp(game.campaign))):
        return None
    return (camp, haunt) if camp.id in game.region.sites and not game.has(camp.id) else None


def where_runes_are(world: World, game: CampaignGame | None) -> Cell | None:
    """Find the hero's lost runes, on the ground or else with the latest nemesis."""
    lost = world.state.lost_runes
    risen = (embers.creature_of(game, one) for one in game.state.nemeses[::-1]) if game else ()
    held = next((one.cell for one in risen if one), None)
    return lost.cell if lost and (lost.value or not held) else held
