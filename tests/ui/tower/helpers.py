"""Ways into the tower, small floors to climb, and ways to read what the window draws."""

from unittest.mock import patch

from PIL import Image

from game.engine.session import Opening, Session
from game.engine.tower.floor import steps_from
from game.engine.tower.geometry import DEGREE, SECOND, angle_of, cell_of, middle_of, towards
from game.engine.tower.state import TowerSetup
from game.storage.recorder import Recorder
from game.ui.play.run import Run
from tests.shipped import CONTENT
from tools.balance.tower_trials import Arrival, enter

FRAME = 1 / 60
LEFT, RIGHT = 1, 4  # These are pyglet's mouse buttons. Importing it needs a display.
DEGREES_A_DOT = 0.14
GUARD, HASTE, PLAIN = "0,6", "0,2", "0,0"
EMPTY_HALL = "0,0|0,0|0,9;\n" + "0,0|0,0|0,0;\n" * 7 + "0,0|0,1|0,0"


def next_cell(layout, cell):
    """Return the cell that is one step nearer to the exit."""
    steps = steps_from(layout.floor.exit, layout.neighbours.__getitem__)
    return min(layout.neighbours[cell], key=steps.get)


def dots_toward(at, yaw, cell):
    """Return how far to move the mouse to face a cell."""
    wanted = angle_of(towards(at, middle_of(cell))) / DEGREE
    return round(((wanted - yaw + 180) % 360 - 180) / DEGREES_A_DOT)


def corridor(*cells):
    """Write a floor that runs north from the start, through the given `t,i` cells, to the exit."""
    return ";\n".join(["0,9", *reversed(cells), "0,1"])


class Climber:
    """Plays Tower mode by key and mouse events."""

    def __init__(self, player, folder):
        self.player, self.folder = player, folder
        player.window.dispatch_events()
        player.send("on_activate")  # Another test's window may have taken the focus.

    def start(self, maze=None, **choices):
        if maze:
            choices["map_path"] = self.folder / "trial.maze"
            choices["map_path"].write_text(maze)
        self.player.start("tower", **choices)
        self.play = self.player.view.play

    @property
    def game(self):
        return self.player.session.game

    @property
    def hero(self):
        return self.game.world.hero

    @property
    def camera(self):
        self.player.view.on_draw()
        return self.play.presenter.scene.camera

    def look(self, right, up=0):
        self.player.send("on_mouse_motion", 0, 0, right, up)

    def button(self, which=LEFT, down=True):
        self.player.send("on_mouse_press" if down else "on_mouse_release", 0, 0, which, 0)

    def until(self, done, seconds=30, frame=FRAME):
        for _ in range(round(seconds / frame)):
            if done():
                return
            self.player.send("on_update", frame)
        raise AssertionError(f"it never happened; the screen is {self.player.screen}")

    def walk_to_the_stair(self, frame=FRAME):
        world = self.game.world

        def steer():
            if self.game.world is not world or self.game.state.won:
                return True
            cell = next_cell(world.layout, cell_of(self.hero.at))
            self.look(dots_toward(self.hero.at, self.play.climb_input.yaw, cell))
            return False

        self.player.hold("W")
        self.until(steer, frame=frame)
        self.player.release("W")


def enter_tower(player, **arrival):
    session = enter(Arrival(**arrival))
    session.game.hero.runes = 1200
    player.window.dispatch_events()
    player.send("on_activate")
    player.window.games.enter(Run(Recorder(session)))
    player.wait(0.1)
    return session


def begin_climb(player, **arrival):
    session = enter_tower(player, **arrival)
    player.click("Climb in real time")
    return session


def meet_the_warden(player, speaks=False, **arrival):
    session = begin_climb(player, floor=10, **arrival)
    session.game.state.tower_visit.has_talked = not speaks
    world = session.part.world
    world.hero.at = middle_of((10, 8))
    player.view.play.climb_input.yaw = 0
    player.press("W")
    player.wait(0.6)
    return world


def reach_the_top(player, **arrival):
    world = begin_climb(player, floor=10, **arrival).part.world
    world.attempt.monsters.clear()
    world.hero.at = middle_of(world.floor.exit)
    player.press("W")
    player.wait(0.2)


def screen_text(player):
    return " ".join(player.reads().split())


def stand_in(player, cell, seconds=None):
    world = player.session.part.world
    world.hero.at = middle_of(cell)
    world.attempt.clock = 10 * SECOND  # The floor's title has gone by then.
    if seconds is not None:
        world.attempt.collapse = seconds * SECOND
        world.ceiling.refresh()
    player.press("W")
    player.wait(0.1)


def take_revert(player, seconds):
    pickups = player.session.part.world.attempt.pickups
    stand_in(player, next(each.cell for each in pickups if each.item == "revert"), seconds)


def presenter_of(player, floor):
    from game.ui.tower.presenter import TowerPresenter

    session = Session(Opening("1", TowerSetup(CONTENT.tower, (floor,), "samurai")))
    return session, TowerPresenter(player.window.services, session)


def scene_image(player, presenter):

    from game.ui.graphics.pixel_layer import NO_TINT

    player.window.forget_pictures()  # Earlier tests may have filled the atlas.
    presenter.draw_scene(NO_TINT)
    target = player.window.layer.target
    return Image.frombytes("RGB", target.size, target.read(components=4), "raw", "RGBX", 0, -1)


def wind_up(player, move, gap=8000):
    """Put the boss just north of the hero, at the start of a move."""
    world = player.session.part.world
    boss = world.boss
    boss.at, boss.aim, boss.move = (world.hero.at[0], world.hero.at[1] - gap), (0, 10000), move
    boss.begin("windup", world.rules.moves[move].windup)
    player.wait(0.05)


def meet_winding_up(player, move, gap=7500):
    world = meet_the_warden(player)
    world.boss.enraged = move != "cleave"
    wind_up(player, move, gap)
    return world


def pictures_drawn(player, kind):
    """Draw a frame, and return the rest of the key of each generated picture of one kind."""
    from game.ui.graphics.canvas import Canvas

    with patch.object(Canvas, "sprite") as sprite:
        player.view.on_draw()
    keys = [getattr(call.args[0], "key", "?") for call in sprite.mock_calls]
    return [key[1:] for key in keys if key[0] == kind]


def stair_marks(player):
    """Count the stair's symbols and the arrows that point to it. One arrow is the hero's own."""
    symbols = pictures_drawn(player, "map symbol").count(("stair",))
    return symbols, len(pictures_drawn(player, "hero arrow")) - 1
