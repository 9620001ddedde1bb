"""Counts what a run asks of a player, and turns the counts into an estimate of hours.

The times were set before any total was known. They are not to be fitted to a length.
"""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from game.content.wording import templates_under
from game.engine.campaign.commands import Choose, Decline, Raise, Say, Travel, Upgrade, Use
from game.engine.campaign.events import Found, Offered, Spoke
from game.engine.campaign.game import CampaignGame
from game.engine.campaign.state import OpenTalk
from game.engine.catacomb.game import Catacomb
from game.engine.overworld.commands import Buy, Move
from game.engine.records import Continue
from game.engine.tower.commands import Hold
from game.engine.tower.game import Tower
from game.engine.tower.geometry import SECOND
from game.ui.campaign.reply_terms import offers_in
from game.ui.campaign.site_words import words_at, words_of_topic
from game.ui.catacomb.scene.animation import OVER as ROUND_SECONDS
from game.ui.catacomb.scene.rooms import STEP_SECONDS as ROOM_SECONDS
from game.ui.overworld.hero_control import STEP_SECONDS
from game.ui.widgets.descriptions import piece_text

# The keystroke-level model (Card, Moran and Newell, 1980), in seconds.
THINK, KEY, POINT = 1.35, 0.28, 1.1
CLICK = POINT + KEY
# Words a minute in silent reading: the mean, and the slow end of the usual range (Brysbaert, 2019).
READS, READS_SLOWLY = 238, 175


class Pace(NamedTuple):
    """Seconds for one act, or hours for a run."""

    floor: float  # the game's own animation, with no thought at all
    brisk: float
    deliberate: float


def _pace(floor: float, brisk: float, deliberate: float) -> Pace:
    return Pace(floor, floor + brisk, floor + deliberate)


SECONDS = {
    "steps of travel": _pace(STEP_SECONDS, (THINK + CLICK) / 10, (THINK + CLICK) / 5),
    "turns in a fight": _pace(STEP_SECONDS, THINK + KEY, 2 * THINK + CLICK),
    "turns against a boss": _pace(STEP_SECONDS, 2 * THINK + KEY, 3 * THINK + CLICK),
    "rounds of duels": _pace(ROUND_SECONDS, THINK + 2 * KEY, 3 * THINK + CLICK + 2 * KEY),
    "catacomb moves": _pace(ROOM_SECONDS, THINK + KEY, 2 * THINK + KEY),
    "levels, purchases, rests": _pace(0, 2 * (THINK + CLICK), 5 * (THINK + CLICK)),
    "things used, cards closed": _pace(0, THINK + KEY, THINK + CLICK),
    "words": _pace(0, 60 / READS, 60 / READS_SLOWLY),
    "seconds in the tower": _pace(1, 0, 0.5),  # the half more is a guess, from no source
}
TOLD_TO_ALL = ("story", "region", "boss", "goal", "lesson.journey", "lesson.catacomb",
               "lesson.ascent", "delve.seal", "catacomb.tell")  # fmt: skip


def acts_of(game: CampaignGame, command: object) -> Mapping[str, float]:
    """What a command is, before it is carried out."""
    if isinstance(command, Raise | Upgrade | Buy | Travel | Choose | Decline):
        return {"levels, purchases, rests": 1}
    if isinstance(command, Use | Continue | Say):
        return {"things used, cards closed": 1}
    if isinstance(game.part, Tower):
        return {"seconds in the tower": command.ticks / SECOND if isinstance(command, Hold) else 0}
    if isinstance(game.part, Catacomb):
        return {"rounds of duels" if game.part.state.current_foe() else "catacomb moves": 1}
    if game.boss:
        return {"turns against a boss": 1}
    is_travel = isinstance(command, Move) and not game.is_hunted
    return {"steps of travel" if is_travel else "turns in a fight": 1}


def words_read(game: CampaignGame, events: Sequence[object]) -> int:
    """Count the words of what is found, of each topic and its replies, and of a reward's cards."""
    parts: list[str] = []
    for event in events:
        match event:
            case Found(site):
                parts += words_at(game, site)
            case Spoke(site, topic):
                parts += words_of_topic(game, site, topic)
                parts += (offer.words for offer in offers_in(game, OpenTalk(site, topic)))
            case Offered(pieces):
                texts = (piece_text(game.world.rules.pieces[name]) for name in pieces)
                parts += (span.words for text in texts for span in text)
    return sum(len(part.split()) for part in parts)


def words_told_to_all() -> int:
    """The story, goals, hints and tells, each read once. Help, tips and the codex are left out."""
    told = (entry for group in TOLD_TO_ALL for entry in templates_under(group).items())
    return sum(len(words.split()) for key, words in told if not key.endswith("_on_pad"))


def hours(acts: Mapping[str, float]) -> Pace:
    times = ([count * seconds / 3600 for seconds in SECONDS[act]] for act, count in acts.items())
    return Pace(*map(sum, zip(*times, strict=True)))
