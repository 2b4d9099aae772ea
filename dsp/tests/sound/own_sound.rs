//! The engine with a microphone in earshot of its speakers.

use std::f32::consts::TAU;
use std::ops::Range;

use dsp::hearing::Heard;
use dsp::{Drum, Hit, Mix, Phrase, Report, Role, TeachingVoice};

use crate::rig::{Rig, SOFT, note};
use crate::room::{RATE, Room, Scene, noise, samples};

/// When each question's notes end, in seconds, as are its beats.
const END: f32 = 1.5;

fn question(voice: TeachingVoice, notes: &[(u8, f32)]) -> Phrase {
    let held = |&(pitch, start): &(u8, f32)| note(pitch, start, (END - start).min(1.0));
    Phrase::new(Role::Question, voice.patch(), 60.0, notes.iter().map(held))
}

fn reference() -> Phrase {
    question(TeachingVoice::Reed, &[(60, 0.5)])
}

/// A bar from 1 s on, after a short rhythm on the snare.
fn count_in(beat_seconds: f32) -> Phrase {
    let hit = |drum: Drum, start_beats: f32| Hit {
        drum,
        start_beats,
        velocity: 0.8,
    };
    let snares = [0.1, 0.35, 0.5].map(|at| hit(Drum::Snare, at));
    let clicks = [1.0, 2.0, 3.0].map(|beat| hit(Drum::Click, 1.0 + beat * beat_seconds));
    let hits = snares.into_iter().chain([hit(Drum::Bell, 1.0)]);
    (Phrase::new(Role::Question, SOFT, 60.0, [])).with_drums(hits.chain(clicks))
}

fn pitches(heard: &[(f32, Heard)]) -> Vec<(f32, f32)> {
    let pitch = |&(at, heard): &(f32, Heard)| match heard {
        Heard::Moment(moment) => Some((at, moment.midi()?)),
        _ => None,
    };
    heard.iter().filter_map(pitch).collect()
}

fn claps(heard: &[(f32, Heard)]) -> Vec<f32> {
    let claps = heard.iter().filter(|it| it.1 == Heard::Clap);
    claps.map(|it| it.0).collect()
}

/// The seconds of `span` in which `midi` was not heard. Nothing else may have been.
#[track_caller]
fn lost(heard: &[(f32, Heard)], midi: f32, span: Range<f32>) -> f32 {
    let (right, wrong): (Vec<_>, Vec<_>) =
        (pitches(heard).into_iter()).partition(|it| (it.1 - midi).abs() < 0.6);
    assert!(wrong.len() < 5, "{wrong:?}");
    span.end - span.start - right.iter().filter(|it| span.contains(&it.0)).count() as f32 / 100.0
}

#[track_caller]
fn assert_near(heard: &[f32], made: &[f32], seconds: f32) {
    let is_near = |(heard, made): (&f32, &f32)| (heard - made).abs() <= seconds;
    assert!(
        heard.len() == made.len() && heard.iter().zip(made).all(is_near),
        "{heard:?} for {made:?}"
    );
}

#[test]
fn it_is_no_voice_and_no_clap_whenever_listening_begins() {
    let phrases = [
        reference(),
        question(TeachingVoice::Flute, &[(43, 0.2), (55, 1.0), (79, 1.3)]),
        question(TeachingVoice::Keys, &[(57, 0.5), (61, 0.5), (64, 0.5)]),
        count_in(0.375),
    ];
    for room in Room::WITH_SPEAKERS {
        for (index, phrase) in phrases.into_iter().enumerate() {
            let scene = Scene::new(phrase, room, 3.5);
            for from in [0.0, 0.9, END, 2.0] {
                let heard = scene.heard(from);
                let case = format!("phrase {index} from {from} s in {room:?}");
                assert!(heard.len() as f32 > 100.0 * (3.3 - from), "{case}");
                assert_eq!((pitches(&heard), claps(&heard)), (vec![], vec![]), "{case}");
            }
        }
    }
}

#[test]
fn nor_are_the_keys_on_the_screen() {
    let mut rig = Rig::at(RATE, SOFT);
    rig.remote.set_mix(Mix {
        listens: true,
        ..Mix::default()
    });
    let (note, velocity) = (57, 1.0);
    rig.remote.midi(dsp::Midi::NoteOn { note, velocity });
    let sound = rig.seconds(0.5).to_vec();
    rig.engine.hear(&sound, RATE);
    let heard = rig.reports().into_iter().filter_map(|it| match it {
        Report::Heard { heard, .. } => Some(heard),
        _ => None,
    });
    assert_eq!(Vec::from_iter(heard), [Heard::OwnSound; 46]);
}

