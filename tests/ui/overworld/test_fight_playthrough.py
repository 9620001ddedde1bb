"""Real fights, in which a bot decides and each device in turn must give exactly that command."""

from unittest.mock import patch

import pytest

from game.bots.campaign.navigation import steps_to_foes
from game.bots.campaign.styles import Search, is_foe
from game.engine.campaign import camps
from game.engine.grid import OFFSETS, shifted, square
from game.engine.overworld.commands import Act, Attack, Drink, Move, Spin, UseSkill, Wait
from tests.ui.overworld.helpers import on_screen, start_journey

KEYS = {"n": "W", "ne": "E", "e": "D", "se": "C", "s": "S", "sw": "Z", "w": "A", "nw": "Q"}
KEYS |= {"attack": "1", "skill": "2", "flask": "3", "wait": "4", "next": "TAB", "use": "F"}
KEYS |= {"shove": "V", "class_move": "Y", "spell_1": "U", "spell_2": "P"}
BUTTONS = {"skill": "Y", "flask": "LB", "wait": "RT", "next": "RB", "use": "A"}
TILTS = {"shove": (0, 1), "class_move": (0, -1), "spell_1": (-1, 0), "spell_2": (1, 0)}
BUILD = ("carrion_bell", "rams_horn", "seed_pouch", "cinder_heel", "lodestone", "hoarfrost_line")


class Mouse:
    def __init__(self, player, _pad):
        self.player = player

    def press(self, intent):
        self.player.click(self.player.view.spots.named(intent).box.centre)

    def point(self, cell):
        self.player.point(on_screen(self.player, cell))

    def use(self, cell):
        self.player.click(on_screen(self.player, cell))

    def step(self, direction):
        self.use(shifted(self.player.view.world.hero.cell, direction))


class Keys:
    def __init__(self, player, pad):
        self.player, self.pad = player, pad

    def press(self, intent):
        self.player.press(KEYS[intent])

    def point(self, cell):
        view = self.player.view
        creature = view.world.creature_at(cell)
        wanted = creature.cells if creature and not view.control.chosen else [cell]
        for _ in range(100):
            if view.looking not in wanted:
                self.press("next")

    def use(self, _cell):
        self.press("use")

    def step(self, direction):
        self.press(direction)


class Pad(Keys):
    def press(self, intent):
        if intent in OFFSETS:
            self._flick("left", OFFSETS[intent][0], -OFFSETS[intent][1])
        elif intent in TILTS:
            self.pad.hold("LT")
            self._flick("right", *TILTS[intent])
            self.pad.hold("LT", False)
        else:
            self.pad.press(BUTTONS[intent])

    def _flick(self, stick, right, up):
        self.pad.tilt(stick, right * 0.7 if up else right, up * 0.7 if right else up)
        self.player.wait(0.1)
        self.pad.tilt(stick, 0, 0)


def give(device, command, look):
    """`look` is called while the action is pointed at."""
    control = device.player.view.control
    world = control.world
    match command:
        case Move(direction):
            device.step(direction)
        case Wait() | Drink():
            device.press("wait" if command == Wait() else "flask")
        case Act(piece):
            device.press(next(key for key, one in control.abilities.items() if one.id == piece))
        case UseSkill() | Spin():
            device.press("skill")
    if isinstance(command, Attack) or control.readied:
        if isinstance(command, Act):
            cell = command.x, command.y
        elif isinstance(command, Spin):
            cell = control.aims("skill")[0]
        else:
            cell = world.creatures[command.target].face(world.hero.cell)
        device.point(cell)
        look()
        device.use(cell)


def at_camp(name):
    def prepare(journey):
        world, camp = journey.world, journey.region.sites[name]
        for foe in camps.foes_of(journey, camp):
            foe.following, foe.lurking = True, False
        free = (cell for cell in square(camp.cell, 2) if world.is_empty(cell))
        journey.hero.cell = next(filter(world.hero_may_enter, free))
        journey.hero.pieces = BUILD

    return prepare


def fight(device, journey, turns, look=lambda: None):
    player, world, given = device.player, journey.world, []
    for _ in range(turns):
        for _ in range(2):
            player.view.lay_out()
            player.wait(1.2, 0.1)
        near = [one for one in world.creatures.values() if one.steps_to(world.hero.cell) <= 10]
        foes = [one for one in near if is_foe(world, one) and one.following]
        if not foes or player.screen != "Overworld":
            break
        world.hero.hp = world.hero.max_hp
        command = Search(world, near, steps_to_foes(world, foes)).choose("greedy")
        run = player.view.run
        player.view.lay_out()
        with patch.object(run, "send", side_effect=run.send) as sent:
            give(device, command, look)
        assert [call.args[0] for call in sent.call_args_list] == [command]
        given.append(command)
    return given


@pytest.mark.slow
@pytest.mark.parametrize("device", [Mouse, Keys, Pad])
def test_each_device_alone_plays_a_camp(player, pad, device):
    journey = start_journey(player, site="ferry_landing", alone=False, prepare=at_camp("gas_field"))
    given = fight(device(player, pad), journey, 12)
    assert Act in map(type, given)
