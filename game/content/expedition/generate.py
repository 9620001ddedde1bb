"""Turns a seed into the campaign of one Expedition (rules N1 and N7)."""

from collections.abc import Collection, Iterator, Sequence

from msgspec.structs import replace

from game.content.expedition.data import Land, Rank, SitePlan
from game.content.expedition.guarantees import broken_guarantees
from game.content.expedition.lands import LandBuilder, LandPlan, fog_of, road_from
from game.content.expedition.library import Library
from game.content.expedition.ranks import ranked_region, with_ranks
from game.content.expedition.strengths import weakened_tower
from game.engine.campaign.catacomb_rules import CatacombTuning
from game.engine.campaign.conversations import Conversation, Reply
from game.engine.campaign.rules import Goal, Tuning
from game.engine.campaign.sites import Purpose, Region
from game.engine.campaign.state import Campaign
from game.engine.dice import Dice
from game.files import BadFileError

MOST_ATTEMPTS = 40


def generate(
    seed: str, library: Library, rank: int = 0, withheld: Collection[str] = ()
) -> Campaign:
    """Build the campaign of one run. It never offers the pieces that are `withheld`."""
    plans, base, rules = deal_lands(seed, library), library.base, library.rules
    # A run without a tower still needs a floor, and takes the first stage's.
    tower = next((plan for plan in plans if _has(plan, "tower")), plans[0])
    regions = {plan.land.id: _build(seed, library, plan, rank) for plan in plans}
    campaign = replace(
        base,
        tuning=_tuning(library, plans, withheld),
        overworld=replace(
            rules, tuning=replace(rules.tuning, summons_pay=False, conjured_apart=True)
        ),
        regions=regions,
        goals={goal.id: goal for goal in _goals(plans)},
        catacomb=_catacombs(base.catacomb, plans),
        floors=tuple(floor for floor in base.floors if floor.name == tower.stage.floor),
        tower_tuning=weakened_tower(base.tower_tuning, tower.stage.tower, [tower.stage.floor]),
        conversations=_conversations(library, plans),
        quests={},
    )
    return with_ranks(campaign, library.ranks[:rank])


def deal_lands(seed: str, library: Library) -> list[LandPlan]:
    """Draw the lands, their bosses and their sites. No site comes twice in a run."""
    dice, tuning = Dice(f"route/{seed}"), library.tuning
    lands = dice.shuffled(library.lands.values())[: len(tuning.stages)]
    deck = dice.shuffled(library.sites.values())
    plans = []
    for number, (land, stage) in enumerate(zip(lands, tuning.stages, strict=True), 1):
        early = dice.shuffled(_draw(deck, land, purposes, dice) for purposes in tuning.early_sites)
        late = dice.shuffled(_draw(deck, land, purposes, dice) for purposes in tuning.late_sites)
        next_land = lands[number].id if number < len(lands) else None
        boss = dice.pick(land.bosses)
        plans.append(LandPlan(land, stage, boss, early + late, next_land, is_first=number == 1))
    return plans


def _draw(deck: list[SitePlan], land: Land, purposes: Sequence[Purpose], dice: Dice) -> SitePlan:
    """Take a site with one of some purposes out of the deck."""
    for purpose in dice.shuffled(purposes):
        suited = (
            one for one in deck if one.purpose == purpose and land.id in (one.lands or [land.id])
        )
        if (site := next(suited, None)) and (purpose != "catacomb" or land.catacomb):
            deck.remove(site)
            if purpose == "tower":  # A run has at most one.
                deck[:] = [one for one in deck if one.purpose != "tower"]
            return site
    raise BadFileError(f"sites.toml: {land.id} has too few sites for {' or '.join(purposes)}.")


