"""Checks the guarantees of rule N6 over many seeds: python -m tools.check_lands 2000."""

import argparse
import sys
import time
from collections.abc import Iterator
from statistics import median

from game.content.checks.stored_game import InvalidGameError, check_opening
from game.content.content import Content
from game.content.expedition.guarantees import FIGHT_TURNS, broken_guarantees
from game.content.new_game import Choices, opening_for
from game.engine.campaign.sites import Region
from game.engine.campaign.state import CampaignSetup
from game.engine.grid import square
from game.engine.overworld.collapse import is_in_time, stands_for
from game.engine.overworld.routes import ways_to
from game.engine.overworld.state import OverworldSetup
from game.engine.overworld.world import World
from game.engine.records import Cell
from game.engine.session import Opening
from game.files import BadFileError


def faults_of(opening: Opening, content: Content) -> Iterator[str]:
    check_opening(opening)
    assert isinstance(opening.setup, CampaignSetup)
    for region in opening.setup.campaign.regions.values():
        faults = (*broken_guarantees(content.expedition, region), *_late_walks(region, content))
        yield from (f"{region.id}: {fault}" for fault in faults)


def _late_walks(region: Region, content: Content) -> Iterator[str]:
    """Walk to each site as a click would. The generator does not use this way of finding routes."""
    world = World(OverworldSetup(content.expedition.rules, region.map, "samurai"))
    back = ways_to(world, region.map.start)

    def walk_to(cell: Cell) -> list[Cell]:
        return [*walk_to(back[cell]), cell] if cell != region.map.start else []

    for site in (*region.fogs, *(region.sites[one.site] for one in region.landmarks.values())):
        walk = min((walk_to(c) for c in square(site.cell, 1) if c in back), key=len, default=None)
        if walk is None or not is_in_time(world, walk):
            yield f"no walk reaches {site.id}."
        elif not stands_for(world, site.cell, len(walk) + FIGHT_TURNS // 2):
            yield f"the walk to {site.id} leaves no time to fight."


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("seeds", type=int, help="how many; the ranks take turns")
    parser.add_argument("--first", type=int, default=1)
    options, content = parser.parse_args(), Content()
    seconds, failed = [], 0
    for seed in range(options.first, options.first + options.seeds):
        rank, began = seed % (len(content.expedition.ranks) + 1), time.process_time()
        try:
            opening = opening_for(Choices("expedition", seed=str(seed), rank=rank), content)
            seconds.append(time.process_time() - began)
            faults = list(faults_of(opening, content))
        except (BadFileError, InvalidGameError) as error:
            faults = [str(error)]
        if faults:
            failed += 1
            print(f"seed {seed}, rank {rank}:", *faults, flush=True)
    print(f"{failed} of {options.seeds} seeds broke a guarantee.")
    if seconds:
        print(f"Generating took {median(seconds):.2f} s, and at most {max(seconds):.2f} s.")
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
