"""What the player knows of the world. It leaves out lurkers, secret rooms and unmet bosses."""

from game.content.content import Content
from game.content.wording import name_of, say
from game.engine.campaign.camps import camp_at
from game.engine.campaign.discovery import has_met, may_advise_on
from game.engine.campaign.game import CampaignGame
from game.engine.campaign.sites import Site
from game.engine.grid import square
from game.engine.overworld.state import Creature
from game.engine.overworld.world import World
from game.engine.records import Cell
from game.ui.campaign.overlay import site_name
from game.ui.campaign.region_maps import known_map
from game.ui.overworld.looks import CreatureLook, Looks

AT_HAND = 4  # A thing within this many steps is part of a fight with a boss.


class Knowledge:
    """The world as the player sees it. Nearly every part of the window is handed one."""

    def __init__(self, content: Content, world: World, campaign: CampaignGame | None) -> None:
        self._content, self.world, self.campaign = content, world, campaign
        self.looks = Looks(content, world.rules)
        self.map = world.map  # This has rock in place of each secret room.
        self.secret: set[Cell] = set()  # These are the cells of those rooms.
        self.update_secrets()

    def update_secrets(self) -> None:
        if self.campaign:
            self.map = known_map(self._content, self.campaign, self.campaign.region)
            true, creatures = self.world.map, self.world.creatures.values()
            self.secret = {
                (x, y)
                for y, row in enumerate(self.map.grounds)
                for x, glyph in enumerate(row)
                if glyph != true.grounds[y][x]
            } - {one.cell for one in creatures if self.look_of(one).crack}

    @property
    def boss(self) -> Creature | None:
        """This is the boss that is being fought, if any."""
        awake = (one for one in self.world.creatures.values() if one.following)
        return next((one for one in awake if self.world.species(one).boss), None)

    def look_of(self, creature: Creature) -> CreatureLook:
        return self.looks.creature(self.world.species(creature))

    def apparent_kind(self, creature: Creature | None) -> str:
        """Return the kind that a creature seems to be, or nothing if it cannot be seen."""
        if creature is None or self.is_hidden(creature):
            return ""
        return self.look_of(creature).disguise if creature.lurking else creature.kind

    def is_foe(self, creature: Creature) -> bool:
        is_hidden = creature.lurking or self.is_hidden(creature)
        return not (is_hidden or self.world.species(creature).harmless)

    def is_hidden(self, creature: Creature) -> bool:
        """Whether it is in a secret room, or is a boss that has not been met (rule J10)."""
        if creature.cell in self.secret:
            return True
        is_dormant = self.world.species(creature).boss and not creature.following
        return bool(is_dormant and self.campaign and not has_met(self.campaign, creature.kind))

    def has_seen(self, cell: Cell) -> bool:
        return self.world.state.has_seen(cell, self.map.width)

    def may_advise_on(self, kind: str) -> bool:
        is_boss = kind in self.world.rules.creatures and self.world.rules.creatures[kind].boss
        return not is_boss or self.campaign is None or may_advise_on(self.campaign, kind)

    def is_at_stake(self, creature: Creature) -> bool:
        """Whether it is a ward whose camp has yet to be won."""
        if self.world.species(creature).role != "ward":
            return False
        camp = camp_at(self.campaign.region, creature.home) if self.campaign else None
        return not (self.campaign and camp and self.campaign.has(camp.id))

    def things_at_hand(self) -> list[Creature]:
        """List the kegs and such that the hero could soon use against a boss."""
        world, hero = self.world, self.world.hero.cell
        near = world.creatures_on(square(hero, AT_HAND)) if self.boss else []
        return [one for one in near if world.species(one).role == "object"]

    def site_at(self, cell: Cell) -> Site | None:
        return self.campaign.region.site_at(cell) if self.campaign else None

    def name_at(self, cell: Cell) -> str:
        world, site = self.world, self.site_at(cell)
        creature = world.creature_at(cell)
        if site and creature and world.species(creature).harmless:
            return site_name(site.id, creature.kind)
        if world.is_grace(cell) and not creature:
            return self.grace_name(cell)
        ground = world.surface_at(cell)
        return (
            name_of(self.apparent_kind(creature) or ground.id) if ground else say("ground.beyond")
        )

    def grace_name(self, cell: Cell) -> str:
        if site := self.site_at(cell):
            return site_name(site.id, "grace")
        return name_of("first_step" if cell == self.world.first_step else "grace")


def bearing(origin: Cell, cell: Cell, walk: int | None = None) -> str:
    """Say where a cell is, such as "12 steps east". A `walk` of 0 steps means there is no way."""
    dx, dy = cell[0] - origin[0], cell[1] - origin[1]
    steps = max(abs(dx), abs(dy))
    if not steps:
        return say("bearing.here")
    letters = ""
    if abs(dy) * 2 >= steps:
        letters += "s" if dy > 0 else "n"
    if abs(dx) * 2 >= steps:
        letters += "e" if dx > 0 else "w"
    way, steps = say(f"way.{letters}"), steps if walk is None else walk
    return say("bearing.steps", steps=steps, way=way) if steps else way
