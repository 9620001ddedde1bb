"""Measures how much each piece matters: python -m tools.balance.pieces.

The planner plays whole Expeditions. In fight positions that are drawn at random, it is asked again
with one piece taken off. A piece earns its place if it changes enough of the choices.
"""

import argparse
from collections import Counter, defaultdict
from collections.abc import Collection
from itertools import count
from random import Random

from game.bots.campaign.player import Bot
from game.bots.campaign.styles import Search
from game.bots.running import play
from game.content.content import Content
from game.content.new_game import Choices, opening_for
from game.engine.campaign.builds import FOUND_SLOTS, has_room_for
from game.engine.campaign.game import CampaignGame
from game.engine.overworld.commands import Act, Command
from game.engine.overworld.world import World
from game.engine.session import Command as AnyCommand
from game.engine.session import Session
from tools.balance.expeditions import MOST_TURNS

BAR = 0.1  # A piece must change this share of the planner's actions.
DRAWN = 0.4  # This share of the fight positions is drawn for each piece that is worn.
MOST_FROM_A_RUN = 100  # So that no piece is judged by one run alone.

Tallies = defaultdict[str, Counter[str]]


def pieces_of(world: World) -> list[str]:
    born_with = [piece.id for piece in world.born_with]
    return [*born_with, *world.hero.pieces, *(art for _, art in world.hero.arts)]


def without(world: World, name: str) -> World:
    bare = world.fork()
    bare.born_with = [piece for piece in world.born_with if piece.id != name]
    bare.hero.pieces = tuple(worn for worn in world.hero.pieces if worn != name)
    bare.hero.arts = tuple((weapon, art) for weapon, art in world.hero.arts if art != name)
    return bare


def compare(search: Search, chosen: Command, name: str, tally: Counter[str]) -> None:
    """Count one position. No second search is needed if the planner chose the piece itself."""
    tally["positions"] += 1
    is_used = isinstance(chosen, Act) and chosen.piece == name
    if is_used:
        tally["used"] += 1
    bare = without(search.world, name)
    again = Search(bare, list(bare.creatures.values()), search.steps_from)
    if is_used or again.choose("planner") != chosen:
        tally["changed"] += 1


class Surveyor(Bot):
    """A planner that is offered the pieces which lack positions, and tries its turns without."""

    def __init__(self, short_by: Counter[str], tallies: Tallies, random: Random) -> None:
        super().__init__("planner")
        self._short_by, self._tallies, self._draws = short_by, tallies, random
        self._drawn = Counter[str]()

    def choose(self, game: CampaignGame) -> AnyCommand:
        if game.scene == "reward":
            game.state.offers = self._most_lacking(game) or game.state.offers
        return super().choose(game)

    def _most_lacking(self, game: CampaignGame) -> tuple[str, ...]:
        pieces, owned = game.world.rules.pieces, {*game.worn, *game.progress.stowed}
        names = [name for name in self._short_by if pieces[name].slot in FOUND_SLOTS]
        names = [name for name in names if name not in owned and has_room_for(game, name)]
        self._draws.shuffle(names)
        return (max(names, key=self._short_by.__getitem__),) if names else ()

    def fight(self, search: Search) -> Command:
        chosen = super().fight(search)
        for name in pieces_of(search.world):
            is_wanted = name in self._short_by and self._drawn[name] < MOST_FROM_A_RUN
            if is_wanted and self._draws.random() < DRAWN:
                self._drawn[name] += 1
                compare(search, chosen, name, self._tallies[name])
        return chosen


def measure(content: Content, names: Collection[str], positions: int, seed: int) -> Tallies:
    tallies: Tallies = defaultdict(Counter)
    classes, random = list(content.campaign.overworld.classes.values()), Random(seed)
    for number in count(seed):
        short_by = +Counter({name: positions - tallies[name]["positions"] for name in names})
        if not short_by:
            break
        random.shuffle(classes)
        hero_class = max(classes, key=lambda one: sum(short_by[name] for name in one.pieces))
        session = Session(opening_for(Choices("expedition", hero_class.id, str(number)), content))
        for _ in play(session, Surveyor(short_by, tallies, random), MOST_TURNS):
            pass
    return tallies


def main() -> None:
    content = Content()
    rules = content.campaign.overworld
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pieces", nargs="*", metavar="PIECE", help="the default is every piece")
    parser.add_argument("--positions", type=int, default=200, help="the least for each piece")
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    if unknown := [name for name in options.pieces if name not in rules.pieces]:
        parser.error(f"there is no piece named {', '.join(unknown)}")
    if options.positions < 1:
        parser.error("--positions must be at least 1")
    names = options.pieces or list(rules.pieces)
    tallies = measure(content, names, options.positions, options.seed)
    print("| piece | slot | positions | used | changed | share | meets the bar |")
    print("| --- | --- | --- | --- | --- | --- | --- |")
    for name in names:
        tally = tallies[name]
        share = tally["changed"] / tally["positions"]
        print(
            f"| {name} | {rules.pieces[name].slot} | {tally['positions']} | {tally['used']}"
            f" | {tally['changed']} | {share:.1%} | {'yes' if share >= BAR else 'no'} |"
        )


if __name__ == "__main__":
    main()