#[test]
fn with_headphones_nothing_is_lost_of_one_who_comes_in_at_once_or_sings_along() {
    for start in [END, 1.1, 0.7] {
        let mut scene = Scene::new(reference(), Room::HEADPHONES, 3.0);
        scene.sing(start, 60.0, -20.0);
        let lost = lost(&scene.heard(0.0), 60.0, END..2.8);
        assert!(lost < 0.06, "{lost} s of one who starts at {start} s");
    }
}

#[test]
fn headphones_that_are_pulled_out_between_questions_are_no_longer_trusted() {
    let twice = [note(60, 0.2, 1.0), note(60, 3.2, 0.8)];
    let phrase = Phrase::new(Role::Question, SOFT, 60.0, twice);
    let mut scene = Scene::new(phrase, Room::WITH_SPEAKERS[3], 5.5);
    let unheard = Scene::new(phrase, Room::HEADPHONES, 3.0).microphone;
    scene.microphone[..unheard.len()].copy_from_slice(&unheard);
    assert_eq!(pitches(&scene.heard(0.0)), []);
}

#[test]
fn on_speakers_a_child_25_db_quieter_is_heard_once_the_ring_has_fallen_under_her() {
    for room in Room::WITH_SPEAKERS {
        for (level_db, most_lost) in [(0.0, 0.35), (-25.0, 0.2 + 0.65 * room.ring_seconds)] {
            let (mut scene, start) = (Scene::new(reference(), room, 3.5), END + room.delay_seconds);
            scene.sing(start, 74.0, level_db);
            let heard = scene.heard(0.0);
            let lost = lost(&heard, 74.0, start..3.3);
            println!("{lost:.2} s lost at {level_db} dB in {room:?}");
            assert!(lost < most_lost);
            let moments = Vec::from_iter(heard.iter().filter(|it| it.1 != Heard::Clap));
            assert!(
                moments
                    .windows(2)
                    .all(|it| (it[1].0 - it[0].0 - 0.01).abs() < 1e-3)
            );
        }
    }
}

#[test]
fn a_quiet_voice_is_heard_through_the_metronome() {
    for room in Room::WITH_SPEAKERS {
        let mut scene = Scene::new(count_in(0.75), room, 4.0);
        scene.sing(1.6, 67.0, -20.0);
        let lost = lost(&scene.heard(0.0), 67.0, 2.0..3.8);
        assert!(lost < 0.1, "{lost} s in {room:?}");
    }
}

#[test]
fn the_first_clap_after_a_count_in_is_heard_on_the_beat_early_or_as_an_upbeat() {
    for room in Room::WITH_SPEAKERS.into_iter().chain([Room::HEADPHONES]) {
        for (beat, first) in [(0.375, 0.0), (0.5, -0.08), (0.5, -0.25)] {
            let mut scene = Scene::new(count_in(beat), room, 4.2);
            let made = [first, 0.25, 0.36].map(|it| 1.0 + 4.0 * beat + room.delay_seconds + it);
            made.iter().for_each(|&at| scene.clap(at, 0.15));
            assert_near(&claps(&scene.heard(0.0)), &made, 0.005);
        }
    }
}

#[test]
fn claps_keep_their_spacing_when_they_come_in_uneven_lumps_from_another_clock() {
    let made = [1.0, 1.37, 1.81, 2.5, 3.03, 3.77];
    for speed in [0.9995, 1.0005] {
        let mut scene = Scene::new(question(TeachingVoice::Keys, &[]), Room::HEADPHONES, 4.2);
        made.iter().for_each(|&at| scene.clap(at * speed, 0.3));
        let mut jitter = noise(4);
        let come = |rendered: usize| {
            let late = samples(0.012) as f32 * jitter.next().unwrap_or(0.0).max(0.0);
            (rendered as f32 * speed - late) as usize / 371 * 371
        };
        assert_near(&claps(&scene.heard_in_lumps(0.0, come)), &made, 0.005);
    }
}

#[test]
fn a_fans_whine_is_no_voice_and_hides_none() {
    let mut scene = Scene::new(question(TeachingVoice::Keys, &[]), Room::HEADPHONES, 2.5);
    scene.add(
        0.0,
        (0..).map(|it| 0.004 * (TAU * 261.0 * it as f32 / RATE).sin()),
    );
    scene.sing(1.5, 66.0, -10.0);
    assert!(lost(&scene.heard(0.0), 66.0, 1.5..2.3) < 0.05);
}
