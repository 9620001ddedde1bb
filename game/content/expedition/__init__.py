"""Builds an Expedition from a seed. The result is a campaign like any other.

`generate.py` draws three lands, and `lands.py` builds each: it deals sites from `templates.py`,
has `sites.py` fill them with foes and rewards, and has `game.maps.generate` paint the country round
them. `ranks.py` then adds the rules of a rank, and `guarantees.py` says what every land must hold.
`data.py` describes the files that all this is made from. Ids such as N2 are those of the rules in
docs/reference/expedition-rules.md.
"""
