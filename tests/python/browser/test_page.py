"""Loading, working offline, new versions, the Back button and what a screen reader finds."""

import gzip
import shutil
from collections.abc import Callable
from pathlib import Path

import pytest
from file_server import FileServer
from visitor import Visitor

Visit = Callable[..., Visitor]

IS_KEPT = "navigator.serviceWorker.getRegistration().then((it) => it?.active?.state == 'activated')"
IS_WAITING = "navigator.serviceWorker.getRegistration().then((it) => !!it.waiting)"
HAS_UNPACKED = 'performance.getEntriesByType("resource").some((it) => it.name.endsWith(".lz"))'
IS_SHELL_KEPT = """caches.match(new URL("shell.wasm", document.querySelector("script").src))
  .then((it) => !!it)"""
FIRST_PIXEL = """async (png) => {
  const canvas = new OffscreenCanvas(1, 1).getContext("2d");
  canvas.drawImage(await createImageBitmap(new Blob([new Uint8Array(png)])), 0, 0);
  return [...canvas.getImageData(0, 0, 1, 1).data];
}"""
VERSIONS = """[...new Set(performance.getEntriesByType("resource")
  .map((it) => it.name.match(/[0-9a-f]{16}/)?.[0]).filter(Boolean))]"""


def test_the_whole_site_is_at_most_five_megabytes_gzipped(server: FileServer) -> None:
    files = [it for it in server.site.rglob("*") if it.is_file()]
    assert {"index.html", "shell.wasm.lz", "engine.wasm"} < {it.name for it in files}
    assert sum(len(gzip.compress(it.read_bytes(), 6)) for it in files) <= 5_000_000


def test_the_screens_are_painted_where_they_are_touched_either_way_up(visit: Visit) -> None:
    player = visit(painted=True).arrive().go_home()
    player.tap("Chordcentration options")
    for width, height in [(360, 740), (740, 360)]:
        player.page.set_viewport_size({"width": width, "height": height})

        def is_yellow(width: int = width, height: int = height) -> bool:
            start = next(it for it in player.elements() if it["name"] == "Start game")
            x, y = start["x"] + 8, start["y"] + start["height"] / 2
            if not (x < width and y < height):
                return False
            picture = player.page.screenshot(clip={"x": x, "y": y, "width": 1, "height": 1})
            return bool(player.page.evaluate(FIRST_PIXEL, list(picture)) == [255, 231, 94, 255])

        player.until(is_yellow, "the main button's colour")
        assert player.page.evaluate("document.querySelector('canvas').width") == 2 * width
    player.tap("Start game")
    player.sees("Card A")


def test_after_one_visit_it_is_installable_and_works_offline(
    visit: Visit, server: FileServer
) -> None:
    player = visit().arrive()
    player.until(lambda: player.page.evaluate(IS_KEPT))
    tools = player.context.new_cdp_session(player.page)
    errors = tools.send("Page.getInstallabilityErrors")["installabilityErrors"]
    # A test's browser keeps nothing, which Chromium counts as incognito.
    assert {it["errorId"] for it in errors} <= {"in-incognito"}
    assert tools.send("Page.getAppManifest")["manifest"]["startUrl"] == server.url
    player.page.close()

    server.is_up = False
    player.context.set_offline(True)
    player = visit(beside=player)
    player.stand_in("devices.js")
    player.arrive(server.url + "?from=mail").go_home()
    player.tap("Play Chordcentration")
    for letter in "AB":
        player.tap(f"Card {letter}")
    # Only the engine can say that the cards have been heard.
    player.until(lambda: player.shows("Card A, face down") or not player.shows("Card A, face up"))


def test_a_new_version_waits_until_no_tab_runs_the_old(
    visit: Visit, server: FileServer, tmp_path: Path
) -> None:
    first = visit().arrive()
    first.until(lambda: first.page.evaluate(IS_KEPT))
    [old], new = first.page.evaluate(VERSIONS), "0123456789abcdef"
    first.go_home()
    first.tap("Play Hot and Cold")

    server.site = shutil.copytree(server.site, tmp_path / "site")
    (server.site / old).rename(server.site / new)
    for file in [server.site / "index.html", server.site / "service-worker.js"]:
        file.write_text(file.read_text("utf-8").replace(old, new), "utf-8")

    second = visit(beside=first).arrive()
    second.until(lambda: second.page.evaluate(IS_WAITING))
    second.reload()
    assert second.page.evaluate(VERSIONS) == [old]
    first.tap("Symbol 1")
    first.sees("Slot 1: star")

    first.page.close()
    second.page.goto(server.origin + "/recorder.js")
    second.until(lambda: [new in it for it in second.page.evaluate("caches.keys()")] == [True])
    server.is_up = False
    assert second.arrive().page.evaluate(VERSIONS) == [new]


