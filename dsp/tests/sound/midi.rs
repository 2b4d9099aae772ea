//! Channels, note ids, pedals and controllers, as MIDI 1.0 and CLAP define them.

use dsp::{Address, Arpeggio, Midi, Patch};
use ears::{Spectrum, db, is_silence, peak, pitches, rms, spread, steepest};
use nice_assert_no_alloc::assert_no_alloc;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use crate::rig::{RATE, Rig, SOFT};

const MONO: Patch = Patch { mono: true, ..SOFT };
const LONG_TAIL: Patch = Patch {
    release_step: 15,
    ..SOFT
};

const NOTHING: [u8; 0] = [];

const SUSTAIN: u8 = 64;
const SOSTENUTO: u8 = 66;

impl Rig {
    fn send(&mut self, address: Address, event: Midi) -> &mut Self {
        assert_no_alloc(|| self.engine.midi_to(address, event));
        self
    }

    fn on(&mut self, channel: u8, note: u8) -> &mut Self {
        self.send(Address::channel(channel), on(note))
    }

    fn off(&mut self, channel: u8, note: u8) -> &mut Self {
        self.send(Address::channel(channel), Midi::NoteOff { note })
    }

    /// A note that is over in 20 ms.
    fn tap(&mut self, channel: u8, note: u8) -> &mut Self {
        self.on(channel, note).seconds(0.02);
        self.off(channel, note)
    }

    fn controls(&mut self, channel: u8, changes: &[(u8, u8)]) -> &mut Self {
        for &(controller, value) in changes {
            let event = Midi::control_change(controller, f32::from(value) / 127.0);
            self.send(Address::channel(channel), event.unwrap());
        }
        self
    }

    fn cc(&mut self, channel: u8, controller: u8, value: u8) -> &mut Self {
        self.controls(channel, &[(controller, value)])
    }

    fn bend(&mut self, channel: u8, bend: f32) -> &mut Self {
        self.send(Address::channel(channel), Midi::PitchBend(bend))
    }

    /// The notes from C4 to F♯5 that sound once a change has settled. No harmonic of a triangle
    /// among them is among them.
    fn heard(&mut self) -> Vec<u8> {
        let spectrum = Spectrum::of(RATE, self.settled(32_768));
        (60..=78).filter(|&note| spectrum.has(note)).collect()
    }
}

fn on(note: u8) -> Midi {
    let velocity = 1.0;
    Midi::NoteOn { note, velocity }
}

fn with_id(channel: Option<u8>, id: i32) -> Address {
    let note_id = Some(id);
    Address { channel, note_id }
}

#[test]
fn a_note_off_a_pedal_or_a_mode_message_stays_on_its_channel() {
    let mut rig = Rig::new(SOFT);
    assert_eq!(rig.on(0, 69).on(1, 69).off(0, 69).heard(), [69]);
    assert_eq!(rig.off(1, 69).heard(), NOTHING);
    assert_eq!(rig.cc(0, SUSTAIN, 127).tap(0, 60).tap(1, 64).heard(), [60]);
    assert_eq!(rig.cc(1, SUSTAIN, 0).cc(1, 121, 0).heard(), [60]);
    for controller in [120, 123, 124, 125, 126, 127] {
        rig.on(2, 67).on(3, 71).cc(2, controller, 0);
        assert_eq!(rig.heard(), [60, 71], "{controller}");
    }
}

#[test]
fn each_channel_has_its_own_wheels() {
    let mut rig = Rig::new(SOFT);
    assert_eq!(rig.on(0, 60).on(1, 67).bend(1, 1.0).heard(), [60, 69]);
    rig.off(0, 60).cc(0, 1, 127).seconds(0.3);
    assert!(spread(pitches(RATE, rig.run(12_000))) < 0.01);
    assert!(spread(pitches(RATE, rig.cc(1, 1, 127).settled(12_000))) > 1.0);
}

#[test]
fn a_note_that_is_bent_before_it_starts_does_not_slide_in() {
    let mut rig = Rig::new(SOFT);
    // A note too quiet to be measured keeps the synth awake.
    rig.engine.set_patch(&Patch {
        velocity_sensitivity_percent: 100.0,
        ..SOFT
    });
    let (note, velocity) = (30, 1e-6);
    rig.midi(Midi::NoteOn { note, velocity }).run(1001);
    let start = pitches(RATE, &rig.bend(1, 1.0).on(1, 93).run(600)[250..]);
    assert!(start.iter().all(|it| (it - 95.0).abs() < 0.1), "{start:?}");
}

