//! The three games with rhythms.

use std::time::Duration;

use app::{Command, NewGame, Screen, Settings, ShellKind, Slot};
use dsp::{Drum, Midi, Patch, Transport};
use egui::Key;
use game::assignment::Task;
use game::cells::Division;
use game::chordcentration::letter;
use game::cue::{Passage, Reveal};
use game::drill::Feedback;
use game::input::Control;
use game::topic::{Step, Topic};
use game::{Kind, TopicLevel};
use support::tour::{pairs, wait_for_step};
use support::{Rig, SAMPLE_RATE};

use crate::{hippo, sound_of, touch};

/// Starts a game from its menu, after these keys.
fn start(rig: &mut Rig, kind: Kind, keys: &[Key]) {
    rig.open(Screen::Menu(Slot::Own(kind)));
    keys.iter().for_each(|&key| rig.key(key));
    rig.recording.clear();
    rig.key(Key::F1);
}

/// How much hiss, as of a snare, there is between these times.
fn hiss(sound: &[f32], seconds: [f32; 2]) -> f32 {
    let [from, to] = seconds.map(|it| ((it * SAMPLE_RATE) as usize).min(sound.len()));
    let bends = sound[from..to]
        .windows(3)
        .map(|it| it[0] - 2.0 * it[1] + it[2]);
    bends.map(|it| it * it).sum()
}

/// The twelfths of a beat at which a snare is struck, in a sound that starts with one.
fn snares(sound: &[f32], beats: i32, beat_seconds: f32) -> Vec<i32> {
    let after = |seconds: f32| hiss(sound, [seconds + 0.025, seconds + 0.05]);
    let is_struck = |twelfth: &i32| {
        let seconds = *twelfth as f32 * beat_seconds / 12.0;
        let before = hiss(sound, [seconds - 0.03, seconds - 0.005]);
        after(seconds) > before.max(0.1 * after(0.0))
    };
    (0..12 * beats).filter(is_struck).collect()
}

#[test]
fn a_card_sounds_the_rhythm_on_its_face_whatever_the_tempo_setting() {
    for (level, division) in [
        (1, Division::Simple),
        (8, Division::Compound),
        (12, Division::Simple),
    ] {
        let (mut rig, topic) = (Rig::new(), Topic::RHYTHMS);
        rig.frame_rate = 10;
        rig.session().change_settings(|settings| {
            settings.games.chordcentration.topic_level = Some(TopicLevel { topic, level });
            settings.tempo_bpm = 200.0;
        });
        start(&mut rig, Kind::Chordcentration, &[]);
        let sound = sound_of(&mut rig, |rig| rig.click("Card A"));
        let face = rig
            .labels()
            .into_iter()
            .find(|it| it.starts_with("Card A, face up"));
        let face = face.unwrap();
        let cells = Vec::from_iter(face.rsplit(", ").next().unwrap().split(' '));
        let written = cells.iter().zip(0..).flat_map(|(id, beat)| {
            let score = division.written(topic.item(id).unwrap());
            let ticks = score.bars.length().ticks();
            (score.onsets().into_iter()).map(move |it| 12 * beat + 12 * it.ticks() / ticks)
        });
        let heard = snares(&sound, cells.len() as i32, 60.0 / 84.0);
        assert_eq!(heard, Vec::from_iter(written), "{face}");
    }
}

#[test]
fn teams_match_rhythm_cards_on_the_projector() {
    let mut rig = Rig::new();
    rig.frame_rate = 10;
    rig.open(Screen::Menu(Slot::Projector));
    for control in [
        "Chordcentration",
        "Cards",
        "Rhythms",
        "3. Dots",
        "Done",
        "Start",
    ] {
        rig.click(control);
    }
    for place in pairs(&mut rig)[0] {
        rig.click(&format!("Card {}", letter(place)));
        rig.wait_for_rest();
    }
    let labels = rig.labels();
    let matched = labels.iter().filter(|it| it.starts_with("Card"));
    let matched = Vec::from_iter(matched.filter_map(|it| Some(it.split_once("matched, ")?.1)));
    assert!(matched.len() == 2 && matched[0] == matched[1], "{labels:?}");
    assert_eq!(matched[0].split(' ').count(), 4);
}

