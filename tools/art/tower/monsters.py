"""Gather every frame of every tower monster, under the name that the game asks for."""

from tools.art.tower import imp, reaper, skeleton, warden
from tools.art.tower.sculpt import Canvas


def build() -> dict[str, Canvas]:
    kinds = {
        "skeleton_guard": skeleton.frames(),
        "stone_imp": imp.frames(),
        "pale_reaper": reaper.frames(),
        "hollow_warden": warden.frames(enraged=False),
        "hollow_warden_enraged": warden.frames(enraged=True),
    }
    return {
        f"tower_{kind}_{pose}".removesuffix("_idle"): canvas
        for kind, frames in kinds.items()
        for pose, canvas in frames.items()
    }
