"""A rhythm read from the page and tapped, by presses that reach it late and in clumps."""

import math
import re
import time
from collections.abc import Callable

import numpy as np
import pytest
from hearing import AUDIBLE, wait_for_silence
from visitor import CHROMEBOOK, Visitor

Visit = Callable[..., Visitor]

CROTCHETS = {"semibreve": 4, "minim": 2, "crotchet": 1, "quaver": 0.5}
CLUMP_SECONDS = 0.45
# The recording's start by the wall clock, or later by as much as its last chunk is out of date.
RECORDING_START = "Date.now() / 1000 - listener.seconds()"


def read(score: str) -> tuple[int, list[float]]:
    """The beats of a bar, and where each note is struck."""
    onsets, place, is_held = [], 0.0, False
    for dot, value, kind in re.findall(rf"(dotted )?({'|'.join(CROTCHETS)})( rest| tied)?", score):
        if kind != " rest" and not is_held:
            onsets.append(place)
        place += CROTCHETS[value] * (1.5 if dot else 1)
        is_held = kind == " tied"
    return int(score[0]), onsets


def hear_count_in(player: Visitor) -> tuple[float, float]:
    """When its first click came by the wall clock, and how long a beat lasts."""
    starts: list[float] = []

    def clicks() -> list[float] | None:
        starts.append(player.page.evaluate(RECORDING_START))
        rate, sound = player.recording()
        loud = np.flatnonzero(np.abs(sound) > AUDIBLE)
        onsets = loud[np.diff(loud, prepend=-rate) > rate // 5] / rate
        return list(onsets) if onsets.size >= 2 else None

    first, second, *_ = player.until(clicks, "a count-in")
    # A tempo is a whole number of beats a minute.
    return min(starts) + first, 60 / round(60 / (second - first))


@pytest.mark.parametrize("device", ["keys", "touch"])
def test_a_rhythm_is_marked_by_when_each_press_was_made(visit: Visit, device: str) -> None:
    player = visit(CHROMEBOOK)
    player.stand_in("listener.js")
    player.arrive().go_home()
    for control in ["Practice", "Rhythms", "Level 3,"]:
        player.tap(control)
    player.until(lambda: player.shows("I know these") or player.shows("Tap pad"))
    if player.shows("I know these"):
        player.tap("I know these")
    player.sees("Tap pad")
    beats, onsets = read(player.sees("/4 time"))
    devtools = player.context.new_cdp_session(player.page)

    def press(made: float, x: float, y: float) -> None:
        if device == "keys":
            for kind in ["keyDown", "keyUp"]:
                key = {"type": kind, "key": "j", "code": "KeyJ", "timestamp": made}
                devtools.send("Input.dispatchKeyEvent", key)
        else:
            for kind, points in [("touchStart", [{"x": x, "y": y}]), ("touchEnd", [])]:
                touch = {"type": kind, "touchPoints": points, "timestamp": made}
                devtools.send("Input.dispatchTouchEvent", touch)

    def passes() -> bool:
        wait_for_silence(player)
        player.tap("Try again" if player.shows("Try again") else "Tap pad")
        first_click, beat = hear_count_in(player)
        pad = next(it for it in player.elements() if it["name"] == "Tap pad")
        for onset in onsets:
            made = first_click + ((4 if beats == 2 else beats) + onset) * beat
            time.sleep(max(0, math.ceil(made / CLUMP_SECONDS) * CLUMP_SECONDS - time.time()))
            press(made, pad["x"] + pad["width"] / 2, pad["y"] + pad["height"] / 2)
        player.until(lambda: player.shows("Calibrate"), "the end of the take")
        return player.shows("Every note in time")

    # A busy machine can drop some of the sound, which moves the beat.
    assert any(passes() for _ in range(3)), player.names()