#[test]
fn a_menu_offers_only_what_its_game_can_sound_and_forgets_what_it_cannot() {
    let mut rig = Rig::new();
    let unsuited = Some(TopicLevel {
        topic: Topic::CHANGES,
        level: 1,
    });
    rig.session().change_settings(|settings| {
        let games = &mut settings.games;
        games.chordcentration.topic_level = unsuited;
        (
            games.hot_and_cold.topic_level,
            games.hippo_teeth.topic_level,
        ) = (unsuited, unsuited);
    });
    for kind in Kind::games() {
        rig.open(Screen::Menu(Slot::Own(kind)));
        assert!(rig.shows("Original"));
        rig.click("Topic");
        let labels = rig.labels();
        let offered =
            Topic::all().filter(|it| it.is_in_bars() && labels.contains(&it.name().into()));
        let first = usize::from(kind != Kind::Chordcentration);
        assert_eq!(
            Vec::from_iter(offered),
            [Topic::METRES, Topic::RHYTHMS][first..]
        );
        rig.click("Rhythms");
        assert!(rig.shows("8. Everything") && !rig.shows("Tap back"));
        rig.click("Done");
        let refusal = Task::new(kind, Topic::DICTATION, 1).check().unwrap_err();
        assert!(
            refusal
                .to_string()
                .ends_with("cannot ask dictation; use a drill")
        );
    }
}

#[test]
fn a_bar_is_entered_by_key_mouse_gamepad_and_midi_and_read_out_by_its_cells() {
    let mut rig = Rig::new();
    start(&mut rig, Kind::HotAndCold, &[Key::F2]);
    rig.key(Key::Num3);
    rig.click("Symbol 2: rest");
    rig.pad(Control::Left);
    rig.pad(Control::Confirm);
    rig.play(&[52]);
    let sound = sound_of(&mut rig, |rig| {
        rig.wait_for_rest();
        rig.recording.clear();
        rig.key(Key::Y);
    });
    assert!(rig.shows("Row 1: ti-ti, rest, ta, ti-ti."));
    assert_eq!(snares(&sound, 4, 60.0 / 84.0), [0, 6, 24, 36, 42]);
}

fn on_the_beat(rig: &mut Rig, keys: &[Key]) {
    start(rig, Kind::HippoTeeth, &[&[Key::F2], keys].concat());
    rig.wait_until(|rig| rig.shows(", the worm") || rig.shows("Which tooth?"));
}

/// Asserts that the first kick drum after the count-in comes again, to the sample, on every beat.
fn assert_steady(rig: &Rig, beats_per_minute: f32, beats: usize) {
    const LENGTH: usize = 1500;
    let beat = (60.0 * SAMPLE_RATE / beats_per_minute) as usize;
    let start = rig.recording.iter().position(|&it| it != 0.0).unwrap();
    let sound = |at: usize| &rig.recording[at..at + LENGTH];
    let kick = sound(start + 4 * beat);
    for due in (5..beats).map(|it| start + it * beat) {
        let likeness = |&at: &usize| kick.iter().zip(sound(at)).map(|(a, b)| a * b).sum::<f32>();
        let found = (due - 100..due + 100).max_by(|a, b| likeness(a).total_cmp(&likeness(b)));
        assert!(found.unwrap().abs_diff(due) <= 2, "{found:?}, not {due}");
        assert!(likeness(&due) > 0.5 * likeness(&(start + 4 * beat)));
    }
}

#[test]
fn the_drums_go_on_without_a_gap_however_slowly_frames_come() {
    let mut rig = Rig::new();
    rig.frame_rate = 3;
    on_the_beat(&mut rig, &[]);
    rig.wait(8.0);
    assert_steady(&rig, 90.0, 14);
}

#[test]
fn in_a_daw_the_drums_and_the_game_follow_the_songs_tempo() {
    let mut rig = Rig::at_home_screen(ShellKind::Plugin);
    rig.session().change_settings(|it| it.follow_host = true);
    rig.engine.set_transport(Some(Transport {
        playing: true,
        tempo_bpm: 120.0,
        position_beats: 0.3,
    }));
    on_the_beat(&mut rig, &[]);
    rig.wait(4.0);
    assert_steady(&rig, 120.0, 11);
    wait_for_step(&mut rig, 0);
    rig.key(Key::Num1);
    assert!(rig.shows("Tempo: 120") && rig.shows("On the beat"));
}

