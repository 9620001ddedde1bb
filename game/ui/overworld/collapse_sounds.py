"""What the hero hears of the collapse: each band, however far off, and the music of its coming."""

from game.engine.grid import steps_between
from game.engine.overworld.collapse import turns_left
from game.engine.overworld.events import BandAnnounced, BandFell
from game.engine.overworld.world import World
from game.engine.records import Cell
from game.ui.graphics.geometry import clamp
from game.ui.overworld.collapse_facts import NEAR, nearest_of
from game.ui.sound.cues import Cue

# The music begins when the hero's ground has this many warnings left, and ends at the second.
MUSIC_BEGINS, MUSIC_ENDS = 2, 5
FADES_OVER, FAINTEST = 50, 0.4  # A band loses its gain over this many steps, down to this.


class CollapseSounds:
    def __init__(self, world: World) -> None:
        self._world = world
        self._is_closing_in = False

    def is_closing_in(self) -> bool:
        """Once it has begun, the music goes on until the hero is well clear."""
        world, collapse = self._world, self._world.map.collapse
        left = turns_left(world, world.hero.cell)
        warnings = MUSIC_ENDS if self._is_closing_in else MUSIC_BEGINS
        self._is_closing_in = bool(collapse and left and left <= warnings * collapse.warning)
        return self._is_closing_in

    def cue_for(self, event: BandAnnounced | BandFell, hero: Cell) -> Cue:
        nearest = nearest_of(self._world, event.band, hero)
        steps = steps_between(nearest, hero)
        return Cue(
            "band_falls" if isinstance(event, BandFell) else "band_cracks",
            ("far",) if steps > NEAR else (),
            gain=max(1 - steps / FADES_OVER, FAINTEST),
            pan=clamp((nearest[0] - hero[0]) / (2 * NEAR), -0.6, 0.6),
        )
