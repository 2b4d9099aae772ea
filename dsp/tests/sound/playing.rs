//! Playing the live patch from a keyboard.

use dsp::{Arpeggio, Chip, FilterMode, Midi, Param, Patch, Waveform};
use ears::{Spectrum, db, hz, is_silence, peak, pitches, rms, spread, steepest};

use crate::rig::{ORGAN, RATE, Rig, SOFT};

fn pitch(rig: &mut Rig) -> f64 {
    let pitches = pitches(RATE, rig.settled(4800));
    pitches.iter().sum::<f64>() / pitches.len() as f64
}

fn assert_pitch(rig: &mut Rig, expected: f64) {
    let heard = pitch(rig);
    assert!(
        (heard - expected).abs() < 0.005,
        "heard {heard}, not {expected}"
    );
}

#[test]
fn a_note_starts_on_its_sample_after_the_reported_latency() {
    for delay in 100..164 {
        let mut rig = Rig::new(SOFT);
        rig.run(delay);
        rig.press([36]).run(200);
        let first = rig
            .left
            .iter()
            .position(|sample| sample.abs() > 5e-4)
            .unwrap();
        assert_eq!(first, delay + rig.latency() + 1);
    }
}

#[test]
fn a_change_of_patch_is_never_heard_before_its_sample() {
    for delay in 1000..1032 {
        let [changed, unchanged] = [-20.0, 0.0].map(|volume_db| {
            let mut rig = Rig::new(Patch {
                waveform: Waveform::Pulse,
                ..ORGAN
            });
            rig.press([36]).run(delay);
            rig.engine.set_patch(&Patch {
                waveform: Waveform::Pulse,
                volume_db,
                ..ORGAN
            });
            rig.run(300);
            rig
        });
        let first = changed
            .left
            .iter()
            .zip(&unchanged.left)
            .position(|(a, b)| (a - b).abs() > 1e-4)
            .unwrap();
        assert!(
            (0..=33).contains(&(first - delay - changed.latency())),
            "{delay}: {first}"
        );
    }
}

#[test]
fn twenty_four_notes_sound_at_once_and_the_next_steals_the_oldest() {
    let mut rig = Rig::new(Patch {
        volume_db: -12.0,
        filter: FilterMode::LowPass,
        cutoff_hz: 9000.0,
        ..SOFT
    });
    let is_loud = |spectrum: &Spectrum, note| spectrum.level(hz(note)) > -36.0;
    let spectrum = Spectrum::of(RATE, rig.press(60..84).settled(32_768));
    assert!((60..84).all(|note| is_loud(&spectrum, note)));
    let spectrum = Spectrum::of(RATE, rig.press([84]).settled(32_768));
    assert!((61..=84).all(|note| is_loud(&spectrum, note)) && !is_loud(&spectrum, 60));
}

#[test]
fn stealing_a_voice_does_not_click() {
    for wait in (2000..2400).step_by(37) {
        let mut rig = Rig::new(SOFT);
        rig.press([40]);
        // The other voices are taken by notes too quiet to hide a click.
        rig.engine.set_patch(&Patch {
            velocity_sensitivity_percent: 100.0,
            ..SOFT
        });
        for note in 41..64 {
            rig.midi(Midi::NoteOn {
                note,
                velocity: 1e-4,
            });
        }
        let smooth = steepest(&rig.settled(wait)[1000..]);
        let stolen = steepest(
            rig.midi(Midi::NoteOn {
                note: 39,
                velocity: 0.5,
            })
            .run(2000),
        );
        assert!(stolen < 1.5 * smooth, "{stolen} against {smooth}");
    }
}

#[test]
fn no_knob_clicks_when_it_jumps() {
    let before = Patch {
        chip: Chip::Mos6581,
        filter: FilterMode::LowPass,
        cutoff_hz: 400.0,
        ..SOFT
    };
    for (param, value) in [
        (Param::Volume, -48.0),
        (Param::Cutoff, 30.0),
        (Param::Cutoff, 18_000.0),
        (Param::Resonance, 15.0),
        (Param::Filter, 0.0),
        (Param::Filter, 3.0),
        (Param::Chip, 1.0),
        (Param::FilterEnvelope, 6.0),
        (Param::Tuning, 466.0),
        (Param::Room, 100.0),
    ] {
        for wait in (1000..1600).step_by(150) {
            let mut rig = Rig::new(before);
            rig.press([40]).settled(wait);
            let mut after = before;
            param.set(&mut after, value);
            rig.engine.set_patch(&after);
            rig.run(2000);
            // Unsmoothed, these would jump by about 0.1.
            let jump = steepest(&rig.left[7200..]);
            assert!(jump < 0.005, "{param:?} jumps by {jump}");
        }
    }
}

