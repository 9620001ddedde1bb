"""What to do next, and which way that is (rule J8)."""

from msgspec.structs import replace

from game.engine.campaign.playthrough import Playthrough
from game.engine.campaign.rules import Goal
from game.engine.campaign.sites import Road, Site


def open_goals(game: Playthrough) -> list[Goal]:
    """List the goals that can be taken up now, with any in this region first."""
    goals = [
        replace(goal, site=gate) if (gate := goal.by_way_of) and not game.has(gate) else goal
        for goal in game.campaign.goals.values()
        if all(map(game.has, goal.after)) and not any(map(game.has, (goal.done_by, *goal.unless)))
    ]
    return sorted(goals, key=lambda goal: game.sites[goal.site][0].id != game.state.region)


def waypoint(game: Playthrough, site_id: str) -> Site:
    """Return the site itself if it is in this region, or else the road that leads towards it."""
    region, site = game.sites[site_id]
    ways: dict[str, Site] = {region.id: site}
    reached = [region]
    for nearer in reached:
        for road in nearer.sites.values():
            if isinstance(road, Road) and game.sites[road.to][0].id not in ways:
                farther, ways[game.sites[road.to][0].id] = game.sites[road.to]
                reached.append(farther)
    return ways[game.state.region]
