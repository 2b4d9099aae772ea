"""Measures the built VST3 from outside, through a real host.

    cargo xtask python tests/python/sound_check.py BUNDLE.vst3 [pitch alias envelope silence speed]

Each check prints its figure; the exit status is 1 if any misses its target. It sets parameters by
the names that a DAW shows and leaves the rest at their defaults, which must be a plain sound.
`speed` alone needs pyresidfp (GPL), which `cargo xtask bench` installs and which is run only as
the peer to time against.
"""

import re
import sys
import time
from collections.abc import Callable, Iterable, Sequence
from functools import cache, partial
from pathlib import Path
from typing import Any

import numpy as np
from mido import Message
from numpy.typing import NDArray
from pedalboard import VST3Plugin
from pedalboard._pedalboard import PARAMETER_NAME_REGEXES_TO_IGNORE
from scipy import signal

Samples = NDArray[np.float64]
Verdict = tuple[bool, str]

CHIPS = ("6581", "8580")
PAL_HZ = 985_248
FFT_LENGTH = 65_536
# Every note from C6 to C7, where aliasing is worst, and a spread of those below.
NOTES = (36, 45, 57, 64, 69, 76, 81, *range(84, 97))
ALIAS_TARGETS_DB = {44_100: -90, 48_000: -100, 96_000: -100}
ATTACK_CYCLES = {4: 149, 6: 267, 8: 392, 9: 977, 10: 1954}

# pedalboard would spend minutes reading the 2,080 hidden parameters that carry VST3's MIDI.
PARAMETER_NAME_REGEXES_TO_IGNORE.add(re.compile(r"MIDI Ch\. "))


class Synth:
    """The plugin, set to a sustained, unfiltered saw."""

    def __init__(self, path: str, chip: str = "8580") -> None:
        if sys.platform == "win32":
            # There pedalboard wants the library inside the bundle.
            path = str(next(Path(path).glob("Contents/*/*.vst3")))
        self.plugin: Any = VST3Plugin(path)
        self.choose(chip=chip, waveform="Saw", filter="Off")
        self.step(attack=0, decay=0, sustain=15, release=0, resonance=0)

    def choose(self, **labels: str) -> None:
        for name, label in labels.items():
            self._seek(name, partial(differs, label), 0)

    def step(self, **nibbles: int) -> None:
        for name, nibble in nibbles.items():
            self._parameter(name).raw_value = nibble / 15

    def dial(self, **amounts: float) -> None:
        for name, amount in amounts.items():
            self._seek(name, partial(misses, amount), 0.05)

    def play(
        self,
        notes: Iterable[int],
        seconds: float,
        rate: int = 48_000,
        start: float = 0.0,
        tail: float = 0.0,
        reset: bool = True,
    ) -> Samples:
        notes = list(notes)
        events = [Message("note_on", note=n, velocity=100, time=start) for n in notes]
        events += [Message("note_off", note=n, time=start + seconds) for n in notes]
        length = start + seconds + tail + 0.05
        left: Samples = self.plugin(events, length, rate, buffer_size=512, reset=reset)[0]
        return left

    def steady(self, note: int, rate: int) -> Samples:
        settle = rate // 2
        held = self.play([note], (settle + FFT_LENGTH) / rate + 0.1, rate)
        return held[settle : settle + FFT_LENGTH].astype(float)

    def _parameter(self, name: str) -> Any:  # noqa: ANN401
        """pedalboard's parameter proxy has no public type."""
        for parameter in self.plugin.parameters.values():
            if parameter.name.lower().replace(" ", "_") == name:
                return parameter
        raise SystemExit(f"the plugin has no parameter named {name!r}")

    def _seek(self, name: str, distance: Callable[[str], float], tolerance: float) -> None:
        parameter = self._parameter(name)

        def distance_at(raw: float) -> float:
            return distance(parameter.get_text_for_raw_value(raw))

        best = min(np.linspace(0, 1, 1001), key=distance_at)
        if distance_at(best) > tolerance:
            raise SystemExit(f"parameter {name!r} does not offer the wanted value")
        parameter.raw_value = float(best)


def differs(label: str, shown: str) -> float:
    return float(shown.lower() != label.lower())


def misses(amount: float, shown: str) -> float:
    return abs(number(shown) / amount - 1)


def number(shown: str) -> float:
    found = re.search(r"([\d.]+)\s*(k?)", shown)
    return float(found[1]) * (1000 if found[2] else 1) if found else float("inf")


def hz(note: int) -> float:
    return 440 * 2 ** ((note - 69) / 12)


@cache
def window(length: int) -> Samples:
    return np.asarray(signal.windows.kaiser(length, 20, sym=False))


def spectrum(x: Samples, rate: int) -> tuple[Samples, Samples]:
    magnitude = np.abs(np.fft.rfft((x - x.mean()) * window(len(x)), 4 * len(x))) + 1e-30
    return np.asarray(np.fft.rfftfreq(4 * len(x), 1 / rate), float), magnitude


def fundamental(f: Samples, m: Samples, near: float) -> float:
    i = int(np.argmax(m * (abs(f / near - 1) < 0.2)))
    a, b, c = np.log(m[i - 1 : i + 2])
    return float(f[i] + f[1] * (a - c) / (2 * (a - 2 * b + c)))


def cents_off(synth: Synth, note: int, rate: int) -> float:
    f, m = spectrum(synth.steady(note, rate), rate)
    return float(abs(1200 * np.log2(fundamental(f, m, hz(note)) / hz(note))))


