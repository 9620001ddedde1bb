"""Animates the attacks of the wilds: missiles, bursts, charges and all that is announced."""

from collections.abc import Sequence
from typing import NamedTuple

from game.content.wording import say
from game.engine.grid import steps_between
from game.engine.overworld import events as ev
from game.engine.overworld.attacks import blow_with
from game.engine.overworld.shapes import covered
from game.engine.overworld.world import World
from game.engine.records import Cell
from game.ui.graphics import poses
from game.ui.overworld.scene.actor_sprite import ActorSprite
from game.ui.overworld.scene.animator import Animator, Effect, frames_of
from game.ui.overworld.scene.attack_effects import (
    FLIGHT,
    FLOURISHES,
    AttackEffect,
    Flight,
    flourish_of,
    heart_of,
)

RIPPLE, BURST_SECONDS = 0.03, 0.32  # RIPPLE is a burst's time from cell to cell


class Telegraph(NamedTuple):
    """An announced attack, as it is shown."""

    attack: str
    cells: tuple[Cell, ...]
    turns: int
    since: float


class AttackAnimator(Animator):
    def __init__(self, world: World) -> None:
        super().__init__(world)
        self.telegraphs: dict[int, Telegraph] = {}  # by whose they are; a loosed one is under 0
        self.flights: list[Flight] = []
        self._hero_was: Cell | None = self.hero.cell

    def update(self, seconds: float, area: tuple[range, range]) -> None:
        super().update(seconds, area)
        self.flights = [flight for flight in self.flights if self.now < flight.end]

    def _hero_strikes(self, blow: ev.Attacked) -> float:
        """Returns the time until it lands."""
        rules, hero, target = self.world.rules, self.hero, self.actor_sprites.get(blow.target)
        skill = rules.skills[blow.skill] if blow.skill else None
        edge = blow_with(rules.weapons[blow.weapon], skill).effects
        self._swing(blow)
        if target is None or (skill and skill.area):
            return poses.IMPACT
        if skill and skill.closes_in:
            hero.slide_to(self.world.hero.cell, self.now, poses.IMPACT)
        if (
            blow.hit
            and "guarded" in target.marks
            and (not edge.pierces or self._is_armoured(target))
        ):
            self.say(say("wilds.float.guarded"), "steel2", target.cell, minor=True)
        name = blow.skill or blow.weapon
        if name not in FLOURISHES and edge.shape == "one":
            return poses.IMPACT
        look = flourish_of(name, edge)
        if look.missile and not rules.weapons[blow.weapon].thrown:
            hero.play(poses.SHOOT, self.now, target.cell)
        cells = covered(self.world, edge, hero.cell, target.cell)
        self._flourish(look, hero.cell, cells, edge.shape == "line")
        return look.delay

    def _is_armoured(self, actor_sprite: ActorSprite) -> bool:
        return self.world.rules.creatures[actor_sprite.kind].armour > 0

    def _time_to_fall(self, fall: ev.AttackFell) -> float:
        heavy = self.world.rules.attacks[fall.attack]
        rushes = heavy.ends in ("at_target", "at_far_end")
        return FLIGHT if rushes else flourish_of(heavy.id, heavy.effects).delay

    def _unleash(self, fall: ev.AttackFell) -> None:
        heavy, actor = self.world.rules.attacks[fall.attack], self.actor_sprites.get(fall.actor)
        look, shape, cells = flourish_of(heavy.id, heavy.effects), heavy.effects.shape, fall.cells
        self.telegraphs = {
            key: telegraph
            for key, telegraph in self.telegraphs.items()
            if telegraph[:2] != (heavy.id, cells)
        }
        if not cells:
            return
        lands = self.now + self._time_to_fall(fall)
        if self._hero_was in cells and self.hero.cell not in cells:
            self._hero_was = None  # one word for a step, however much it escapes
            self.say(say("wilds.float.dodged"), "steel2", self.hero.cell, minor=True)
        if heavy.ends == "at_target" or fall.launched:
            self._burst(look.burst, cells, heart_of(cells), lands)
        else:
            self._flourish(look, actor.cell if actor else cells[0], cells, shape == "line")
        if fall.launched and look.missile:  # from the sky
            x, y = heart_of(cells)
            self.flights.append(Flight(look, (x + 1, y - 6), (x, y), self.now, lands - self.now))
        if actor is None or fall.launched:
            return
        if len(cells) > 4 and look.burst in ("dust", "toll", "fire", "water"):
            self.shaken_at = lands
        recipe: poses.Recipe = (
            poses.SLAM if shape not in ("one", "arc", "line", "cone") else poses.ATTACK
        )
        if look.burst == "blade" and shape == "around":
            recipe = poses.SPIN
            self.effects.append(Effect(frames_of("whirl"), actor.cell, lands, 0.24))
        elif shape == "around" and look.burst != "bile":
            self.effects.append(Effect(frames_of("shock"), actor.cell, lands, 0.24))
        rush = {"at_target": poses.LEAP, "at_far_end": poses.CHARGE}.get(heavy.ends)
        actor.play(rush or recipe, self.now, heart_of(cells))

    def _flourish(
        self, look: AttackEffect, origin: Cell, cells: Sequence[Cell], line: bool
    ) -> None:
        if not cells:
            return
        start, target = self.now + poses.IMPACT, cells[-1] if line else heart_of(cells)
        if look.missile or look.cord:
            seconds = look.delay - poses.IMPACT
            self.flights.append(Flight(look, origin, target, start, seconds))
        if look.missile:
            origin, start = target, self.now + look.delay
        self._burst(look.burst, cells, origin, start)

    def _burst(self, burst: str, cells: Sequence[Cell], origin: Cell, start: float) -> None:
        for cell in cells if burst else ():
            at = start + RIPPLE * max(steps_between(origin, cell) - 1, 0)
            flip = cell[0] < origin[0] if burst == "blade" else sum(cell) % 2 == 0
            self.effects.append(Effect(frames_of(f"burst_{burst}"), cell, at, BURST_SECONDS, flip))

    def _rush(self, move: ev.Moved) -> None:
        if actor_sprite := self.actor_sprites.get(move.actor):
            if not actor_sprite.acting(self.now + FLIGHT / 2):
                actor_sprite.play(poses.LEAP, self.now)
            actor_sprite.slide_to((move.x, move.y), self.now, FLIGHT)