#[test]
fn the_pedal_holds_notes_until_it_is_lifted() {
    let mut rig = Rig::new(SOFT);
    rig.midi(Midi::Sustain(true)).press([60, 64]).lift(60);
    assert!(Spectrum::of(RATE, rig.settled(8192)).has(60));
    assert_eq!(rig.remote.monitor().live_notes, 1 << 60 | 1 << 64);
    let spectrum = Spectrum::of(RATE, rig.midi(Midi::Sustain(false)).settled(8192));
    assert!(!spectrum.has(60) && spectrum.has(64));
}

#[test]
fn all_notes_off_ends_held_notes_and_all_sound_off_ends_tails() {
    let mut rig = Rig::new(SOFT);
    rig.press([60, 64]).seconds(0.1);
    rig.midi(Midi::AllNotesOff).seconds(0.3);
    assert!(is_silence(rig.run(512)));

    rig.engine.set_patch(&Patch {
        release_step: 15,
        ..SOFT
    });
    rig.press([60]).seconds(0.1);
    let spectrum = Spectrum::of(RATE, rig.midi(Midi::AllSoundOff).press([67]).settled(8192));
    assert!(!spectrum.has(60) && spectrum.has(67));
}

#[test]
fn velocity_sets_the_level_as_far_as_the_patch_allows() {
    let level = |velocity_sensitivity, velocity| {
        db(rms(Rig::new(Patch {
            velocity_sensitivity_percent: velocity_sensitivity,
            ..SOFT
        })
        .midi(Midi::NoteOn { note: 69, velocity })
        .settled(4800)))
    };
    assert!((level(100.0, 1.0) - level(100.0, 0.5) - 6.02).abs() < 0.05);
    assert_eq!(level(0.0, 1.0), level(0.0, 0.1));
}

#[test]
fn bend_and_tuning_move_the_pitch_exactly() {
    let mut rig = Rig::new(Patch {
        bend_range_semitones: 7,
        ..SOFT
    });
    assert_pitch(rig.press([60]).midi(Midi::PitchBend(1.0)), 67.0);
    assert_pitch(rig.midi(Midi::PitchBend(-0.5)), 56.5);
    for tuning_hz in [415.0, 466.0] {
        let spectrum = Spectrum::of(
            RATE,
            Rig::new(Patch { tuning_hz, ..SOFT })
                .press([69])
                .settled(16_384),
        );
        assert!((spectrum.line(tuning_hz.into()).0 - f64::from(tuning_hz)).abs() < 0.01);
    }
}

#[test]
fn vibrato_grows_to_its_depth_and_the_wheel_adds_its_own() {
    let mut rig = Rig::new(Patch {
        vibrato_cents: 50.0,
        vibrato_delay_ms: 1000.0,
        ..SOFT
    });
    assert!(spread(pitches(RATE, &rig.press([81]).seconds(0.25)[2400..])) < 0.3);
    rig.seconds(0.75);
    assert!((spread(pitches(RATE, rig.seconds(0.5))) - 1.0).abs() < 0.03);

    let mut rig = Rig::new(SOFT);
    assert!(spread(pitches(RATE, rig.press([81]).settled(12_000))) < 0.01);
    assert!(spread(pitches(RATE, rig.midi(Midi::ModWheel(1.0)).settled(12_000))) > 1.0);
}

#[test]
fn mono_is_legato_and_goes_back_to_the_note_still_held() {
    let mut rig = Rig::new(Patch {
        mono: true,
        decay_step: 4,
        sustain_step: 5,
        ..SOFT
    });
    let sustained = peak(rig.press([60]).settled(4800));
    assert!(
        peak(rig.press([67]).run(4800)) < 1.2 * sustained,
        "the envelope started again"
    );
    assert_pitch(&mut rig, 67.0);
    assert_pitch(rig.lift(67), 60.0);
    rig.lift(60).seconds(0.3);
    assert!(is_silence(rig.run(512)));
}

#[test]
fn a_glide_takes_its_time_and_lands_in_tune() {
    let mut rig = Rig::new(Patch {
        mono: true,
        glide_ms: 200.0,
        ..SOFT
    });
    rig.press([69]).seconds(0.1);
    let halfway = *pitches(RATE, rig.press([81]).seconds(0.1)).last().unwrap();
    assert!((halfway - 75.0).abs() < 0.4, "{halfway}");
    assert_pitch(&mut rig, 81.0);
}

#[test]
fn a_pitch_sweep_falls_to_the_note() {
    let mut rig = Rig::new(Patch {
        pitch_sweep_semitones: 24.0,
        pitch_sweep_ms: 100.0,
        ..SOFT
    });
    let fall = pitches(RATE, rig.press([60]).seconds(0.05));
    assert!(
        fall[2] > 82.0 && (fall[fall.len() - 1] - 73.0).abs() < 1.0,
        "{fall:.1?}"
    );
    assert_pitch(&mut rig, 60.0);
}

