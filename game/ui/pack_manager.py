"""Reads, switches and installs packs while the window is open, and puts what they hold to use."""

from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial
from pathlib import Path

from game.content.content import Content
from game.content.pack_list import PackList
from game.content.packs.media import fonts_of
from game.content.packs.pack import Pack
from game.content.packs.text import PackText
from game.content.wording import say, use_language, use_packs
from game.files import BadFileError
from game.storage.installed_packs import install, list_packs
from game.storage.player_folder import folder
from game.ui.graphics.fonts import use_pack_fonts
from game.ui.graphics.pack_sprites import PackSprites
from game.ui.graphics.sprites import use_pack_sprites
from game.ui.menus.confirm import ConfirmView
from game.ui.menus.packs import PacksView
from game.ui.screen import screen_shown
from game.ui.services import Problems, Services
from game.ui.terrain.land import LandCache
from game.ui.widgets.text import forget_widths


def use_media_of(content: Content) -> None:
    """The whole program has one set of pictures, fonts and words."""
    packs = list(content.packs)
    use_pack_sprites(PackSprites(packs))
    use_pack_fonts([path for pack in packs for path in fonts_of(pack)])
    use_packs(list(map(PackText, packs)))


class PackManager:
    """Screens know it only as the `Packs` protocol."""

    def __init__(self, services: Services) -> None:
        self._services = services
        self._asked = [pack.files.source for pack in services.content.packs if pack.is_asked]
        self.found = PackList(())  # It is filled when the packs are first read again.
        self._reviewer = ThreadPoolExecutor(max_workers=1, thread_name_prefix="packs")
        self._reviews: dict[Path, Future[Problems]] = {}

    def read(self) -> PackList:
        """Read every pack from the disk. Raise BadFileError if one that was asked for is broken."""
        found = list_packs(self._asked, self._services.settings.packs_off)
        found.check()
        return found

    def use(self, found: PackList) -> None:
        services, self.found, self._reviews = self._services, found, {}
        services.content = content = found.content
        services.lands = LandCache(content)
        services.sound.use_content(content)
        use_media_of(content)
        if problems := use_language(services.settings.language):
            services.notices.warn("packs", "\n".join(problems))
        forget_widths()
        services.window.forget_pictures()

    def reload(self) -> None:
        try:
            self.use(self.read())
        except BadFileError as error:
            self._services.notices.warn("packs", str(error))

    def switch(self, pack: Pack) -> None:
        self._services.change_setting(
            "packs_off", sorted({*self._services.settings.packs_off} ^ {pack.id})
        )
        self.reload()

    def problems_of(self, source: Path) -> Problems:
        """Return a pack's errors and warnings. There are none until its maps have been read."""
        pack = self.found.opened.get(source)
        if pack is None or pack not in self.found.content.packs:
            return self.found.problems.get(source, ()), ()
        if source not in self._reviews:
            self._reviews[source] = self._reviewer.submit(_review, pack, self.found.content)
        return self._reviews[source].result() if self._reviews[source].done() else ((), ())

    def offer(self, source: Path) -> None:
        """Ask whether to install a pack that was dropped on the window."""
        services = self._services
        try:
            pack = Pack(source)
        except BadFileError as error:
            services.notices.warn("packs", str(error))
            return
        others = list_packs(off=()).opened.items()
        replaced = [path for path, one in others if one.id == pack.id and not one.is_shipped]
        topic = "packs.replace" if replaced else "packs.install"
        action = partial(self._install, pack, replaced)
        under = screen_shown(services.window)
        services.window.show_view(
            ConfirmView(under, topic, action, name=pack.name.name, version=pack.name.version)
        )

    def _install(self, pack: Pack, replaced: list[Path]) -> None:
        services = self._services
        try:
            install(pack, replaced)
        except BadFileError as error:
            services.notices.warn("packs", str(error))
            return
        services.change_setting("packs_off", sorted({*services.settings.packs_off} - {pack.id}))
        if services.games.run:  # The game in play keeps the pictures that it began with.
            services.notices.tell("packs", say("packs.installed"))
        else:
            services.games.show_title()
            services.window.show_view(
                PacksView(screen_shown(services.window), folder("packs") / pack.id)
            )


def _review(pack: Pack, content: Content) -> Problems:
    from game.content.pack_review import PackReview  # The title screen appears sooner without it.

    try:
        review = PackReview(pack, content)
    except BadFileError as error:
        return error.problems, ()
    return review.errors, review.warnings
