"""What the tower's monsters share: a pose is a handful of joints, and a rig draws round them."""

from dataclasses import dataclass, replace

from tools.art.tower.sculpt import Canvas, Point


@dataclass(frozen=True)
class Pose:
    chest: Point
    elbow: Point
    hand: Point
    tip: Point  # where the weapon ends
    off_elbow: Point
    off_hand: Point
    stance: int = 0  # how much wider the feet stand
    roar: int = 0  # how far the mouth is open
    head: Point = (0, 0)  # away from its place on the shoulders
    lifts: tuple[int, int] = (0, 0)  # of the foot on the left and of the one on the right
    edge: int = 1  # the side of the haft that a blade is on
    sweep: int = 0  # a blow's trail, on the left (-1) or on the right (1)
    spread: float = 0  # of the shield, the wings or the robe
    dazed: bool = False  # the eyes are dim

    def lift(self, side: int) -> int:
        return self.lifts[side > 0]


def moved(point: Point, dx: float, dy: float) -> Point:
    return point[0] + dx, point[1] + dy


def walk(idle: Pose, lift: int) -> dict[str, Pose]:
    """Two steps: the body rocks over the planted foot, and the arms swing against the legs."""
    return {
        f"walk_{frame}": replace(
            idle,
            chest=moved(idle.chest, -side, -1),
            elbow=moved(idle.elbow, -side, -side),
            hand=moved(idle.hand, -side, -2 * side),
            tip=moved(idle.tip, -2 * side, 1 - side),
            off_elbow=moved(idle.off_elbow, -side, side),
            off_hand=moved(idle.off_hand, -side, 2 * side),
            lifts=(0, lift) if side > 0 else (lift, 0),
            spread=-side * 0.3,
        )
        for frame, side in enumerate((-1, 1))
    }


def smear(c: Canvas, centre: Point, radius: int, side: int, ramp: str = "steel") -> None:
    """The trail of a blow: a crescent that falls on one side and curls under."""
    if not side:
        return
    (x, y), thick = centre, radius / 28
    arc = c.oval(x, y, radius - 0.3) & ~c.oval(x - 2 * side * thick, y - 3 * thick, radius)
    arc &= ((x - c.xs) * side < 12 * thick) & (c.ys > y - 14 * thick)
    c.fill(arc, ramp, 4)
    c.fill(arc & ~c.oval(x - side, y - 1, radius), ramp, 5)