#[test]
fn the_arpeggio_steps_through_the_chord_at_the_frame_rate() {
    for (arpeggio, arpeggio_frames, step) in [
        (Arpeggio::Pal, 1, 960),
        (Arpeggio::Ntsc, 1, 800),
        (Arpeggio::Pal, 3, 2880),
    ] {
        let mut rig = Rig::new(Patch {
            arpeggio,
            arpeggio_frames,
            ..SOFT
        });
        let sound = rig.press([81, 88, 85]).run(60 * step);
        let heard = sound
            .chunks(step)
            .map(|frame| pitches(RATE, &frame[300..])[1].round() as u8);
        assert!(
            heard.eq([81, 85, 88].into_iter().cycle().take(60)),
            "{arpeggio:?}"
        );
    }
}

#[test]
fn the_width_sweep_moves_the_even_harmonics_in_and_out() {
    let patch = Patch {
        waveform: Waveform::Pulse,
        width_sweep_percent: 25.0,
        width_sweep_hz: 0.5,
        ..ORGAN
    };
    let mut rig = Rig::new(patch);
    let sound = rig.press([81]).seconds(1.1);
    let second = |centre: usize| {
        let spectrum = Spectrum::of(RATE, &sound[centre - 1024..centre + 1024]);
        spectrum.level(1760.0) - spectrum.level(880.0)
    };
    assert!((second(24_000) + 3.0).abs() < 0.5 && second(48_000) < -30.0);
}

#[test]
fn the_cutoff_follows_the_key_and_the_envelope() {
    let brightness = |patch: Patch, note: u8| {
        let spectrum = Spectrum::of(RATE, Rig::new(patch).press([note]).settled(8192));
        spectrum.level(4.0 * hz(note)) - spectrum.level(hz(note))
    };
    let fixed = Patch {
        filter: FilterMode::LowPass,
        cutoff_hz: 500.0,
        ..ORGAN
    };
    let at_middle_c = brightness(fixed, 60);
    assert!(brightness(fixed, 72) < at_middle_c - 6.0);
    assert!(
        (brightness(
            Patch {
                key_tracking_percent: 100.0,
                ..fixed
            },
            72
        ) - at_middle_c)
            .abs()
            < 0.1
    );
    assert!(
        (brightness(
            Patch {
                filter_envelope_octaves: 1.0,
                ..fixed
            },
            72
        ) - at_middle_c)
            .abs()
            < 0.1
    );
}

#[test]
fn the_room_is_stereo_and_dies_away_to_exact_silence() {
    let mut rig = Rig::new(Patch {
        room_percent: 100.0,
        ..ORGAN
    });
    let held = rms(rig.press([60, 64, 67]).seconds(0.5));
    let tail = db(rms(rig.midi(Midi::AllNotesOff).settled(4800)) / held);
    assert!((-25.0..-6.0).contains(&tail), "{tail}");
    assert_ne!(rig.left, rig.right);
    rig.seconds(2.5);
    assert!(is_silence(rig.run(512)) && rig.remote.monitor().silent);
}

#[test]
fn the_scope_shows_the_latest_output() {
    let mut rig = Rig::new(SOFT);
    rig.press([60]).run(4096);
    let scope = rig.remote.monitor().scope;
    // It runs one cell ahead of what has been played out.
    rig.run(32);
    assert_eq!(scope, rig.left[rig.left.len() - scope.len()..]);
    rig.lift(60).seconds(0.4);
    assert!(is_silence(&rig.remote.monitor().scope));
}

#[test]
fn keys_on_the_screen_sound_and_never_hang_however_many_are_sent() {
    let mut rig = Rig::new(SOFT);
    rig.remote.midi(Midi::NoteOn {
        note: 60,
        velocity: 1.0,
    });
    assert!(Spectrum::of(RATE, rig.settled(8192)).has(60));
    assert_eq!(rig.reports(), []);
    for _ in 0..1000 {
        rig.remote.midi(Midi::ModWheel(0.0));
    }
    rig.remote.midi(Midi::NoteOff { note: 60 });
    rig.seconds(0.4);
    assert!(is_silence(rig.run(512)));
}

#[test]
fn closing_the_editor_lets_go_of_its_keys_and_of_no_others() {
    let mut rig = Rig::new(SOFT);
    rig.press([67]).remote.midi(Midi::NoteOn {
        note: 60,
        velocity: 1.0,
    });
    rig.run(512);
    rig.engine.set_cues_allowed(false);
    let spectrum = Spectrum::of(RATE, rig.settled(8192));
    assert!(!spectrum.has(60) && spectrum.has(67));
}
