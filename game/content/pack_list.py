"""Opens packs, puts them in the order of their needs, and leaves out the broken ones (rule U3)."""

from collections.abc import Collection, Iterable, Sequence
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

from game.content.content import Content
from game.content.packs.merging import PackError
from game.content.packs.pack import Pack
from game.content.packs.text import PackText
from game.content.wording import ENGLISH
from game.files import BadFileError, quoted, suggestion


class PackList:
    """Every pack that was found, and the `content` that the sound ones make."""

    def __init__(
        self, installed: Iterable[Path], off: Collection[str] = (), asked: Sequence[Path] = ()
    ) -> None:
        """Raise BadFileError if a pack that was `asked` for cannot be opened."""
        self.opened: dict[Path, Pack] = {source: Pack(source, is_asked=True) for source in asked}
        self.problems: dict[Path, tuple[str, ...]] = {}
        self.asked = tuple(asked)
        for source in installed:
            try:
                pack = Pack(source)
            except BadFileError as error:
                self.problems[source] = error.problems
            else:  # A pack that is asked for takes the place of an installed one with its id.
                if not any(one.is_asked and one.id == pack.id for one in self.opened.values()):
                    self.opened[source] = pack
        self._wanted = [one for one in self.opened.values() if one.is_asked or one.id not in off]
        self.content = Content(packs=self._in_order())

    def check(self) -> None:
        """Leave out each pack that does not fit. If it was asked for, raise BadFileError."""
        while True:
            try:
                _check(self.content)
            except PackError as error:
                self._leave_out(error.pack, *error.problems)
                self.content = self.content.with_packs(self._in_order())
            else:
                return

    def _leave_out(self, pack: Pack, *problems: str) -> None:
        if pack.is_asked:
            raise BadFileError(*problems)
        self.problems[pack.files.source] = problems
        self._wanted.remove(pack)

    def _in_order(self) -> list[Pack]:
        """Without needs, the order is that of the ids, so that it is the same on every machine."""
        while (fault := self._first_unfit()) is not None:
            self._leave_out(*fault)
        packs = {pack.id: pack for pack in sorted(self._wanted, key=lambda pack: pack.id)}
        try:
            order = TopologicalSorter({name: pack.needs for name, pack in packs.items()})
            return [packs[name] for name in order.static_order()]
        except CycleError as error:
            circle = error.args[1]
            pack = packs[circle[0]]
            cause = f"packs need one another in a circle: {', '.join(circle)}."
            self._leave_out(pack, pack.problem("needs", cause))
            return self._in_order()

    def _first_unfit(self) -> tuple[Pack, str] | None:
        firsts = {pack.id: pack for pack in reversed(self._wanted)}
        for pack in self._wanted:
            if (first := firsts[pack.id]) is not pack:
                return pack, pack.problem("id", f"{first.files.source.name} has the same id.")
            for need in pack.needs:
                if need not in firsts:
                    cause = f"it needs the pack {quoted(need)}, which is missing, off or broken."
                    return pack, pack.problem("needs", cause + suggestion(need, firsts))
        return None


def _check(content: Content) -> None:
    """Raise PackError for the first pack that does not fit. The tests check the shipped ones."""
    packs = content.packs
    for pack in packs:
        try:
            PackText(pack).entries(ENGLISH)
        except BadFileError as error:
            raise PackError(pack, *error.problems) from error
    if any(pack.entries and (pack.is_asked or not pack.is_shipped) for pack in packs):
        packs.merged(packs.shared)
        for pack in (one for one in packs if one.manifest.stands_alone and not one.is_shipped):
            packs.merged(packs.with_needs([pack, *packs.for_mode("journey")]))
    # The rules of a mode are merged and checked when they are first asked for.
    if packs.for_mode("classic"):
        _ = content.overworld
    if packs.for_mode("catacomb"):
        _ = content.catacomb
    if packs.for_mode("tower"):
        _ = content.tower