#[test]
fn overlapping_notes_on_one_key_sound_until_the_last_ends() {
    for patch in [SOFT, MONO] {
        let mut rig = Rig::new(patch);
        assert_eq!(rig.on(0, 69).on(0, 69).on(0, 69).off(0, 69).heard(), [69]);
        assert_eq!(rig.off(0, 69).heard(), [69]);
        assert_eq!(rig.off(0, 69).heard(), NOTHING);
        // A note-off too many is owed to nobody.
        assert_eq!(rig.off(0, 69).on(0, 69).heard(), [69]);
    }
}

#[test]
fn a_note_off_or_a_choke_reaches_what_its_id_and_wildcards_name() {
    let chord = [(0, 60, 1), (0, 64, 2), (0, 67, 3), (0, 67, 4), (1, 64, 5)];
    for (address, note, left) in [
        (with_id(None, 1), None, &[64, 67][..]),
        (with_id(None, 2), None, &[60, 64, 67]),
        (with_id(Some(0), 4), Some(67), &[60, 64, 67]),
        (with_id(Some(0), 2), Some(60), &[60, 64, 67]),
        (with_id(None, 9), None, &[60, 64, 67]),
        (Address::channel(5), None, &[60, 64, 67]),
        (Address::channel(0), Some(67), &[60, 64]),
        (Address::channel(0), None, &[64]),
        (Address::EVERYTHING, Some(64), &[60, 67]),
        (Address::EVERYTHING, None, &[]),
    ] {
        for event in [
            note.map_or(Midi::AllNotesOff, |note| Midi::NoteOff { note }),
            note.map_or(Midi::AllSoundOff, |note| Midi::Choke { note }),
        ] {
            let mut rig = Rig::new(SOFT);
            for (channel, note, id) in chord {
                rig.send(with_id(Some(channel), id), on(note));
            }
            rig.run(1000);
            assert_eq!(
                rig.send(address, event).heard(),
                left,
                "{address:?} {event:?}"
            );
        }
    }
}

#[test]
fn a_choke_cuts_a_held_pedalled_or_released_note_quickly_and_without_a_click() {
    type Hold = fn(&mut Rig) -> &mut Rig;
    let holds: [Hold; 3] = [
        |rig| rig,
        |rig| rig.cc(0, SUSTAIN, 127).off(0, 60),
        |rig| rig.off(0, 60),
    ];
    for (hold, mono) in holds.into_iter().flat_map(|it| [(it, false), (it, true)]) {
        let mut rig = Rig::new(Patch { mono, ..LONG_TAIL });
        let smooth = steepest(rig.on(0, 60).settled(2000));
        assert_eq!(hold(&mut rig).heard(), [60]);
        let cut = rig.midi(Midi::Choke { note: 60 }).seconds(0.05);
        assert!(steepest(cut) < 1.5 * smooth && peak(&cut[800..]) < 0.002);
    }
}

#[test]
fn all_notes_off_leaves_the_pedal_down_and_all_sound_off_does_not_wait_for_it() {
    let mut rig = Rig::new(LONG_TAIL);
    rig.cc(0, SUSTAIN, 127).tap(0, 60).on(0, 64).cc(0, 120, 0);
    assert_eq!(rig.heard(), NOTHING);

    rig.engine.set_patch(&SOFT);
    rig.tap(0, 69).on(0, 64).cc(0, 123, 0).tap(0, 72);
    assert_eq!(rig.heard(), [64, 69, 72]);
    assert_eq!(rig.cc(0, SUSTAIN, 0).heard(), NOTHING);
}

#[test]
fn resetting_the_controllers_lifts_pedals_and_centres_wheels_under_a_held_key() {
    let mut rig = Rig::new(SOFT);
    rig.controls(0, &[(101, 0), (100, 0), (6, 7), (1, 127)]);
    rig.on(0, 64).cc(0, SOSTENUTO, 127).off(0, 64);
    rig.cc(0, SUSTAIN, 127).tap(0, 69).on(0, 60).bend(0, 1.0);
    assert_eq!(rig.cc(0, 121, 0).heard(), [60]);
    assert!(spread(pitches(RATE, rig.run(12_000))) < 0.01);
    // The range stays, and data entry no longer reaches it.
    assert_eq!(rig.cc(0, 6, 12).bend(0, 1.0).heard(), [67]);
}

