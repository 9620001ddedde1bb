"""Turns a player's choices into the opening of a new game, which is all that it begins from."""

import secrets
import unicodedata
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path

from msgspec.structs import replace

from game.content.checks.campaign_state import faults_in_legacy
from game.content.content import Content
from game.content.dealing import dealt
from game.content.expedition.generate import generate
from game.content.expedition.ranks import with_haunt
from game.engine.campaign.game import CampaignGame
from game.engine.campaign.rules import Difficulty
from game.engine.campaign.state import Campaign, CampaignSetup, ExpeditionSetup, Haunt, Story
from game.engine.catacomb.state import CatacombSetup
from game.engine.overworld.state import OverworldSetup
from game.engine.session import Opening
from game.engine.tower.state import TowerSetup
from game.files import BadFileError, located, quoted, suggestion
from game.maps.loader import load_map
from game.maps.maze.reader import is_maze


@dataclass(frozen=True)
class Choices:
    """What a player chose for a new game, on the command line or in the menus."""

    mode: str = ""  # If it is left out, it is classic, unless the other choices need another.
    hero_class: str = "samurai"
    seed: str | None = None  # None picks one at random.
    map_path: Path | None = None
    runes: int = 0
    adventure: str | None = None  # This is the id of an adventure or a campaign in a pack.
    generated: bool = False  # The seed makes the tower, in place of the designed one.
    time_waits: bool = False  # The tower's time moves only while the player acts.
    difficulty: Difficulty | None = None  # Only the Journey has one. The default is standard.
    # The rest are for an Expedition. Only a run from a random seed in the window has the last two.
    rank: int | None = None
    withheld: tuple[str, ...] = ()  # These pieces have not been opened yet.
    haunt: Haunt | None = None

    def __post_init__(self) -> None:
        if not self.mode:
            has_maze = self.map_path is not None and is_maze(self.map_path)
            other = "journey" if self.adventure else "classic"
            object.__setattr__(self, "mode", "tower" if has_maze or self.generated else other)

    @property
    def wanted_adventure(self) -> str | Path | None:
        return (self.adventure or self.map_path) if self.mode == "journey" else None


class UnfitChoiceError(BadFileError):
    """A choice that means nothing in the chosen mode. On the command line it is wrong usage."""


def opening_for(choices: Choices, content: Content) -> Opening:
    """Make a game's opening. Raise BadFileError if the map or the game's data cannot be used."""
    _refuse_unfit(choices, content)
    seed = random_seed() if choices.seed is None else plain_seed(choices.seed)
    opening = MODES[choices.mode](choices, content, seed)
    wanted = choices.wanted_adventure
    packs = content.adventures.packs_for(wanted) if wanted else content.packs.for_mode(choices.mode)
    return replace(opening, packs=tuple(pack.name for pack in packs))


def next_cycle(won: Opening, game: CampaignGame, content: Content) -> Opening:
    """A new cycle is dealt again, from today's data (rule J12)."""
    setup = game.next_cycle()
    campaign = dealt(content.campaign, content.expedition, content.dealing, won.seed, setup.cycle)
    today = replace(setup, campaign=campaign)
    has_class = setup.hero_class in campaign.overworld.classes
    if won.packs and (not has_class or any(faults_in_legacy(today))):
        return replace(won, setup=setup)  # The hero has something from a pack that is gone.
    packs = tuple(pack.name for pack in content.packs.for_mode("journey"))
    return replace(won, setup=today, packs=packs)


def campaign_for(choices: Choices, content: Content) -> Campaign:
    """Return a campaign as it is before a seed deals it. This may raise BadFileError."""
    wanted = choices.wanted_adventure
    return content.adventures.read(wanted).campaign if wanted else content.campaign


def story_of(opening: Opening) -> Story | None:
    """Return the story of an adventure. No other game has one."""
    return opening.setup.campaign.story if isinstance(opening.setup, CampaignSetup) else None


def story_words(opening: Opening) -> Mapping[str, str]:
    return story.words if (story := story_of(opening)) else {}


def random_seed() -> str:
    return str(secrets.randbelow(10**9))


def plain_seed(typed: str) -> str:
    """Give each seed one spelling, so that 007 and 7, or two forms of an accent, play alike."""
    storable = typed.encode(errors="replace").decode()
    seed = unicodedata.normalize("NFC", storable.strip())
    digits = seed[1:] if seed.startswith(("+", "-")) else seed
    if not (digits.isascii() and digits.isdigit()):
        return seed
    digits = digits.lstrip("0") or "0"  # int() refuses very long numbers.
    return f"-{digits}" if seed.startswith("-") and digits != "0" else digits


