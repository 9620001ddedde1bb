"""Steers the climb by key and mouse events, and writes small floors to steer it on."""

from game.engine.tower.floor import steps_from
from game.engine.tower.geometry import DEGREE, angle_of, cell_of, middle_of, towards

FRAME = 1 / 60
LEFT, RIGHT = 1, 4  # pyglet's buttons; importing it needs a display
DEGREES_A_DOT = 0.14
EMPTY_HALL = "0,0|0,0|0,9;\n" + "0,0|0,0|0,0;\n" * 7 + "0,0|0,1|0,0"


def next_cell(layout, cell):
    """One step nearer the exit."""
    steps = steps_from(layout.floor.exit, layout.neighbours.__getitem__)
    return min(layout.neighbours[cell], key=steps.get)


def dots_toward(at, yaw, cell):
    """How far to move the mouse to face a cell."""
    wanted = angle_of(towards(at, middle_of(cell))) / DEGREE
    return round(((wanted - yaw + 180) % 360 - 180) / DEGREES_A_DOT)


def corridor(*cells):
    """A floor that runs north from the start, through the given `t,i` cells, to the exit."""
    return ";\n".join(["0,9", *reversed(cells), "0,1"])


class Climber:
    def __init__(self, player, folder):
        self.player, self.folder = player, folder
        player.window.dispatch_events()
        player.send("on_activate")  # another test's window may have taken the focus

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
    def eye(self):
        self.player.view.on_draw()
        return self.play.presenter.scene.eye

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
