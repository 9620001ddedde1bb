"""What happens in campaigns alone. Tags and fields are those of the headless protocol."""

from game.engine.campaign.rules import Difficulty, Trait
from game.engine.records import Record


class Arrived(Record, frozen=True, tag="arrive"):
    """The hero has come into a region, a catacomb or the tower, or has travelled to a grace."""

    place: str


class GraceFound(Record, frozen=True, tag="grace_found"):
    site: str


class Found(Record, frozen=True, tag="find"):
    """A chest was opened, or words were heard or read. It gives nothing the second time."""

    site: str
    kind: str
    runes: int
    goods: tuple[str, ...]


class WayOpened(Record, frozen=True, tag="open"):
    site: str
    kind: str


class BossWoke(Record, frozen=True, tag="boss"):
    actor: int
    kind: str


class BossBeaten(Record, frozen=True, tag="boss_beaten"):
    kind: str


class SealWon(Record, frozen=True, tag="seal"):
    seal: str


class LevelGained(Record, frozen=True, tag="level"):
    level: int


class TraitRaised(Record, frozen=True, tag="raise"):
    trait: Trait


class Wielded(Record, frozen=True, tag="wield"):
    weapon: str


class Upgraded(Record, frozen=True, tag="upgrade"):
    weapon: str
    level: int
    price: int


class DifficultySet(Record, frozen=True, tag="difficulty"):
    difficulty: Difficulty


class CampCleared(Record, frozen=True, tag="camp_cleared"):
    site: str
    saved: bool  # Its ward has lived, or it had none. Only then is there a reward.


class Offered(Record, frozen=True, tag="offer"):
    pieces: tuple[str, ...]


class Chosen(Record, frozen=True, tag="choose"):
    piece: str
    worn: bool  # If not, there was no free slot, and it is stowed.


class Declined(Record, frozen=True, tag="decline"):
    runes: int


class BuildChanged(Record, frozen=True, tag="build"):
    weapons: tuple[str, ...]
    pieces: tuple[str, ...]


class Received(Record, frozen=True, tag="receive"):
    """A camp or a conversation has given these."""

    site: str
    runes: int
    goods: tuple[str, ...]  # These are weapons, supplies, keepsakes and pieces.


class Spoke(Record, frozen=True, tag="speak"):
    site: str
    topic: str


class Replied(Record, frozen=True, tag="say"):
    site: str
    reply: str


class WaveCame(Record, frozen=True, tag="wave"):
    site: str
    left: int  # This many more will come.


class ThiefEscaped(Record, frozen=True, tag="escape"):
    actor: int
    kind: str


class EmberSpent(Record, frozen=True, tag="ember"):
    left: int


class NemesisRose(Record, frozen=True, tag="nemesis"):
    """The hero's killer has become a champion, and waits on this cell with the runes."""

    kind: str
    champion: str
    x: int
    y: int


Event = (
    Arrived
    | GraceFound
    | Found
    | WayOpened
    | BossWoke
    | BossBeaten
    | SealWon
    | LevelGained
    | TraitRaised
    | Wielded
    | Upgraded
    | DifficultySet
    | CampCleared
    | Offered
    | Chosen
    | Declined
    | BuildChanged
    | Received
    | Spoke
    | Replied
    | WaveCame
    | ThiefEscaped
    | EmberSpent
    | NemesisRose
)
