"""Worksheets of music in bars: what the table says is found in the recording by signal analysis."""

import csv
import os
import subprocess
from concurrent.futures import ThreadPoolExecutor
from fractions import Fraction

import numpy as np
import pytest
from scipy.fft import rfft
from scipy.ndimage import maximum_filter1d
from scipy.signal import find_peaks
from test_worksheet import FILES, assert_has_the_notes, level, make, midi, recording, run, words

TOPICS = "metres rhythms rhythm-dictation changes dictation two-part".split()
COLUMNS = "number answer key notes start_seconds metre tempo onsets".split()
BRIEF = ["--hearings", "1", "--pace", "quick"]
SEEDS = 3
MOST_ERROR_SECONDS = 0.008


def levels(topic):
    command = [os.environ["CHORDCENTRATION_APP"], "topics", topic]
    lines = subprocess.check_output(command, encoding="utf-8").splitlines()
    return [int(line.split()[0]) for line in lines if line.strip()[:1].isdigit()]


def make_in_bars(folder, *arguments):
    done = run(folder, *arguments)
    assert done.returncode == 0, done.stderr
    assert {path.name for path in folder.iterdir()} == {*FILES, "answers.musicxml"}
    with (folder / "answers.csv").open(newline="") as table:
        rows = list(csv.DictReader(table))
    assert list(rows[0]) == COLUMNS
    return rows


def listed_onsets(row):
    crotchets = np.array([float(Fraction(onset)) for onset in row["onsets"].split(" ")])
    assert crotchets[0] == 0
    return float(row["start_seconds"]) + crotchets * 60 / float(row["tempo"])