#[test]
fn every_device_sprays_on_the_beat_and_not_off_it() {
    fn midi(rig: &mut Rig, note: u8) {
        let velocity = 0.8;
        rig.engine.midi(Midi::NoteOn { note, velocity });
        rig.wait(0.2);
        rig.engine.midi(Midi::NoteOff { note });
    }
    let devices: [fn(&mut Rig); 6] = [
        |rig| rig.key(Key::Space),
        |rig| rig.click("Spray"),
        |rig| touch::tap(rig, "Tooth 1"),
        |rig| rig.pad(Control::Confirm),
        |rig| midi(rig, 43),
        |rig| midi(rig, 50),
    ];
    let mut rig = Rig::new();
    rig.frame_rate = 60;
    on_the_beat(&mut rig, &[]);
    for (number, press) in devices.into_iter().enumerate() {
        for (step, verdicts) in [(0, &["On the beat"][..]), (2, &["Early", "Late"])] {
            wait_for_step(&mut rig, step);
            press(&mut rig);
            let labels = rig.labels();
            let is_told = labels.iter().any(|it| verdicts.contains(&it.as_str()));
            assert!(is_told, "device {number}, step {step}: {labels:?}");
            assert!(step > 0 || hippo(&mut rig).view().cloud.is_some());
        }
        wait_for_step(&mut rig, 1);
    }
}

#[test]
fn a_press_is_timed_from_the_event_and_not_from_the_frame() {
    let mut rig = Rig::new();
    on_the_beat(&mut rig, &[]);
    wait_for_step(&mut rig, 2);
    let (pad, control, ago) = (0, Control::Confirm, Duration::from_millis(350));
    rig.session().run(Command::Press { pad, control, ago });
    rig.step();
    assert!(rig.shows("On the beat"));
}

#[test]
fn set_work_on_the_beat_is_caught_by_ear_and_goes_on_after_a_pause() {
    let mut rig = Rig::new();
    let task = Task {
        count: 2,
        ..Task::new(Kind::HippoTeeth, Topic::RHYTHMS, 1)
    };
    rig.session()
        .run(Command::Start(NewGame::Trial(task, Feedback::Given)));
    let stroke = Passage::new([Step::of_drum(Drum::Snare, 1.0)], Reveal::Notes);
    let phrase = app::phrase(&stroke, &Settings::default(), &Patch::default());
    let snare = dsp::render_phrase(&phrase, SAMPLE_RATE);
    for left in ["Worms left: 1", "Worms left: 0"] {
        rig.settle();
        rig.key(Key::P);
        rig.wait(1.0);
        rig.recording.clear();
        rig.click("Resume");
        rig.wait_for("Which tooth?");
        // The worm calls after four clicks, at 72 a minute.
        let start = rig.recording.iter().position(|&it| it != 0.0).unwrap();
        let call = |beats: f32| {
            let seconds = (4.0 + beats) * 60.0 / 72.0;
            hiss(&rig.recording[start..], [seconds + 0.025, seconds + 0.05])
        };
        let is_struck = |beats: f32| call(beats) > 0.1 * hiss(&snare, [0.025, 0.05]);
        let tooth = match (is_struck(0.0), is_struck(0.5)) {
            (true, false) => "Tooth 1: ta,",
            (false, _) => "Tooth 2: rest",
            (true, true) => "Tooth 3: ti-ti",
        };
        wait_for_step(&mut rig, 0);
        rig.click(tooth);
        rig.wait(1.0);
        assert!(rig.shows(left), "{:?}", rig.labels());
    }
    assert!(rig.shows("All clean!") && !rig.shows("Missed"));
}

#[test]
fn the_game_waits_while_taps_are_calibrated_and_is_then_counted_in_again() {
    let mut rig = Rig::new();
    on_the_beat(&mut rig, &[]);
    rig.click("Calibrate");
    assert!(rig.session().calibration().is_some());
    rig.session().run(Command::Back);
    rig.settle();
    assert_eq!(hippo(&mut rig).view().status, "Get ready!");
    rig.wait_for(", the worm");
    wait_for_step(&mut rig, 0);
    rig.key(Key::Num1);
    assert!(hippo(&mut rig).view().cloud.is_some());
}
