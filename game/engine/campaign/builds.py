"""The hero's build: what is worn and what is stowed, and the rewards that add to it.

These are rules A12 and A13. A campaign whose tuning has no `builds` has none of this.
"""

from collections.abc import Sequence

from game.engine.campaign import events
from game.engine.campaign.commands import Choose, Decline, Fit, Stow, Wear
from game.engine.campaign.playthrough import Playthrough
from game.engine.campaign.rules import Builds
from game.engine.dice import Dice
from game.engine.effects.pieces import Piece
from game.engine.grid import steps_between

FOUND_SLOTS = ("talisman", "art", "spell")

BuildCommand = Wear | Stow | Fit


def legal_changes(game: Playthrough) -> list[BuildCommand]:
    if not can_change(game):
        return []
    stowed, weapons = game.progress.stowed, game.hero.weapons
    candidates: list[BuildCommand] = [*map(Wear, stowed), *map(Stow, (*weapons, *game.worn))]
    candidates += [Fit(art, weapon) for art in (*stowed, *game.worn) for weapon in weapons]
    return [command for command in candidates if why_illegal(game, command) is None]


def can_change(game: Playthrough) -> bool:
    """A build is changed at a grace, or straight after something has been found."""
    if game.tuning.builds is None or game.is_hunted:
        return False
    hero = game.hero.cell
    at_grace = any(steps_between(cell, hero) <= 1 for cell in game.world.graces)
    return at_grace or game.state.found_on == game.state.world.turn


def why_illegal(game: Playthrough, command: BuildCommand) -> str | None:
    if not can_change(game):
        return "journey.only_at_grace"
    hero, stowed, pieces = game.hero, game.progress.stowed, game.world.rules.pieces
    match command:
        case Wear(thing) if thing not in stowed:
            return "not_carried"
        case Wear(thing) if not has_room_for(game, thing):
            return "journey.no_slot"
        case Stow(thing) if hero.weapons == [thing]:
            return "journey.last_weapon"
        case Stow(thing) if thing not in (*hero.weapons, *game.worn):
            return "not_carried"
        case Fit(art, weapon):
            is_owned = game.owns_piece(art) and weapon in hero.weapons
            if not (is_owned and art in pieces and pieces[art].slot == "art"):
                return "not_carried"
            return "journey.no_change" if (weapon, art) in hero.arts else None
    return None


def change(game: Playthrough, command: BuildCommand) -> events.BuildChanged:
    match command:
        case Wear(thing):
            _wear(game, thing)
        case Stow(thing):
            _stow(game, thing)
        case Fit(art, weapon):
            displaced = [other for on, other in game.hero.arts if on == weapon or other == art]
            for other in displaced:
                _stow(game, other)
            game.progress.stowed.remove(art)
            game.hero.arts += ((weapon, art),)
    game.update_stats()
    return events.BuildChanged(tuple(game.hero.weapons), tuple(game.worn))


def has_room_for(game: Playthrough, thing: str) -> bool:
    """Whether a weapon or a piece could be worn with nothing taken off."""
    slots, hero, pieces = game.tuning.builds, game.hero, game.world.rules.pieces
    if slots is None:
        return True
    if thing not in pieces:
        return len(hero.weapons) < slots.weapons
    slot = pieces[thing].slot
    if slot == "art":
        return len(hero.arts) < len(hero.weapons)
    alike = [name for name in hero.pieces if pieces[name].slot == slot]
    return len(alike) < (slots.talismans if slot == "talisman" else slots.spells)


def tidy_weapons(game: Playthrough) -> None:
    """Stow a new weapon for which there is no hand, and the art of one that has been sold."""
    slots, hero = game.tuning.builds, game.hero
    if slots and len(hero.weapons) > slots.weapons:
        game.progress.stowed += hero.weapons[slots.weapons :]
        del hero.weapons[slots.weapons :]
        game.state.found_on = game.state.world.turn
    for weapon, art in hero.arts:
        if weapon not in hero.weapons:
            _stow(game, art)


