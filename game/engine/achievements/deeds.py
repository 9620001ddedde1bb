"""Names and counts what one command achieved, in the same words for every mode.

A deed is a name such as "kill". With a detail after a dot, as in "kill.lone_wolf", it is counted
under both names.
"""

from collections.abc import Iterator, Sequence

from game.engine.campaign import events as campaign
from game.engine.campaign.commands import Use
from game.engine.campaign.game import CampaignGame
from game.engine.catacomb import commands as catacomb_commands
from game.engine.catacomb import events as catacomb
from game.engine.catacomb.state import ChestOpened, Round
from game.engine.overworld import commands as overworld_commands
from game.engine.overworld import events as overworld
from game.engine.overworld.collapse import COLLAPSE
from game.engine.overworld.game import Overworld
from game.engine.overworld.state import HERO_ID, Death
from game.engine.overworld.world import World
from game.engine.session import ENDINGS, Command, Event, Session
from game.engine.tower import commands as tower_commands
from game.engine.tower import events as tower
from game.engine.tower.state import Death as TowerDeath

DEEDS = frozenset({
    # These happen in any mode.
    "blow", "death", "defeat", "flask", "hurt", "kill", "kill_by", "victory",
    # These happen outdoors.
    "act", "buy", "piece_fired", "poise_break", "recover", "rest", "skill", "smash",
    # These happen in a campaign.
    "boss", "boss_woke", "camp", "difficulty_set", "new_land", "seal",
    # These happen in a catacomb.
    "chest", "duel", "duel_won", "round",
    # These happen in the tower.
    "floor", "floor_began", "guard_break", "parry",
})  # fmt: skip
# Nearly every event is one of these, and none of them is a deed.
COMINGS_AND_GOINGS = {overworld.Moved, overworld.Spawned, overworld.Vanished}
DRINKS = (overworld_commands.Drink, catacomb_commands.Drink, tower_commands.Drink)


def deeds_of(session: Session, command: Command, events: Sequence[Event]) -> dict[str, int]:
    """Count the deeds of a command that has just been applied."""
    counts: dict[str, int] = {}
    for deed in _all_deeds(session, command, events):
        for name in {deed, deed.partition(".")[0]}:
            counts[name] = counts.get(name, 0) + 1
    return counts


def _all_deeds(session: Session, command: Command, events: Sequence[Event]) -> Iterator[str]:
    game = session.game
    if isinstance(command, DRINKS):
        yield "flask"
    elif isinstance(command, overworld_commands.Rest):
        yield "rest"
    if session.scene in ENDINGS:
        yield session.scene
    events = [event for event in events if type(event) not in COMINGS_AND_GOINGS]
    if not events:
        return
    if isinstance(game, Overworld | CampaignGame):
        yield from _outdoors(game.world, events)
        yield from _kills(game.world, events)
    if isinstance(game, CampaignGame):
        yield from _in_a_campaign(game, command, events)
    if not isinstance(game, Overworld):
        yield from _in_a_catacomb(events)
        yield from _in_the_tower(events)


def _outdoors(world: World, events: Sequence[Event]) -> Iterator[str]:
    fired = set()
    for event in events:
        match event:
            case overworld.Attacked(actor, _, _, skill) if actor == HERO_ID:
                yield "blow"
                if skill:
                    yield f"skill.{skill}"
            case overworld.Attacked(target=who, damage=lost) | overworld.Suffered(who, _, lost):
                if who == HERO_ID and lost:
                    yield "hurt"
            case overworld.Acted(piece):
                yield f"act.{piece}"
            case overworld.Triggered(actor, source) if actor == HERO_ID:
                fired.add(source)
            case overworld.Staggered(_, 0):
                yield "poise_break"
            case overworld.RunesRecovered():
                yield "recover"
            case overworld.Bought(weapon):
                yield f"buy.{weapon}"
            case Death():
                yield "death"
    yield from ("piece_fired" for piece in fired if piece in world.rules.pieces)


def _kills(world: World, events: Sequence[Event]) -> Iterator[str]:
    """A kill's cause is what last befell the foe: a weapon, a ground, "crossfire" or "fall"."""
    causes: dict[int, str] = {}
    has_collapsed = False
    for event in events:
        match event:
            case overworld.Attacked(actor, target, weapon, hit=True):
                causes[target] = weapon if actor == HERO_ID else "crossfire"
            case overworld.Suffered(actor, cause):
                causes[actor] = cause
            case overworld.Shoved(actor, x, y) if world.is_drop((x, y)):
                causes[actor] = "fall"
            case overworld.BandFell():
                has_collapsed = True
            # Classic's creatures fight one another all over the map, which is no deed.
            case overworld.Killed(actor, kind, by) if by == HERO_ID or not world.has_plain_rules:
                if world.rules.creatures[kind].remains:
                    yield "smash"
                elif world.rules.creatures[kind].fights:
                    yield f"kill.{kind}"
                    yield f"kill_by.{COLLAPSE if has_collapsed else causes.get(actor, 'other')}"


def _in_a_campaign(game: CampaignGame, command: Command, events: Sequence[Event]) -> Iterator[str]:
    for event in events:
        match event:
            case campaign.BossWoke():
                yield "boss_woke"
            case campaign.BossBeaten(kind):
                yield f"boss.{kind}"
            case campaign.SealWon():
                yield "seal"
            case campaign.DifficultySet():
                yield "difficulty_set"
            case campaign.CampCleared(site, saved=True):
                landmark = game.region.landmarks.get(site)
                yield f"camp.{landmark.purpose}" if landmark else "camp"
            case campaign.Arrived() if isinstance(command, Use) and not game.indoors:
                yield "new_land"


def _in_a_catacomb(events: Sequence[Event]) -> Iterator[str]:
    for event in events:
        match event:
            case catacomb.DuelBegan():
                yield "duel"
            case ChestOpened():
                yield "chest"
            case Round():
                yield f"round.{event.hero_action}"
                if event.hero_took:
                    yield "hurt"
                if event.hero_after.hp and not event.foe_after.hp:
                    is_exact = event.foe_took == event.foe_before.hp
                    yield "duel_won.exactly" if is_exact else "duel_won"


def _in_the_tower(events: Sequence[Event]) -> Iterator[str]:
    causes: dict[int, str] = {}
    for event in events:
        match event:
            case tower.Hit(target=target) if target == HERO_ID:
                if event.parried:
                    yield "parry"
                if event.damage:
                    yield "hurt"
            case tower.Hit(actor, target):
                causes[target] = "trap" if actor is None else "weapon"
            case tower.Swung(actor) if actor == HERO_ID:
                yield "blow"
            case tower.GuardBroke(actor) if actor != HERO_ID:
                yield "guard_break"
            case tower.Slain(actor, kind):
                yield f"kill.{kind}"
                yield f"kill_by.{causes.get(actor, 'other')}"
            case tower.FloorCleared(floor):
                yield f"floor.{floor}"
            case tower.FloorBegan():
                yield "floor_began"
            case TowerDeath():
                yield "death"
