//! `render midi`, on files that are put together here byte by byte.

use std::fs;
use std::path::Path;
use std::process::Output;

use app::midi_file::{EventKind, MidiFile};
use ears::{Spectrum, db, is_silence, peak, rms};
use tempfile::tempdir;

use crate::{app, complaint};

const RATE: usize = 8000;
/// 96 ticks to a beat, which is half a second until a tempo is given.
const METRICAL: [u8; 2] = [0, 96];
const END: &[u8] = &[0, 0xFF, 0x2F, 0];
const A4_FOR_A_BEAT: &[u8] = &[0, 0x90, 69, 100, 96, 0x80, 69, 0];

fn file(format: u8, division: [u8; 2], tracks: &[&[u8]]) -> Vec<u8> {
    let counts = [0, format, 0, tracks.len() as u8];
    let mut bytes = [&b"MThd\0\0\0\x06"[..], &counts, &division].concat();
    for track in tracks {
        let length = ((track.len() + END.len()) as u32).to_be_bytes();
        bytes.extend([&b"MTrk"[..], &length, track, END].concat());
    }
    bytes
}

fn track(events: &[u8]) -> Vec<u8> {
    file(0, METRICAL, &[events])
}

fn run(folder: &Path, song: &[u8], arguments: &[&str]) -> Output {
    fs::write(folder.join("in.mid"), song).unwrap();
    let mut command = app(folder);
    command.args("render midi in.mid --rate 8000 -o out.wav --patch".split(' '));
    command.args(arguments).output().unwrap()
}

/// The left side, and what was said.
fn render_in(folder: &Path, song: &[u8], arguments: &[&str]) -> (Vec<f32>, String) {
    let said = complaint(run(folder, song, arguments), 0);
    let mut wav = hound::WavReader::open(folder.join("out.wav")).unwrap();
    assert_eq!((wav.spec().channels, wav.spec().sample_rate), (2, 8000));
    let full_scale = (1 << (wav.spec().bits_per_sample - 1)) as f32;
    let left = wav.samples::<i32>().step_by(2);
    (
        left.map(|it| it.unwrap() as f32 / full_scale).collect(),
        said,
    )
}

fn render(song: &[u8], arguments: &[&str]) -> Vec<f32> {
    render_in(tempdir().unwrap().path(), song, arguments).0
}

/// A tenth of a second.
fn part(sound: &[f32], seconds: f32) -> &[f32] {
    &sound[(seconds * RATE as f32) as usize..][..RATE / 10]
}

fn has(sound: &[f32], note: u8, seconds: f32) -> bool {
    Spectrum::of(RATE as f32, part(sound, seconds)).has(note)
}

#[test]
fn notes_come_at_their_times_through_a_change_of_tempo_in_another_track() {
    // A second to the beat from the second beat on, and the rest in running status.
    let tempos = [96, 0xFF, 0x51, 3, 0x0F, 0x42, 0x40];
    let notes = [
        0, 0x90, 60, 100, 48, 60, 0, 48, 64, 100, 48, 64, 0, 48, 67, 100, 48, 67, 0,
    ];
    let sound = render(&file(1, METRICAL, &[&tempos, &notes]), &["flute"]);
    for (note, seconds) in [(60, 0.1), (64, 0.55), (64, 0.85), (67, 1.55), (67, 1.85)] {
        assert!(has(&sound, note, seconds), "{note} at {seconds}");
    }
    let third = sound[11_000..].iter().position(|it| it.abs() > 1e-3);
    assert!((1000..1016).contains(&third.unwrap()), "{third:?}");
    assert!(peak(part(&sound, 2.0)) > 0.01, "the release is kept");
    assert!(sound.len() < 3 * RATE && is_silence(&sound[sound.len() - 100..]));
}