def _refuse_unfit(choices: Choices, content: Content) -> None:
    """Refuse a choice that belongs to one mode, if another mode was chosen."""
    if choices.generated and (choices.mode != "tower" or choices.map_path):
        raise UnfitChoiceError("--generated goes only with tower mode, and not with --map.")
    if choices.difficulty and choices.mode != "journey":
        raise UnfitChoiceError("--difficulty goes only with --mode journey.")
    if choices.rank is not None and choices.mode != "expedition":
        raise UnfitChoiceError("--rank goes only with --mode expedition.")
    if choices.adventure and (choices.mode != "journey" or choices.map_path):
        raise UnfitChoiceError("--adventure goes only with --mode journey, and not with --map.")
    if choices.adventure and choices.adventure not in content.adventures.listed:
        guess = suggestion(choices.adventure, content.adventures.listed)
        raise UnfitChoiceError(f"no pack has the adventure {quoted(choices.adventure)}.{guess}")


def _refuse_maze(path: Path | None) -> None:
    if path and is_maze(path):
        raise BadFileError(located(path, "it is a tower floor. Use --mode tower."))


def _classic(choices: Choices, content: Content, seed: str) -> Opening:
    _refuse_maze(choices.map_path)
    rules = content.overworld
    loaded = load_map(choices.map_path or content.classic_map, rules)
    setup = OverworldSetup(rules, loaded.map, choices.hero_class, choices.runes)
    return Opening(seed, setup, loaded.name)


def _catacomb(choices: Choices, content: Content, seed: str) -> Opening:
    if choices.map_path:
        raise UnfitChoiceError("--map does not go with catacomb mode, which deals its own board.")
    if choices.runes:
        raise UnfitChoiceError("--runes does not go with catacomb mode, which has no runes.")
    return Opening(seed, CatacombSetup(content.catacomb, choices.hero_class))


def _tower(choices: Choices, content: Content, seed: str) -> Opening:
    if choices.runes:
        raise UnfitChoiceError("--runes does not go with tower mode, which has no runes.")
    rules = content.tower
    if path := choices.map_path:
        setup = TowerSetup(
            rules, (content.read_floor(path).floor,), choices.hero_class, choices.time_waits
        )
        return Opening(seed, setup, path.stem)
    floors = content.generate_floors(seed) if choices.generated else content.floors
    return Opening(seed, TowerSetup(rules, floors, choices.hero_class, choices.time_waits))


def _journey(choices: Choices, content: Content, seed: str) -> Opening:
    _refuse_maze(choices.map_path)
    difficulty, place = choices.difficulty or "standard", ""
    if wanted := choices.wanted_adventure:
        adventure = content.adventures.read(wanted)
        campaign, place = adventure.campaign, adventure.title
    else:
        campaign = dealt(content.campaign, content.expedition, content.dealing, seed)
    if choices.hero_class not in campaign.overworld.classes:  # A pack may have lost it.
        raise UnfitChoiceError(f"there is no class {quoted(choices.hero_class)}.")
    setup = CampaignSetup(campaign, choices.hero_class, choices.runes, difficulty=difficulty)
    return Opening(seed, setup, place)


def _expedition(choices: Choices, content: Content, seed: str) -> Opening:
    library, rank = content.expedition, choices.rank or 0
    if choices.map_path:
        raise UnfitChoiceError("--map does not go with an Expedition, which builds its own lands.")
    if rank > len(library.ranks):
        raise UnfitChoiceError(f"--rank must be from 0 to {len(library.ranks)}.")
    campaign = generate(seed, library, rank, choices.withheld)
    if choices.haunt:
        campaign = with_haunt(campaign, choices.haunt)
    setup = ExpeditionSetup(
        campaign, choices.hero_class, choices.runes, rank=rank, haunt=choices.haunt
    )
    return Opening(seed, setup)


CAMPAIGNS = ("journey", "expedition")
MODES: dict[str, Callable[[Choices, Content, str], Opening]] = {
    "journey": _journey,
    "expedition": _expedition,
    "classic": _classic,
    "catacomb": _catacomb,
    "tower": _tower,
}
