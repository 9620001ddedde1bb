"""List the ids that campaigns and adventures can use."""

import argparse
import json
from textwrap import TextWrapper

from game.cli import pack_options
from game.content.content import Content
from game.content.wording import languages

PIECES = {"talismans": "talisman", "arts": "art", "spells": "spell"}


def configure(parser: argparse.ArgumentParser) -> None:
    pack_options.add_pack_option(parser)
    parser.add_argument("--json", action="store_true", help="print the lists as JSON")


def run(options: argparse.Namespace, content: Content) -> int:
    lists = _ids_in(content)
    if options.json:
        print(json.dumps(lists, ensure_ascii=False))
        return 0
    wrapper = TextWrapper(96, initial_indent="  ", subsequent_indent="  ", break_on_hyphens=False)
    for heading, names in lists.items():
        print(f"{heading}:")
        print(wrapper.fill(" ".join(names)))
    return 0


def _ids_in(content: Content) -> dict[str, list[str]]:
    library = content.packs.merged(content.packs.shared).library
    rules, kinds = library.rules, library.rules.creatures.values()
    return {
        "classes": list(rules.classes),
        "weapons": [name for name, weapon in rules.weapons.items() if weapon.glyph],
        **{
            name: [one.id for one in rules.pieces.values() if one.slot == slot]
            for name, slot in PIECES.items()
        },
        "creatures": [kind.id for kind in kinds if kind.fights and not kind.boss],
        "bosses": [kind.id for kind in kinds if kind.boss],
        "champions": list(rules.champions),
        "grounds": list(rules.grounds),
        "sites": list(library.sites),
        "feats": list(content.feats),
        "languages": languages(),
        "fixtures": [kind.id for kind in kinds if kind.harmless],
        "objects": [kind.id for kind in kinds if not (kind.fights or kind.harmless)],
        "supplies": [name for name in rules.prices() if rules.is_supply(name)],
        "keepsakes": list(library.base.keepsakes),
        "attacks": list(rules.attacks),
        "statuses": list(rules.statuses),
        "schools": list(library.base.schools),
        "adventures": list(content.adventures.listed),
    }
