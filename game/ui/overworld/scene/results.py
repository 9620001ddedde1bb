"""Shows what comes of the moves and the blows: wounds, deaths, shoves and changes to the ground."""

from game.content.wording import name_of, say
from game.engine.campaign.events import BossWoke, GraceFound, LevelGained, Received, WayOpened
from game.engine.grid import around, square, steps_between
from game.engine.overworld import events as ev
from game.engine.overworld.ground import cells_hurt_by
from game.engine.overworld.state import ChangedGround, Creature, Death, PendingReaction, Spill
from game.engine.records import Cell
from game.ui.graphics import poses
from game.ui.overworld.looks import AttackLook
from game.ui.overworld.scene.attack_effects import FLIGHT, SLIDE, Effects, Flash, Flight
from game.ui.overworld.scene.board import Board, Figure
from game.ui.widgets.descriptions import first_said

SIGN_SECONDS = 1.2


class Results:
    """Changes the board for one event at a time. The animator says when."""

    def __init__(self, board: Board, effects: Effects) -> None:
        self.board, self.world, self.looks = board, board.world, board.known.looks
        self.effects = effects
        self.split_at: Cell | None = None  # Whatever is born in this turn leaps out from here.

    @property
    def now(self) -> float:
        return self.board.now

    def show(self, event: object) -> None:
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
            case ev.Laid(ground, cells):
                self._lay(ground, cells)
            case ev.Reacted(reaction, x, y):
                self._react(PendingReaction((x, y), reaction))
            case ev.WorldReset() if not self.board.hero.gone:
                self.board.glowed_at = self.now
                for figure in self._removed():
                    self._dismiss(figure, poses.VANISH)
            case WayOpened():
                for figure in self._removed():
                    self.effects.burst("dust", [figure.cell], figure.cell, self.now)
                    self.board.shaken_at = self.now
            case _:
                self._to_land(event)
                self._to_hero(self.board.hero, event)
                if subject := figures.get(getattr(event, "actor", -1)):
                    self._to_actor(subject, event)

    def _to_land(self, event: object) -> None:
        match event:
            case ev.BandAnnounced():
                self.board.cracked_at = self.now
            case ev.BandFell(band):
                self.board.let_fall(band)

    def _to_hero(self, hero: Figure, event: object) -> None:
        board = self.board
        match event:
            case ev.RunesWon(amount) | ev.RunesRecovered(amount):
                board.say(say("float.runes", amount=amount), "gold", hero.cell)
            case Received(_, amount) if amount:
                board.say(say("float.runes", amount=amount), "gold", hero.cell)
            case ev.Robbed(_, amount):
                board.say(say("wilds.float.robbed", amount=amount), "bad", hero.cell)
            case ev.Healed(amount):
                self._heal(hero, amount, None)
            case ev.Consumed():
                self.effects.burst("spirit", [hero.cell], hero.cell, self.now)
            case ev.SteppedFree():
                board.say(say("wilds.float.free_step"), "spirit1", hero.cell, minor=True)
            case ev.FocusGained(amount):
                words = say("float.healed", amount=amount)
                board.say(words, "spirit1", hero.cell, minor=True, icon="board_focus")
            case LevelGained(level):
                self.effects.burst("toll", around(hero.cell), hero.cell, self.now)
                board.say(say("wilds.float.level", level=level), "bright", hero.cell)
            case GraceFound():
                board.glowed_at = self.now
            case Death() if not hero.gone:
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
                    self.effects.flash("shock", figure.middle, now + delay, 0.3)
            case ev.AnnouncementChanged(actor, _, cells, turns) if actor in board.telegraphs:
                changed = board.telegraphs[actor]._replace(cells=cells, turns=turns, since=now)
                board.telegraphs[actor] = changed
            case _:
                self._to_victim(figure, event)

    def _to_victim(self, figure: Figure, event: object) -> None:
        board, now = self.board, self.now
        match event:
            case ev.Crashed(_, obstacle) if broken := board.figures.get(obstacle):
                self.effects.burst("ice", [broken.cell], broken.cell, now)
                self._dismiss(broken, ())
                board.say(say("wilds.float.dazed"), "gold", figure.cell)
                figure.bared, board.shaken_at = True, now
            case ev.Shoved(_, x, y):
                self.effects.burst("dust", [figure.cell], figure.cell, now)
                figure.slide_to((x, y), now, SLIDE)
            case ev.Collided(_, x, y):
                edge = (figure.cell[0] + x) / 2, (figure.cell[1] + y) / 2
                self.effects.flare("sparks", "gold4", edge, now)
                self.effects.flashes.append(Flash(("hit_spark",), edge, now, SLIDE))
                figure.play(poses.HURT, now, (x, y))
                board.shaken_at = now
            case ev.Staggered(_, poise):
                figure.poise = poise
                self.effects.flare("ring" if poise else "sparks", "steel2", figure.middle, now)
                if not poise:
                    figure.bared, board.shaken_at = True, now
                    board.telegraphs.pop(figure.id, None)
            case ev.Afflicted(_, status):
                word = first_said(f"wilds.float.{status}") or name_of(status).lower()
                board.say(word, self.looks.status(status).colour, figure.cell, minor=True)
            case ev.Suffered(_, cause, damage):
                figure.hp = max(figure.hp - damage, 0)
                if figure is board.hero:
                    word = say("wilds.float.suffered", amount=damage, cause=name_of(cause).lower())
                    board.say(word, "bad", figure.cell, minor=True)
                else:  # Many may be hurt at once, and the log names the cause.
                    board.say(say("float.damage", amount=damage), "bright", figure.cell, minor=True)

    def _lay(self, ground: str, cells: tuple[Cell, ...]) -> None:
        board, state = self.board, self.world.state
        for cell in cells:
            if ChangedGround(cell, ground) in state.changed_grounds:
                board.grounds[cell] = ground
            else:
                others = (spill for spill in board.spills if spill.cell != cell)
                board.spills = (*others, Spill(cell, ground, state.turn + 2))
        self.effects.burst(self.looks.ground(ground).burst, cells, cells[0], self.now)

    def _react(self, pending: PendingReaction) -> None:
        board, reaction = self.board, self.world.rules.reactions[pending.reaction]
        board.reactions = [one for one in board.reactions if one.cell != pending.cell]
        board.spills = [one for one in board.spills if one.cell != pending.cell]
        if cells := cells_hurt_by(self.world, pending):
            burst = self.looks.ground(reaction.lays).burst if reaction.lays else ""
            self.effects.burst(burst or "dust", cells, pending.cell, self.now)
            board.shaken_at = self.now

    def _spawn(self, creature: Creature) -> None:
        (x, y), (columns, rows) = creature.cell, self.board.area
        if x not in columns or y not in rows:
            return
        figure = self.board.figures[creature.id] = self.board.figure_of(creature)
        figure.play(poses.APPEAR, self.now)
        self.effects.flash("mist", figure.cell, self.now, 0.36)
        if self.split_at and steps_between(figure.cell, self.split_at) <= 2:
            figure.cell = self.split_at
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
            self.split_at = cell
            self.effects.burst("bile", [cell], cell, self.now)
        if figure.look.burst:
            self.effects.burst(figure.look.burst, square(cell, 1), cell, self.now)
            self.effects.flash("shock", cell, self.now, 0.3)
            self.board.shaken_at = self.now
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