def alias_db(synth: Synth, note: int, rate: int) -> float:
    """The highest peak in 20 Hz-20 kHz over ten bins from any harmonic, against the first."""
    f, m = spectrum(synth.steady(note, rate), rate)
    f0 = fundamental(f, m, hz(note))
    between = (abs(f - np.round(f / f0) * f0) > 10 * rate / FFT_LENGTH) & (f > 20) & (f < 20_000)
    return float(20 * np.log10(m[between].max() / m[abs(f - f0) < 1].max()))


def pitch(
    path: str, notes: Sequence[int] = (*NOTES, 107), rates: Sequence[int] = (44_100, 48_000, 96_000)
) -> Verdict:
    synth = Synth(path)
    worst = np.max([cents_off(synth, note, rate) for note in notes for rate in rates])
    return bool(worst <= 0.1), f"worst {worst:.3f} cents (target 0.1)"


def alias(path: str) -> Verdict:
    verdicts = {rate: alias_at(path, rate, target) for rate, target in ALIAS_TARGETS_DB.items()}
    figures = "; ".join(f"at {rate} Hz {figure}" for rate, (_, figure) in verdicts.items())
    return all(held for held, _ in verdicts.values()), figures


def alias_at(path: str, rate: int, target_db: float, notes: Sequence[int] = NOTES) -> Verdict:
    plain: list[float] = []
    filtered: list[float] = []
    for chip in CHIPS:
        synth = Synth(path, chip)
        synth.dial(pulse_width=25, cutoff=6000)
        synth.step(resonance=8)
        for waveform in ("Saw", "Pulse"):
            for mode, figures in (("Off", plain), ("Low-pass", filtered)):
                synth.choose(waveform=waveform, filter=mode)
                figures += [alias_db(synth, note, rate) for note in notes]
    worst, worst_filtered = np.max(plain), np.max(filtered)
    text = f"{worst:.0f} dB, {worst_filtered:.0f} dB filtered"
    held = worst <= target_db and worst_filtered <= target_db + 10
    return bool(held), f"{text} (targets {target_db}, {target_db + 10})"


def envelope(path: str, cycles: dict[int, int] = ATTACK_CYCLES) -> Verdict:
    """Attack time, from the rise between 20% and 80% of the held level, against the chip's."""
    synth, errors = Synth(path), []
    synth.choose(waveform="Triangle")
    for nibble, per_step in cycles.items():
        synth.step(attack=nibble)
        expected = 255 * per_step / PAL_HZ
        x = synth.play([96], expected + 0.3).astype(float)
        level = np.sqrt(np.convolve(x * x, np.ones(92) / 92, "same"))
        held = np.median(level[-9600:-4800])
        rise = (np.argmax(level > 0.8 * held) - np.argmax(level > 0.2 * held)) / 48_000
        errors.append(abs(rise / 0.6 / expected - 1))
    return bool(max(errors) <= 0.05), f"attack within {max(errors):.1%} of the chip (target 5%)"


def silence(path: str) -> Verdict:
    x = Synth(path, "6581").play(range(48, 72), 0.5, start=0.25, tail=3)
    before, after, peak = abs(x[:11_900]).max(), abs(x[-24_000:]).max(), abs(x).max()
    figures = f"{before:g} before, {after:g} after, peak {peak:.2f} with 24 notes"
    return before == 0 and after == 0 and 0.05 < peak <= 1, f"{figures} (targets 0, 0, at most 1)"


def cpu_seconds(work: Callable[[], object]) -> float:
    started = time.process_time()
    work()
    return time.process_time() - started


def speed_ratio(path: str, chip: str, voices: int) -> float:
    """reSIDfp's CPU time over ours, for filtered saws; the peer needs a chip per three voices."""
    from pyresidfp._pyresidfp import SID, ChipModel, SamplingMethod

    peer = SID(getattr(ChipModel, f"MOS{chip}"), SamplingMethod.RESAMPLE, PAL_HZ, 48_000)
    for voice, note in enumerate((57, 61, 64)):
        register = round(hz(note) * 2**24 / PAL_HZ)
        for offset, value in enumerate((register & 255, register >> 8, 0, 0, 0x21, 0, 0xF0)):
            peer.write(7 * voice + offset, value)
    for offset, value in enumerate((0, 80, 0x87, 0x1F)):
        peer.write(21 + offset, value)

    synth = Synth(path, chip)
    synth.choose(filter="Low-pass")
    synth.dial(cutoff=4000)
    synth.step(resonance=8)
    notes = (57, 61, 64) if voices == 3 else range(48, 48 + voices)
    theirs, ours = [], []
    for _ in range(7):
        theirs.append(cpu_seconds(lambda: peer.clock(PAL_HZ)) * voices / 3)
        ours.append(cpu_seconds(lambda: synth.play(notes, 20, reset=False)) / 20)
    return min(theirs) / min(ours)


def speed(path: str) -> Verdict:
    targets = {3: 70, 24: 200}
    ratios = {(chip, n): speed_ratio(path, chip, n) for chip in CHIPS for n in targets}
    figures = ", ".join(f"{chip} {n} voices {r:.0f}x" for (chip, n), r in ratios.items())
    return all(r >= targets[n] for (_, n), r in ratios.items()), f"{figures} (targets 70x, 200x)"


CHECKS: dict[str, Callable[[str], Verdict]] = {
    "pitch": pitch,
    "alias": alias,
    "envelope": envelope,
    "silence": silence,
    "speed": speed,
}


def main(path: str, *names: str) -> int:
    missed = False
    for name in names or CHECKS:
        held, figure = CHECKS[name](path)
        missed |= not held
        print(f"{name}: {'ok' if held else 'MISSED'}: {figure}", flush=True)
    return int(missed)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]) if len(sys.argv) > 1 else __doc__)