#[test]
fn the_same_music_sounds_the_same_however_it_is_saved() {
    let clean = track(A4_FOR_A_BEAT);
    let size = |extra: usize| ((clean.len() + extra) as u32).to_le_bytes();
    let after_text = [
        0, 0x90, 69, 100, 0, 0xFF, 1, 1, b'x', 0, 0xF0, 1, 0xF7, 96, 69, 0,
    ];
    let mut padded_track = [&clean[..], &[0; 7]].concat();
    padded_track[21] += 7;
    let sound = render(&clean, &["Plain Saw"]);
    for (name, song) in [
        ("running status after text", track(&after_text)),
        (
            "RIFF",
            [&b"RIFF"[..], &size(12), b"RMIDdata", &size(0), &clean].concat(),
        ),
        ("MacBinary", [&[0; 128][..], &clean].concat()),
        ("ended too early", track(&[END, A4_FOR_A_BEAT].concat())),
        ("a padded track", padded_track),
        ("padded", [&clean[..], &[0x1A; 50]].concat()),
        (
            "another chunk",
            [&clean[..14], b"XFIH\0\0\0\x01x", &clean[14..]].concat(),
        ),
        ("24 frames of 8 ticks", file(0, [0xE8, 8], &[A4_FOR_A_BEAT])),
        ("a program", track(&[&[0, 0xC0, 5], A4_FOR_A_BEAT].concat())),
    ] {
        assert!(render(&song, &["Plain Saw"]) == sound, "{name}");
    }
    let finer = render(&clean, &["Plain Saw", "--bits", "24"]);
    assert!(finer != sound && finer.iter().zip(sound).all(|(a, b)| (a - b).abs() < 1e-4));
}

#[test]
fn pedals_and_wheels_are_followed_and_a_note_with_no_end_ends_with_the_file() {
    let bend = [0, 0xB0, 101, 0, 0, 100, 0, 0, 6, 12, 0, 0xE0, 127, 127];
    let sound = render(&track(&[&bend, A4_FOR_A_BEAT].concat()), &["Flute"]);
    assert!(has(&sound, 81, 0.3) && !has(&sound, 69, 0.3));
    let pedal = [
        &[0, 0xB0, 64, 127],
        A4_FOR_A_BEAT,
        &[96, 0xB0, 64, 0, 96, 7, 100],
    ];
    let sound = render(&track(&pedal.concat()), &["Flute"]);
    assert!(has(&sound, 69, 0.85) && !has(&sound, 69, 1.3));
    let hung = track(&[0, 0xB0, 64, 127, 0, 0x90, 69, 100, 96, 0xFF, 1, 0]);
    let sound = render(&hung, &["Flute"]);
    assert!(has(&sound, 69, 0.35) && sound.len() < 3 * RATE / 2);
}

#[test]
fn a_saved_patch_or_its_file_plays_and_its_delay_follows_the_tempo() {
    let folder = tempdir().unwrap();
    let patch = r#"{"version": 1, "name": "My Écho", "patch": {"decay": 1, "sustain": 0,
        "delay": 50, "delay_time": "1/4", "delay_feedback": 0}}"#;
    fs::create_dir(folder.path().join("patches")).unwrap();
    fs::write(folder.path().join("patches/a.json"), patch).unwrap();
    // At 75 beats a minute, the echo is 0.8 s late.
    let song = track(&[&[0, 0xFF, 0x51, 3, 0x0C, 0x35, 0], A4_FOR_A_BEAT].concat());
    let sounds = ["my_écho", "patches/a.json"].map(|it| render_in(folder.path(), &song, &[it]).0);
    assert!(sounds[0] == sounds[1]);
    let level = |seconds| db(rms(part(&sounds[0], seconds)) + 1e-9);
    assert!(level(0.78) > level(0.0) - 15.0 && level(0.48) < level(0.0) - 50.0);
}