#[test]
fn sostenuto_holds_only_the_keys_that_were_down_as_it_went_down() {
    let mut rig = Rig::new(SOFT);
    rig.cc(0, SUSTAIN, 127).tap(0, 62).on(0, 60).on(1, 71);
    rig.cc(0, SOSTENUTO, 100).cc(0, SUSTAIN, 0);
    assert_eq!(rig.off(0, 60).off(1, 71).tap(0, 64).heard(), [60]);
    // A pedal that sends every position catches nothing more on its way down.
    assert_eq!(rig.on(0, 67).cc(0, SOSTENUTO, 127).off(0, 67).heard(), [60]);
    assert_eq!(rig.tap(0, 60).cc(0, 123, 0).heard(), [60]);
    assert_eq!(rig.cc(0, SUSTAIN, 127).cc(0, SOSTENUTO, 0).heard(), [60]);
    assert_eq!(rig.cc(0, SUSTAIN, 0).heard(), NOTHING);
}

#[test]
fn a_pedal_lifted_for_a_moment_lets_go_of_its_notes() {
    for samples in [0, 1, 96] {
        let mut rig = Rig::new(SOFT);
        rig.cc(0, SUSTAIN, 127).tap(0, 60).on(0, 67);
        rig.cc(0, SUSTAIN, 0).run(samples);
        assert_eq!(rig.cc(0, SUSTAIN, 127).off(0, 67).heard(), [67]);
    }
}

#[test]
fn the_bend_range_is_set_by_its_registered_parameter_and_by_no_other() {
    for (changes, semitones) in [
        (&[(101, 0), (100, 0), (6, 12), (38, 0)][..], 12.0),
        (&[(100, 0), (101, 0), (6, 0), (38, 50)], 0.5),
        (&[(101, 0), (100, 0), (38, 50), (6, 3)], 3.0),
        (&[(101, 0), (100, 0), (6, 48)], 48.0),
        (
            &[(101, 0), (100, 0), (6, 5), (101, 127), (100, 127), (6, 9)],
            5.0,
        ),
        (&[(101, 0), (100, 0), (99, 0), (98, 0), (6, 9)], 2.0),
        (&[(101, 0), (100, 1), (6, 64)], 2.0),
        (&[(6, 12)], 2.0),
    ] {
        let mut rig = Rig::new(SOFT);
        rig.controls(1, &[(101, 0), (100, 0), (6, 24)]);
        rig.on(0, 48).bend(0, 1.0).controls(0, changes);
        let heard = pitches(RATE, rig.settled(4800));
        let bend = heard.iter().sum::<f64>() / heard.len() as f64 - 48.0;
        assert!((bend - semitones).abs() < 0.005, "{changes:?}: {bend}");
    }
}

#[test]
fn the_bend_range_knob_takes_over_when_it_is_turned() {
    let mut rig = Rig::new(SOFT);
    rig.controls(0, &[(101, 0), (100, 0), (6, 12)]);
    rig.engine.set_patch(&Patch {
        decay_step: 1,
        ..SOFT
    });
    assert_eq!(rig.on(0, 60).bend(0, 1.0).heard(), [72]);
    rig.engine.set_patch(&Patch {
        bend_range_semitones: 5,
        ..SOFT
    });
    assert_eq!(rig.heard(), [65]);
}

#[test]
fn mono_goes_back_to_the_finger_under_the_pedal_and_then_stays() {
    let mut rig = Rig::new(MONO);
    assert_eq!(rig.cc(0, SUSTAIN, 127).on(0, 60).tap(0, 67).heard(), [60]);
    assert_eq!(rig.off(0, 60).heard(), [60]);
    assert_eq!(rig.tap(0, 64).heard(), [64]);
    assert_eq!(rig.cc(0, SUSTAIN, 0).heard(), NOTHING);

    rig.on(0, 60).cc(0, SOSTENUTO, 127).off(0, 60);
    assert_eq!(rig.tap(0, 67).heard(), [60]);
    assert_eq!(rig.bend(1, 1.0).on(1, 67).heard(), [69]);
    assert_eq!(rig.cc(1, 120, 0).heard(), [60]);
}

#[test]
fn an_arpeggio_takes_the_notes_of_every_channel_and_ends_with_them() {
    let mut rig = Rig::new(Patch {
        arpeggio: Arpeggio::Pal,
        arpeggio_frames: 8,
        ..SOFT
    });
    let sound = rig.on(0, 60).on(1, 72).on(2, 72).off(1, 72).run(4 * 7680);
    let steps = sound
        .chunks(7680)
        .map(|step| pitches(RATE, &step[1000..])[1].round());
    assert!(steps.eq([60.0, 72.0, 60.0, 72.0]));
    assert_eq!(rig.cc(0, 120, 0).heard(), [72]);
    assert_eq!(rig.off(2, 72).heard(), NOTHING);
}

