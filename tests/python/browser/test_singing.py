"""A voice at Chromium's own fake microphone."""

import csv
import re
import wave
from collections.abc import Callable
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from visitor import CHROMEBOOK, Visitor

Visit = Callable[..., Visitor]

RATE = 48_000
SEMITONES = dict(zip("CDEFGAB", [0, 2, 4, 5, 7, 9, 11], strict=True))
SIGNS = {"": "", "♯": "#", "♭": "b"}
MARK = r"Note \d+, ([A-G])([♯♭]?)(\d): ([^.]+)\."
PROCESSING = ["echoCancellation", "noiseSuppression", "autoGainControl"]


def voice(note: float) -> NDArray[np.float64]:
    """With a vibrato, and a breath after it."""
    time = np.arange(int(0.7 * RATE)) / RATE
    hz = 440 * 2 ** ((note - 69 + 0.2 * np.sin(2 * np.pi * 5.5 * time)) / 12)
    phase = 2 * np.pi * np.cumsum(hz) / RATE
    level = np.clip(np.minimum(time, 0.62 - time) / 0.03, 0, 1)
    return 0.1 * level * sum(np.sin(number * phase) / number for number in range(1, 6))


def save(file: Path, *parts: NDArray[np.float64]) -> None:
    sound = np.concatenate(parts)
    sound += np.random.default_rng(1).normal(0, 1e-4, sound.size)
    with wave.open(str(file), "wb") as wav:
        wav.setparams((1, 2, RATE, 0, "NONE", ""))
        wav.writeframes((32767 * sound).round().astype("<i2").tobytes())


def marks(singer: Visitor) -> list[tuple[str, str]]:
    """Each note's name as the command takes it, and what is said of it."""
    found = re.findall(MARK, singer.sees("Note 1, "))
    return [(letter + SIGNS[sign] + octave, words) for letter, sign, octave, words in found]


def midi(name: str) -> int:
    return 12 * (int(name[-1]) + 1) + SEMITONES[name[0]] + name.count("#") - name.count("b")


def at_a_chord(visit: Visit) -> Visitor:
    singer = visit(CHROMEBOOK)
    singer.stand_in("room.js")
    singer.arrive().go_home()
    for control in ["Practice", "Sing a chord", "Level 1,"]:
        singer.tap(control)
    singer.sees("Use the microphone")
    return singer


def test_a_take_on_speakers_is_marked_as_the_command_marks_it(
    visit: Visit, microphone: Path, desktop: Callable[..., str]
) -> None:
    save(microphone, np.zeros(RATE))
    singer = at_a_chord(visit)
    singer.context.grant_permissions(["microphone"])
    assert singer.page.evaluate("room.opened()") == 0
    singer.tap("Use the microphone")
    singer.sees("Microphone: listening")
    [track] = singer.page.evaluate("room.live()")
    assert [track[it] for it in PROCESSING] == [False] * 3
    singer.tap("Child")
    singer.sees("Not heard")
    singer.tap("Pass")
    names = [name for name, _ in marks(singer)]

    # An octave down, as a man would sing it.
    take = [voice(midi(name) - 12 + off) for name, off in zip(names, [0, -0.4, 2], strict=True)]
    save(microphone, np.zeros(6 * RATE), *take, np.zeros(6 * RATE))
    printed = desktop("hear", "notes", microphone, "--expect", " ".join(names))
    rows = list(csv.DictReader(printed.splitlines()))
    assert [row["right"] for row in rows] == ["yes", "yes", "no"]
    assert np.allclose([float(row["cents"]) for row in rows], [0, -40, 200], atol=10)

    def is_marked_alike() -> bool:
        singer.tap("Pause")
        singer.sees("Resume")
        assert singer.page.evaluate("room.live()") == []
        singer.tap("Resume")
        singer.sees("Microphone: listening")
        singer.tap("Try again")
        singer.until(lambda: not singer.shows("Note 1, "), "the question")
        return [words for _, words in marks(singer)] == [
            "in tune",
            "a little flat",
            "a tone too high",
        ]

    # A busy machine can drop some of the sound, or start the question late.
    assert any(is_marked_alike() for _ in range(3)), singer.names()


def test_a_refusal_is_said_in_words_and_can_be_taken_back(visit: Visit, microphone: Path) -> None:
    save(microphone, np.zeros(RATE))
    singer = at_a_chord(visit)
    singer.tap("Use the microphone")
    singer.sees("The microphone was refused. Allow it")
    singer.tap("Skip")
    singer.sees("Play the notes")
    singer.context.grant_permissions(["microphone"])
    singer.tap("Try the microphone again")
    singer.sees("Microphone: listening")
    singer.tap("Microphone: listening")
    singer.sees("Microphone: off")
    assert singer.page.evaluate("[room.opened(), room.live()]") == [1, []]
