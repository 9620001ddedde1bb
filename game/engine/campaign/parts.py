"""The commands and events of the three engines and of campaigns, taken together."""

from game.engine.campaign import commands, events
from game.engine.catacomb import commands as catacomb_commands
from game.engine.catacomb import events as catacomb_events
from game.engine.overworld import commands as overworld_commands
from game.engine.overworld import events as overworld_events
from game.engine.records import Continue
from game.engine.tower import commands as tower_commands
from game.engine.tower import events as tower_events

PartCommand = (
    overworld_commands.Command
    | catacomb_commands.Command
    | tower_commands.Command
    | commands.Command
    | Continue
)
PartEvent = overworld_events.Event | catacomb_events.Event | tower_events.Event | events.Event
