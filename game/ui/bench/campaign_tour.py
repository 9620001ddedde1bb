"""The Journey's part of the tour shows its menus late in a campaign, and its busiest scenes."""

from collections.abc import Callable, Iterator
from itertools import count, cycle
from operator import itemgetter

from pyglet.window import mouse

from game.content.content import Content
from game.content.new_game import Choices, opening_for
from game.engine.campaign import regions
from game.engine.campaign.commands import Travel
from game.engine.campaign.events import Found
from game.engine.campaign.game import CampaignGame
from game.engine.campaign.sites import Find, Grace, Road, Shop
from game.engine.campaign.state import CampaignSetup
from game.engine.grid import around, flood, squared_distance, steps_between
from game.engine.overworld.commands import Wait
from game.engine.overworld.routes import Trip, ways_to
from game.engine.records import Cell, Record
from game.engine.session import Opening, Session
from game.storage.recorder import Recorder
from game.ui.bench.frames import SEED, Stop, let_pass, play_frame, point_and_click
from game.ui.campaign.character import CharacterView
from game.ui.campaign.dialogue import DialogueView
from game.ui.campaign.grace import GraceView
from game.ui.campaign.shop import ShopView
from game.ui.campaign.story import EndingView, OpeningView
from game.ui.campaign.world_map import WorldMapView
from game.ui.menus.class_select import ClassSelectView
from game.ui.menus.help import help_for
from game.ui.overworld.view import OverworldView
from game.ui.play.run import Run
from game.ui.window import GameWindow

FRAMES_A_TURN, FRAMES_A_VISIT, MOST_FRAMES = 20, 100, 30
ARRIVAL_SECONDS = 6  # By this time the region's name has faded.
SCREEN = (10, 5)  # The crowd reaches this many cells to either side of the hero.
BOSS_TURNS = 4  # By this turn the boss's widest attack has left slag on the ground.


class Staging(Record, frozen=True):
    """Names the places of the tour. It is read from journey/bench.toml."""

    done: tuple[str, ...]
    smith: str
    find: str
    boss: str


def staging(content: Content) -> Staging:
    return content.record("journey/bench", Staging)


def journey(window: GameWindow) -> Iterator[Stop]:
    window.show_view(ClassSelectView(window.screen_shown, Choices("journey", seed=SEED)))
    yield Stop("journey_class")
    yield from _menus(window)
    first_region = window.content.campaign.tuning.first_region
    for name, set_up in ((first_region, _in_the_crowd), ("boss", _at_the_boss)):
        run = staged(window.content, set_up)
        _enter(window, run)
        yield Stop(f"journey_{name}", _waiting_player(run), busy=True)
    _enter(window, run := _in_the_fullest_camp(window.content))
    yield Stop("expedition_fight", _waiting_player(run), busy=True)
    yield from _travel(window)
    _enter(window, run := staged(window.content, veteran))
    yield Stop("journey_arrival", _arriving_player(window, run), busy=True)
    run = staged(window.content, veteran)
    _enter(window, run)
    _game(run).state.won = True
    window.show_view(ending := EndingView(window.services, run))
    for name in ("journey_ending", "journey_figures"):
        ending.go_on()
        yield Stop(name)


def staged(content: Content, set_up: Callable[[CampaignGame, Session, Staging], None]) -> Run:
    """Return a run that begins from a state that `set_up` arranges, with no play."""
    session = Session(Opening(SEED, CampaignSetup(content.campaign, Choices().hero_class)))
    assert isinstance(session.game, CampaignGame)
    set_up(session.game, session, staging(content))
    session.game.state.turn += 1
    return Run(Recorder(session))


def veteran(game: CampaignGame, session: Session, places: Staging) -> None:
    """Make a hero who has been everywhere, owns some of everything, and stands by the smith."""
    campaign, progress = game.campaign, game.progress
    rules, seals = campaign.overworld, list(game.tuning.seals.values())
    known = [name for name, (_, site) in game.sites.items() if isinstance(site, Grace | Road)]
    for mark in (*known, *places.done, *seals[:2]):
        game.mark(mark)
    game.gain_exp(game.exp_for(20) + 100)
    game.state.rewards_owed = 0
    for trait in progress.traits:
        progress.traits[trait] += 4
        progress.unspent -= 4
    game.hero.weapons = [weapon.id for weapon in rules.weapons.values() if weapon.skill][::2]
    game.hero.supplies = dict.fromkeys(filter(rules.is_supply, rules.prices()), 3)
    game.hero.runes, progress.upgrades = 3200, {progress.wielded: 4}
    progress.keepsakes, progress.gear = [*campaign.keepsakes] * 2, list(campaign.catacomb.gear)[:3]
    game.update_stats()
    regions.refresh(game, session.dice)
    regions.go_to(game, places.smith, session.dice)


def _menus(window: GameWindow) -> Iterator[Stop]:
    run = staged(window.content, veteran)
    _enter(window, run)
    game, view_under = _game(run), window.screen_shown
    merchant = next(c for c in game.world.creatures.values() if isinstance(game.site_of(c), Shop))
    region, find = game.sites[staging(window.content).find]
    assert isinstance(find, Find)
    kind = next(thing.kind for thing in region.map.things if thing.cell == find.cell)
    found = Found(find.id, kind, 200, find.goods)
    world_map = WorldMapView(view_under, run)
    world_map.pictures[game.state.region].painted().result()
    views = {
        "opening": OpeningView(view_under, run),
        "words": DialogueView(view_under, run, found),
        **{tab: CharacterView(view_under, run, tab) for tab in ("traits", "weapons", "belongings")},
        "shop": ShopView(view_under, run, merchant),
        "grace": GraceView(view_under, run),
        "map": world_map,
        "help": help_for(view_under, run.session),
    }
    for name, view in views.items():
        window.show_view(view)
        yield Stop(f"journey_{name}")