#[test]
fn a_held_key_is_stolen_last_and_a_caught_one_just_before() {
    let mut rig = Rig::new(Patch {
        volume_db: -12.0,
        ..SOFT
    });
    rig.on(0, 62).on(0, 60).cc(0, SOSTENUTO, 127).off(0, 60);
    rig.cc(0, SUSTAIN, 127).tap(0, 64);
    // More notes than there are voices, and than the synth keeps track of.
    for (channel, note) in (0..5).flat_map(|channel| (90..120).map(move |it| (channel, it))) {
        rig.cc(channel, SUSTAIN, 127).on(channel, note).run(48);
        rig.off(channel, note);
    }
    assert_eq!(rig.heard(), [60, 62]);
    assert_eq!(rig.press(90..113).heard(), [62]);
}

/// The level after each of some strikes of one key under the pedal, `gap` seconds apart.
fn levels_after_strikes(patch: Patch, gap: f32, velocities: &[f32]) -> Vec<f64> {
    let mut rig = Rig::new(patch);
    rig.cc(0, SUSTAIN, 127);
    let strike = |&velocity| {
        rig.midi(Midi::NoteOn { note: 69, velocity }).seconds(0.01);
        rig.lift(69).seconds(gap);
        db(rms(rig.run(1200)))
    };
    velocities.iter().map(strike).collect()
}

#[test]
fn a_softer_strike_never_makes_a_held_note_quieter() {
    let levels = levels_after_strikes(Patch::PLAIN, 0.6, &[0.9, 0.08, 0.7, 0.5, 1.0, 0.08]);
    assert!(spread(levels[..4].to_vec()) < 0.1, "{levels:?}");
    assert!(
        levels[4] > levels[0] + 0.3 && levels[5] > levels[4] - 0.1,
        "{levels:?}"
    );
}

#[test]
fn a_soft_strike_is_soft_once_the_hard_one_has_died_away() {
    let piano = Patch {
        decay_step: 11,
        sustain_step: 0,
        velocity_sensitivity_percent: 100.0,
        ..SOFT
    };
    let alone = |velocity| {
        peak(
            Rig::new(piano)
                .midi(Midi::NoteOn { note: 69, velocity })
                .run(4800),
        )
    };
    let mut rig = Rig::new(piano);
    rig.cc(0, SUSTAIN, 127).tap(0, 69).seconds(1.5);
    let again = peak(
        rig.midi(Midi::NoteOn {
            note: 69,
            velocity: 0.3,
        })
        .run(4800),
    );
    assert!(again > 0.9 * alone(0.3) && again < alone(0.7), "{again}");
}

#[test]
fn keys_on_the_screen_and_a_tracks_notes_leave_each_other_alone() {
    let mut rig = Rig::new(SOFT);
    rig.on(0, 60).cc(0, SUSTAIN, 127);
    for event in [on(60), on(64), on(64), on(67)] {
        rig.remote.midi(event);
    }
    for note in [60, 64] {
        rig.remote.midi(Midi::NoteOff { note });
    }
    assert_eq!(rig.heard(), [60, 67]);
    assert_eq!(rig.cc(0, 120, 0).heard(), [67]);
}

proptest! {
    #![proptest_config(Config { cases: 30, rng_seed: RngSeed::Fixed(2100), failure_persistence: None, ..Config::default() })]

    #[test]
    fn thousands_of_events_in_one_block_leave_no_note_hanging(
        notes in prop::collection::vec((0u8..16, 20u8..110, any::<bool>(), 0usize..512, 0usize..512), 1050),
        pedals in prop::collection::vec((0u8..16, prop_oneof![Just(SUSTAIN), Just(SOSTENUTO)], 0usize..512, 0usize..512), 0..40),
        mono in any::<bool>(),
    ) {
        let mut events = Vec::new();
        for (id, (channel, note, has_id, one, other)) in (0..).zip(notes) {
            let address = Address { channel: Some(channel), note_id: has_id.then_some(id) };
            events.push((one.min(other), address, on(note)));
            events.push((one.max(other), address, Midi::NoteOff { note }));
        }
        for (channel, pedal, one, other) in pedals {
            for (at, value) in [(one.min(other), 1.0), (one.max(other), 0.0)] {
                events.push((at, Address::channel(channel), Midi::control_change(pedal, value).unwrap()));
            }
        }
        events.sort_by_key(|&(at, ..)| at);
        let mut rig = Rig::new(Patch { mono, ..SOFT });
        for (at, address, event) in events {
            rig.run(at - rig.left.len());
            rig.send(address, event);
        }
        prop_assert!(peak(rig.seconds(0.5)) > 0.01 && is_silence(rig.run(512)));
    }
}
