"""What to do next, which way that is, and how each quest has ended (rule J8)."""

from msgspec.structs import replace

from game.engine.campaign.hunts import quarry_of
from game.engine.campaign.playthrough import Playthrough
from game.engine.campaign.rules import Goal, Quest
from game.engine.campaign.sites import Hunt, Road, Site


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
    if isinstance(site, Hunt) and region.id == game.state.region:
        quarry = sorted(quarry_of(game, site), key=lambda one: one.steps_to(game.hero.cell))
        return replace(site, cell=quarry[0].cell) if quarry else site
    ways: dict[str, Site] = {region.id: site}
    roads = [(start, road) for start, road in game.sites.values() if isinstance(road, Road)]
    reached = [region.id]
    for nearer in reached:
        for start, road in roads:
            if start.id not in ways and game.sites[road.to][0].id == nearer:
                ways[start.id] = road
                reached.append(start.id)
    return ways.get(game.state.region) or game.sites[game.state.grace][1]


def outcome_of(game: Playthrough, quest: Quest) -> int | None:
    """Return the index of the outcome with which a quest has ended, or None until it ends."""
    return next((index for index, mark in enumerate(quest.outcomes) if game.has(mark)), None)
