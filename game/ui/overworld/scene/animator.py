"""Turns a turn's events into animation. Input never waits, because a new turn ends the last."""

from collections.abc import Callable, Sequence
from functools import partial
from math import inf
from operator import itemgetter

from game.content.wording import name_of, say
from game.engine.grid import steps_between
from game.engine.overworld import events as ev
from game.engine.overworld.attacks import PLAIN, blow_with
from game.engine.overworld.shapes import covered
from game.engine.overworld.state import HERO_ID
from game.engine.records import Cell
from game.ui.graphics import poses
from game.ui.graphics.sprites import sprite_or
from game.ui.overworld.scene import attack_effects
from game.ui.overworld.scene.areas import OWN, Area
from game.ui.overworld.scene.attack_effects import FLIGHT, Effects, Flash, Flight
from game.ui.overworld.scene.board import STEP_SECONDS, Board
from game.ui.overworld.scene.results import Results

SHAKING_BURSTS = ("dust", "toll", "fire", "water")


class Animator:
    """Queues an action for each event, and plays them on the board as their times come."""

    def __init__(self, board: Board) -> None:
        self.board, self.world, self.looks = board, board.world, board.known.looks
        self.effects = Effects()
        self._queue: list[tuple[float, Callable[[], object]]] = []
        self._is_stale = True  # The board may no longer match the world.
        self._hero_was: Cell | None = None
        self._has_struck = self._uses_piece = False  # These tell of the turn that is being queued.
        self._results = Results(self.board, self.effects)

    @property
    def busy(self) -> bool:
        return bool(self._queue)

    @property
    def now(self) -> float:
        return self.board.now

    def update(self, seconds: float, area: tuple[range, range]) -> None:
        """`area` is the columns and rows whose creatures need figures."""
        if area != self.board.area:
            self.board.area, self._is_stale = area, True
        self.board.now += seconds
        self._play_until(self.now)
        self.effects.drop_finished(self.now)
        self.board.drop_finished()

    def settle(self) -> None:
        """Finish what is under way. Call it before the world changes again."""
        self._play_until(inf)

    def show(self, events: Sequence[object]) -> None:
        """The hero acts, the creatures reply, and what comes of each blow is seen as it lands."""
        self._is_stale, self._hero_was, self._results.split_at = True, self.board.hero.cell, None
        self._has_struck = self._uses_piece = False
        attacks, fell_at = self.world.rules.attacks, 0.0
        fallen: dict[int, str] = {}  # This has the announced attack that each maker has let fall.
        for event, start, landing in attack_effects.timed(events, self.world.rules, self.looks):
            match event:
                case ev.Triggered():
                    self._uses_piece = True
                    self._at(start, self._trigger, event)
                case _ if isinstance(event, ev.Acted) or getattr(event, "actor", -1) == HERO_ID:
                    self._queue_own(event, start, landing)
                case ev.Attacked(weapon=weapon):
                    if weapon not in attacks:
                        self._at(start, self._swing, event)
                    self._at(landing, self._land, event)
                case ev.AttackFell(actor, attack):
                    fallen |= {} if event.launched else {actor: attack}
                    self._at(start, self._let_fall, event, self.now + landing)
                    self._at(landing, self._clear_area, event)
                    fell_at = start
                case ev.Moved(actor) if actor in fallen:
                    rushes = attacks[fallen[actor]].ends != "in_place"
                    self._at(fell_at if rushes else landing + FLIGHT, self._rush, event)
                case ev.Moved():
                    self._at(start, self._step, event)
                case ev.Announced(actor):
                    self._at(landing + FLIGHT if actor in fallen else start, self._announce, event)
                case ev.Spawned() | ev.Vanished() | ev.Revived():
                    self._at(max(start, landing), self._results.show, event)
                case _:
                    self._at(landing, self._results.show, event)
        self._queue.sort(key=itemgetter(0))
        self._play_until(self.now)

    def _queue_own(self, event: object, start: float, landing: float) -> None:
        match event:
            case ev.Acted():
                self._has_struck = self._uses_piece = True
                self._at(start, self._act, event)
            case ev.Attacked(weapon=weapon):
                if weapon not in self.world.rules.weapons:
                    self._at(landing - poses.IMPACT, self._piece_strikes, event)
                elif not self._has_struck:  # It swings once, at however many.
                    self._has_struck = True
                    self._at(start, self._hero_strikes, event)
                self._at(landing, self._land, event)
            case ev.AttackFell():
                self._has_struck = True
                self._at(start, self._let_own_fall, event)
            case ev.Announced():
                self._at(landing, self._announce_own, event)
            case ev.Moved():
                self._at(landing, self._leap if self._uses_piece else self._step, event)
            case _:
                self._at(landing, self._results.show, event)

    def _at(self, delay: float, action: Callable[..., object], *arguments: object) -> None:
        self._queue.append((self.now + delay, partial(action, *arguments)))

    def _play_until(self, time: float) -> None:
        due = [action for at, action in self._queue if at <= time]
        del self._queue[: len(due)]
        for action in due:
            action()
        # After a death the world is reset at once, but the board goes on showing the death.
        if self._is_stale and not self._queue and not self.world.state.death:
            self._is_stale = False
            self.board.match_world()

    # These show moves and attacks.

    def _step(self, move: ev.Moved) -> None:
        if figure := self.board.figures.get(move.actor):
            figure.play(poses.WALK, self.now, (move.x, move.y))
            figure.slide_to((move.x, move.y), self.now, STEP_SECONDS)

    def _rush(self, move: ev.Moved) -> None:
        if figure := self.board.figures.get(move.actor):
            if not figure.acting(self.now + FLIGHT / 2):
                figure.play(poses.LEAP, self.now)
            figure.slide_to((move.x, move.y), self.now, FLIGHT)

    def _leap(self, move: ev.Moved) -> None:
        self.board.hero.play(poses.LEAP, self.now, (move.x, move.y))
        self.board.hero.slide_to((move.x, move.y), self.now, FLIGHT)

    def _swing(self, blow: ev.Attacked) -> None:
        actor, target = self.board.figures.get(blow.actor), self.board.figures.get(blow.target)
        if actor is None or target is None:
            return
        skill = self.world.rules.skills.get(blow.skill or "")
        if not (skill and skill.area):
            actor.play(poses.ATTACK, self.now, target.cell)
            return
        lands = self.now + poses.IMPACT
        # An area attack is one event for each target, but it is shown only once.
        if not any((one.cell, one.start) == (actor.cell, lands) for one in self.effects.flashes):
            spins = self.looks.attack(skill.id, PLAIN).spins
            actor.play(poses.SPIN if spins else poses.SLAM, self.now)
            self.effects.flash("whirl" if spins else "shock", actor.cell, lands, 0.24)
            self.board.say(name_of(skill.id), "soft", actor.cell, minor=True)

    def _hero_strikes(self, event: ev.Attacked) -> None:
        rules, hero, target = (
            self.world.rules,
            self.board.hero,
            self.board.figures.get(event.target),
        )
        weapon, skill = rules.weapons[event.weapon], rules.skills.get(event.skill or "")
        blow, self.board.swung = blow_with(weapon, skill), weapon.id
        self._swing(event)
        if target is None or (skill and skill.area):
            return
        if skill and skill.closes_in:
            hero.slide_to(self.world.hero.cell, self.now, poses.IMPACT)
        is_pierced = blow.effects.pierces and not rules.creatures[target.kind].armour
        if event.hit and "guarded" in target.marks and not is_pierced:
            self.board.say(say("wilds.float.guarded"), "steel2", target.cell, minor=True)
        look = self.looks.attack(blow.name, blow.effects)
        if look.missile and not weapon.thrown:
            hero.play(poses.SHOOT, self.now, target.cell)
        if look.id or blow.effects.shape != "one":
            cells = covered(self.world, blow.effects, hero.cell, target.cell)
            self.effects.attack(look, blow.effects.shape, hero.cell, cells, self.now)

    def _land(self, blow: ev.Attacked) -> None:
        board, minor = self.board, HERO_ID not in (blow.actor, blow.target)
        if (target := board.figures.get(blow.target)) is None:
            return
        source = board.figures.get(blow.actor, target).cell
        target.play(poses.HURT if blow.hit else poses.DODGE, self.now, source)
        if blow.hit and not blow.damage:
            self.effects.flare("shield", "steel2", target.middle, self.now)
            board.say(say("wilds.float.guarded"), "steel2", target.cell, minor=True)
            return
        if not blow.hit:
            board.say(say("float.miss"), "steel2", target.cell, minor)
            return
        target.hp, flip = max(target.hp - blow.damage, 0), source[0] > target.cell[0]
        self.effects.flashes.append(
            Flash(("slash", "hit_spark"), target.middle, self.now, 0.14, flip)
        )
        colour = "dim" if minor and self.world.has_plain_rules else "bright"
        if target is board.hero:
            colour, board.hurt_at, board.shaken_at = "bad", self.now, self.now
        board.say(say("float.damage", amount=blow.damage), colour, target.cell, minor)

    def _announce(self, event: ev.Announced) -> None:
        if maker := self.world.creatures.get(event.actor):
            self.board.announce(maker.id, maker, event.attack, event.cells, event.turns)
        if figure := self.board.figures.get(event.actor):
            aim = maker.windup.target if maker and maker.windup else self.board.hero.cell
            figure.play((), self.now, aim)  # It turns to face what it aims at.

    def _let_fall(self, fall: ev.AttackFell, lands: float) -> None:
        board, attack, cells = self.board, self.world.rules.attacks[fall.attack], fall.cells
        look, shape = self.looks.attack(attack.id, attack.effects), attack.effects.shape
        if not cells:
            return
        if self._hero_was in cells and board.hero.cell not in cells:
            self._hero_was = None  # One step gets one word, however much it escapes.
            board.say(say("wilds.float.dodged"), "steel2", board.hero.cell, minor=True)
        maker, (x, y) = board.figures.get(fall.actor), attack_effects.centre_of(cells)
        if attack.ends == "at_target" or fall.launched:
            self.effects.burst(look.burst, cells, (x, y), lands)
        else:
            self.effects.attack(look, shape, maker.cell if maker else cells[0], cells, self.now)
        if fall.launched and look.missile:  # It comes from the sky.
            sky, seconds = (x + 1, y - 6), attack_effects.time_to_land(look)
            self.effects.flights.append(Flight(look, sky, (x, y), self.now, seconds))
        if maker is None or fall.launched:
            return
        if len(cells) > 4 and look.burst in SHAKING_BURSTS:
            board.shaken_at = lands
        recipe: poses.Recipe = (
            poses.ATTACK if shape in ("one", "arc", "line", "cone") else poses.SLAM
        )
        if shape == "around" and look.burst != "bile":
            recipe, ring = (poses.SPIN, "whirl") if look.burst == "blade" else (recipe, "shock")
            self.effects.flash(ring, maker.middle, lands, 0.24)
        rushes = {"at_target": poses.LEAP, "at_far_end": poses.CHARGE}
        maker.play(rushes.get(attack.ends, recipe), self.now, (x, y))

    def _clear_area(self, fall: ev.AttackFell) -> None:
        self.board.telegraphs = {
            key: one
            for key, one in self.board.telegraphs.items()
            if one[:2] != (fall.attack, fall.cells) and (fall.launched or key != fall.actor)
        }

    # These show pieces at work, and the hero's own announced blows.

    def _act(self, act: ev.Acted) -> None:
        hero, look, aim = self.board.hero, self.looks.piece(act.piece), (act.x, act.y)
        lands = self.now + attack_effects.time_to_land(look)
        if aim == hero.cell:
            hero.play(poses.SLAM, self.now)
        else:
            is_near = steps_between(aim, hero.cell) == 1
            hero.play(poses.ATTACK if is_near else poses.SHOOT, self.now, aim)
        if look.missile or look.cord:
            start = self.now + poses.IMPACT
            self.effects.flights.append(Flight(look, hero.cell, aim, start, lands - start))
        self.board.swung = self.board.held
        self.effects.flare(look.flare, look.colour, aim, lands)

    def _trigger(self, event: ev.Triggered) -> None:
        """The piece shows its icon and its name, so that the player learns what did this."""
        if owner := self.board.figures.get(event.actor):
            look, name = self.looks.piece(event.source), event.source
            icon = sprite_or(f"piece_{name}", sprite_or(f"champion_{name}", ""))
            self.effects.flare(look.flare, look.colour, owner.middle, self.now)
            self.board.say(name_of(name), "bright", owner.cell, minor=True, icon=icon)

    def _piece_strikes(self, blow: ev.Attacked) -> None:
        hero, look = self.board.hero, self.looks.piece(blow.weapon)
        if target := self.board.figures.get(blow.target):
            self.board.swung = self.board.held
            if not hero.acting(self.now):
                hero.play(poses.ATTACK, self.now, target.cell)
            self.effects.burst(look.burst, target.cells, hero.cell, self.now + poses.IMPACT)

    def _announce_own(self, event: ev.Announced) -> None:
        self.board.own_blows.append(Area(event.cells, OWN, event.turns, HERO_ID))

    def _let_own_fall(self, fall: ev.AttackFell) -> None:
        board, lands = self.board, self.now + poses.IMPACT
        board.own_blows = [one for one in board.own_blows if one.cells != fall.cells]
        board.swung = board.held
        if fall.cells:
            board.hero.play(poses.ATTACK, self.now, attack_effects.centre_of(fall.cells))
            burst = self.looks.piece(fall.attack).burst or "blade"
            self.effects.burst(burst, fall.cells, board.hero.cell, lands)
