"""The built VST3 in pedalboard, whose JUCE host is independent of the one in tests/tests/hosts."""

import json
import os
import struct
from pathlib import Path

import numpy as np
import pedalboard
import pytest
from mido import Message
from numpy.typing import NDArray

RATE = 48_000
SAMPLE = Path(__file__).parent.parent / "samples" / "plugin-state-1.json"


@pytest.fixture(autouse=True)
def data_folder(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setenv("CHORDCENTRATION_HOME", str(tmp_path))


def plugin_path() -> str:
    bundle = Path(os.environ["CHORDCENTRATION_BUNDLES"], "Chordcentration.vst3")
    if os.name == "nt":
        # There pedalboard wants the library inside the bundle.
        bundle = next(bundle.glob("Contents/*/Chordcentration.vst3"))
    return str(bundle)


def load() -> pedalboard.VST3Plugin:
    return pedalboard.VST3Plugin(plugin_path())


def play(
    plugin: pedalboard.VST3Plugin, start: int = 0, rate: int = RATE, block: int = 512
) -> NDArray[np.float32]:
    """One second, with A4 held from sample `start`."""
    note = Message("note_on", note=69, velocity=100, time=(start + 0.25) / rate)
    return plugin([note], duration=1.0, sample_rate=rate, buffer_size=block)


def pitch(second: NDArray[np.float32]) -> float:
    """The loudest frequency in one second of sound."""
    return np.abs(np.fft.rfft(second * np.hanning(len(second)), 16 * len(second))).argmax() / 16


def preset(plugin: pedalboard.VST3Plugin, state: bytes) -> bytes:
    """A .vstpreset for `plugin` whose component chunk is `state`."""
    header = plugin.preset_data[:40] + struct.pack("<q", 48 + len(state))
    return header + state + b"List" + struct.pack("<i4sqq", 1, b"Comp", 48, len(state))


def test_it_is_a_stereo_instrument_named_chordcentration() -> None:
    plugin = load()
    assert (plugin.name, plugin.is_instrument) == ("Chordcentration", True)
    assert play(plugin).shape == (2, RATE)


def test_a_scan_passes_over_the_stand_ins_for_midi_controllers() -> None:
    *of_the_patch, last = pedalboard.load_plugin(plugin_path()).parameters
    assert (len(of_the_patch), last) == (60, "program")


def test_the_pitch_wheel_arrives_on_any_channel() -> None:
    plugin = load()
    for channel in (0, 15):
        bend = Message("pitchwheel", channel=channel, pitch=8191)
        note = Message("note_on", channel=channel, note=69, velocity=100)
        left = plugin([bend, note], duration=1.0, sample_rate=RATE)[0]
        assert pitch(left) == pytest.approx(493.88, abs=0.2)


def test_a_note_has_its_pitch_as_the_sample_rate_changes() -> None:
    plugin = load()
    for rate in (44_100, 96_000):
        assert pitch(play(plugin, rate=rate)[0]) == pytest.approx(440, abs=0.1)


def test_a_note_lands_on_its_sample() -> None:
    plugin = load()
    lags = {np.flatnonzero(play(plugin, at)[0])[0] - at for at in (1000, 1023, 1024, 1777)}
    assert len(lags) == 1
    assert abs(lags.pop()) <= plugin.reported_latency_samples


def test_block_size_does_not_change_the_sound() -> None:
    plugin = load()
    assert np.array_equal(play(plugin, 333, block=64), play(plugin, 333, block=1056))


def test_state_round_trips_into_a_new_instance_and_gives_the_same_audio() -> None:
    first, second = load(), load()
    plain = play(first)
    first.waveform, first.filter = "Pulse", "Low-pass"
    edited = play(first)
    second.raw_state = first.raw_state
    assert np.array_equal(play(second), edited)
    assert not np.array_equal(plain, edited)


def test_state_kept_from_the_first_format_loads_and_its_game_stays_silent() -> None:
    # JUCE reads the parameters back after loading a project, but not after loading a preset.
    donor, plugin = load(), load()
    donor.preset_data = preset(donor, SAMPLE.read_bytes())
    plugin.raw_state = donor.raw_state
    assert plugin.waveform == "Pulse"
    assert not plugin([], duration=2.0, sample_rate=RATE).any()

    saved, _ = json.JSONDecoder().raw_decode(plugin.preset_data[48:].decode(errors="replace"))
    project = json.loads(saved["fields"]["project"])
    assert project["screen"] == {"play": "chordcentration"}
    assert "hippo-teeth" in project["games"]
