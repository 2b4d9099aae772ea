//! Living in a host: MIDI out, its echoes, and the host's time.

use dsp::{Midi, Mix, Report, Role, Start, Transport};
use ears::is_silence;

use crate::rig::{ORGAN, Rig, effect, note, question};

fn mix() -> Mix {
    Mix {
        midi_out: true,
        follow_host: true,
        ..Mix::default()
    }
}

fn hosted() -> Rig {
    let mut rig = Rig::new(ORGAN);
    rig.remote.set_mix(mix());
    rig
}

fn on(note: u8) -> Midi {
    Midi::NoteOn {
        note,
        velocity: 0.8,
    }
}

fn off(note: u8) -> Midi {
    Midi::NoteOff { note }
}

#[test]
fn questions_go_out_to_the_sample_and_effects_and_live_notes_do_not() {
    for block in [1, 31, 558, 8192] {
        let mut rig = Rig { block, ..hosted() };
        rig.press([50]).remote.play(&effect([note(90, 0.0, 1.0)]));
        rig.remote.play(&question([
            note(60, 0.0, 0.5),
            note(60, 0.5, 0.5),
            note(64, 1.0 / 3.0, 0.25),
        ]));
        rig.run(25_000);
        assert_eq!(
            rig.sent,
            [
                (0, on(60)),
                (8000, on(64)),
                (12_000, off(60)),
                (12_000, on(60)),
                (14_000, off(64)),
                (24_000, off(60))
            ]
        );
    }
}

#[test]
fn two_parts_on_one_pitch_never_stack_note_ons() {
    let mut rig = hosted();
    rig.remote
        .play(&question([note(60, 0.0, 1.0), note(60, 0.25, 0.25)]));
    rig.run(25_000);
    assert_eq!(
        rig.sent,
        [
            (0, on(60)),
            (6000, off(60)),
            (6000, on(60)),
            (24_000, off(60))
        ]
    );
}

#[test]
fn a_muted_question_is_silent_and_still_goes_out() {
    let mut rig = hosted();
    rig.remote.set_mix(Mix {
        mute_questions: true,
        ..mix()
    });
    rig.remote.play(&question([note(60, 0.0, 0.5)]));
    assert!(is_silence(rig.run(13_000)));
    assert_eq!(rig.sent, [(0, on(60)), (12_000, off(60))]);
}

#[test]
fn no_note_hangs_however_a_question_ends_even_if_sending_fails_for_a_while() {
    type End = fn(&mut Rig);
    let endings: [End; 6] = [
        |rig| rig.remote.stop(Role::Question),
        |rig| _ = rig.remote.play(&question([])),
        |rig| rig.engine.reset(),
        |rig| rig.engine.set_cues_allowed(false),
        |rig| rig.remote.set_mix(Mix::default()),
        |rig| _ = rig.run(24_000),
    ];
    for end in endings {
        for is_port_open in [true, false] {
            let mut rig = hosted();
            rig.remote
                .play(&question([note(60, 0.0, 1.0), note(64, 0.0, 1.0)]));
            rig.run(1000);
            rig.is_port_open = is_port_open;
            end(&mut rig);
            rig.run(1000);
            rig.is_port_open = true;
            rig.run(1);
            let events = |rig: &Rig| rig.sent.iter().map(|&(_, event)| event).collect::<Vec<_>>();
            assert_eq!(events(&rig), [on(60), on(64), off(60), off(64)]);
            rig.run(30_000);
            assert_eq!(events(&rig).len(), 4);
        }
    }
}

#[test]
fn a_replay_ends_its_notes_before_it_strikes_them_again() {
    let mut rig = hosted();
    for _ in 0..2 {
        rig.remote.play(&question([note(60, 0.0, 1.0)]));
        rig.run(1000);
    }
    assert_eq!(rig.sent, [(0, on(60)), (1000, off(60)), (1000, on(60))]);
}

fn heard(rig: &mut Rig) -> Vec<Midi> {
    let midi = |report| {
        if let Report::Midi { event, .. } = report {
            Some(event)
        } else {
            None
        }
    };
    rig.reports().into_iter().filter_map(midi).collect()
}

