"""MIDI files played into the built VST3 in pedalboard."""

from pathlib import Path

import numpy as np
import pedalboard
import pytest
from mido import Message, MidiFile
from numpy.typing import NDArray
from test_vst3 import RATE, load

CASES = Path(__file__).parent.parent / "cases"
AUDIBLE_DB = -45


@pytest.fixture(scope="module")
def plugin() -> pedalboard.VST3Plugin:
    return load()


def play(plugin: pedalboard.VST3Plugin, case: str) -> NDArray[np.float32]:
    messages, seconds = [], 0.0
    for message in MidiFile(CASES / case / "in.mid"):
        seconds += message.time
        if not message.is_meta:
            messages.append(message.copy(time=seconds))
    plugin.mono = case.startswith("mono")
    return plugin(messages, duration=3.0, sample_rate=RATE, buffer_size=256)[0]


def level_db(sound: NDArray[np.float32], note: int, seconds: float) -> float:
    """The level of a note's fundamental in the fifth of a second from `seconds` on."""
    part = sound[int(seconds * RATE) :][: RATE // 5]
    turns = 440 * 2 ** ((note - 69) / 12) * np.arange(len(part)) / RATE
    line = np.sum(part * np.hanning(len(part)) * np.exp(-2j * np.pi * turns))
    return float(20 * np.log10(4 * abs(line) / len(part) + 1e-12))


@pytest.mark.parametrize(
    ("case", "seconds", "heard", "unheard"),
    [
        ("cc121-pedal", 0.7, [69], []),
        ("cc121-pedal", 2.7, [], [69]),
        ("cc123-under-pedal", 2.5, [69, 72], []),
        ("held-bass-stolen", 2.0, [36], []),
        ("mono-trill-under-pedal", 2.0, [60], [67]),
        ("overlap-same-note", 1.7, [69], []),
        ("overlap-same-note", 2.7, [], [69]),
        ("rpn-bend-range", 2.0, [81], [69, 71]),
        ("same-note-two-channels", 2.5, [69], []),
    ],
)
def test_the_right_notes_sound(
    plugin: pedalboard.VST3Plugin, case: str, seconds: float, heard: list[int], unheard: list[int]
) -> None:
    sound = play(plugin, case)
    assert [it for it in heard + unheard if level_db(sound, it, seconds) > AUDIBLE_DB] == heard


def test_a_soft_restrike_under_the_pedal_takes_nothing_away(plugin: pedalboard.VST3Plugin) -> None:
    sound = play(plugin, "soft-restrike")
    assert level_db(sound, 69, 2.5) == pytest.approx(level_db(sound, 69, 1.2), abs=0.05)


def test_no_note_hangs_when_the_host_cuts_a_block_short(plugin: pedalboard.VST3Plugin) -> None:
    plugin.mono = False
    flood = [
        Message(kind, note=30 + number % 70, time=start + number * 1e-6)
        for kind, start in (("note_on", 0.520), ("note_off", 0.525))
        for number in range(1050)
    ]
    sound = plugin(flood, duration=2.0, sample_rate=RATE, buffer_size=2048)[0]
    assert sound.any() and not sound[-RATE // 2 :].any()