def _build(seed: str, library: Library, plan: LandPlan, rank: int) -> Region:
    """Build a land again and again, until it keeps every guarantee."""
    ranks = [Rank("stage", reinforcements=plan.stage.reinforcements), *library.ranks[:rank]]
    for attempt in range(MOST_ATTEMPTS):
        terrain = Dice(f"terrain/{plan.land.id}/{seed}", attempt)
        contents = Dice(f"contents/{plan.land.id}/{seed}", attempt)
        region = LandBuilder(library, plan, terrain, contents).build()
        region = ranked_region(region, library.rules, ranks, f"{attempt}/{seed}")
        if not (fault := next(broken_guarantees(library, region), None)):
            return region
    names = ", ".join(site.id for site in plan.sites)
    raise BadFileError(f"sites.toml: no fair land can be made of {names}: {fault}")


def _has(plan: LandPlan, purpose: Purpose) -> bool:
    return any(site.purpose == purpose for site in plan.sites)


def _stages_of_catacombs(plans: Sequence[LandPlan]) -> dict[str, int]:
    """Give the number of the stage that each of the run's catacombs lies in."""
    return {
        plan.land.catacomb: number
        for number, plan in enumerate(plans)
        if plan.land.catacomb and _has(plan, "catacomb")
    }


def _tuning(library: Library, plans: Sequence[LandPlan], withheld: Collection[str]) -> Tuning:
    base, runes = library.base.tuning, library.tuning.runes_for_declining
    builds = base.builds and replace(
        base.builds,
        withheld=tuple(sorted(withheld)),
        runes_for_declining=runes,
        levels_a_reward=None,
    )
    return replace(
        base,
        first_region=plans[0].land.id,
        smithing=library.tuning.smithing,
        seals={name: base.seals[name] for name in _stages_of_catacombs(plans)},
        spoils={},
        builds=builds,
        discovery=None,
        won_by=(plans[-1].boss,),
        embers=library.tuning.embers,
        travel=False,
        fixed_difficulty=True,
    )


def _goals(plans: Sequence[LandPlan]) -> Iterator[Goal]:
    after: tuple[str, ...] = ()
    yield Goal("first_coffer", "first_coffer", "first_coffer", unless=_sites_of(plans[0]))
    for plan in plans:
        land = plan.land.id
        yield Goal(fog_of(land), fog_of(land), plan.boss, after)
        after = (road_from(land),)
        if plan.next_land:
            yield Goal(road_from(land), road_from(land), road_from(land), (plan.boss,))


def _sites_of(plan: LandPlan) -> tuple[str, ...]:
    fights = (site.id for site in plan.sites if site.purpose != "catacomb")
    return *fights, fog_of(plan.land.id)


def _catacombs(base: CatacombTuning, plans: Sequence[LandPlan]) -> CatacombTuning:
    """Give each of the run's catacombs the tier of its stage, and only one chest."""
    places = {
        name: replace(base.places[name], tier=stage, gear=base.places[name].gear[:1])
        for name, stage in _stages_of_catacombs(plans).items()
    }
    return replace(base, places=places, tiers=tuple(plan.stage.catacomb for plan in plans))


def _conversations(library: Library, plans: Sequence[LandPlan]) -> dict[str, Conversation]:
    """All are kept, because one may ask what was said in another. Runes grow with the stage."""
    percents = {site.id: plan.stage.foes.reward for plan in plans for site in plan.sites}
    talks = library.conversations.items()
    return {name: _scaled_talk(talk, percents.get(name, 100)) for name, talk in talks}


def _scaled_talk(talk: Conversation, percent: int) -> Conversation:
    topics = {
        name: replace(topic, replies=tuple(_scaled_reply(one, percent) for one in topic.replies))
        for name, topic in talk.topics.items()
    }
    return replace(talk, topics=topics)


def _scaled_reply(reply: Reply, percent: int) -> Reply:
    price, gift = reply.price, reply.gift
    return replace(
        reply,
        price=price and replace(price, runes=price.runes * percent // 100),
        gift=gift and replace(gift, runes=gift.runes * percent // 100),
    )