def _wear(game: Playthrough, thing: str) -> None:
    hero, piece = game.hero, game.world.rules.pieces.get(thing)
    game.progress.stowed.remove(thing)
    if piece is None:
        hero.weapons.append(thing)
    elif piece.slot == "art":
        free = next(weapon for weapon in hero.weapons if weapon not in dict(hero.arts))
        hero.arts += ((free, thing),)
    else:
        hero.pieces += (thing,)


def _stow(game: Playthrough, thing: str) -> None:
    hero = game.hero
    game.progress.stowed.append(thing)
    hero.pieces = tuple(name for name in hero.pieces if name != thing)
    hero.arts = tuple((weapon, art) for weapon, art in hero.arts if art != thing)
    if thing in hero.weapons:
        hero.weapons.remove(thing)
        game.progress.wielded = hero.weapons[0]
        tidy_weapons(game)


def earn_reward(game: Playthrough) -> None:
    if game.tuning.builds:
        game.state.rewards_owed += 1


def offer_reward(game: Playthrough, seed: str) -> list[events.Offered]:
    """Deal the next reward that is owed, once the hero is at peace.

    Rewards have dice of their own, so the way a fight went does not change what is offered.
    """
    state, builds = game.state, game.tuning.builds
    is_busy = state.offers or state.talk or state.world.death or state.won
    if not (builds and state.rewards_owed) or is_busy or game.is_hunted:
        return []
    state.rewards_owed -= 1
    state.rewards_dealt += 1
    state.offers = _deal(game, builds, Dice(f"rewards/{seed}", state.rewards_dealt))
    if not state.offers:  # The hero owns every piece.
        game.hero.runes += runes_for_declining(game)
        return []
    return [events.Offered(state.offers)]


def runes_for_declining(game: Playthrough) -> int:
    builds = game.tuning.builds
    return builds.runes_for_declining * (4 + game.progress.level) // 5 if builds else 0


def answer(game: Playthrough, command: Choose | Decline) -> events.Chosen | events.Declined:
    state, taken = game.state, command.piece if isinstance(command, Choose) else None
    refused = tuple(piece for piece in state.offers if piece != taken)
    earlier = tuple(piece for piece in state.passed_over if piece not in state.offers)
    state.offers, state.passed_over = (), earlier + refused
    if isinstance(command, Decline):
        runes = runes_for_declining(game)
        game.hero.runes += runes
        return events.Declined(runes)
    return events.Chosen(command.piece, take_piece(game, command.piece))


def take_piece(game: Playthrough, piece: str) -> bool:
    """Wear a new piece if a slot is free, or else stow it. Return whether it is worn."""
    game.progress.stowed.append(piece)
    game.state.found_on = game.state.world.turn
    if is_worn := has_room_for(game, piece):
        _wear(game, piece)
    return is_worn


def _deal(game: Playthrough, builds: Builds, dice: Dice) -> tuple[str, ...]:
    """One piece shares a school with what is worn, one does not, and the third is any."""
    pieces, owned = game.world.rules.pieces, {*game.worn, *game.progress.stowed, *builds.withheld}
    deck = [one for one in pieces.values() if one.slot in FOUND_SLOTS and one.id not in owned]
    schools = {one.school for one in (*game.world.born_with, *map(pieces.__getitem__, game.worn))}
    akin = [one for one in deck if one.school in schools]
    foreign = [one for one in deck if one.school not in schools]
    dealt: list[Piece] = []
    for pile in (akin, foreign, deck):
        undealt = [one for one in deck if one not in dealt]
        if left := [one for one in pile if one not in dealt] or undealt:
            dealt.append(_draw(left, game.state.passed_over, dice))
    return tuple(one.id for one in dealt[: builds.offered])


def _draw(pile: Sequence[Piece], passed_over: Sequence[str], dice: Dice) -> Piece:
    """Draw a piece that is new to the player, or else the one that was refused longest ago."""
    if fresh := [one for one in pile if one.id not in passed_over]:
        return dice.pick(fresh)
    return min(pile, key=lambda one: passed_over.index(one.id))
