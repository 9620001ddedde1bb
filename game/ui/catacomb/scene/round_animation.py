"""A round as a little play: choices are revealed, blades meet, the blow lands, bars drain."""

from typing import NamedTuple

from msgspec.structs import replace

from game.engine.catacomb.rules import Action
from game.engine.catacomb.state import Bars, Round
from game.ui.catacomb.scene.sprites import Track, along
from game.ui.graphics import poses
from game.ui.graphics.poses import Pose

# Seconds from the start of the round.
REVEALED, WOUND_UP, MEETING, PARTING, IMPACT, DRAINED, OVER = 0.2, 0.45, 0.58, 0.74, 0.84, 1.24, 1.7
RECOVERY = IMPACT + 0.14
TOLD = DRAINED + 0.2  # an enemy with tells now shows its next

# How far a fighter has advanced, in art pixels. The two stand 200 apart.
CHARGE = ((REVEALED, 0), (WOUND_UP, -8), (MEETING, 62), (PARTING, 58))
OVERPOWER: Track = (*CHARGE, (IMPACT, 112), (RECOVERY, 112), (DRAINED, 0))
GIVE_WAY: Track = (*CHARGE, (IMPACT, 18), (RECOVERY, -12), (DRAINED, 0))
LUNGE: Track = ((REVEALED, 0), (PARTING - 0.06, -10), (IMPACT, 128), (RECOVERY, 128), (DRAINED, 0))
REEL: Track = ((IMPACT, 0), (RECOVERY, -12), (DRAINED, 0))


class Side(NamedTuple):
    """One fighter's part in a round."""

    action: Action
    spent: int
    took: int
    healed: int
    regained: int
    before: Bars
    after: Bars
    lands: bool  # its attack, even if a guard leaves nothing of it


def sides_of(last: Round) -> tuple[Side, Side]:
    """The hero's, then the enemy's."""
    hero = (last.hero_action, last.hero_spent, last.hero_took, last.hero_healed, last.hero_regained)
    foe = (last.foe_action, last.foe_spent, last.foe_took, 0, last.foe_regained)
    foe_lands = last.foe_spent > last.hero_spent or last.hero_took > 0  # it may slip through
    hero_lands = last.hero_spent > last.foe_spent
    if last.foe_manner == "parries":
        hero_lands = last.foe_took > 0
    return (
        _cut_short(Side(*hero, last.hero_before, last.hero_after, hero_lands)),
        _cut_short(Side(*foe, last.foe_before, last.foe_after, foe_lands)),
    )


def _cut_short(side: Side) -> Side:
    """The rules give stamina even to the slain, but it is not shown."""
    if side.after.hp:
        return side
    after = replace(side.after, stamina=side.after.stamina - side.regained)
    return side._replace(regained=0, after=after)


def bars_at(side: Side, seconds: float) -> tuple[Bars, float]:
    """The bars as they drain, and the health that is still shown as a pale trail."""
    before, after, peak = side.before, side.after, side.before.hp + side.healed
    hp = along(
        ((REVEALED, before.hp), (MEETING, peak), (IMPACT, peak), (DRAINED, after.hp)), seconds
    )
    stamina = along(((REVEALED, before.stamina), (PARTING, after.stamina)), seconds)
    trail = along(((DRAINED, peak), (OVER, after.hp)), seconds) - hp if seconds > IMPACT else 0
    return Bars(round(hp), after.max_hp, round(stamina), after.max_stamina), trail


def advance_at(side: Side, other: Side, seconds: float) -> float:
    if side.spent and other.spent:
        return along(OVERPOWER if side.spent > other.spent else GIVE_WAY, seconds)
    if side.spent:
        return along(LUNGE, seconds)
    return along(REEL, seconds) if side.took else 0


def pose_at(side: Side, other: Side, seconds: float) -> Pose | None:
    """None when the fighter only stands and breathes."""
    since_blow = seconds - IMPACT
    if side.took and 0 <= since_blow < poses.length_of(poses.HURT):
        return poses.pose_at(poses.HURT, since_blow)
    if not side.after.hp and since_blow > 0:
        sunk = along(((RECOVERY, 0), (DRAINED + 0.2, 1)), seconds)
        return Pose(0, squash=round(sunk * 8), swing=-90, alpha=round(255 * (1 - sunk)))
    if not REVEALED <= seconds < RECOVERY:
        return None
    if not side.spent:
        return Pose(0, squash=3 if side.action == "rest" else 1)
    swings_at = MEETING if other.spent else IMPACT
    if seconds < swings_at - 0.08:
        return Pose(0, squash=1, swing=90)
    follows_through = side.spent > other.spent and seconds > PARTING
    return Pose(0, stride=True, swing=-90 if follows_through else 0)
