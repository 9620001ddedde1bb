"""Which part of the map is in the window. It measures in art pixels, 32 to a cell."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import product
from math import ceil, dist, exp, floor, inf

from game.engine.grid import around, flood, square, squared_distance
from game.engine.records import Cell
from game.ui.canvas_window import CanvasWindow
from game.ui.graphics.geometry import Box, Point, clamp
from game.ui.overworld.scene.board import Board
from game.ui.terrain.sizes import TILE

WIDEST_VIEW = 1500  # The ground's texture can hold no more art pixels than this.
ZOOMS = (0.5, 1, 1.5, 2)
# It draws back to these shares of its zoom for a fight that would not fit. The last is for arenas.
DRAWN_BACK = (1, 0.75, 0.625)
CATCH_UP = 9  # The higher this is, the sooner the camera reaches its focus.
LOOKS_DOWN = 0.5  # It looks this many cells below the hero, where more of the interface lies.
# These three are in layout units.
MARGIN = (110, 170)  # It sees this far beyond the map, so that no cell hides under a panel.
SIDE_PANELS = 284  # The interface takes this much at either side.
ARENA_PANELS = 160  # The boss's bar and the action bar take this much of the height.
GRAZE = 4  # A panel may lie on this much of a cell's edge.
# In a fight it rests only on a grid that is this many times finer than the cells.
FINE = 2
# These say how much it matters that a cell is in the clear. They are weighed against a move.
WATCHED, HERO, STEP, HEAD, ANNOUNCED, NEARBY = 9000, 3000, 400, 30, 12, 4
# A striker has announced, a thing is such as a keg, and a straggler is still far from the fight.
STRIKER, FIGHTER, THING, STRAGGLER = 1500, 300, 100, 60
# These are multiplied by the square of a distance on the fine grid: that of the move, and that of
# the fight from the middle of the window.
MOVE_COST, OFF_CENTRE_COST = 0.6, 0.3
# Any move changes what is pointed at. One that centres the fight makes further moves rare.
UNDER_POINTER = 0.1
ASTRAY = 5 * FINE  # With no mouse in use, a hero this far to one side is brought to the middle.
PANELS_SETTLE = 0.5  # The panels that a turn brings have all come after this many seconds.
STRAGGLES_TO = 10
MOST_ANNOUNCED = 24  # Of the announced cells, only so many of the nearest count.


def middle_of(cell: Point) -> Point:
    return (cell[0] + 0.5) * TILE, (cell[1] + 0.5) * TILE


class Camera:
    """Follows the hero, keeps a fight clear of the panels, and turns points into cells."""

    def __init__(self, window: CanvasWindow, board: Board) -> None:
        self.window, self.board = window, board
        self.extent = (board.world.map.width * TILE, board.world.map.height * TILE)
        self.watched: Cell | None = None  # The camera follows this instead of the hero.
        self.panels: Sequence[Box] = ()
        self.pointer: Point | None = None  # The player points here with the mouse.
        self._rest: Cell | None = None  # In a fight it rests here, on the fine grid.
        self._arena: Cell | None = None  # Against a boss it comes back to this place to rest.
        self._framed: object = None  # The rest was chosen for this state of the fight.
        self._turn_began = board.world.state.turn, board.now
        self._latest_panels: Sequence[Box] = ()  # These are the panels that came with that turn.
        self.level = ZOOMS.index(1)
        self._steps_back = 0  # It has drawn back so often, and stays so until the fight is over.
        self._may_widen = True  # It does not once the player has zoomed in this fight.
        self.zoom = float(self._zoom_at(self.level))
        self.centre: Point = self._kept_on_map(middle_of(board.hero.cell))

    def _zoom_at(self, level: int) -> int:
        """Return the real pixels to an art pixel. A whole number keeps all art pixels one size."""
        return max(floor(2 * self.window.page_scale * ZOOMS[level] + 0.5), self._least_zoom)

    @property
    def _least_zoom(self) -> int:
        longest: int = max(self.window.get_framebuffer_size())
        return ceil(longest / WIDEST_VIEW)

    @property
    def _wanted_zoom(self) -> float:
        zoom = self._zoom_at(self.level) * DRAWN_BACK[self._steps_back]
        return max(floor(zoom * 4) / 4, self._least_zoom)

    def change_zoom(self, way: int) -> None:
        now, self._steps_back, self._may_widen = self._wanted_zoom, 0, False
        levels = range(self.level, len(ZOOMS)) if way > 0 else range(self.level, -1, -1)
        self.level = next((level for level in levels if self._zoom_at(level) != now), self.level)

    def update(self, seconds: float, is_playing: bool = False) -> None:
        """While a turn `is_playing`, the camera stays in a fight that the turn has ended."""
        share, gap = 1 - exp(-CATCH_UP * seconds), self._wanted_zoom - self.zoom
        self.zoom += gap if abs(gap) < 0.01 else gap * min(share * 2, 1)
        (x, y), (to_x, to_y) = self.centre, self._focus(is_playing)
        self.centre = x + (to_x - x) * share, y + (to_y - y) * share

    def jump_to(self, cell: Cell) -> None:
        self.centre, self._rest = self._kept_on_map(middle_of(cell)), None

    @property
    def view(self) -> Box:
        """This is what the window shows. Its corner is on a whole real pixel."""
        width, height = self.window.get_framebuffer_size()
        left = round(self.centre[0] * self.zoom - width / 2) / self.zoom
        top = round(self.centre[1] * self.zoom - height / 2) / self.zoom
        return Box(left, top, width / self.zoom, height / self.zoom)

    def cells(self, margin: int = 0) -> tuple[range, range]:
        """Return the columns and rows in view."""
        view = self.view
        return (
            range(floor(view.x / TILE) - margin, ceil(view.right / TILE) + margin),
            range(floor(view.y / TILE) - margin, ceil(view.bottom / TILE) + margin),
        )

    @property
    def units(self) -> float:
        """An art pixel is this many layout units wide."""
        return self.zoom / self.window.layout_scale

    def cell_at(self, point: Point) -> Cell:
        view, side = self.view, TILE * self.units
        return floor(view.x / TILE + point[0] / side), floor(view.y / TILE + point[1] / side)

    def box_of(self, cell: Point) -> Box:
        """Return the place of a cell in the layout."""
        return self.to_layout([Box(cell[0] * TILE, cell[1] * TILE, TILE, TILE)])[0]

    def to_layout(self, boxes: Iterable[Box]) -> list[Box]:
        """Return the places in the layout of some boxes of art pixels."""
        (left, top, _, _), units = self.view, self.units
        return [
            Box((x - left) * units, (y - top) * units, w * units, h * units) for x, y, w, h in boxes
        ]

    def _kept_on_map(self, point: Point) -> Point:
        def kept(axis: int) -> float:
            middle, half = self.extent[axis] / 2, self.window.get_framebuffer_size()[axis] / 2
            slack = max(middle + (MARGIN[axis] * self.window.page_scale - half) / self.zoom, 0)
            return clamp(point[axis], middle - slack, middle + slack)

        return kept(0), kept(1)

    def _focus(self, is_playing: bool) -> Point:
        board, stays = self.board, is_playing and self._rest is not None
        if not (board.has_fight or stays):
            self._rest = self._arena = None
            self._steps_back, self._may_widen = 0, True
            x, y = board.hero.position(board.now)
            return self._kept_on_map(middle_of(self.watched or (x, y + LOOKS_DOWN)))
        if self._rest is None or (board.boss in board.figures and self._arena is None):
            x, y = self._kept_on_map(self._opening_focus())
            self._rest, self._framed = (round(x * FINE / TILE), round(y * FINE / TILE)), None
            self._arena = self._rest if board.boss in board.figures else None
            self._turn_began = board.world.state.turn, board.now  # A gate of fog takes no turn.
        if self._fight_has_changed():
            self._rest = self._framing(self._arena or self._rest)
        x, y = self._rest
        return x * TILE / FINE, y * TILE / FINE

    def _framing(self, rest: Cell) -> Cell:
        """Under the pointer it would sooner draw back than slide, which changes what is meant."""
        if self.pointer and self._is_pointed_at() and self._must_widen(rest):
            rest = self._widen_round(self.pointer, rest)
        rest = self._reframed(rest)
        if self._must_widen(rest):
            self._steps_back += 1
            rest = self._reframed(rest)
        return rest

    def _widen_round(self, point: Point, rest: Cell) -> Cell:
        """Draw back, and return the rest from which the same cell still lies at the point."""
        (width, height), scale, before = self._frame
        self._steps_back += 1
        shift = (1 / before - 1 / self._wanted_zoom) * FINE / TILE
        across, down = point[0] * scale - width / 2, point[1] * scale - height / 2
        return rest[0] + round(across * shift), rest[1] + round(down * shift)

    def _must_widen(self, rest: Cell) -> bool:
        """Whether a place to rest hides somebody who is in the fight, and it may draw back."""
        if self._steps_back or self.watched or not self._may_widen:
            return False
        fighters = [(_fine(cell), FIGHTER) for cell in self.board.fight_cells()]
        return _hidden(fighters, rest, _clear_places(tuple(self.panels), *self._frame), inf) > 0

    @property
    def _frame(self) -> tuple[tuple[int, int], float, float]:
        return self.window.get_framebuffer_size(), self.window.layout_scale, self._wanted_zoom

    def _opening_focus(self) -> Point:
        """A fight opens on its middle or its arena's, but the land never slides under a click."""
        board, world = self.board, self.board.world

        def is_floor(cell: Cell) -> bool:
            occupant = world.creature_at(cell)
            return world.hero_may_enter(cell) and not (occupant and world.species(occupant).fixture)

        if boss := board.figures.get(board.boss or -1):
            cells = list(flood(boss.cell, is_floor))
            self._draw_back_for(len({y for _, y in cells}))
        elif self._is_pointed_at():
            return self.centre
        else:
            cells = board.fight_cells()
        x, y = _middle_of_all(cells)
        return middle_of((x, y if boss else y + LOOKS_DOWN))

    def _draw_back_for(self, rows: int) -> None:
        """An arena that is seen whole from the start needs no move while the fight lasts."""
        (_, height), scale, _ = self._frame
        for steps in range(len(DRAWN_BACK) if self._may_widen else 1):
            self._steps_back = steps
            if rows * TILE * self._wanted_zoom <= height - ARENA_PANELS * scale:
                return

    def _is_pointed_at(self) -> bool:
        pointer = self.pointer
        return pointer is not None and not any(panel.holds(pointer) for panel in self.panels)

    def _fight_has_changed(self) -> bool:
        """Under the pointer only a turn counts, and not a panel that pointing has brought."""
        board, is_held = self.board, self._is_pointed_at()
        self._note_panels_of_turn()
        strikers = [one.id for one in board.world.winding_up()]
        fight = board.fight_cells(), strikers, self.watched, self._frame, self._latest_panels
        state = fight if is_held else (fight, [*self.panels], [*board.telegraphs.values()])
        framed, self._framed = self._framed, state
        return state != framed

    def _reframed(self, rest: Cell) -> Cell:
        """Find the best place to rest. A far foe is not worth a long move."""
        board, is_held = self.board, self._is_pointed_at()
        clear = _clear_places(tuple(self.panels), *self._frame)
        weights = self._weights()
        least = THING if is_held else ANNOUNCED
        vital = [(cell, weight) for cell, weight in weights if weight >= least]
        x, y = _fine(self.watched or board.hero.cell)
        may_recentre = self.pointer is None and board.boss not in board.figures
        is_astray = may_recentre and abs(x - rest[0]) > ASTRAY
        if not (is_astray or _hidden(vital, rest, clear, inf)):
            return rest
        middle = _middle_of_all([_fine(cell) for cell in board.fight_cells()] or [(x, y)])
        centres = is_held and board.boss not in board.figures
        best, lowest, move_cost = rest, inf, MOVE_COST * (UNDER_POINTER if centres else 1)
        for dx, dy in (one for one in clear if abs(one[0]) <= ASTRAY or not is_astray):
            place = x - dx, y - dy
            cost = move_cost * squared_distance(place, (x, rest[1]) if is_astray else rest)
            cost += OFF_CENTRE_COST * dist(place, middle) ** 2
            if (cost := cost + _hidden(weights, place, clear, lowest - cost)) < lowest:
                best, lowest = place, cost
        is_better = _hidden(vital, best, clear, inf) < _hidden(vital, rest, clear, inf)
        return best if is_better or is_astray else rest

    def _note_panels_of_turn(self) -> None:
        """A lesson or a button comes a moment after its turn, and may hide somebody too."""
        turn, now = self.board.world.state.turn, self.board.now
        if turn != self._turn_began[0]:
            self._turn_began = turn, now
        if now < self._turn_began[1] + PANELS_SETTLE or not self._latest_panels:
            self._latest_panels = self.panels

    def _weights(self) -> list[tuple[Cell, int]]:
        """List the cells that should be seen, on the fine grid, with the weightiest first."""
        board, hero, is_open = self.board, self.board.hero.cell, self.board.world.hero_may_enter
        fighters = board.fight_cells()
        strikers = (one for one in board.world.winding_up() if one.id in board.fighters)
        nearest = sorted(board.striped_cells(), key=lambda cell: squared_distance(cell, hero))
        weights = dict.fromkeys(filter(is_open, square(hero, 2)), NEARBY)
        weights |= dict.fromkeys(nearest[:MOST_ANNOUNCED], ANNOUNCED)
        weights |= {(x, y - 1): HEAD for x, y in fighters}
        if board.boss not in board.figures:
            weights |= {one.cell: STRAGGLER for one in board.world.foes_near(hero, STRAGGLES_TO)}
        weights |= {one.cell: THING for one in board.known.things_at_hand()}
        weights |= dict.fromkeys(fighters, FIGHTER)
        weights |= dict.fromkeys(filter(is_open, around(hero)), STEP)
        weights |= {cell: STRIKER for one in strikers for cell in one.cells}
        weights[hero] = HERO
        if self.watched:
            weights[self.watched] = WATCHED
        return sorted(((_fine(cell), one) for cell, one in weights.items()), key=lambda p: -p[1])


