"""What the log and the banner say of talks, gifts, waves, thieves, embers and new places."""

from typing import NamedTuple

from game.content.wording import name_of, say, say_or
from game.engine.campaign import events as ev
from game.engine.campaign.game import CampaignGame
from game.engine.campaign.sites import Landmark
from game.engine.campaign.talking import conversation_at
from game.ui.campaign.overlay import site_name
from game.ui.campaign.reply_terms import reply_words
from game.ui.campaign.site_words import speaker_name, words_of_topic
from game.ui.overworld.carriers import haunting
from game.ui.widgets.banner import Headline

OVER_THE_WAY = 0.2  # At this share of the window's height, a name stays above a walking hero.


class News(NamedTuple):
    key: str
    values: dict[str, object]
    is_minor: bool = False


def news_of(game: CampaignGame, event: object) -> News | None:
    """Return the log's entry for an event, if it is one of these."""
    match event:
        case ev.Spoke(site, topic) if words := words_of_topic(game, site, topic):
            values: dict[str, object] = {"name": speaker_name(game, site), "words": " ".join(words)}
            return News("log.speak", values, True)
        case ev.Replied(site, reply):
            return News(
                "log.say", {"words": reply_words(conversation_at(game, site).id, reply)}, True
            )
        case ev.Received() if gifts := gifts_in(event):
            return News("log.receive", {"gifts": gifts})
        case ev.WaveCame(_, left):
            return News("log.wave" if left else "log.last_wave", {"left": left})
        case ev.ThiefEscaped(_, kind):
            return News("log.escape", {"name": name_of(kind)})
        case ev.EmberSpent(left):
            return News("log.ember" if left else "log.last_ember", {"left": left})
        case ev.NemesisRose(kind, champion):
            return News("log.nemesis", {"name": name_of(kind), "champion": name_of(champion)})
    return None


def headline_of(event: object) -> Headline | None:
    match event:
        case ev.WaveCame(_, left):
            key = "news.wave" if left else "news.last_wave"
            return Headline(say(f"{key}.title"), say(f"{key}.remark", left=left), "bad")
        case ev.ThiefEscaped():
            return Headline(say("news.escape.title"), say("news.escape.remark"), "bad")
    return None


def headline_at(game: CampaignGame, landmark: Landmark) -> Headline:
    """Name a place that the hero has come upon."""
    haunted = haunting(game)
    if haunted and haunted[0].id == landmark.site:
        remark = say("news.haunted", name=name_of(haunted[1].kind))
        return Headline(site_name(landmark.id), remark, "bad", OVER_THE_WAY)
    return Headline(
        site_name(landmark.id), say_or(f"site.{landmark.id}.hint"), "gold", OVER_THE_WAY
    )


def gifts_in(event: ev.Received) -> str:
    runes = [say("wilds.log.so_many_runes", amount=event.runes)] if event.runes else []
    return ", ".join([*map(name_of, dict.fromkeys(event.goods)), *runes])
