"""Times the animations. In a round, choices are shown, blades meet, a blow lands and bars drain."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from msgspec.structs import replace

from game.engine.catacomb.rules import Action
from game.engine.catacomb.state import Bars, Round
from game.ui.catacomb.scene.layout import FLAME_FRAMES
from game.ui.graphics import poses
from game.ui.graphics.geometry import cell_hash
from game.ui.graphics.poses import Pose

# These are seconds from the start of a round.
REVEALED, WOUND_UP, MEETING, PARTING, IMPACT, DRAINED, OVER = 0.2, 0.45, 0.58, 0.74, 0.84, 1.24, 1.7
RECOVERY, NEXT_TELL = IMPACT + 0.14, DRAINED + 0.2

# These say how far a fighter has advanced at each moment. The two fighters stand 200 apart.
CHARGE = ((REVEALED, 0), (WOUND_UP, -8), (MEETING, 62), (PARTING, 58))
OVERPOWER = (*CHARGE, (IMPACT, 112), (RECOVERY, 112), (DRAINED, 0))
GIVE_WAY = (*CHARGE, (IMPACT, 18), (RECOVERY, -12), (DRAINED, 0))
LUNGE = ((REVEALED, 0), (PARTING - 0.06, -10), (IMPACT, 128), (RECOVERY, 128), (DRAINED, 0))
REEL = ((IMPACT, 0), (RECOVERY, -12), (DRAINED, 0))


def tween(keyframes: Sequence[tuple[float, float]], seconds: float) -> float:
    """Return the value at a moment, on straight lines between pairs of a time and a value."""
    for (start, first), (end, last) in pairwise(keyframes):
        if seconds < end:
            return first + (last - first) * max(seconds - start, 0) / (end - start)
    return keyframes[-1][1]


def breathing(now: float, number: int = 0) -> Pose:
    """Figures with different numbers breathe out of step."""
    return poses.IDLE[int(now * 2 + number * 0.37) % 2]


def flicker(now: float, number: int) -> tuple[int, float]:
    """Return a flame's frame, and its brightness from 0 to 1."""
    step = int(now * 8)
    return (step + number) % FLAME_FRAMES, cell_hash(step, number) % 8 / 7


class Side(NamedTuple):
    """One fighter's part in a round."""

    action: Action
    spent: int
    took: int
    healed: int
    regained: int
    before: Bars
    after: Bars
    lands: bool  # Its attack lands, even if a guard takes all the damage away.

    def bars_at(self, seconds: float) -> tuple[Bars, float]:
        """Return the bars as they drain, and the lost health that still shows as a pale trail."""
        before, after, peak = self.before, self.after, self.before.hp + self.healed
        keyframes = (REVEALED, before.hp), (MEETING, peak), (IMPACT, peak), (DRAINED, after.hp)
        hp = tween(keyframes, seconds)
        stamina = tween(((REVEALED, before.stamina), (PARTING, after.stamina)), seconds)
        trail = tween(((DRAINED, peak), (OVER, after.hp)), seconds) - hp if seconds > IMPACT else 0
        return Bars(round(hp), after.max_hp, round(stamina), after.max_stamina), trail

    def advance_at(self, other: "Side", seconds: float) -> float:
        if self.spent and other.spent:
            return tween(OVERPOWER if self.spent > other.spent else GIVE_WAY, seconds)
        if self.spent:
            return tween(LUNGE, seconds)
        return tween(REEL, seconds) if self.took else 0

    def pose_at(self, other: "Side", seconds: float) -> Pose | None:
        """Return None while the fighter only stands and breathes."""
        if self.took and (hurt := poses.pose_at(poses.HURT, seconds - IMPACT)):
            return hurt
        if not self.after.hp and seconds > IMPACT:
            sunk = tween(((RECOVERY, 0), (DRAINED + 0.2, 1)), seconds)
            return Pose(0, squash=round(sunk * 8), swing=-90, alpha=round(255 * (1 - sunk)))
        if not REVEALED <= seconds < RECOVERY:
            return None
        if not self.spent:
            return Pose(0, squash=3 if self.action == "rest" else 1)
        if seconds < (MEETING if other.spent else IMPACT) - 0.08:
            return Pose(0, squash=1, swing=90)
        follows_through = self.spent > other.spent and seconds > PARTING
        return Pose(0, stride=True, swing=-90 if follows_through else 0)


def sides_of(last: Round) -> tuple[Side, Side]:
    """Split a round into the hero's side and the foe's."""
    hero = (last.hero_action, last.hero_spent, last.hero_took, last.hero_healed, last.hero_regained)
    foe = (last.foe_action, last.foe_spent, last.foe_took, 0, last.foe_regained)
    foe_lands = last.foe_spent > last.hero_spent or last.hero_took > 0  # It may slip through.
    was_parry = last.foe_manner == "parries"
    if was_parry or last.hero_move:
        hero_lands = last.foe_took > 0
    else:
        hero_lands = last.hero_spent > last.foe_spent
    hero_side = Side(*hero, last.hero_before, last.hero_after, hero_lands)
    return _as_shown(hero_side), _as_shown(Side(*foe, last.foe_before, last.foe_after, foe_lands))


def _as_shown(side: Side) -> Side:
    """The rules give stamina even to a fighter who dies, but that is not shown."""
    if side.after.hp:
        return side
    after = replace(side.after, stamina=side.after.stamina - side.regained)
    return side._replace(regained=0, after=after)
