"""Awards feats and ranks as games are played, and says what they have opened (rules N9, N10)."""

from concurrent.futures import Future, ThreadPoolExecutor
from datetime import date

from msgspec.structs import replace

from game.content.content import Content
from game.content.wording import name_of, say, say_or
from game.engine.achievements.feats import Feat, is_done, locks
from game.engine.campaign.embers import haunt_after
from game.engine.campaign.game import CampaignGame
from game.engine.campaign.state import ExpeditionSetup, Haunt
from game.storage.profile import Change, change_profile, read_profile
from game.storage.recorder import Recorder
from game.storage.settings import Settings
from game.ui.graphics.sprites import sprite_or
from game.ui.widgets.notices import Award, Notices


def feat_name(feat: str) -> str:
    return say_or(f"feat.{feat}.name", name_of(feat))


def feat_task(feat: str) -> str:
    return say_or(f"feat.{feat}.task")


def feat_icon(feat: Feat) -> str:
    return sprite_or(feat.icon, "gem_large")


def opened_by(feat: Feat) -> str:
    return ", ".join(map(name_of, feat.opens))


class Earnings:
    """Holds the player's profile. A change counts at once, and is written on another thread."""

    def __init__(self, content: Content, settings: Settings, notices: Notices) -> None:
        self.profile = read_profile()
        self._content, self._settings, self._notices = content, settings, notices
        self._writer = ThreadPoolExecutor(max_workers=1, thread_name_prefix="profile")
        self._unwritten: list[Change] = []
        self._writing: Future[None] | None = None

    @property
    def locks(self) -> dict[str, Feat]:
        """Each class and piece that is still shut, with the feat that opens it."""
        feats = () if self._settings.everything_open else self._content.feats.values()
        return locks(feats, self.profile.feats)

    @property
    def highest_rank(self) -> int:
        last = len(self._content.expedition.ranks)
        return last if self._settings.everything_open else self.earned_rank

    @property
    def earned_rank(self) -> int:
        return min(self.profile.rank, len(self._content.expedition.ranks))

    def note_command(self, recorder: Recorder) -> None:
        """Award whatever the command that has just been recorded has earned."""
        game = recorder.session.game
        if recorder.tally.latest and not (recorder.assisted or recorder.origin.custom_map):
            for feat in self._content.feats.values():
                is_new = feat.id not in self.profile.feats
                if is_new and is_done(feat, recorder.session, recorder.tally):
                    self._award(feat, recorder)
        if isinstance(game, CampaignGame) and isinstance(game.setup, ExpeditionSetup):
            if game.state.won and not recorder.assisted:
                self._open_rank(game.setup.rank + 1)
            elif haunt := haunt_after(game):
                self._change(lambda profile: replace(profile, haunt=haunt))

    def forget_haunt(self, met: Haunt) -> None:
        """A champion haunts only one run (rule N4)."""
        self._change(lambda old: replace(old, haunt=None) if old.haunt == met else old)

    def update(self) -> None:
        """Report a write that has failed. Its changes are tried again with the next."""
        if self._writing and self._writing.done():
            failure, self._writing = self._writing.exception(), None
            if failure:
                self._notices.warn("profile", str(failure))

    def flush(self) -> None:
        """Try once more to write all that is unwritten, and wait."""
        self._writing = self._writer.submit(self._write)
        self._writing.exception()

    def _award(self, feat: Feat, recorder: Recorder) -> None:
        earned = {feat.id: date.today()}
        self._change(lambda profile: replace(profile, feats=earned | profile.feats))
        recorder.view.feats += (feat.id,)
        opens = say("feats.notice_opens", things=opened_by(feat)) if feat.opens else ""
        self._notices.award(Award(feat_icon(feat), feat_name(feat.id), opens))

    def _open_rank(self, rank: int) -> None:
        self._change(lambda profile: replace(profile, rank=max(profile.rank, rank)))

    def _change(self, change: Change) -> None:
        self.profile = change(self.profile)
        self._unwritten.append(change)
        self._writing = self._writer.submit(self._write)

    def _write(self) -> None:
        while self._unwritten:
            change_profile(self._unwritten[0])
            del self._unwritten[0]
