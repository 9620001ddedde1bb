"""The tower's monsters share these poses. A pose is a few joints, and a rig draws round them."""

from dataclasses import dataclass, replace

from tools.art.tower.sculpt import Canvas, Point


@dataclass(frozen=True)
class Pose:
    chest: Point
    elbow: Point
    hand: Point
    tip: Point  # The weapon ends here.
    off_elbow: Point
    off_hand: Point
    stance: int = 0  # The feet stand this much wider apart.
    roar: int = 0  # The mouth is open this far.
    head: Point = (0, 0)  # The head is this far from its place on the shoulders.
    lifts: tuple[int, int] = (0, 0)  # The left and the right foot are raised this far.
    edge: int = 1  # The blade is on this side of the haft.
    sweep: int = 0  # A blow's trail is on the left at -1, and on the right at 1.
    spread: float = 0  # The shield, the wings or the robe is spread this far.
    dazed: bool = False  # The eyes are dim.

    def lift(self, side: int) -> int:
        left, right = self.lifts
        return right if side > 0 else left


def moved(point: Point, dx: float, dy: float) -> Point:
    return point[0] + dx, point[1] + dy


def walk(idle: Pose, lift: int) -> dict[str, Pose]:
    """Return two steps. The body rocks over the standing foot, and arms swing against legs."""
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
    """Draw the trail of a blow, as a crescent that falls on one side and curls under."""
    if not side:
        return
    (x, y), thick = centre, radius / 28
    arc = c.oval(x, y, radius - 0.3) & ~c.oval(x - 2 * side * thick, y - 3 * thick, radius)
    arc &= ((x - c.xs) * side < 12 * thick) & (c.ys > y - 14 * thick)
    c.fill(arc, ramp, 4)
    c.fill(arc & ~c.oval(x - side, y - 1, radius), ramp, 5)
