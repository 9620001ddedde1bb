"""Bakes the regions' pictures for the world map: `python -m tools.bake_region_maps`."""

from collections.abc import Iterator

from PIL import Image

from game.content.content import Content
from game.content.new_game import Choices, opening_for
from game.engine.campaign.game import CampaignGame
from game.engine.session import Session
from game.ui.campaign.region_maps import BAKED, region_picture
from game.ui.campaign.world_map import ROOM


def fresh_pictures() -> Iterator[tuple[str, Image.Image]]:
    content = Content()
    game = Session(opening_for(Choices("journey", seed="1"), content)).game
    assert isinstance(game, CampaignGame)
    for region in game.campaign.regions.values():
        yield region.id, region_picture(content, game, region, ROOM[2:]).painted().result()


if __name__ == "__main__":
    BAKED.mkdir(exist_ok=True)
    for name, picture in fresh_pictures():
        picture.quantize(dither=Image.Dither.NONE).save(BAKED / f"{name}.png", optimize=True)