#[test]
fn an_echo_is_neither_reported_nor_sounded_and_the_answer_after_it_is() {
    let mut rig = hosted();
    rig.remote.set_mix(Mix {
        mute_questions: true,
        ..mix()
    });
    rig.remote.play(&question([note(60, 0.0, 1.0)]));
    rig.run(8192);
    rig.midi(Midi::NoteOn {
        note: 60,
        velocity: 102.0 / 127.0,
    })
    .run(24_000);
    rig.midi(off(60)).run(100);
    assert!(is_silence(&rig.left));
    assert_eq!(heard(&mut rig), []);
    rig.midi(on(60)).midi(off(60));
    assert_eq!(heard(&mut rig), [on(60), off(60)]);
}

#[test]
fn an_echo_at_another_velocity_is_no_answer_and_other_notes_are() {
    let mut rig = hosted();
    rig.remote.play(&question([note(60, 0.0, 1.0)]));
    rig.run(512);
    rig.press([60]).midi(on(62));
    assert_eq!(heard(&mut rig), [on(62)]);
}

/// Runs a host for a second, asking it where it is at the start of each block of 500, and returns
/// the samples of the question's two notes, which are a beat apart.
fn note_times(start: Start, host: impl Fn(f64) -> Option<Transport>) -> Vec<usize> {
    let mut rig = hosted();
    rig.remote
        .play(&question([note(60, 0.0, 0.5), note(62, 1.0, 0.5)]).starting(start));
    for block in 0..200 {
        rig.engine.set_transport(host(f64::from(block * 500)));
        rig.run(500);
    }
    rig.sent
        .iter()
        .filter(|(_, event)| matches!(event, Midi::NoteOn { .. }))
        .map(|&(sample, _)| sample)
        .collect()
}

/// At 180 bpm a beat is 16,000 samples.
fn playing(position_beats: f64) -> Option<Transport> {
    Some(Transport {
        playing: true,
        tempo_bpm: 180.0,
        position_beats,
    })
}

#[test]
fn a_question_takes_the_hosts_tempo_and_waits_for_its_next_beat() {
    assert_eq!(
        note_times(Start::NextBeat, |at| playing(7.3 + at / 16e3)),
        [11_200, 27_200]
    );
    assert_eq!(
        note_times(Start::NextBeat, |at| playing(-1.3 + at / 16e3)),
        [4800, 20_800]
    );
    assert_eq!(
        note_times(Start::NextBeat, |at| playing(4.0 + at / 16e3)),
        [0, 16_000]
    );
    assert_eq!(
        note_times(Start::Now, |at| playing(7.3 + at / 16e3)),
        [0, 16_000]
    );
}

#[test]
fn a_stopped_missing_or_senseless_transport_keeps_no_one_waiting() {
    let stopped = Transport {
        playing: false,
        ..playing(0.5).unwrap()
    };
    assert_eq!(note_times(Start::NextBeat, |_| Some(stopped)), [0, 16_000]);
    assert_eq!(note_times(Start::NextBeat, |_| None), [0, 24_000]);
    assert_eq!(
        note_times(Start::NextBeat, |_| playing(f64::NAN)),
        [0, 16_000]
    );
    assert_eq!(
        note_times(Start::NextBeat, |_| Some(Transport {
            tempo_bpm: 0.0,
            ..stopped
        })),
        [0, 24_000]
    );
    let stops_early = |at: f64| {
        if at < 2000.0 {
            playing(0.5 + at / 16e3)
        } else {
            Some(stopped)
        }
    };
    assert_eq!(note_times(Start::NextBeat, stops_early), [2000, 18_000]);
}

#[test]
fn loops_and_jumps_move_the_start_and_never_disturb_a_question_under_way() {
    assert_eq!(
        note_times(Start::NextBeat, |at| playing((0.5 + at / 16e3) % 0.75)),
        [4000, 20_000]
    );
    let jump = |at: f64| playing(if at < 2000.0 { 0.1 } else { 32.625 } + at / 16e3);
    assert_eq!(note_times(Start::NextBeat, jump), [6000, 22_000]);
    let loop_with_no_beat = |at: f64| playing(0.25 + (at / 16e3) % 0.5);
    assert_eq!(
        note_times(Start::NextBeat, loop_with_no_beat),
        [32_000, 48_000]
    );
}

#[test]
fn a_change_of_tempo_is_followed_in_mid_phrase() {
    let halves = |at: f64| {
        Some(Transport {
            playing: true,
            tempo_bpm: if at < 8000.0 { 180.0 } else { 90.0 },
            position_beats: 0.0,
        })
    };
    assert_eq!(note_times(Start::Now, halves), [0, 24_000]);
}