@pytest.mark.parametrize(
    ("script", "why"),
    [
        ("delete window.WebAssembly", "has no WebAssembly"),
        ("WebAssembly.validate = () => false", "has no SIMD"),
        ("delete window.AudioWorkletNode", "has no AudioWorklet"),
        ("HTMLCanvasElement.prototype.getContext = () => null", "WebGL is missing"),
        ("Object.defineProperty(window, 'isSecureContext', { value: false })", "begins with https"),
    ],
)
def test_a_browser_that_cannot_run_it_says_why(visit: Visit, script: str, why: str) -> None:
    player = visit()
    player.page.add_init_script(script)
    player.page.goto(player.url)
    assert why in player.notice()


def test_loading_shows_progress_and_can_be_tried_again(visit: Visit, server: FileServer) -> None:
    player, server.missing = visit(), "engine.wasm"
    player.page.goto(player.url)
    player.until(lambda: "answered 404 for engine.wasm" in player.notice())
    server.missing = None
    with player.page.expect_navigation():
        player.page.get_by_role("button", name="Try again").tap()
    player.sees("Skip the title")
    assert player.page.locator("#progress").evaluate("(it) => it.value") == 1


@pytest.mark.parametrize("is_cut", [True, False])
def test_a_damaged_download_is_named(
    visit: Visit, server: FileServer, tmp_path: Path, is_cut: bool
) -> None:
    server.site = shutil.copytree(server.site, tmp_path / "site")
    [shell] = server.site.glob("*/shell.wasm.lz")
    whole = shell.read_bytes()
    shell.write_bytes(whole[:90_000] + (b"" if is_cut else b"changed" + whole[90_007:]))
    player = visit()
    player.page.goto(player.url)
    player.until(lambda: "shell.wasm.lz arrived damaged" in player.notice())


def test_the_shell_is_unpacked_only_at_the_first_visit(visit: Visit) -> None:
    player = visit().arrive()
    assert player.page.evaluate(HAS_UNPACKED)
    player.until(lambda: player.page.evaluate(IS_SHELL_KEPT))
    player.reload()
    assert not player.page.evaluate(HAS_UNPACKED)


def test_the_back_button_closes_a_dialog_climbs_to_home_and_then_leaves(visit: Visit) -> None:
    player = visit().arrive().go_home()
    for control in ["Play Hot and Cold", "Controls"]:
        player.tap(control)
    player.sees("Close")
    entries = player.page.evaluate("history.length")
    for words in ["Resume", "Start game", "Settings"]:
        player.until(lambda: player.page.evaluate("history.state") == "inner")
        player.page.evaluate("history.back()")
        player.sees(words)
    assert player.page.evaluate("history.length") == entries
    player.page.go_back()
    assert player.page.url == "about:blank"


def test_a_screen_reader_finds_works_and_hears_the_screens(visit: Visit) -> None:
    player = visit().arrive().go_home()
    page = player.page
    page.get_by_role("button", name="Settings").dispatch_event("click")
    page.get_by_role("heading", name="Sound").wait_for(state="attached")
    page.get_by_role("checkbox", name="Reduced motion", checked=False).dispatch_event("click")
    page.get_by_role("checkbox", name="Reduced motion", checked=True).wait_for(state="attached")
    page.get_by_role("button", name="Light", pressed=False).dispatch_event("click")
    page.get_by_role("button", name="Light", pressed=True).wait_for(state="attached")
    tempo = page.get_by_role("slider", name="Tempo")
    tempo.evaluate(
        "(it) => { it.value = 90; it.dispatchEvent(new Event('input', { bubbles: true })) }"
    )
    player.until(lambda: tempo.get_attribute("aria-valuenow") == "90")

    for name in ["Back", "Play Chordcentration", "Card C"]:
        page.get_by_role("button", name=name).last.dispatch_event("click")
    player.until(lambda: page.get_by_role("status").inner_text() == "Player 1 turns C.")
    page.get_by_role("button", name="Pause").dispatch_event("click")
    page.get_by_role("dialog", name="Paused").wait_for(state="attached")
    assert not player.shows("Card C")
    player.until(lambda: page.evaluate("document.activeElement.ariaLabel") == "Resume")
    page.keyboard.press("Enter")
    player.sees("Card C")


def test_a_field_keeps_to_its_limit_and_keeps_its_text_when_hidden(
    visit: Visit, desktop: Callable[..., str], server: FileServer, tmp_path: Path
) -> None:
    (tmp_path / "list.csv").write_text("id,name\n1,Amy Beach\n")
    (tmp_path / "work.toml").write_text('title = "Work"\n[[task]]\ntopic = "triads"\n')
    desktop("class", "import", "list.csv", "--class", "7B")
    desktop("class", "assign", "work.toml", "--class", "7B")
    pupil = visit().arrive(desktop("link", "Work", "--class", "7B", "--site", server.url).strip())
    field = pupil.page.get_by_label("Your code")
    pupil.type("Your code", "a" * 40)
    pupil.page.keyboard.insert_text("b")
    pupil.until(lambda: field.input_value() == "a" * 40)
    pupil.type("Your code", "ABCD")
    pupil.tap("Hide it")
    pupil.until(lambda: field.get_attribute("type") == "password")
    assert field.input_value() == "ABCD"
