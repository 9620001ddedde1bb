"""Set up small overworld games as ASCII pictures, and check them in the same form.

    game = arena("@q", dice=always_hit)
    game.fell("q")
    assert game.picture() == "@X"

Commands are spelled as in the headless protocol, and a glyph may stand for the id of the first
creature that shows it: `game.do("attack q fist")`.
"""

from copy import deepcopy
from pathlib import Path

from msgspec.structs import replace

from game.cli.protocol.lines import parse_action
from game.cli.protocol.spelling import spell
from game.engine.dice import Dice
from game.engine.overworld.odds import odds_of
from game.engine.overworld.state import OverworldSetup
from game.engine.records import Refusal
from game.engine.session import Opening, Session
from game.maps.legend import START_GLYPH, Legend
from game.maps.text_map import parse_text_map
from tests.shipped import CONTENT


class FixedDice(Dice):
    """These dice always show `face`, from 0 to 99, and always choose the first or least."""

    def __init__(self, face):
        super().__init__("loaded")
        self.face = face
        self.asked = []  # This lists the percentage of every chance that was rolled.

    def chance(self, percent):
        self.asked.append(percent)
        return self.face < percent

    def lucky(self, chances):
        return [thing for thing, percent in chances if self.chance(percent)]

    def pick(self, options):
        return options[0]

    def below(self, limit):
        return 0


# Vanishing and spawning are rarer than 40%, area attacks are 50%, and no blow is under 60%.
always_hit = FixedDice(55)
always_miss = FixedDice(99)  # Only a blow of 100% hits.
always_area = FixedDice(45)  # Creatures choose area attacks, and those hit.
always_lucky = FixedDice(0)  # All that can vanish or spawn does so.


class Script(FixedDice):
    """These dice answer the first chances as told, and then behave as `always_hit`."""

    def __init__(self, *answers):
        super().__init__(always_hit.face)
        self.answers = list(answers)

    def chance(self, percent):
        otherwise = super().chance(percent)
        return self.answers.pop(0) if self.answers else otherwise


class Arena:
    def __init__(self, session):
        self.session = session
        self.world = session.game.world
        self.state = self.world.state
        self.hero = self.world.hero
        self.legend = Legend(self.world.rules)

    def use(self, dice):
        """Play on with a copy of `dice`, which is returned."""
        self.session.dice = deepcopy(dice)
        return self.session.dice

    def all(self, glyph):
        kind = self.legend.things[glyph]
        return [creature for creature in self.world.creatures.values() if creature.kind == kind]

    def the(self, glyph):
        """Return the earliest creature that shows `glyph`."""
        return self.all(glyph)[0]

    def command(self, line):
        words = line.split()
        if words[0] in ("attack", "skill") and words[1] in self.legend.things:
            words[1] = str(self.the(words[1]).id)
        command = parse_action(self.session, " ".join(words))
        assert command is not None, f"{line!r} is no command"
        return command

    def do(self, *lines):
        """Give commands that must be accepted, and return all their events."""
        events = []
        for line in lines:
            outcome = self.session.apply(self.command(line))
            assert not isinstance(outcome, Refusal), f"{line!r} was refused: {outcome.reason}"
            events += outcome
        return events

    def refusal(self, line):
        """Give a command that must be refused and change nothing. Return the reason."""
        before = self.session.digest()
        outcome = self.session.apply(self.command(line))
        assert isinstance(outcome, Refusal), f"{line!r} was accepted"
        assert self.session.digest() == before
        return outcome.reason

    def wait(self, turns=1):
        return self.do(*["wait"] * turns)

    def fell(self, glyph):
        """Bring a neighbour down in one turn, by a fist that cannot miss."""
        self.the(glyph).hp = 1
        return self.do(f"attack {glyph} fist")

    def actions(self):
        return [spell(command) for command in self.session.commands()]

    def odds(self, line):
        return odds_of(self.world, self.command(line))

    def picture(self):
        """Draw the map as lines of text. Actors cover runes, then weapons, then grounds."""
        glyphs = self.legend.glyphs
        shown = {weapon.cell: glyphs[weapon.kind] for weapon in self.state.loose_weapons}
        if self.state.lost_runes:
            shown[self.state.lost_runes.cell] = "$"
        shown |= {other.cell: glyphs[other.kind] for other in self.world.creatures.values()}
        shown[self.hero.cell] = START_GLYPH
        return "\n".join(
            "".join(shown.get((x, y), ground) for x, ground in enumerate(row))
            for y, row in enumerate(self.world.map.grounds)
        )


def rows(picture):
    """Turn rows that are separated by any white space into the form of `Arena.picture`."""
    return "\n".join(picture.split())


def arena(
    picture,
    *,
    dice=None,
    seed="arena",
    hero_class="samurai",
    hp=None,
    weapons=None,
    runes=0,
    grounds=None,
    rules=None,
):
    """Start a game on the map `picture`, whose rows are separated by spaces or line breaks.

    Without `dice` it has real ones, from `seed`. `grounds` is a second picture, for what lies under
    the first one's actors. `hp` and `weapons` replace the class's.
    """
    rules = rules or CONTENT.overworld
    region = parse_text_map(rows(picture), Path("arena"), Legend(rules), {}).map
    if grounds:
        region = replace(region, grounds=tuple(grounds.split()))
    game = Arena(Session(Opening(str(seed), OverworldSetup(rules, region, hero_class, runes))))
    if dice:
        game.use(dice)
    if hp is not None:
        game.hero.hp = hp
    if weapons is not None:
        game.hero.weapons = list(weapons)
    return game


def rules_with(kind, **changes):
    """Return the game's rules with some fields of one kind of creature changed."""
    rules = CONTENT.overworld
    changed = replace(rules.creatures[kind], **changes)
    return replace(rules, creatures=rules.creatures | {kind: changed})


def only(kind, events):
    """Return the events of one class."""
    return [event for event in events if isinstance(event, kind)]
