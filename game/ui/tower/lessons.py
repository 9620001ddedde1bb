"""Chooses the lesson that a new player needs at this moment in the tower."""

from game.content.wording import Line
from game.ui.play.lessons import LessonPicker
from game.ui.tower.hud import TITLE_TICKS
from game.ui.tower.input import control_labels
from game.ui.tower.play import Play

LESSON_SECONDS = 6
MANY_DEATHS = 4


class Lessons:
    """A campaign's lessons come before the tower's own. Each list begins with the most urgent."""

    def __init__(self, play: Play) -> None:
        self._play, journal, settings = play, play.services.journal, play.services.settings
        self.for_campaign = LessonPicker(journal, settings, "ascent", LESSON_SECONDS)
        self.for_tower = LessonPicker(journal, settings, "tower", LESSON_SECONDS)

    def update(self, seconds: float) -> None:
        self.for_campaign.update(seconds, self._due_in_campaign())
        self.for_tower.update(seconds, [] if self.for_campaign.lesson else self._due_in_tower())

    def words(self) -> Line | None:
        picker = self.for_campaign if self.for_campaign.lesson else self.for_tower
        return picker.words(**control_labels()) if picker.lesson else None

    def _due_in_campaign(self) -> list[str]:
        play, state, hero = self._play, self._play.game.state, self._play.game.world.hero
        if play.campaign is None or state.attempt.collapse_ended:
            return []
        could_be_gentler = play.campaign.state.difficulty != "gentle"
        could_be_gentler &= not play.campaign.tuning.fixed_difficulty
        is_struggling = state.deaths >= MANY_DEATHS and could_be_gentler
        due = {
            "flask": hero.flasks and hero.hp < hero.traits.health / 2,
            "art": play.game.world.tuning.hero.art and play.presenter.bar.monster and state.kills,
            "gentler": is_struggling and play.waiting,
            "look": state.floor == 1 and not play.waiting and not play.climb_input.pitch,
        }
        return [name for name, is_due in due.items() if is_due]

    def _due_in_tower(self) -> list[str]:
        """None is due while the floor's title is shown, since that has a hint of its own."""
        play, world, monster = self._play, self._play.game.world, self._play.presenter.bar.monster
        if play.waiting or world.attempt.collapse_ended or world.attempt.clock < TITLE_TICKS:
            return []
        due = {
            "meter": world.hero.meter < world.full_meter(world.hero) / 2,
            "strike": monster and monster.hp == monster.traits.health,
            "parry": monster and monster.hp,
            "collapse": world.ceiling.cracked_rings and not world.collapse_waits(),
            "map": not monster and world.floor_number > 1 and not play.presenter.banner.headline,
        }
        return [name for name, is_due in due.items() if is_due]
