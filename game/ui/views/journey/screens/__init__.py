"""The Journey's menus, each in front of the scene that opened it."""

from game.ui.views.journey.screens.character import CharacterView
from game.ui.views.journey.screens.grace import GraceView
from game.ui.views.journey.screens.shop import ShopView
from game.ui.views.journey.screens.spoils import SpoilsView
from game.ui.views.journey.screens.story import EndingView, OpeningView
from game.ui.views.journey.screens.words import WordsView
from game.ui.views.journey.screens.world_map import WorldMapView

__all__ = [
    "CharacterView",
    "EndingView",
    "GraceView",
    "OpeningView",
    "ShopView",
    "SpoilsView",
    "WordsView",
    "WorldMapView",
]
