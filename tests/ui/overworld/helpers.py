"""Sets up Classic and the Journey in the real window, and reads what it shows."""

from game.engine.campaign import regions
from game.engine.campaign.state import CampaignSetup
from game.engine.grid import shifted
from game.engine.overworld.threats import damage_to_hero
from game.engine.session import Opening, Session
from game.storage.recorder import Recorder
from game.ui.play.run import Run
from tests.arena import always_hit, arena
from tests.campaign_arena import without_calls
from tests.engine.overworld.fight_arena import duel
from tests.shipped import CONTENT

YARD = (28, 13)  # This is the middle of the Toll Knight's yard, which is open and level.
BOSSES = ("toll_knight", "mire_mother", "kiln_colossus", "winter_hart")
BORDER = 8  # A label of the next cell may touch this much of a cell.
PAST_THE_KNIGHT = ("lamplighter_limgrave", "seal_of_dusk", "toll_knight")


def start_hunt(journey):
    for creature in journey.world.creatures.values():
        creature.following = journey.world.is_threat(creature) and not creature.lurking


def start_classic(player, picture, dice=always_hit, **options):
    game = arena(picture, dice=dice, **options)
    player.window.games.enter(Run(Recorder(game.session)))
    player.wait(0.1)
    return game


def start_fight(player, picture, *pieces, announced=False, **options):
    """Show an arena under today's rules. If `announced`, the foes have had a turn to take aim."""
    game = duel(picture, *pieces, **options)
    if announced:
        game.wait()
    player.window.games.enter(Run(Recorder(game.session)))
    player.view.context = "journey"  # An arena is no campaign, but it needs a campaign's keys.
    player.texts()
    player.wait(2)
    return game


def on_screen(player, cell):
    return player.view.scene.camera.box_of(cell).centre


def start_journey(player, *kinds_at, site=None, at=None, alone=True, prepare=None, content=CONTENT):
    """Start a Journey past its opening, with its map known. `kinds_at` are kinds and offsets."""
    campaign = without_calls(content.campaign)
    session = Session(Opening("1", CampaignSetup(campaign, "samurai")))
    journey = session.game
    journey.state.turn = 1
    if site:
        regions.go_to(journey, site, session.dice)
    world = journey.world
    world.state.seen = bytes([1]) * len(world.state.seen)
    for creature in list(world.creatures.values()):
        if alone and not world.species(creature).harmless:
            world.remove(creature)
    x, y = world.hero.cell = at or (YARD if kinds_at and not site else world.hero.cell)
    for kind, (dx, dy) in kinds_at:
        world.add_at_home(kind, (x + dx, y + dy))
    if prepare:
        prepare(journey)
    player.window.games.enter(Run(Recorder(session)))
    player.wait(0.1)
    return journey


def the(journey, kind):
    return next(one for one in journey.world.creatures.values() if one.kind == kind)


def click_cell(player, cell):
    """Click, and wait for the walk that it starts and for the camera."""
    player.click(on_screen(player, cell))
    finish_walk(player)


def finish_walk(player):
    while player.screen == "Overworld" and player.view.control.walk:
        player.wait(0.15)
    player.wait(0.8)


def intent(game, boss):
    from game.ui.overworld.intents import intent_of

    return "".join(span.words for span in intent_of(game.world, boss))


def lines_on(player):
    return player.reads().splitlines()


def tip_over(player, intent):
    player.texts()
    player.point(player.view.spots.named(intent).box.centre)
    player.texts()
    return player.view.spots.tip


def told(picture, events_of, following=False):
    from game.ui.overworld.knowledge import Knowledge
    from game.ui.overworld.log import Log

    game = arena(picture)
    wolf, crab = game.the("h"), game.the("C")
    wolf.following = following
    log = Log(Knowledge(CONTENT, game.world, None))
    log.begin_turn([wolf, crab])
    log.narrate(events_of(wolf, crab))
    return ["".join(span.words for span in entry.line) for entry in log.entries]


def markers_shown(player):
    player.reads()
    return {one.kind: box for one, box in player.view.markers}, player.view.scene.camera.panels


def announced_damage(journey, maker):
    return damage_to_hero(journey.world, maker, journey.world.rules.attacks[maker.windup.attack])


def facing(player, kind, offset, prepare=start_hunt):
    player.window.settings.hints = False
    journey = start_journey(player, (kind, offset), prepare=prepare)
    player.texts()
    player.wait(2)
    return journey, the(journey, kind)


def inner_box(player, cell):
    return player.view.scene.camera.box_of(cell).inset(BORDER)


def marked(*marks):
    def prepare(journey):
        journey.state.marks.extend(marks)
        for one in list(journey.world.creatures.values()):
            if getattr(journey.site_of(one), "boss", None) in marks:
                journey.world.remove(one)

    return prepare


def under_a_spin(player, hp=None):
    """A swordsman to the east has announced his spin."""
    journey = start_journey(player, ("heavy_skeletal_swordsman", (1, 0)), prepare=start_hunt)
    journey.hero.hp = hp or journey.hero.hp
    player.press("4")
    player.wait(0.5)
    return journey, the(journey, "heavy_skeletal_swordsman")


def all_text(player):
    return " ".join(player.reads().splitlines())


def beside(site, way, then=None):
    def prepare(journey):
        journey.hero.cell = shifted(journey.sites[site][1].cell, way)
        if then:
            then(journey)

    return prepare
