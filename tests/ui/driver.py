"""Plays the real window as a person does: by mouse and key events, reading what is on screen."""

from unittest.mock import patch

from pyglet.window import key as keys
from pyglet.window import mouse

from game.content.new_game import Choices
from game.content.pack_list import PackList
from game.content.wording import use_language
from game.storage.profile import Profile
from game.storage.settings import Settings
from game.ui.graphics.canvas import Canvas
from tests.shipped import CONTENT


class Player:
    """Sends events to the window. A target is some words on screen, or a point in the layout.

    Each test gets one, at the title screen and with the default settings.
    """

    def __init__(self, window):
        self.window = window
        window.notices.by_topic.clear()
        window.notices.awards.clear()
        window.earnings.profile = Profile()
        window.pointer = None
        window.games.preset = Choices()
        window.journal.known.clear()
        for name in Settings.__struct_fields__:
            setattr(window.settings, name, getattr(Settings(), name))
        use_language("en")
        window.games.show_title()

    def leave(self):
        self.wait(0.05)
        self.window.games.leave()
        self.window.games.abandon()
        self.window.journal.flush()
        self.window.earnings.flush()
        if self.window.content is not CONTENT:
            found = PackList(())
            found.content = CONTENT
            self.window.services.packs.use(found)
        self.window.games.show_title()
        use_language("en")
        self.resize(1280, 720)

    def start(self, mode="classic", **choices):
        self.window.games.begin(Choices(mode, **{"seed": "1", **choices}))
        self.wait(0.1)
        self.hesitate()

    @property
    def view(self):
        return self.window.current_view

    @property
    def screen(self):
        """Return the current view's name, such as "Title"."""
        return type(self.view).__name__.removesuffix("View")

    @property
    def session(self):
        return self.window.games.run.session

    def send(self, event, *arguments):
        self.window.dispatch_event(event, *arguments)
        self.window.dispatch_events()

    def wait(self, seconds, step=0.05):
        """Let game time pass. Nothing is drawn meanwhile, which keeps tests quick."""
        for _ in range(round(seconds / step)):
            self.send("on_update", step)

    def resize(self, width, height):
        if self.window.get_size() != (width, height) and not self.window.headless:
            self.window.set_size(width, height)
            self.window.flip()
            self.window.dispatch_events()

    def texts(self):
        """Draw a frame, and return each line of text on it with the middle of where it is."""
        found, write = [], Canvas.text

        def spy(canvas, at, words, style, align="left", *more, **named):
            right = write(canvas, at, words, style, align, *more, **named)
            left = {"left": at[0], "centre": 2 * at[0] - right}.get(align, right - 4)
            plain = words if isinstance(words, str) else "".join(span.words for span in words)
            found.append((plain, ((left + right) / 2 + canvas.origin[0], at[1] + canvas.origin[1])))
            return right

        self.window.interface.cache.clear()
        with patch.object(Canvas, "text", spy):
            self.view.on_draw()
        return found

    def reads(self):
        return "\n".join(words for words, _ in self.texts())

    def find(self, words):
        """Return where the words are on screen. A line that is exactly them is preferred."""
        texts = self.texts()
        places = [at for line, at in texts if line == words]
        places += [at for line, at in texts if words in line]
        assert places, f"{words!r} is not on the {self.screen} screen: {[t for t, _ in texts]}"
        return places[0]

    def pixel(self, target):
        """Return a mouse event's coordinates for some words on screen, or for a layout point."""
        x, y = self.find(target) if isinstance(target, str) else target
        scale = self.window.layout_scale / self.window.get_pixel_ratio()
        return round(x * scale), self.window.height - 1 - round(y * scale)

    def point(self, target):
        self.send("on_mouse_motion", *self.pixel(target), 0, 0)

    def click(self, target, button=mouse.LEFT, modifiers=0):
        """Click well after the last click, though no game time passes."""
        self.hesitate()
        self.click_at_once(target, button, modifiers)

    def hesitate(self):
        """Make the next click count. With no window manager, a resize can take the focus away."""
        self.window.input.clicks.focus_changed(True)
        for _ in range(10):
            self.window.input.clicks.update(0.1)

    def click_at_once(self, target, button=mouse.LEFT, modifiers=0):
        x, y = self.pixel(target)
        self.send("on_mouse_press", x, y, button, modifiers)
        self.send("on_mouse_release", x, y, button, modifiers)

    def double_click(self, target, button=mouse.LEFT, gap=0.15):
        place = self.find(target) if isinstance(target, str) else target
        self.click(place, button)
        self.wait(gap)
        self.click_at_once(place, button)

    def right_click(self, target):
        self.click(target, mouse.RIGHT)

    def wheel(self, notches):
        self.send("on_mouse_scroll", 0, 0, 0, notches)

    def hold(self, name, modifiers=0):
        self.send("on_key_press", symbol(name), modifiers)

    def release(self, name, modifiers=0):
        self.send("on_key_release", symbol(name), modifiers)

    def press(self, *names, modifiers=0):
        for name in names:
            self.hold(name, modifiers)
            self.release(name, modifiers)

    def type(self, text):
        for char in text:
            self.send("on_text", char)


def symbol(name):
    return getattr(keys, f"_{name}" if name.isdigit() else name)
