import os
import subprocess
from collections.abc import Callable, Iterator
from pathlib import Path

import pytest
from file_server import STAND_INS, FileServer
from playwright.sync_api import Browser, BrowserContext, sync_playwright
from visitor import PATIENCE_SECONDS, PHONE, Visitor, launch


@pytest.fixture(scope="session")
def microphone(tmp_path_factory: pytest.TempPathFactory) -> Path:
    """The WAV file that Chromium's microphone gives, from its start whenever that is opened."""
    return tmp_path_factory.mktemp("microphone") / "sound.wav"


@pytest.fixture(scope="session")
def chromium(microphone: Path) -> Iterator[Browser]:
    fake = ["--use-fake-device-for-media-stream", f"--use-file-for-fake-audio-capture={microphone}"]
    with sync_playwright() as playwright:
        yield launch(playwright, *fake)


@pytest.fixture
def server() -> Iterator[FileServer]:
    server = FileServer(Path(os.environ["CHORDCENTRATION_SITE"]))
    yield server
    server.close()


@pytest.fixture
def visit(chromium: Browser, server: FileServer) -> Iterator[Callable[..., Visitor]]:
    """Makes a visitor with a touch screen and a browser of their own, or a tab `beside` another's.

    Every test fails on an error in a page, and on a request to any other site.
    """
    visitors: list[Visitor] = []
    requested: list[str] = []

    def browser_of_their_own(size: tuple[int, int], painted: bool) -> BrowserContext:
        width, height = size
        context = chromium.new_context(
            viewport={"width": width, "height": height},
            has_touch=True,
            is_mobile=True,
            device_scale_factor=2 if painted else 1,
            permissions=["clipboard-read", "clipboard-write"],
        )
        context.set_default_timeout(1000 * PATIENCE_SECONDS)
        if not painted:
            context.add_init_script(path=STAND_INS / "unpainted.js")
        context.on("request", lambda request: requested.append(request.url))
        return context

    def visitor(
        size: tuple[int, int] = PHONE, beside: Visitor | None = None, painted: bool = False
    ) -> Visitor:
        visitors.append(
            Visitor(beside.context if beside else browser_of_their_own(size, painted), server.url)
        )
        return visitors[-1]

    yield visitor
    for it in visitors:
        it.context.close()
    assert [error for it in visitors for error in it.errors] == []
    assert [
        url for url in requested if not url.removeprefix("blob:").startswith(server.origin)
    ] == []


@pytest.fixture
def desktop(tmp_path: Path) -> Callable[..., str]:
    """Runs the desktop app's commands in the test's folder, and returns what they print."""

    def run(*arguments: str | Path) -> str:
        command = [os.environ["CHORDCENTRATION_APP"], *arguments]
        home = os.environ | {"CHORDCENTRATION_HOME": str(tmp_path / "data")}
        done = subprocess.run(
            command, capture_output=True, encoding="utf-8", cwd=tmp_path, env=home
        )
        assert done.returncode == 0, done.stderr
        return done.stdout

    return run