/// The samples at which five questions of one beat start, each sent while the one before it plays.
fn starts_in_a_row(host: impl Fn(f64) -> Option<Transport>) -> Vec<usize> {
    let mut rig = hosted();
    let beat = |number: u8| question([note(60 + number, 0.0, 0.5)]).lasting(1.0);
    rig.remote.play(&beat(0));
    let mut sent = 1;
    for block in 0..170 {
        let started = rig
            .sent
            .iter()
            .filter(|it| matches!(it.1, Midi::NoteOn { .. }));
        if sent < 5 && started.count() == usize::from(sent) {
            rig.remote.play(&beat(sent).starting(Start::AfterQuestion));
            sent += 1;
        }
        rig.engine.set_transport(host(f64::from(block * 700)));
        rig.run(700);
    }
    let starts = rig
        .sent
        .iter()
        .filter(|it| matches!(it.1, Midi::NoteOn { .. }));
    starts.map(|it| it.0).collect()
}

#[test]
fn a_question_can_follow_another_to_the_sample_and_falls_in_with_a_song_that_starts() {
    assert_eq!(
        starts_in_a_row(|_| None),
        [0, 24_000, 48_000, 72_000, 96_000]
    );
    assert_eq!(
        starts_in_a_row(|at| playing(at / 16e3)),
        [0, 16_000, 32_000, 48_000, 64_000]
    );
    assert_eq!(
        starts_in_a_row(|at| playing(0.75 + at / 16e3)),
        [0, 20_000, 36_000, 52_000, 68_000]
    );
}

#[test]
fn a_new_question_cuts_both_the_one_that_plays_and_the_one_that_follows_it() {
    for (samples, expected) in [(12_000, &[60, 72][..]), (24_500, &[60, 62, 72])] {
        let mut rig = hosted();
        let sequel = question([note(62, 0.0, 0.5), note(64, 0.5, 0.5)]);
        rig.remote.play(&question([note(60, 0.0, 1.0)]));
        rig.remote.play(&sequel.starting(Start::AfterQuestion));
        rig.run(samples);
        rig.remote.play(&question([note(72, 0.0, 1.0)]));
        rig.run(72_000);
        let started = rig.sent.iter().filter_map(|it| match it.1 {
            Midi::NoteOn { note, .. } => Some(note),
            _ => None,
        });
        assert_eq!(Vec::from_iter(started), expected);
    }
}

#[test]
fn the_host_is_ignored_unless_it_is_followed() {
    let mut rig = hosted();
    rig.remote.set_mix(Mix {
        follow_host: false,
        ..mix()
    });
    rig.engine.set_transport(playing(0.5));
    rig.remote
        .play(&question([note(60, 0.0, 1.0)]).starting(Start::NextBeat));
    rig.run(25_000);
    assert_eq!(rig.sent, [(0, on(60)), (24_000, off(60))]);
}

#[test]
fn while_the_song_plays_every_note_sounds_and_none_is_reported() {
    // A control key, a note like an echo of the question, and a plain one.
    let part = [on(36), on(60), on(64)];
    let play = |answers_during_song, silent_notes, asked| {
        let mut rig = hosted();
        rig.remote.set_mix(Mix {
            answers_during_song,
            silent_notes,
            mute_questions: true,
            ..mix()
        });
        rig.remote.play(&question([note(asked, 0.0, 1.0)]));
        rig.run(512);
        rig.engine.set_transport(Some(Transport {
            playing: true,
            tempo_bpm: f64::NAN,
            position_beats: f64::NAN,
        }));
        heard(&mut rig);
        for event in part {
            rig.midi(event);
        }
        (rig.run(4800).to_vec(), heard(&mut rig))
    };
    let (whole, _) = play(true, 0, 90);
    assert!(play(false, 1 << 36, 60) == (whole.clone(), vec![]));
    let (sound, answers) = play(true, 1 << 36, 60);
    assert!(sound != whole);
    assert_eq!(answers, [on(36), on(64)]);
}

#[test]
fn the_game_lets_go_of_the_players_keys_when_it_will_not_hear_them_come_up() {
    let mut rig = hosted();
    rig.midi(on(60)).engine.set_transport(playing(0.0));
    rig.midi(off(60)).engine.set_transport(None);
    let let_go = [Midi::ResetControllers, Midi::AllNotesOff];
    assert_eq!(heard(&mut rig), [on(60), let_go[0], let_go[1]]);

    rig.press([60; 2000]);
    assert_eq!(heard(&mut rig).last(), Some(&Midi::AllNotesOff));
}
