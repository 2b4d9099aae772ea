"""Somebody at the site. They find things as a screen reader does, and touch them on the canvas."""

import shutil
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypedDict, TypeVar

import numpy as np
from file_server import STAND_INS
from numpy.typing import NDArray
from playwright.sync_api import Browser, BrowserContext, Page, Playwright

T = TypeVar("T")

PATIENCE_SECONDS = 60
PHONE = (360, 740)
CHROMEBOOK = (1366, 657)
# A busy machine can hold up frames or sound for long enough to pause a game.
HELD_UP = ("The picture stood still", "The sound stopped")

LOOK = """() => [...document.querySelectorAll("#elements:not([hidden]) > *")].map((it) => ({
  name: it.ariaLabel ?? it.textContent,
  is_control: it.matches("button, input, textarea") && it.ariaDisabled !== "true",
  ...it.getBoundingClientRect().toJSON(),
}))"""
NEXT_FRAMES = "() => new Promise((go) => requestAnimationFrame(() => requestAnimationFrame(go)))"


class Element(TypedDict):
    name: str
    is_control: bool
    x: float
    y: float
    width: float
    height: float


def launch(playwright: Playwright, *flags: str) -> Browser:
    """The computer's own Chromium or Chrome."""
    names = ["google-chrome", "chromium", "chromium-browser"]
    found = next(filter(None, map(shutil.which, names)), None)
    return playwright.chromium.launch(
        executable_path=found,
        channel=None if found else "chrome",
        # Machines with no graphics card draw in software.
        args=["--enable-unsafe-swiftshader", *flags],
    )


class Visitor:
    def __init__(self, context: BrowserContext, url: str) -> None:
        self.context = context
        self.url = url
        self.page: Page = context.new_page()
        self.errors: list[str] = []
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on("dialog", lambda dialog: dialog.accept())

    def stand_in(self, name: str) -> None:
        """Runs a script of `web/stand-ins` before the site's own."""
        self.page.add_init_script(path=STAND_INS / name)

    def arrive(self, url: str | None = None) -> "Visitor":
        self.page.goto(url or self.url)
        self.until(self.elements)
        return self

    def reload(self) -> None:
        self.page.reload()
        self.until(self.elements)

    def go_home(self) -> "Visitor":
        """From the title, through the sound check if it is the first visit."""
        self.tap("Skip the title")
        self.until(lambda: self.shows("Yes, let's play") or self.shows("Settings"))
        if self.shows("Yes, let's play"):
            self.tap("Yes, let's play")
        self.sees("Settings")
        return self

    def elements(self) -> list[Element]:
        elements: list[Element] = self.page.evaluate(LOOK)
        return elements

    def names(self) -> list[str]:
        return [element["name"] for element in self.elements()]

    def shows(self, words: str) -> bool:
        return any(words in name for name in self.names())

    def sees(self, words: str) -> str:
        """Waits for them, and returns the whole name that they are in."""
        return self.until(lambda: next((it for it in self.names() if words in it), None), words)

    def notice(self) -> str:
        return self.page.locator("#words").inner_text() if self.page.is_visible("#notice") else ""

    def until(self, look: Callable[[], T | None], what: str = "") -> T:
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not (found := look()):
            assert time.monotonic() < deadline, f"no {what!r} in {self.names()} {self.notice()}"
            if any(map(self.shows, HELD_UP)) and (resume := self._control("Resume")):
                self._touch(resume)
            self.page.wait_for_timeout(30)
        return found

    def tap(self, name: str) -> None:
        """The control with this name, or else whose name begins so, scrolled to if need be."""
        self.page.bring_to_front()
        self._touch(self._reach(name))

    def type(self, field: str, text: str) -> None:
        """As a phone's keyboard does it, with no key events."""
        self.tap(field)
        assert self.page.evaluate("document.activeElement.matches('input, textarea')")
        self.page.keyboard.press("ControlOrMeta+A")
        self.page.keyboard.insert_text(text)
        self.settle()

    def choose(self, control: str, *files: Path) -> None:
        with self.page.expect_file_chooser() as chooser:
            self.tap(control)
        chooser.value.set_files(files)

    def download(self, control: str, folder: Path) -> Path:
        with self.page.expect_download() as download:
            self.tap(control)
        file = folder / download.value.suggested_filename
        download.value.save_as(file)
        return file

    def copied(self, start: str) -> str:
        """What is on the clipboard, once it begins so."""
        read = "navigator.clipboard.readText()"
        self.until(lambda: self.page.evaluate(read).startswith(start), start)
        return str(self.page.evaluate(read))

    def settle(self) -> None:
        self.page.evaluate(NEXT_FRAMES)

    def record(self) -> None:
        """From now on. It needs the stand-in `listener.js`."""
        self.page.evaluate("listener.start()")

    def recorded_seconds(self) -> float:
        return float(self.page.evaluate("listener.seconds()"))

    def recording(self) -> tuple[int, NDArray[np.float64]]:
        heard: dict[str, Any] = self.page.evaluate("listener.heard()")
        return heard["rate"], np.frombuffer(bytes.fromhex(heard["hex"]), "<f4").astype(np.float64)

    def _control(self, name: str) -> Element | None:
        controls = [it for it in self.elements() if it["is_control"]]
        exact = [it for it in controls if it["name"] == name]
        return next(iter(exact or [it for it in controls if it["name"].startswith(name)]), None)

    def _reach(self, name: str) -> Element:
        """Once it stands still, with all of it on the page."""

        def at_rest() -> Element | None:
            before = self._control(name)
            self.settle()
            return before if before == self._control(name) else None

        control = self.until(at_rest, name)
        height: int = self.page.evaluate("innerHeight")
        for _ in range(20):
            middle = control["y"] + control["height"] / 2
            if 0 < middle < height and control["height"] > 20:
                break
            self.page.mouse.move(control["x"] + 2, height / 2)
            self.page.mouse.wheel(0, middle - height / 2)
            self.page.wait_for_timeout(300)
            control = self.until(at_rest, name)
        return control

    def _touch(self, control: Element) -> None:
        x, y = control["x"] + control["width"] / 2, control["y"] + control["height"] / 2
        self.page.touchscreen.tap(x, y)
        self.settle()
