//! The worksheet's screen: its choices reach the files, and its preview sounds what they hold.

use std::fs;

use app::platform::in_memory;
use app::{Command, Screen, ShellKind};
use dsp::Midi;
use egui::Key;
use game::theory::Pitch;
use support::{Rig, TestBrowser};

fn form() -> Rig {
    let mut rig = Rig::in_memory(&in_memory(), "2027-01-04T09:00:00Z".parse().unwrap());
    rig.frame_rate = 10;
    rig.open(Screen::Classroom);
    rig.click("Worksheet");
    rig.wait_for("to mail");
    rig
}

/// The notes that begin from a click until all is quiet.
fn heard_after(rig: &mut Rig, control: &str) -> Vec<u8> {
    rig.midi_out.clear();
    rig.click(control);
    rig.wait_for_rest();
    let struck = |event: &Midi| match *event {
        Midi::NoteOn { note, .. } => Some(note),
        _ => None,
    };
    rig.midi_out.iter().filter_map(struck).collect()
}

/// Each question's key and notes, from the table that the screen makes.
fn made(rig: &mut Rig) -> Vec<(String, Vec<u8>)> {
    let place = tempfile::tempdir().unwrap();
    rig.shell().paths.push_back(place.path().to_owned());
    rig.click("Make the files");
    rig.wait_for("The files are in");
    assert!(rig.shows("audio.mp3"));
    rig.click("Done");
    let table = fs::read_to_string(place.path().join("Quiz worksheet/answers.csv")).unwrap();
    let row = |line: &str| {
        let cells = Vec::from_iter(line.split(','));
        let notes = cells[3]
            .split(['|', ' '])
            .map(|it| it.parse().map(Pitch::midi).unwrap());
        (cells[2].to_owned(), notes.collect())
    };
    table.lines().skip(1).map(row).collect()
}

#[test]
fn every_page_of_the_preview_sounds_the_questions_that_the_files_hold() {
    let mut rig = form();
    rig.click("Title");
    rig.type_text("Quiz");
    for control in ["20", "Keys", "G", "F", "Done", "Bass", "Once"] {
        rig.click(control);
    }
    let questions = made(&mut rig);
    for (key, notes) in &questions {
        assert!(
            ["F", "G"].contains(&key.as_str()) && notes[0] < 60,
            "{key} {notes:?}"
        );
    }
    rig.wait_for("Page 1 of 2");
    assert_eq!(heard_after(&mut rig, "Hear question 3"), questions[2].1);
    let mut all = heard_after(&mut rig, "Hear page");
    rig.key(Key::PageDown);
    rig.wait_for("Page 2 of 2");
    all.extend(heard_after(&mut rig, "Hear page"));
    assert_eq!(
        all,
        Vec::from_iter(questions.into_iter().flat_map(|it| it.1))
    );

    rig.click("Names only");
    rig.wait_for("Page 1 of 1");
    assert!(rig.shows("Hear question 20") && !rig.shows("Clef"));
}

#[test]
fn the_preview_falls_silent_when_it_is_stopped_changed_or_left() {
    let stops: [fn(&mut Rig); 3] = [
        |rig| rig.click("Stop"),
        |rig| rig.click("Another set"),
        |rig| rig.session().run(Command::Back),
    ];
    for stop in stops {
        let mut rig = form();
        rig.click("Hear page");
        assert_eq!(rig.session().sound.passages_left(), 10);
        stop(&mut rig);
        rig.wait(1.0);
        rig.midi_out.clear();
        rig.wait(6.0);
        assert_eq!(rig.midi_out, []);
    }
}

#[test]
fn a_browser_downloads_each_file_and_speaks_of_no_folder() {
    let mut rig = form();
    rig.session().shell = ShellKind::Browser;
    rig.shell().browser = Some(TestBrowser::new(in_memory()));
    rig.click("5");
    assert!(!rig.shows("Make the files…"));
    rig.click("Make the files");
    rig.wait_for("Ready to print");
    assert!(!rig.shows("folder") && !rig.shows("The files are in"));

    let mut buttons = rig.labels();
    buttons.retain(|it| it.starts_with("Download") && it.contains(':'));
    buttons.iter().for_each(|it| rig.click(it));
    let downloads = &rig.shell().browser.as_ref().unwrap().opened;
    let expected: [(&str, &[u8]); 5] = [
        ("questions.pdf", b"%PDF"),
        ("answers.pdf", b"%PDF"),
        ("audio.mp3", b""),
        ("audio.wav", b"RIFF"),
        ("answers.csv", b""),
    ];
    assert_eq!(downloads.len(), expected.len());
    for (file, (name, start)) in downloads.iter().zip(expected) {
        let bytes = file.read().unwrap();
        assert_eq!(file.name(), name);
        assert!(bytes.len() > 50 && bytes.starts_with(start), "{name}");
    }
}

fn ask(rig: &mut Rig, topic: &str) {
    for control in ["Ask", topic, "Done"] {
        rig.click(control);
    }
}

#[test]
fn a_topic_in_bars_is_offered_only_the_choices_that_change_it() {
    let rows = ["Keys", "Layout", "Clef", "Hearings of a dictation"];
    let mut rig = form();
    rig.click("Names only");
    for (topic, offered) in [
        ("Metres", [true, true, false, false]),
        ("Rhythms", [false; 4]),
        ("Rhythm dictation", [false, false, false, true]),
        ("Dictation", [true, false, true, true]),
        ("Two parts", [true, false, false, true]),
    ] {
        ask(&mut rig, topic);
        assert_eq!(rows.map(|it| rig.shows(it)), offered, "{topic}");
    }
}

#[test]
fn a_browser_downloads_a_dictation_as_a_score_whatever_the_tempo_in_settings() {
    let tables = [60.0, 200.0].map(|tempo_bpm| {
        let mut rig = form();
        rig.session().change_settings(|it| it.tempo_bpm = tempo_bpm);
        rig.session().shell = ShellKind::Browser;
        rig.shell().browser = Some(TestBrowser::new(in_memory()));
        ask(&mut rig, "Rhythm dictation");
        for control in ["5", "1×", "Quick", "Make the files"] {
            rig.click(control);
        }
        rig.wait_for("Ready to print");
        rig.click("Download them as a score");
        rig.click("Download the answers as a table");
        let downloads = &rig.shell().browser.as_ref().unwrap().opened;
        let [score, table] =
            [0, 1].map(|it| String::from_utf8(downloads[it].read().unwrap()).unwrap());
        assert!(downloads[0].name() == "answers.musicxml" && score.contains("<score-partwise"));
        table
    });
    assert!(tables[0].starts_with("number,answer,key,notes,start_seconds,metre,tempo,onsets"));
    assert_eq!(tables[0], tables[1]);
}
