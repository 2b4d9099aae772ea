"""A worksheet's answers.musicxml, read by music21 and compared with answers.csv."""

import csv
import os
import subprocess
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from fractions import Fraction
from xml.etree import ElementTree

import pytest
from music21 import converter, meter

TOPICS = "metres rhythms rhythm-dictation changes dictation two-part".split()
QUESTIONS_A_LEVEL = int(os.environ.get("QUESTIONS_A_LEVEL", "3"))


def run(*arguments):
    command = [os.environ["CHORDCENTRATION_APP"], *map(str, arguments)]
    return subprocess.run(command, capture_output=True, encoding="utf-8", check=True).stdout


def make(folder, *arguments):
    run("worksheet", *arguments, "--hearings", 1, "--pace", "quick", "-o", folder)
    (folder / "audio.wav").unlink()
    return folder


def questions(folder):
    """Each row in bars, with each part's measures from its rehearsal mark to the next."""
    score = converter.parse(folder / "answers.musicxml", forceSource=True, storePickle=False)
    found = {}
    for measures in zip(*(part.getElementsByClass("Measure") for part in score.parts), strict=True):
        for mark in measures[0].getElementsByClass("RehearsalMark"):
            parts = found[mark.content] = [[] for _ in measures]
        for part, measure in zip(parts, measures, strict=True):
            part.append(measure)
    with (folder / "answers.csv").open(newline="") as table:
        rows = [row for row in csv.DictReader(table) if row["metre"]]
    assert rows and list(found) == [row["number"] for row in rows]
    return [(row, found[row["number"]]) for row in rows]


def spelled(pitch):
    return pitch.nameWithOctave.replace("-", "b")


def assert_has_the_notes(row, parts):
    struck = defaultdict(list)
    for measure in (measure for part in parts for measure in part):
        for note in measure.notes:
            if note.tie is None or note.tie.type == "start":
                struck[Fraction(measure.offset) + Fraction(note.offset)] += note.pitches
    onsets = sorted(struck)
    assert [onset - onsets[0] for onset in onsets] == list(map(Fraction, row["onsets"].split()))
    listed = [set(notes.split()) for notes in row["notes"].split("|") if notes]
    assert [set(map(spelled, struck[onset])) for onset in onsets if struck[onset]] == listed


def assert_has_its_own_heading(row, parts):
    first = parts[0][0]
    assert first.timeSignature.ratioString == row["metre"]
    (tempo,) = first.getElementsByClass("MetronomeMark")
    assert tempo.getQuarterBPM() == pytest.approx(float(row["tempo"]))
    assert (first.clef.sign == "percussion") == (row["key"] == "")
    if row["key"]:
        key = first.keySignature
        assert f"{key.tonic.name.replace('-', 'b')} {key.mode}" == row["key"]
    assert all(part[-1].rightBarline.type == "final" for part in parts)


def lengths(measures):
    return [sum(Fraction(it.quarterLength) for it in measure.notesAndRests) for measure in measures]


def assert_bars_add_up(row, parts):
    bar, upper = 4 * Fraction(row["metre"]), lengths(parts[0])
    assert all(lengths(part) == upper for part in parts)
    # An upbeat and the last bar make one.
    whole = upper if upper[0] == bar else [upper[0] + upper[-1], *upper[1:-1]]
    assert set(whole) == {bar}


def beams(measure):
    return [[(beam.type, beam.direction) for beam in note.beams] for note in measure.notes]


def beams_by_music21(measure, metre, is_told_the_beats):
    signature = meter.TimeSignature(metre)
    if is_told_the_beats and signature.denominator == 4:
        signature.beamSequence.partition(signature.numerator)
    measure.timeSignature = signature
    measure.makeBeams(inPlace=True, setStemDirections=False)
    return beams(measure)


def assert_is_beamed_as_music21_would(row, parts):
    """Left to itself, music21 breaks the second beam of four semiquavers. Even when told the beats,
    it points the stub that follows a dotted quaver away from it. Nothing else may differ."""
    for part in parts:
        upbeat = 4 * Fraction(row["metre"]) - lengths(part)[-1]
        part[0].paddingLeft, part[0].paddingRight = lengths(part)[-1] if upbeat else 0, 0
        part[-1].paddingRight = upbeat
        for measure in part:
            ours, notes = beams(measure), list(measure.notes)
            groups = [note[:1] for note in beams_by_music21(measure, row["metre"], False)]
            assert groups == [note[:1] for note in ours], row
            theirs = beams_by_music21(measure, row["metre"], True)
            for before, note in zip(notes, theirs[1:], strict=False):
                if before.duration.dots and note == [("continue", None), ("partial", "right")]:
                    note[1] = ("partial", "left")
            assert theirs == ours, row


def assert_reads_back(folder):
    for row, parts in questions(folder):
        assert_has_the_notes(row, parts)
        assert_has_its_own_heading(row, parts)
        assert_bars_add_up(row, parts)
        assert_is_beamed_as_music21_would(row, parts)


@pytest.mark.parametrize("topic", TOPICS)
def test_every_level_reads_back_to_its_notes_and_beams(topic, tmp_path):
    def sheet(level):
        choice = ["--topic", topic, "--level", level, "--count", QUESTIONS_A_LEVEL]
        return make(tmp_path / level, *choice, "--seed", level)

    levels = [line.split()[0] for line in run("topics", topic).splitlines()]
    assert len(levels) >= 8
    with ThreadPoolExecutor(2) as pool:
        for folder in pool.map(sheet, levels):
            assert_reads_back(folder)


def test_a_sheet_may_mix_drums_tunes_two_parts_and_questions_without_bars(tmp_path):
    title = 'Dvořák & <friends> "]]>'
    tasks = [
        ("rhythm-dictation", 7),
        ("intervals", 1),
        ("two-part", 8),
        ("dictation", 6),
        ("metres", 8),
    ]
    assignment = tmp_path / "mixed.toml"
    assignment.write_text(
        'version = 1\ntitle = "Mixed"\n'
        + "".join(
            f'[[task]]\ntopic = "{topic}"\nlevel = {level}\nactivity = "drill"\nquestions = 2\n'
            for topic, level in tasks
        )
    )
    folder = make(tmp_path / "sheet", assignment, "--title", title)
    assert_reads_back(folder)
    root = ElementTree.parse(folder / "answers.musicxml").getroot()
    assert root.findtext("work/work-title") == title
    assert [mark.text for mark in root.iter("rehearsal")] == "1 2 5 6 7 8 9 10".split()
    assert len(root.findall("part[1]/measure/print[@new-system='yes']")) == 7
