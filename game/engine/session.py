"""The one way into the rules, for the window, the protocol, bots and replays alike."""

from collections.abc import Sequence
from copy import copy
from functools import cached_property
from hashlib import blake2b
from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from game.engine.campaign.game import CampaignGame
from game.engine.campaign.parts import PartCommand, PartEvent
from game.engine.campaign.state import CampaignSetup, CampaignState, ExpeditionSetup
from game.engine.canonical import ENCODER, canonical
from game.engine.catacomb.game import Catacomb
from game.engine.catacomb.state import CatacombSetup, CatacombState
from game.engine.dice import Dice
from game.engine.overworld.game import Overworld
from game.engine.overworld.map import Placed
from game.engine.overworld.state import OverworldSetup, WorldState
from game.engine.records import Id, Record, Refusal, copied, keeps_last_answer
from game.engine.tower.game import Tower
from game.engine.tower.state import TowerSetup, TowerState

# Each mode adds itself to these unions, and to `_game_from`.
Setup = OverworldSetup | CatacombSetup | TowerSetup | CampaignSetup | ExpeditionSetup
State = WorldState | CatacombState | TowerState | CampaignState
Part = Overworld | Catacomb | Tower
Game = Part | CampaignGame
Command = PartCommand
Event = PartEvent

PART_MODES = {Overworld: "classic", Catacomb: "catacomb", Tower: "tower"}
MOST_PACKS = 250
ENDINGS = ("victory", "defeat")  # A game is over in these scenes.


class PackName(Record, frozen=True):
    """A pack that a game was begun with. The game holds its rules, and so goes on without it."""

    id: Id
    name: Annotated[str, Meta(max_length=60)]
    version: Annotated[str, Meta(max_length=30)]


class Opening(Record, frozen=True):
    """All that a game begins from. With the commands given since, it fixes the whole game."""

    seed: str
    setup: Setup
    place: str = ""  # This is the map's name. It is shown, but is no part of the hash.
    # These are no part of the hash either (rule U4).
    packs: Annotated[tuple[PackName, ...], Meta(max_length=MOST_PACKS)] = ()


class Snapshot(Record, frozen=True):
    """A game between two commands. Later play does not change it."""

    opening: Opening
    rng_step: int
    state: State


class Session:
    """One game in play. Everything that plays or shows a game goes through `apply`."""

    def __init__(self, opening: Opening, state: State | None = None, rng_step: int = 0) -> None:
        self.opening = opening
        self.dice = Dice(opening.seed, rng_step)
        self.game = _game_from(opening.setup, state, self.dice)

    @classmethod
    def restore(cls, snapshot: Snapshot) -> "Session":
        return cls(snapshot.opening, copied(snapshot.state), snapshot.rng_step)

    def fork(self, dice: Dice) -> "Session":
        """Make a copy that rolls other dice, to try commands on. Only the state is copied."""
        session = copy(self)
        session.dice = dice
        if isinstance(self.game, Overworld | CampaignGame):
            session.game = self.game.fork(dice)
        else:
            session.game = _game_from(self.opening.setup, copied(self.game.state), dice)
        return session

    def snapshot(self) -> Snapshot:
        return Snapshot(self.opening, self.dice.rng_step, copied(self.game.state))

    @property
    def mode(self) -> str:
        return str(self.opening.setup.__struct_config__.tag)

    @property
    def base_mode(self) -> str:
        """The mode whose creatures and pieces it has. An Expedition has the Journey's."""
        return str(self.game.state.__struct_config__.tag)

    @property
    def part(self) -> Part:
        """The engine that is in play. That is the game itself, unless it is a campaign."""
        return self.game.part if isinstance(self.game, CampaignGame) else self.game

    @property
    def part_mode(self) -> str:
        """The name of the mode whose rules `part` follows."""
        return PART_MODES[type(self.part)]

    @property
    def scene(self) -> str:
        return self.game.scene

    @property
    def turn(self) -> int:
        return self.game.state.turn

    def commands(self) -> Sequence[Command]:
        """List the commands that are legal now."""
        return self.game.commands()

    def apply(self, command: Command) -> Sequence[Event] | Refusal:
        """Carry out a command. A refused one changes nothing, the dice included."""
        return self.game.apply(command, self.dice)

    def digest(self) -> str:
        """Return sixteen hex digits that cover the whole game: rules, map, state and dice."""
        whole, state = self._opening_hash.copy(), self.game.state
        if isinstance(state, WorldState):  # A long game of Classic leaves thousands of weapons.
            whole.update(_hash_of_weapons(state.loose_weapons))
            state = replace(state, loose_weapons=())
        whole.update(canonical((self.dice.rng_step, state)))
        return whole.hexdigest()

    @cached_property
    def _opening_hash(self) -> blake2b:
        """This is worked out once, so that a turn's hash costs the same on a map of any size."""
        return blake2b(canonical((self.opening.seed, self.opening.setup)), digest_size=8)


@keeps_last_answer
def _hash_of_weapons(weapons: tuple[Placed, ...]) -> bytes:
    return blake2b(ENCODER.encode(weapons)).digest()


def _game_from(setup: Setup, state: State | None, dice: Dice) -> Game:
    match setup, state:
        case OverworldSetup(), WorldState() | None:
            return Overworld(setup, state)
        case CatacombSetup(), CatacombState() | None:
            return Catacomb(setup, dice, state)
        case TowerSetup(), TowerState() | None:
            return Tower(setup, state)
        case CampaignSetup(), CampaignState() | None:
            return CampaignGame(setup, dice, state)
    raise ValueError("the state is of another mode than the setup")
