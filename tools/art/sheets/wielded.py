"""Draw each of the Journey's weapons, and the flask, in the hand of each class."""

from PIL import Image, ImageOps

from tools.art.tower import armoury
from tools.art.tower.hands import GRIPS, JOURNEY_WEAPONS, PLATES, SLEEVES, Axis, fist, trail
from tools.art.tower.sculpt import Canvas

THRUSTS = {
    "idle": Axis((62, 76), (20, 8)),
    "windup": Axis((70, 84), (16, 26)),
    "strike": Axis((56, 60), (12, 6)),
}
BOW = Axis((52, 56), (82, 4))
FLASK = Axis((54, 58), (24, 10))


def held(draw: armoury.Draw, hero: str, at: Axis, pose: str) -> Canvas:
    c = Canvas(96)
    draw(c, at, pose)
    fist(c, hero, at, len(PLATES))
    return c.outlined()


def cutting(draw: armoury.Draw, hero: str, pose: str) -> Canvas:
    at = Axis(*GRIPS[pose])
    c = held(draw, hero, at, pose)
    if pose == "strike":
        trail(c, at.hand, *armoury.CUTTING[draw])
    return c


def aimed(draw: armoury.Draw, hero: str, pose: str) -> Canvas:
    """A thrust or a shot leaves straight streaks."""
    is_bow = draw is armoury.hunting_bow
    c = held(draw, hero, BOW if is_bow else THRUSTS[pose], pose)
    if pose == "strike":
        way = Axis(BOW(8), BOW(8, -50)) if is_bow else THRUSTS[pose]
        streaks = (
            ((14, 54, 0), (22, 40, -4), (28, 46, 4)) if is_bow else ((24, 42, -12), (26, 46, 12))
        )
        for start, end, aside in streaks:
            c.line([way(start, aside), way(end, aside)], "steel", 5)
    return c


def sprites() -> dict[str, Image.Image]:
    """An aimed weapon's blow is named `_thrust`, which tells the renderer how to move it."""
    made = {}
    for hero in SLEEVES:
        for pose in GRIPS:
            for draw in armoury.CUTTING:
                made[f"hand_{hero}_{draw.__name__}_{pose}"] = cutting(draw, hero, pose)
            for draw in armoury.AIMED:
                name = f"hand_{hero}_{draw.__name__}_{pose}".replace("_strike", "_thrust")
                made[name] = aimed(draw, hero, pose)
    for hero, weapon in JOURNEY_WEAPONS.items():  # The tower's own sheet has the other classes.
        own = f"hand_{hero}_{weapon}"
        for pose in GRIPS:
            made[f"hand_{hero}_{pose}"] = made.get(f"{own}_{pose}") or made[f"{own}_thrust"]
    in_the_left_hand = {
        f"hand_{hero}_flask": ImageOps.mirror(held(armoury.flask, hero, FLASK, "idle").image())
        for hero in SLEEVES
    }
    return in_the_left_hand | {name.removesuffix("_idle"): c.image() for name, c in made.items()}
