"""Defines a feat, and tells whether one has just been done and what is still shut (rule N10)."""

from collections.abc import Callable, Container, Iterable
from typing import Annotated

from msgspec import field

from game.engine.achievements.tally import Span, Tally
from game.engine.campaign.game import CampaignGame
from game.engine.campaign.state import ExpeditionSetup
from game.engine.catacomb.game import Catacomb
from game.engine.overworld.game import Overworld
from game.engine.records import Amount, Few, Id, OneOrMore, Record, refers_to
from game.engine.session import Session

Opened = Annotated[str, refers_to("classes and pieces")]


class Feat(Record, frozen=True):
    """It is earned at the deed `on`, if the counts and measures are within `least` and `most`."""

    id: Id
    modes: OneOrMore[Id]
    icon: Id
    on: str
    during: Span = "turn"  # Deeds are counted over this span.
    least: dict[str, Amount] = field(default_factory=dict)
    most: dict[str, Amount] = field(default_factory=dict)
    opens: Few[Opened] = ()


def is_done(feat: Feat, session: Session, tally: Tally) -> bool:
    """Whether the last command did it."""
    counts = tally.spans.get(feat.during)
    if feat.on not in tally.latest or session.mode not in feat.modes or counts is None:
        return False

    def amount(name: str) -> int:
        return MEASURES[name](session) if name in MEASURES else counts.get(name, 0)

    has_enough = all(amount(name) >= least for name, least in feat.least.items())
    return has_enough and all(amount(name) <= most for name, most in feat.most.items())


def locks(feats: Iterable[Feat], earned: Container[str]) -> dict[str, Feat]:
    """Give each class and piece that is still shut the feat that opens it."""
    return {thing: feat for feat in feats if feat.id not in earned for thing in feat.opens}


def _health(session: Session) -> int:
    """This is a percentage, rounded up."""
    part = session.part
    if isinstance(part, Overworld | Catacomb):
        hp, most = part.state.hero.hp, part.state.hero.max_hp
    else:
        hp, most = part.world.hero.hp, part.world.hero.traits.health
    return -(-100 * hp // most)


def _rank(game: CampaignGame) -> int:
    return game.setup.rank if isinstance(game.setup, ExpeditionSetup) else 0


def _of_campaign(measure: Callable[[CampaignGame], int]) -> Callable[[Session], int]:
    return lambda session: measure(session.game) if isinstance(session.game, CampaignGame) else 0


# A feat can ask about these as it does about deeds. They are read from the game as it stands.
MEASURES: dict[str, Callable[[Session], int]] = {
    "health": _health,
    "level": _of_campaign(lambda game: game.progress.level),
    "rank": _of_campaign(_rank),
    "cycle": _of_campaign(lambda game: game.setup.cycle),
    "harsh": _of_campaign(lambda game: game.state.difficulty == "harsh"),
    "schools_worn": _of_campaign(lambda game: len(game.worn_by_school)),
    "worn_of_one_school": _of_campaign(lambda game: max(game.worn_by_school.values(), default=0)),
}
