"""The worksheet command's five files, opened by readers that share no code with it."""

import csv
import os
import re
import subprocess
import wave
from pathlib import Path

import numpy as np
import pytest
from pedalboard.io import AudioFile
from pypdf import PdfReader
from scipy.signal import correlate

FILES = ["answers.csv", "answers.pdf", "audio.mp3", "audio.wav", "questions.pdf"]
ASSIGNMENT = Path(__file__).parent.parent / "samples" / "classroom" / "v1" / "assignment.toml"
TOPICS = (
    "keys degrees intervals triads inversions sevenths scales functions cadences progressions "
    "melodies pitch"
).split()


def run(folder, *arguments):
    command = [os.environ["CHORDCENTRATION_APP"], "worksheet", *arguments, "-o", folder]
    return subprocess.run(command, capture_output=True, encoding="utf-8")


def make(folder, *arguments):
    done = run(folder, *arguments)
    assert done.returncode == 0, done.stderr
    assert sorted(path.name for path in folder.iterdir()) == FILES
    with (folder / "answers.csv").open(newline="") as table:
        return list(csv.DictReader(table))


def words(pdf):
    return " ".join(" ".join(page.extract_text() for page in PdfReader(pdf).pages).split())


def midi(pitch):
    letter, signs, octave = re.fullmatch(r"([A-G])([#b]*)(\d)", pitch).groups()
    natural = dict(zip("CDEFGAB", [0, 2, 4, 5, 7, 9, 11], strict=True))[letter]
    return 12 * (int(octave) + 1) + natural + signs.count("#") - signs.count("b")


def recording(folder):
    with wave.open(str(folder / "audio.wav")) as sound:
        samples = np.frombuffer(sound.readframes(sound.getnframes()), "<i2") / 32768
        return samples, sound.getframerate()


def small_recording(folder):
    with AudioFile(str(folder / "audio.mp3")) as sound:
        return sound.read(sound.frames)[0], round(sound.samplerate)


def level(samples, rate, note):
    turns = 440 * 2 ** ((note - 69) / 12) * np.arange(len(samples)) / rate
    return abs(np.sum(samples * np.hanning(len(samples)) * np.exp(2j * np.pi * turns)))


