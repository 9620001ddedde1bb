"""The voices of the Journey's creatures. Each throat can say the same few things.

A voice named `toad` is baked as toad_call, toad_attack, toad_hurt and toad_fall.
"""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from tools.sound import bodies, highland_throats, lowland_throats, throats
from tools.sound import foley as f
from tools.sound.foley import Recipe
from tools.sound.signals import OO, Chance, Wave, layers
from tools.sound.throats import Saying

SAYINGS = {
    "call": Saying(0.6, (0.85, 1, 1.05, 1.25), 0.45, takes=2),
    "attack": Saying(0.26, (1, 1.35, 0.9), 0.25, takes=2),
    "hurt": Saying(0.2, (1.55, 1.4, 1), 0.12, takes=2),
    "fall": Saying(0.75, (1.4, 1.1, 0.75, 0.5), 0.15, takes=1),
}
ROAR = Saying(1.5, (0.8, 1.3, 1.35, 1.25, 1.1, 0.7), 0.3, takes=1)

Throat = Callable[[Chance, Saying], Wave]


class Voice(NamedTuple):
    throat: Throat
    body: Callable[[Chance], Wave]
    room: float = 0.45
    takes: int = 2  # No saying is recorded more often than this.


CREATURES = [
    Voice(throats.soldier, bodies.mail),
    Voice(throats.pale, bodies.plate),
    Voice(throats.troll, bodies.flesh),
    Voice(throats.priest, bodies.flesh, room=1.0),
    Voice(throats.witch, bodies.flesh),
    Voice(throats.pilferer, bodies.purse),
    Voice(throats.slime, bodies.wet),
    Voice(throats.toad, bodies.wet),
    Voice(throats.leech, bodies.wet),
    Voice(throats.mantis, bodies.shell),
    Voice(lowland_throats.goose, bodies.feathers, room=0.3, takes=1),
    Voice(lowland_throats.poacher, bodies.flesh, room=0.3, takes=1),
    Voice(lowland_throats.quillback, bodies.shell, room=0.3, takes=1),
    Voice(lowland_throats.scarecrow, bodies.wood, room=0.3, takes=1),
    Voice(lowland_throats.eel, bodies.wet, room=0.3, takes=1),
    Voice(lowland_throats.nixie, bodies.wet, room=0.3, takes=1),
    Voice(lowland_throats.bladder, bodies.air, room=0.3, takes=1),
    Voice(lowland_throats.cutter, bodies.flesh, room=0.3, takes=1),
    Voice(lowland_throats.bees, bodies.air, room=0.3, takes=1),
    Voice(throats.beetle, bodies.shell),
    Voice(throats.coal, bodies.shell),
    Voice(throats.golem, bodies.rock),
    Voice(throats.fungus, bodies.air),
    Voice(throats.wisp, bodies.air, room=1.0),
    Voice(throats.rime, bodies.ice, room=1.0),
    Voice(throats.crystal, bodies.ice),
    Voice(throats.crow, bodies.feathers),
    Voice(throats.coffer, bodies.wood),
    Voice(throats.salamander, bodies.flesh),
    Voice(highland_throats.hog, bodies.flesh, room=0.3, takes=1),
    Voice(highland_throats.brander, bodies.flesh, room=0.3, takes=1),
    Voice(highland_throats.hodman, bodies.rock, room=0.3, takes=1),
    Voice(highland_throats.seal, bodies.wet, room=0.3, takes=1),
    Voice(highland_throats.sawyer, bodies.mail, room=0.3, takes=1),
    Voice(highland_throats.owl, bodies.feathers, room=0.3, takes=1),
    Voice(highland_throats.fox, bodies.air, room=0.3, takes=1),
    Voice(highland_throats.alphorn, bodies.flesh, room=0.3, takes=1),
    Voice(highland_throats.snowman, bodies.air, room=0.3, takes=1),
    Voice(throats.widow, bodies.air, room=1.0),
    Voice(throats.siren, bodies.wet, room=1.0),
    Voice(throats.drowned, bodies.wet, room=1.0),
]
BOSSES = [
    Voice(throats.toll_knight, bodies.plate, room=0.9),
    Voice(lowland_throats.orchard_bear, bodies.flesh, room=0.7, takes=1),
    Voice(lowland_throats.old_gullet, bodies.wet, room=0.7, takes=1),
    Voice(throats.mire_mother, bodies.wet, room=0.9),
    Voice(throats.kiln_colossus, bodies.rock, room=0.9),
    Voice(throats.winter_hart, bodies.ice, room=1.2),
    Voice(highland_throats.lodeback, bodies.plate, room=0.7, takes=1),
    Voice(highland_throats.glass_queen, bodies.ice, room=0.7, takes=1),
]


def _said(voice: Voice, saying: str, chance: Chance) -> Wave:
    say = SAYINGS[saying]
    cry = voice.throat(chance, say._replace(seconds=say.seconds * chance.uniform(0.85, 1.15)))
    if saying == "hurt":
        return layers((0, 1, cry), (0, 0.5, voice.body(chance)))
    if saying == "fall":
        return layers(
            (0, 1, cry), (0.35, 0.65, voice.body(chance)), (0.52, 0.3, voice.body(chance))
        )
    return cry


def _roared(voice: Voice, chance: Chance) -> Wave:
    chest = f.cry(chance, ROAR.seconds, ROAR.pitches(50), OO, rough=0.8)
    return layers((0, 1, voice.throat(chance, ROAR)), (0, 0.4, chest), (0, 0.5, voice.body(chance)))


RECIPES = {
    **{
        f"{voice.throat.__name__}_{name}": Recipe(
            partial(_said, voice, name), min(say.takes, voice.takes), voice.room
        )
        for voice in CREATURES + BOSSES
        for name, say in SAYINGS.items()
    },
    **{
        f"{voice.throat.__name__}_roar": Recipe(partial(_roared, voice), ROAR.takes, 1.6)
        for voice in BOSSES
    },
}
