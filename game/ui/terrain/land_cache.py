"""Keeps the last land that was shown, since the replay viewer asks for it at every jump."""

from game.content.content import Content
from game.engine.overworld.map import Map
from game.engine.overworld.rules import Rules
from game.maps.loader import LoadedMap
from game.ui.terrain.biome import own_sheet
from game.ui.terrain.land import Land


class LandCache:
    def __init__(self, content: Content) -> None:
        self.custom_map: LoadedMap | None = None  # a player's map, whose own art is to be used
        self._content = content
        self._land: Land | None = None
        self._biome = ""

    def land_for(self, region: Map, rules: Rules, biome: str = "") -> Land:
        art = self.custom_map.art if self.custom_map and self.custom_map.map == region else None
        last = self._land
        if last and last.art is art and last.region == region and self._biome == biome:
            return last
        self.free_sheet()
        self._land, self._biome = Land(self._content, region, rules, art, biome), biome
        return self._land

    def free_sheet(self) -> None:
        """Free the biome's sprites. They are loaded again if they are needed."""
        own_sheet.cache_clear()
