"""J8: what to do next, and which way that is."""

from msgspec.structs import replace

from game.engine.journey.rules import Goal
from game.engine.journey.sites import Road, Site
from game.engine.journey.tale import Tale


def open_goals(tale: Tale) -> list[Goal]:
    """Those that can be taken up now, any in this region first."""
    goals = [
        replace(goal, site=gate) if (gate := goal.by_way_of) and not tale.has(gate) else goal
        for goal in tale.campaign.goals.values()
        if all(map(tale.has, goal.after)) and not any(map(tale.has, (goal.done_by, *goal.unless)))
    ]
    return sorted(goals, key=lambda goal: tale.sites[goal.site][0].id != tale.state.region)


def waypoint(tale: Tale, site_id: str) -> Site:
    """A site itself if it is in this region, or else the road that leads towards it."""
    region, site = tale.sites[site_id]
    ways: dict[str, Site] = {region.id: site}
    reached = [region]
    for nearer in reached:
        for road in nearer.sites.values():
            if isinstance(road, Road) and tale.sites[road.to][0].id not in ways:
                farther, ways[tale.sites[road.to][0].id] = tale.sites[road.to]
                reached.append(farther)
    return ways[tale.state.region]