def _in_the_crowd(game: CampaignGame, session: Session, places: Staging) -> None:
    world = game.world
    world.state.seen = b"\x01" * len(world.state.seen)  # The way out must be known.
    game.mark(places.done[0])
    cells = [creature.cell for creature in world.creatures.values()]

    def seen_from(at: Cell) -> int:
        return sum(abs(x - at[0]) <= SCREEN[0] and abs(y - at[1]) <= SCREEN[1] for x, y in cells)

    beside = (near for cell in cells for near in around(cell))
    free = (cell for cell in beside if world.hero_may_enter(cell) and world.is_empty(cell))
    game.hero.cell = max(free, key=seen_from)


def _in_the_fullest_camp(content: Content) -> Run:
    """Return an Expedition at the highest rank, in the fight of its last land with most foes."""
    rank = len(content.expedition.ranks)
    session = Session(opening_for(Choices("expedition", seed=SEED, rank=rank), content))
    game = session.game
    assert isinstance(game, CampaignGame)
    *_, last = game.campaign.regions.values()
    regions.go_to(
        game, max(last.landmarks.values(), key=lambda one: len(one.foes)).site, session.dice
    )
    game.state.turn += 1
    return Run(Recorder(session))


def _at_the_boss(game: CampaignGame, session: Session, places: Staging) -> None:
    veteran(game, session, places)
    world = game.world
    boss = next(creature for creature in world.creatures.values() if creature.kind == places.boss)
    boss.following = boss.enraged = True
    boss.hp //= 2
    room = world.room_for(world.species(boss), boss.cell, within=4)
    room = [cell for cell in room if steps_between(cell, boss.cell) > 1]
    game.hero.cell = min(room, key=lambda cell: (squared_distance(cell, boss.cell), cell[0]))
    boss.pattern_index = len(world.species(boss).second_pattern) - 1
    for _ in range(BOSS_TURNS):
        game.hero.hp = game.hero.max_hp
        session.apply(Wait())


def _travel(window: GameWindow) -> Iterator[Stop]:
    _enter(window, staged(window.content, _in_the_crowd))
    view = window.screen_shown
    assert isinstance(view, OverworldView)
    yield Stop("journey_travel", _travelling_player(view), busy=True)


def _travelling_player(view: OverworldView) -> Callable[[], None]:
    """Click a way out of the crowd and across the region. The hero is healed to keep going."""
    control, world, hero = view.control, view.world, view.world.hero
    far = max(flood(hero.cell, world.is_passable).items(), key=itemgetter(1))[0]
    ways, frames = ways_to(world, far), count()

    def each_frame() -> None:
        hero.hp = hero.max_hp = 9999
        goal = hero.cell
        for _ in range(SCREEN[0]):
            goal = ways.get(goal, goal)
        point_and_click(control, Trip(goal), next(frames))

    return each_frame


def _arriving_player(window: GameWindow, run: Run) -> Callable[[], None]:
    """Travel to each region in turn, so that the longest frame is that of entering a land."""
    lands, frames = _game(run).campaign.regions.values(), cycle(range(FRAMES_A_VISIT))
    graces = cycle(
        next(site.id for site in region.sites.values() if isinstance(site, Grace))
        for region in lands
    )

    def each_frame() -> None:
        view = window.screen_shown
        if next(frames) == FRAMES_A_VISIT - 1 and isinstance(view, OverworldView):
            view.control.send(Travel(next(graces)))

    return each_frame


def frames_to_answer(window: GameWindow) -> int:
    """Count the frames until a fight shows what is pointed at, and then what is clicked."""
    _enter(window, run := _in_the_fullest_camp(window.content))
    view, world = window.screen_shown, _game(run).world
    assert isinstance(view, OverworldView)

    def frames_until(is_shown: Callable[[], object]) -> int:
        for frame in range(1, MOST_FRAMES):
            play_frame(window, lambda: None)
            if is_shown():
                return frame
        return MOST_FRAMES

    frames_until(lambda: False)
    steps = (one for one in around(world.hero.cell) if world.hero_may_enter(one))
    cell, board = next(filter(world.is_empty, steps)), view.scene.board
    x, y = (round(one * window.layout_scale) for one in view.scene.camera.box_of(cell).centre)
    view.on_mouse_motion(x, window.height - y, 0, 0)
    pointing = frames_until(lambda: board.highlights.cursor == cell)
    view.on_mouse_press(x, window.height - y, mouse.LEFT, 0)
    return max(pointing, frames_until(lambda: board.hero.cell == cell))


def _waiting_player(run: Run) -> Callable[[], None]:
    """Let turns pass in the middle of a fight. The hero is healed to keep going."""
    frames, hero = cycle(range(FRAMES_A_TURN)), _game(run).hero

    def each_frame() -> None:
        if next(frames) == 0:
            hero.hp = hero.max_hp = 9999
            run.send(Wait())

    return each_frame


def _enter(window: GameWindow, run: Run) -> None:
    window.games.enter(run)
    let_pass(window, ARRIVAL_SECONDS)


def _game(run: Run) -> CampaignGame:
    assert isinstance(run.session.game, CampaignGame)
    return run.session.game
