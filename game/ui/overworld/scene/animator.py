"""Turns a turn's events into animation. Input never waits, because a new turn ends the last."""

from collections.abc import Callable, Sequence
from functools import partial
from math import inf
from operator import itemgetter

from game.content.wording import name_of, say
from game.engine.campaign.events import BossWoke, GraceFound, LevelGained, WayOpened
from game.engine.grid import around, steps_between
from game.engine.overworld import events as ev
from game.engine.overworld.attacks import PLAIN, blow_with
from game.engine.overworld.shapes import covered
from game.engine.overworld.state import HERO_ID, Creature, Death
from game.engine.records import Cell
from game.ui.graphics import poses
from game.ui.overworld.looks import AttackLook
from game.ui.overworld.scene import attack_effects
from game.ui.overworld.scene.attack_effects import FLIGHT, Effects, Flash, Flight
from game.ui.overworld.scene.board import STEP_SECONDS, Board, Figure
from game.ui.widgets.descriptions import first_said

SIGN_SECONDS = 1.2
SHAKING_BURSTS = ("dust", "toll", "fire", "water")


class Animator:
    """Queues an action for each event, and plays them on the board as their times come."""

    def __init__(self, board: Board) -> None:
        self.board, self.world, self.looks = board, board.world, board.known.looks
        self.effects = Effects()
        self._queue: list[tuple[float, Callable[[], object]]] = []
        self._is_stale = True  # The board may no longer match the world.
        self._hero_was: Cell | None = None
        self._split_at: Cell | None = None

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
        self._is_stale, self._hero_was, self._split_at = True, self.board.hero.cell, None
        attacks, has_struck = self.world.rules.attacks, False
        fallen: dict[int, str] = {}  # This has the announced attack that each maker has let fall.
        for event, start, landing in attack_effects.timed(events, self.world.rules, self.looks):
            match event:
                case ev.Attacked(actor, weapon=weapon):
                    if actor == HERO_ID and not has_struck:  # It swings once, at however many.
                        has_struck = True
                        self._at(start, self._hero_strikes, event)
                    elif actor != HERO_ID and weapon not in attacks:
                        self._at(start, self._swing, event)
                    self._at(landing, self._land, event)
                case ev.AttackFell(actor, attack):
                    fallen |= {} if event.launched else {actor: attack}
                    self._at(start, self._let_fall, event, self.now + landing)
                case ev.Moved(actor) if actor in fallen:
                    rushes = attacks[fallen[actor]].ends != "in_place"
                    self._at(start if rushes else landing + FLIGHT, self._rush, event)
                case ev.Moved(actor):
                    self._at(landing if actor == HERO_ID else start, self._step, event)
                case ev.Announced(actor):
                    self._at(landing + FLIGHT if actor in fallen else start, self._announce, event)
                case ev.Spawned() | ev.Vanished() | ev.Revived():
                    self._at(max(start, landing), self._result, event)
                case _:
                    self._at(landing, self._result, event)
        self._queue.sort(key=itemgetter(0))
        self._play_until(self.now)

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
        if not blow.hit:
            board.say(say("float.miss"), "steel2", target.cell, minor)
            return
        target.hp, flip = max(target.hp - blow.damage, 0), source[0] > target.cell[0]
        self.effects.flashes.append(
            Flash(("slash", "hit_spark"), target.cell, self.now, 0.14, flip)
        )
        colour = "dim" if minor else "bright"
        if target is board.hero:
            colour, board.hurt_at, board.shaken_at = "bad", self.now, self.now
        board.say(say("float.damage", amount=blow.damage), colour, target.cell, minor)

    def _announce(self, event: ev.Announced) -> None:
        if maker := self.world.creatures.get(event.actor):
            self.board.announce(maker.id, maker, event.attack, event.cells, event.turns)
        if figure := self.board.figures.get(event.actor):
            figure.play((), self.now, self.board.hero.cell)  # It turns to face the hero.

    def _let_fall(self, fall: ev.AttackFell, lands: float) -> None:
        board, attack, cells = self.board, self.world.rules.attacks[fall.attack], fall.cells
        look, shape = self.looks.attack(attack.id, attack.effects), attack.effects.shape
        announced = board.telegraphs.items()
        board.telegraphs = {key: one for key, one in announced if one[:2] != (attack.id, cells)}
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
            self.effects.flash(ring, maker.cell, lands, 0.24)
        rushes = {"at_target": poses.LEAP, "at_far_end": poses.CHARGE}
        maker.play(rushes.get(attack.ends, recipe), self.now, (x, y))

    # These show what comes of them.

    def _result(self, event: object) -> None:
        figures = self.board.figures
        match event:
            case ev.Spawned(actor, kind, x, y):
                self._spawn(Creature(actor, kind, (x, y), self.world.rules.creatures[kind].hp))
            case ev.Killed(actor):
                self.board.telegraphs.pop(actor, None)
                if actor in figures:
                    self._kill(figures[actor], event)
            case ev.CreatureHealed(actor, target, amount) if target in figures:
                self._heal(figures[target], amount, figures.get(actor))
            case ev.WorldReset() if not self.board.hero.gone:
                self.board.glowed_at = self.now
                for figure in self._removed():
                    self._dismiss(figure, poses.VANISH)
            case WayOpened():
                for figure in self._removed():
                    self.effects.burst("dust", [figure.cell], figure.cell, self.now)
                    self.board.shaken_at = self.now
            case _:
                self._to_hero(self.board.hero, event)
                if subject := figures.get(getattr(event, "actor", -1)):
                    self._to_actor(subject, event)

    def _to_hero(self, hero: Figure, event: object) -> None:
        board = self.board
        match event:
            case ev.RunesWon(amount) | ev.RunesRecovered(amount):
                board.say(say("float.runes", amount=amount), "gold", hero.cell)
            case ev.Robbed(_, amount):
                board.say(say("wilds.float.robbed", amount=amount), "bad", hero.cell)
            case ev.Healed(amount):
                self._heal(hero, amount, None)
            case ev.Consumed():
                self.effects.burst("spirit", [hero.cell], hero.cell, self.now)
            case ev.SteppedFree():
                board.say(say("wilds.float.free_step"), "spirit1", hero.cell, minor=True)
            case LevelGained(level):
                self.effects.burst("toll", around(hero.cell), hero.cell, self.now)
                board.say(say("wilds.float.level", level=level), "bright", hero.cell)
            case GraceFound():
                board.glowed_at = self.now
            case Death():
                self._dismiss(hero, poses.DIE)

    def _to_actor(self, figure: Figure, event: object) -> None:
        board, now = self.board, self.now
        match event:
            case ev.Vanished():
                self._dismiss(figure, poses.VANISH)
            case ev.Revived(kind=kind):
                board.change_kind(figure, kind)
                figure.play(poses.RISE, now)
                self.effects.flash("mist", figure.cell, now, 0.36)
            case ev.Noticed() | ev.Sprang():
                figure.play(poses.RISE if figure.lurking else (), now, board.hero.cell)
                figure.sign, figure.lurking = ("noticed", now + SIGN_SECONDS), False
            case ev.GaveUp():
                figure.sign = "lost", now + SIGN_SECONDS
            case ev.Enraged() | BossWoke():
                figure.enraged, board.shaken_at = isinstance(event, ev.Enraged), now + 0.4
                figure.play(poses.ROAR, now, board.hero.cell)
                board.telegraphs.pop(figure.id, None)
                for delay in (0.15, 0.35, 0.55):
                    self.effects.flash("shock", figure.cell, now + delay, 0.3)
            case ev.Crashed(_, obstacle) if broken := board.figures.get(obstacle):
                self.effects.burst("ice", [broken.cell], broken.cell, now)
                self._dismiss(broken, ())
                board.say(say("wilds.float.dazed"), "gold", figure.cell)
                figure.bared, board.shaken_at = True, now
            case ev.Shoved(_, x, y):
                figure.slide_to((x, y), now, FLIGHT * 0.7)
            case ev.Afflicted(_, status):
                word = first_said(f"wilds.float.{status}") or name_of(status).lower()
                board.say(word, self.looks.status(status).colour, figure.cell, minor=True)
            case ev.Suffered(_, cause, damage):
                figure.hp = max(figure.hp - damage, 0)
                word = say("wilds.float.suffered", amount=damage, cause=name_of(cause).lower())
                board.say(word, "bad" if figure is board.hero else "dim", figure.cell, minor=True)

    def _spawn(self, creature: Creature) -> None:
        (x, y), (columns, rows) = creature.cell, self.board.area
        if x not in columns or y not in rows:
            return
        figure = self.board.figures[creature.id] = self.board.figure_of(creature)
        figure.play(poses.APPEAR, self.now)
        self.effects.flash("mist", figure.cell, self.now, 0.36)
        if self._split_at and steps_between(figure.cell, self._split_at) <= 2:
            figure.cell = self._split_at
            figure.play(poses.LEAP, self.now, creature.cell)
            figure.slide_to(creature.cell, self.now, FLIGHT)

    def _heal(self, patient: Figure, amount: int, healer: Figure | None) -> None:
        patient.hp, minor = patient.hp + amount, patient is not self.board.hero
        self.effects.burst("mend", [patient.cell], patient.cell, self.now)
        self.board.say(say("float.healed", amount=amount), "good", patient.cell, minor)
        if healer and healer is not patient:
            link = AttackLook(cord="vigour1")
            self.effects.flights.append(Flight(link, healer.cell, patient.cell, self.now, 0.12))

    def _kill(self, figure: Figure, kill: ev.Killed) -> None:
        species, cell, figure.marks = self.world.rules.creatures[kill.kind], figure.cell, ()
        if species.splits_into:
            self._split_at = cell
            self.effects.burst("bile", [cell], cell, self.now)
        if species.boss:
            self._dismiss(figure, poses.TOPPLE)
            self.board.shaken_at = self.board.glowed_at = self.now + 0.6
            for delay, burst in ((0, "toll"), (0.4, "dust"), (0.8, "toll")):
                self.effects.burst(burst, around(cell), cell, self.now + delay)
        elif self.world.is_drop(cell) and species.gait == "walks":
            self._dismiss(figure, poses.PLUNGE)
        elif kill.remains:
            self.board.change_kind(figure, kill.remains)
            self.effects.flash("mist", cell, self.now, 0.3)
        else:
            self._dismiss(figure, poses.DIE)

    def _removed(self) -> list[Figure]:
        """List the figures whose creatures have left the world."""
        figures = self.board.figures.values()
        return [one for one in figures if one.species and one.id not in self.world.creatures]

    def _dismiss(self, figure: Figure, recipe: poses.Recipe) -> None:
        """A rest sets a whole region out anew, but its people and fixtures must not stir."""
        figure.gone = True
        figure.play(() if figure.species and figure.species.harmless else recipe, self.now)