def heard_onsets(samples, rate, start, end):
    """The times at which the spectrum gains what it lacked in the 12 ms before."""
    size, hop, lag = 512, 32, 8
    first = round(start * rate) - size // 2 - lag * hop
    part = samples[first : round(end * rate)].astype(np.float32)
    frames = np.lib.stride_tricks.sliding_window_view(part, size)[::hop]
    spectra = np.log1p(6 * np.abs(rfft(frames * np.hanning(size).astype(np.float32))))
    before = maximum_filter1d(maximum_filter1d(spectra, 3), lag, axis=0, origin=(lag - 1) // 2)
    gain = np.maximum(spectra[lag:] - before[:-lag], 0).mean(axis=1)
    peaks, _ = find_peaks(gain, height=0.04, distance=0.04 * rate / hop)
    return start + peaks * hop / rate


def onset_errors(row, samples, rate):
    """From just before the first note, which a count-in's last click precedes, to the silence."""
    listed = listed_onsets(row)
    count, unit = map(int, row["metre"].split("/"))
    bar = 4 * count / unit * 60 / float(row["tempo"])
    heard = heard_onsets(samples, rate, listed[0] - 0.1, listed[-1] + bar)
    assert len(heard) == len(listed), (row, heard, listed)
    return np.abs(heard - listed)


def assert_has_the_pitches(row, samples, rate):
    onsets = listed_onsets(row)
    ends = np.minimum(np.r_[onsets[1:], np.inf], onsets + 0.3)
    for chord, start, end in zip(row["notes"].split("|"), onsets, ends, strict=True):
        held = samples[round((start + 0.02) * rate) : round(end * rate)]
        for note in map(midi, chord.split()):
            own = level(held, rate, note) / len(held)
            beside = max(level(held, rate, note + by) for by in (-1, 1, 12)) / len(held)
            assert own > 0.004 and own > beside / 2, (row, start, note)


@pytest.mark.parametrize("topic", TOPICS)
def test_every_level_sounds_the_tables_onsets_and_pitches_and_no_others(topic, tmp_path):
    def errors(case):
        number, seed = case
        folder = tmp_path / f"{number}-{seed}"
        chosen = ["--topic", topic, "--level", str(number), "--seed", str(100 * seed + number)]
        [row] = make_in_bars(folder, *chosen, "--count", "1", *BRIEF)
        sound = recording(folder)
        assert bool(row["notes"]) == bool(row["key"]) == (not topic.startswith("rhythm"))
        if row["notes"]:
            assert_has_the_pitches(row, *sound)
        return onset_errors(row, *sound)

    cases = [(number, seed) for number in levels(topic) for seed in range(SEEDS)]
    assert len(cases) >= 8 * SEEDS
    with ThreadPoolExecutor(2) as pool:
        found = np.concatenate(list(pool.map(errors, cases)))
    print(f"{topic}: {len(found)} onsets, the worst {1000 * found.max():.1f} ms out")
    assert found.max() < MOST_ERROR_SECONDS


def test_an_assignment_mixes_both_kinds_and_only_pieces_have_a_metre(tmp_path):
    tasks = [("triads", 1), ("rhythm-dictation", 1), ("changes", 1), ("two-part", 1)]
    text = 'version = 1\ntitle = "Mixed"\n' + "".join(
        f'[[task]]\nactivity = "drill"\ntopic = "{topic}"\nlevel = {number}\nquestions = 2\n'
        for topic, number in tasks
    )
    (tmp_path / "mixed.toml").write_text(text)
    folder = tmp_path / "sheet"
    rows = make_in_bars(folder, tmp_path / "mixed.toml", "--pace", "quick")
    samples, rate = recording(folder)
    assert all(row[name] == "" for row in rows[:2] for name in COLUMNS[5:])
    assert_has_the_notes(rows[:2], samples, rate)
    for row in rows[2:]:
        listed = listed_onsets(row)
        heard = heard_onsets(samples, rate, listed[0] - 0.1, listed[-1] + 1)
        assert heard == pytest.approx(listed, abs=MOST_ERROR_SECONDS)
    sheet, key = (words(folder / name) for name in ("questions.pdf", "answers.pdf"))
    assert "You hear it twice." in sheet and "You hear it 3 times." in sheet
    assert "sound the same" in key and "Full marks" in key and "As played" in key
    assert "Full marks" not in sheet and "As played" not in sheet and " marks:" not in sheet


def test_eight_bars_get_more_hearings_more_time_and_fewer_questions(tmp_path):
    eight_bars = ["--topic", "dictation", "--level", "7"]
    assert len(make_in_bars(tmp_path, *eight_bars, *BRIEF)) == 5
    make_in_bars(tmp_path, *eight_bars, "--count", "1")
    assert "You hear it 5 times," in words(tmp_path / "questions.pdf")
    samples, rate = recording(tmp_path)
    assert len(samples) / rate < 7 * 60
    silences = np.diff(np.flatnonzero(np.r_[np.abs(samples) > 0.002, True])) / rate
    assert sum(silences > 15) == 5, "time to write after every hearing"


def test_a_tune_to_sing_is_played_only_after_a_silence_to_sing_it_in(tmp_path):
    for number in ("2", "5"):
        chosen = ["--topic", "sight-singing", "--level", number, "--count", "1"]
        [row] = make_in_bars(tmp_path, *chosen, *BRIEF)
        samples, rate = recording(tmp_path)
        assert_has_the_pitches(row, samples, rate)
        onsets = listed_onsets(row)
        loud = np.flatnonzero(np.abs(samples[: round((onsets[0] + 0.1) * rate)]) > 0.002)
        assert np.diff(loud[loud > 8 * rate]).max() / rate > onsets[-1] - onsets[0]
        assert "Sung right" in words(tmp_path / "questions.pdf")
    refused = run(tmp_path, "--topic", "sing-back")
    assert refused.returncode == 2 and "only sight-singing can" in refused.stderr


def test_the_signal_swells_and_is_long_over_before_the_count_in(tmp_path):
    make_in_bars(tmp_path, "--topic", "rhythm-dictation", "--count", "1", *BRIEF)
    samples, rate = recording(tmp_path)
    loud = np.flatnonzero(np.abs(samples) > 0.002)
    last = np.flatnonzero(np.diff(loud) > rate / 4)[0]
    start, end, click = loud[[0, last, last + 1]] / rate
    peak = np.argmax(np.abs(samples[: loud[last]])) / rate
    assert peak - start > 0.2 and click - end > 1.5


@pytest.mark.parametrize("topic", TOPICS)
def test_every_topic_takes_every_flag(topic, tmp_path):
    common = ["--topic", topic, "--count", "2", *BRIEF]
    rows = make_in_bars(tmp_path, *common, "--keys", "Bb", "--clef", "bass", "--paper", "letter")
    assert {row["key"] for row in rows} <= {"Bb major", ""}
    if topic in ("metres", "changes", "dictation"):
        assert all(36 <= midi(pitch) <= 67 for row in rows for pitch in row["notes"].split("|"))
    done = run(tmp_path, *common, "--names-only")
    assert done.returncode == 0
    assert ("changes nothing" in done.stderr) == (topic not in ("metres", "changes"))


def test_a_sheet_with_no_piece_takes_away_an_earlier_sheets_score_but_nobody_elses(tmp_path):
    make_in_bars(tmp_path, "--topic", "rhythms", "--count", "1", *BRIEF)
    make(tmp_path, "--topic", "triads", "--count", "1")
    (tmp_path / "answers.musicxml").write_text("<score-partwise/>")
    assert run(tmp_path, "--topic", "triads", "--count", "1").returncode == 0
    assert (tmp_path / "answers.musicxml").read_text() == "<score-partwise/>"