def _middle_of_all(cells: Sequence[Cell]) -> Point:
    x, y = ((min(span) + max(span)) / 2 for span in zip(*cells, strict=True))
    return x, y


def _fine(cell: Cell) -> Cell:
    """Return the middle of a cell on the fine grid."""
    return cell[0] * FINE + FINE // 2, cell[1] * FINE + FINE // 2


def _hidden(
    weights: Sequence[tuple[Cell, int]], rest: Cell, clear: frozenset[Cell], enough: float
) -> float:
    """Add up the weights of the cells that a resting place hides, until they are `enough`."""
    total, (rest_x, rest_y) = 0, rest
    for (x, y), weight in weights:
        if total >= enough:
            break
        if (x - rest_x, y - rest_y) not in clear:
            total += weight
    return total


@lru_cache(maxsize=8)
def _clear_places(
    panels: tuple[Box, ...], pixels: tuple[int, int], scale: float, zoom: float
) -> frozenset[Cell]:
    """Find how far from the window's middle a cell can be, on the fine grid, and be seen whole."""
    side, (half_width, half_height) = TILE * zoom / scale, (one / scale / 2 for one in pixels)
    pitch, reach = side / FINE, side / 2 - GRAZE
    columns, rows = (int((half - reach) / pitch) for half in (half_width, half_height))

    def covered(start: float, end: float) -> range:
        return range(floor((start - reach) / pitch) + 1, ceil((end + reach) / pitch))

    places = set(product(range(-columns, columns + 1), range(-rows, rows + 1)))
    for box in (panel.moved(-half_width, -half_height) for panel in panels):
        places.difference_update(product(covered(box.x, box.right), covered(box.y, box.bottom)))
    return frozenset(places)