#[test]
fn channel_10_is_on_the_kit_unless_it_is_sent_elsewhere() {
    let (folder, on) = (tempdir().unwrap(), |status| [0, status, 57, 100, 96, 57, 0]);
    let (drums, keys) = (track(&on(0x99)), track(&on(0x90)));
    let (kit, said) = render_in(folder.path(), &drums, &["Flute"]);
    assert!(said.contains("channel 10") && peak(&kit) > 0.01);
    let (_, warned) = render_in(folder.path(), &track(&[0, 0x99, 82, 100]), &["Flute"]);
    assert!(warned.contains("35 to 81") && !said.contains("35 to 81"));
    assert!(kit == render(&keys, &["drum kit"]));
    assert!(render(&drums, &["Flute", "--drums", "patch"]) == render(&keys, &["Flute"]));
    assert!(is_silence(&render(&drums, &["Flute", "--drums", "off"])));
}

#[test]
fn a_name_matches_however_it_is_spaced_and_an_unknown_one_gets_the_nearest() {
    let (folder, song) = (tempdir().unwrap(), track(A4_FOR_A_BEAT));
    for (name, nearest) in [("Gramd Pino", "Grand Piano"), ("acid", "Acid Cartridge")] {
        let said = complaint(run(folder.path(), &song, &[name]), 2);
        assert!(
            said.contains(&format!("nearest are \"{nearest}\"")),
            "{said}"
        );
    }
    assert!(!folder.path().join("out.wav").exists());
    for name in ["grand-piano", " GRANDPIANO"] {
        assert!(
            render_in(folder.path(), &song, &[name])
                .1
                .contains("Grand Piano")
        );
    }
}

#[test]
fn a_damaged_or_oversized_file_is_explained_and_leaves_the_output_alone() {
    let (folder, clean) = (tempdir().unwrap(), track(A4_FOR_A_BEAT));
    fs::write(folder.path().join("out.wav"), "kept").unwrap();
    let many = [&[0, 0x90, 60, 1][..], &[0, 60, 1].repeat(200_000)].concat();
    let two_tracks = file(1, METRICAL, &[A4_FOR_A_BEAT; 2]);
    for (song, cause) in [
        (&b"Dear diary"[..], "in.mid is not a MIDI file"),
        (&[], "not a MIDI file"),
        (&clean[..10], "header"),
        (&file(0, [0, 0], &[A4_FOR_A_BEAT]), "header"),
        (&clean[..clean.len() - 4], "cut short, in track 1"),
        (&two_tracks[..clean.len()], "cut short, in track 2"),
        (&track(&[0, 0x90, 60, 1, 0, 0xF4]), "from byte 26"),
        (&track(&[]), "no notes"),
        (&track(&many), "200,000 notes"),
        (&track(&[0, 0x90, 60, 1, 0xAB, 0x80, 0, 60, 0]), "an hour"),
        (&vec![0; 20_000_001], "20 MB"),
    ] {
        let said = complaint(run(folder.path(), song, &["Flute"]), 1);
        assert!(said.contains(cause), "{said}");
        assert_eq!(fs::read(folder.path().join("out.wav")).unwrap(), b"kept");
    }
}

#[test]
fn a_file_gives_its_metre_and_key_and_no_changed_byte_makes_the_reader_panic() {
    let heading = [0, 0xFF, 0x58, 4, 6, 3, 24, 8, 0, 0xFF, 0x59, 2, 0xFE, 1];
    let clean = file(2, METRICAL, &[&heading, A4_FOR_A_BEAT, A4_FOR_A_BEAT]);
    let song = MidiFile::read(&clean).unwrap();
    let (events, (sharps, is_minor)) = (song.events(), (-2, true));
    assert_eq!(events[0].kind, EventKind::Metre { count: 6, unit: 8 });
    assert_eq!(events[1].kind, EventKind::Key { sharps, is_minor });
    assert_eq!((events[4].tick, events[4].seconds), (96, 0.5));
    for (place, byte) in (0..clean.len()).flat_map(|place| (0..=255).map(move |it| (place, it))) {
        let mut changed = clean.clone();
        changed[place] = byte;
        assert!(MidiFile::read(&changed).map_or(true, |it| it.seconds <= MidiFile::MOST_SECONDS));
    }
}