def assert_has_the_notes(rows, samples, rate):
    for row in rows:
        start = round(float(row["start_seconds"]) * rate)
        held = samples[start + rate // 50 : start + rate // 4]
        strongest = max(level(held, rate, note) for note in range(30, 100))
        for pitch in row["notes"].split("|")[0].split():
            assert level(held, rate, midi(pitch)) > strongest / 3, row


def lined_up(folder):
    """The WAV, and the MP3 without the few frames of silence that a decoder may put first."""
    (exact, rate), (small, small_rate) = recording(folder), small_recording(folder)
    assert small_rate == rate and abs(len(small) - len(exact)) < rate / 5
    delay = np.argmax(correlate(small[: 5 * rate + 2000], exact[: 5 * rate], "valid"))
    length = min(len(exact), len(small) - delay)
    return exact[:length], small[delay : delay + length], rate


def signal_to_noise_db(exact, small):
    return 10 * np.log10(np.sum(exact**2) / np.sum((exact - small) ** 2))


@pytest.mark.parametrize(
    "topic, voice",
    [(topic, []) for topic in TOPICS]
    + [(topic, ["--voice", "piano"]) for topic in ("keys", "sevenths", "melodies", "pitch")]
    + [("intervals", ["--voice", "mixed"])],
)
def test_both_recordings_have_the_tables_notes_at_the_tables_times(topic, voice, tmp_path):
    rows = make(tmp_path, "--topic", topic, "--count", "3", "--seed", "7", *voice)
    assert list(rows[0]) == ["number", "answer", "key", "notes", "start_seconds"]
    assert [row["number"] for row in rows] == ["1", "2", "3"]
    exact, small, rate = lined_up(tmp_path)
    assert_has_the_notes(rows, exact, rate)
    assert_has_the_notes(rows, small, rate)
    assert signal_to_noise_db(exact, small) > 28


def test_a_long_recording_still_fits_a_mail_and_keeps_its_notes(tmp_path):
    done = run(tmp_path, "--topic", "progressions", "--count", "30", "--hearings", "5")
    size = (tmp_path / "audio.mp3").stat().st_size
    assert size <= 7_000_000 and done.stderr == ""
    assert f"The MP3 is {np.ceil(size / 100_000) / 10} MB" in done.stdout
    exact, small, rate = lined_up(tmp_path)
    assert len(exact) / rate > 30 * 60
    with (tmp_path / "answers.csv").open(newline="") as table:
        assert_has_the_notes(csv.DictReader(table), small, rate)


@pytest.mark.parametrize(
    "arguments, hearings, times",
    [([], 2, "twice"), (["--hearings", "1"], 1, "once"), (["--hearings", "4"], 4, "4 times")],
)
def test_each_question_has_its_hearings_and_time_to_write(arguments, hearings, times, tmp_path):
    rows = make(tmp_path, "--topic", "triads", "--count", "4", *arguments)
    assert f"You hear it {times}," in words(tmp_path / "questions.pdf")
    samples, rate = recording(tmp_path)
    loud = np.flatnonzero(np.abs(samples) > 0.002)
    breaks = np.flatnonzero(np.diff(loud) > rate)
    starts, ends = loud[np.r_[0, breaks + 1]], loud[np.r_[breaks, -1]]
    sounds = [samples[start:end] for start, end in zip(starts, ends, strict=True)]
    each = 1 + hearings
    assert len(sounds) == each * len(rows), "a tick and the hearings for each"
    for later in range(2, each):
        for first, again in zip(sounds[1::each], sounds[later::each], strict=True):
            assert np.array_equal(first, again)
    listed = [float(row["start_seconds"]) for row in rows]
    assert starts[1::each] / rate == pytest.approx(listed, abs=0.01)
    assert min(np.r_[starts[each::each], len(samples)] - ends[hearings::each]) > 5 * rate


def test_a_voice_changes_only_the_recording_and_the_flag_overrides_a_tasks_own(tmp_path):
    def files(name, own, *flag):
        task = f'title = "A"\n[[task]]\ntopic = "triads"\nquestions = 1\n{own}'
        (tmp_path / "a.toml").write_text(task)
        make(tmp_path / name, tmp_path / "a.toml", "--hearings", "1", "--pace", "quick", *flag)
        return [(tmp_path / name / file).read_bytes() for file in ("answers.csv", "audio.wav")]

    usual, piano = files("usual", ""), files("piano", 'voice = "piano"')
    assert usual[0] == piano[0] and usual[1] != piano[1]
    assert files("flag", 'voice = "reed"', "--voice", "Piano") == piano


def test_keys_and_a_clef_move_the_notes_and_keep_the_answers(tmp_path):
    common = ["--topic", "melodies", "--count", "6"]
    usual = make(tmp_path, *common)
    rows = make(tmp_path, *common, "--keys", "g, Bb", "--clef", "Bass")
    assert [row["answer"] for row in rows] == [row["answer"] for row in usual]
    assert {row["key"] for row in rows} == {"G major", "Bb major"}
    assert all(38 <= midi(pitch) <= 64 for row in rows for pitch in row["notes"].split("|"))
    assert_has_the_notes(rows, *recording(tmp_path))
    assert "Keys: G, A♯/B♭" in words(tmp_path / "questions.pdf")


def test_names_only_puts_forty_questions_on_a_page_and_asks_for_no_notes(tmp_path):
    rows = make(tmp_path, "--topic", "cadences", "--count", "40", "--names-only", "--pace", "quick")
    assert len(PdfReader(tmp_path / "questions.pdf").pages) == 1
    sheet, key = (words(tmp_path / name) for name in ("questions.pdf", "answers.pdf"))
    assert "staff" not in sheet
    written = key.count("Imperfect") - sheet.count("Imperfect")
    assert written == sum(row["answer"] == "imperfect" for row in rows) == 20


def test_the_sheet_tells_nothing_and_the_key_tells_all(tmp_path):
    sheets = []
    for seed in ("1", "2"):
        rows = make(tmp_path / seed, "--topic", "triads", "--count", "7", "--seed", seed)
        sheet, key = (words(tmp_path / seed / name) for name in ("questions.pdf", "answers.pdf"))
        for name in ("major", "minor"):
            written = key.lower().count(name) - sheet.lower().count(name)
            assert written == sum(row["answer"] == name for row in rows)
        sheets.append(sheet.replace(f"Set {seed}", ""))
    assert sheets[0] == sheets[1]


def test_the_seed_decides_every_byte(tmp_path):
    def files(name, seed):
        make(tmp_path / name, "--topic", "cadences", "--count", "2", "--seed", seed)
        return [(tmp_path / name / file).read_bytes() for file in FILES]

    first, again, other = files("first", "5"), files("again", "5"), files("other", "6")
    assert first == again
    assert all(one != another for one, another in zip(first, other, strict=True))


@pytest.mark.parametrize("paper, size", [("A4", [595, 842]), ("letter", [612, 792])])
def test_an_assignment_fills_pages_of_the_chosen_paper(paper, size, tmp_path):
    rows = make(tmp_path, ASSIGNMENT, "--paper", paper, "--pace", "quick")
    assert {row["answer"] for row in rows[:9]} == {"m3", "M3"}
    assert len(rows) == 9 + 6 + 12 + 12
    for name in ("questions.pdf", "answers.pdf"):
        pages = PdfReader(tmp_path / name).pages
        assert len(pages) > 1
        for page in pages:
            assert [round(edge) for edge in page.mediabox[2:]] == size
            assert "Dvořák's thirds" in page.extract_text()


@pytest.mark.parametrize(
    "title", ["سماعت کی مشق ہفتہ ۳", "सप्ताह 3: Triads", "แบบฝึกหัด (Week 3)", "שיעור 3 درس"]
)
def test_a_title_is_printed_in_any_script_that_the_computer_has_a_font_for(title, tmp_path):
    make(tmp_path, "--topic", "triads", "--count", "2", "--title", title)
    for name in ("questions.pdf", "answers.pdf"):
        page = PdfReader(tmp_path / name).pages[0]
        fonts = [font.get_object() for font in page["/Resources"]["/Font"].values()]
        # Each glyph that is drawn has its letters here. Glyph 0 is the empty box.
        tables = "".join(font["/ToUnicode"].get_data().decode("latin-1") for font in fonts)
        glyphs = re.findall(r"^<(\w{4})> <(\w+)>$", tables.split("endcodespacerange", 1)[1], re.M)
        drawn = [(glyph, letters) for glyph, letters in glyphs if letters != "FFFF"]
        assert all(glyph != "0000" for glyph, _ in drawn)
        letters = "".join(bytes.fromhex(letters).decode("utf-16-be") for _, letters in drawn)
        assert set(title) <= set(letters)


def test_a_sheet_of_progressions_asks_for_what_there_is_time_to_write(tmp_path):
    make(tmp_path, "--topic", "progressions", "--count", "4")
    sheet = words(tmp_path / "questions.pdf")
    assert "write the bass notes" in sheet and "/ 12" in sheet
    assert "Each line or box earns one mark" in sheet
    samples, rate = recording(tmp_path)
    last_sound = np.flatnonzero(np.abs(samples) > 0.002)[-1]
    assert (len(samples) - last_sound) / rate > 2 * (3 + 3), "three numerals and three notes"


@pytest.mark.parametrize(
    "arguments, cause",
    [
        (["--topic", "triads", "--count", "501"], "from 1 to 500 questions"),
        (["--topic", "triads", "--count", "0"], "from 1 to 500 questions"),
        (["--topic", "triads", "--level", "99"], "has levels 1 to"),
        (["--topic", "chords"], "triads"),
        (["--topic", "triads", "--title", "No letter: \u0378"], "U+0378"),
        (["--topic", "triads", "--hearings", "0"], "from 1 to 6 times"),
        (["--topic", "triads", "--keys", "Am"], "major or minor"),
        (["--topic", "pitch", "--keys", "C"], "itself the answer"),
        (["--topic", "triads", "--clef", "bass", "--names-only"], "cannot be used with"),
        ("--topic progressions --level 7 --count 500 --hearings 6 --pace slow".split(), "24 hours"),
        (["--topic", "triads", "--voice", "organ"], "piano, mixed"),
        (["missing.toml"], "missing.toml"),
    ],
)
def test_what_cannot_be_a_worksheet_is_explained_and_writes_nothing(arguments, cause, tmp_path):
    done = run(tmp_path / "sheet", *arguments)
    assert done.returncode in (1, 2) and cause in done.stderr, done.stderr
    assert not (tmp_path / "sheet").exists()


def test_a_file_that_cannot_be_replaced_keeps_the_old_set_whole(tmp_path):
    make(tmp_path, "--topic", "triads", "--count", "1")
    key = (tmp_path / "answers.pdf").read_bytes()
    (tmp_path / "answers.csv").unlink()
    (tmp_path / "answers.csv").mkdir()
    done = run(tmp_path, "--topic", "scales", "--count", "1")
    assert done.returncode == 1 and "answers.csv" in done.stderr
    assert (tmp_path / "answers.pdf").read_bytes() == key
    assert sorted(path.name for path in tmp_path.iterdir()) == FILES
