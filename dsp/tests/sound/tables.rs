//! Instrument tables, and hard restart.

use dsp::PitchStep::{Absolute, Key, Relative};
use dsp::Waveform::{Noise, Pulse, Saw, Triangle};
use dsp::{
    FilterMode, FilterStep, Patch, PitchStep, Table, TableRate, Tables, WaveStep, WidthStep,
};
use ears::{Spectrum, db, hz, peak, rms, steepest};

use crate::rig::{ORGAN, RATE, Rig, SOFT, difference_db, is_at, song};

/// At 50 Hz.
const FRAME: usize = 960;

fn with_pitch(pitch: Table<PitchStep>) -> Patch {
    Patch {
        tables: Tables {
            pitch,
            ..Tables::EMPTY
        },
        ..SOFT
    }
}

fn with_waves(wave: Table<WaveStep>) -> Patch {
    Patch {
        tables: Tables {
            wave,
            ..Tables::EMPTY
        },
        ..SOFT
    }
}

/// Plays on, and checks the pitch of each step of `length` samples.
#[track_caller]
fn assert_steps(rig: &mut Rig, length: usize, notes: &[u8]) {
    for (step, &note) in notes.iter().enumerate() {
        assert!(
            is_at(&rig.run(length)[100..], note),
            "step {step} of {notes:?}"
        );
    }
}

#[test]
fn a_table_stays_on_its_last_step_or_goes_back_to_its_loop_point() {
    let table = Table::new(&[Relative(12), Relative(0), Absolute(90), Relative(-5)]);
    assert_steps(
        Rig::new(with_pitch(table)).press([80]),
        FRAME,
        &[92, 80, 90, 75, 75, 75],
    );
    let looped = with_pitch(table.looping(2).every(2));
    assert_steps(
        Rig::new(looped).press([81]),
        2 * FRAME,
        &[93, 81, 90, 76, 90, 76, 90],
    );
}

#[test]
fn the_steps_from_the_release_point_wait_for_the_key_to_come_up() {
    let table = Table::new(&[0, 4, 7, 12].map(Relative)).releasing(2);
    for (again, held, released) in [
        (0, [80, 84, 80], [87, 92, 92]),
        (2, [80, 84, 84], [87, 92, 87]),
    ] {
        let mut rig = Rig::new(Patch {
            release_step: 12,
            ..with_pitch(table.looping(again))
        });
        assert_steps(rig.press([80]), FRAME, &held);
        rig.run(333);
        assert_steps(rig.lift(80), FRAME, &released);
        assert_eq!(
            rig.remote.monitor().table_steps.map(|it| it.is_some()),
            [false, true, false, false]
        );
    }
}

#[test]
fn frames_come_at_the_table_rate_and_do_not_drift() {
    for (table_rate, tempo, frame) in [
        (TableRate::Hz60, None, 800),
        (TableRate::Hz100, Some(77.0), 480),
        (TableRate::Sixteenth, None, 6000),
        (TableRate::SixteenthTriplet, Some(160.0), 3000),
    ] {
        let table = Table::new(&[Relative(0), Relative(5)]).looping(0);
        let mut rig = Rig::new(Patch {
            table_rate,
            ..with_pitch(table)
        });
        rig.engine
            .set_transport(tempo.and_then(|tempo| song(tempo, 0.0)));
        rig.press([90]).run(100 * frame);
        assert_steps(&mut rig, frame, &[90, 95, 90]);
    }
}

#[test]
fn a_sliding_table_passes_through_the_pitches_between_its_steps() {
    let table = Table::new(&[Relative(0), Relative(4)]).every(16).sliding();
    let mut rig = Rig::new(with_pitch(table));
    rig.press([84]).run(18 * FRAME);
    for (frame, note) in [(4, 85), (8, 86), (17, 88)] {
        assert!(
            is_at(&rig.left[frame * FRAME - 200..][..500], note),
            "{frame}"
        );
    }
}

#[test]
fn held_keys_are_played_in_the_tables_order_on_one_voice_and_on_through_the_release() {
    let table = Table::new(&[Key(1), Key(3), Key(2), Key(4)]).looping(0);
    let mut rig = Rig::new(Patch {
        release_step: 12,
        ..with_pitch(table)
    });
    assert_steps(rig.press([79, 72, 76]), FRAME, &[72, 79, 76, 84]);
    assert_steps(rig.lift(76).press([75, 82]), FRAME, &[72, 79, 75, 82]);
    rig.lift(72).lift(75).run(4 * FRAME);
    assert_steps(&mut rig, FRAME, &[79, 91, 82, 94]);
    assert_steps(rig.lift(79), FRAME, &[79, 91]);
    assert_steps(rig.lift(82), FRAME, &[82, 94, 79, 91, 82, 94]);
}

#[test]
fn each_step_sounds_as_the_knobs_would_at_its_setting() {
    let base = Patch {
        waveform: Pulse,
        filter: FilterMode::LowPass,
        ..ORGAN
    };
    let wave = |step| Tables {
        wave: Table::new(&[WaveStep::of(Noise), step]),
        ..Tables::EMPTY
    };
    for (tables, knobs) in [
        (
            wave(WaveStep::of(Saw)),
            Patch {
                waveform: Saw,
                ..base
            },
        ),
        (
            wave(WaveStep::of(Saw).synced()),
            Patch {
                waveform: Saw,
                sync: true,
                ..base
            },
        ),
        (
            wave(WaveStep::of(Pulse).ringing()),
            Patch { ring: true, ..base },
        ),
        (
            Tables {
                width: Table::new(&[WidthStep(9), WidthStep(-30)]),
                ..Tables::EMPTY
            },
            Patch {
                pulse_width_percent: 20.0,
                ..base
            },
        ),
        (
            Tables {
                filter: Table::new(&[FilterStep(9), FilterStep(-24)]),
                ..Tables::EMPTY
            },
            Patch {
                cutoff_hz: 500.0,
                ..base
            },
        ),
    ] {
        let levels = |patch| {
            let spectrum = Spectrum::of(RATE, Rig::new(patch).press([69]).settled(8192));
            [1.0, 2.0, 3.0, 4.0].map(|harmonic| spectrum.level(440.0 * harmonic).max(-60.0))
        };
        let (stepped, turned, plain) = (
            levels(Patch { tables, ..base }),
            levels(knobs),
            levels(base),
        );
        let is_near = |other: [f64; 4]| (0..4).all(|it| (stepped[it] - other[it]).abs() < 0.2);
        assert!(
            is_near(turned) && !is_near(plain),
            "{stepped:.1?} for {turned:.1?}"
        );
    }
}

#[test]
fn the_gate_bit_releases_and_attacks_under_a_held_key_and_never_after_it() {
    let on = WaveStep::of(Triangle);
    let mut rig = Rig::new(with_waves(
        Table::new(&[on.gate_off(), on]).looping(0).every(4),
    ));
    rig.press([80]);
    let sounds = |rig: &mut Rig| peak(&rig.run(4 * FRAME)[FRAME..3 * FRAME]) > 0.01;
    assert_eq!(
        [(); 5].map(|()| sounds(&mut rig)),
        [false, true, false, true, false]
    );
    rig.lift(80).seconds(0.3);
    assert!(rig.remote.monitor().silent && !sounds(&mut rig));
}

#[test]
fn every_step_falls_on_its_own_sample_wherever_the_note_starts() {
    let mut patch = with_pitch(Table::new(&[7, 0, 12].map(Relative)).looping(0));
    patch.tables.wave = Table::new(&[Saw, Triangle].map(WaveStep::of)).looping(0);
    let [first, rest @ ..] = [0, 1, 7, 20, 31].map(|wait| {
        let mut rig = Rig::new(patch);
        rig.run(wait);
        rig.press([60]).run(6 * FRAME)[500..].to_vec()
    });
    assert!(
        rest.iter()
            .all(|sound| difference_db(sound, &first) < -60.0)
    );

    let sound = |patch| Rig::new(patch).press([67]).run(FRAME).to_vec();
    let saw = Patch {
        tables: Tables {
            pitch: Table::EMPTY,
            ..patch.tables
        },
        ..patch
    };
    assert!(difference_db(&sound(saw), &sound(ORGAN)) < -100.0);
}

#[test]
fn steps_of_pitch_do_not_click() {
    let table = Table::new(&[0, 7, -12].map(Relative)).looping(0);
    let stepped = steepest(Rig::new(with_pitch(table)).press([48]).settled(20 * FRAME));
    assert!(stepped < 1.1 * steepest(Rig::new(SOFT).press([55]).settled(FRAME)));
}

/// The table and the wave come round together, so all that lies between the multiples of that
/// frequency is aliasing. No step falls on a whole sample.
#[test]
fn steps_alias_no_more_than_a_waves_own_edges() {
    let tables = Tables {
        wave: Table::new(&[Saw, Pulse, Triangle].map(WaveStep::of)).looping(0),
        pitch: Table::new(&[0, -12, 12].map(Relative)).looping(0),
        width: Table::new(&[0, 20, -30].map(WidthStep)).looping(0),
        ..Tables::EMPTY
    };
    for rate in [44_100.0, 48_000.0] {
        let mut rig = Rig::at(
            rate,
            Patch {
                tables,
                table_rate: TableRate::SixtyFourth,
                ..ORGAN
            },
        );
        let frames_hz = hz(93) / 12.0;
        rig.engine.set_transport(song(frames_hz * 60.0 / 16.0, 0.0));
        let spectrum = Spectrum::of(rate, rig.press([93]).settled(65_536));
        let aliasing = spectrum.between_harmonics(frames_hz / 3.0) - spectrum.strongest();
        println!("Tables at {rate} Hz: {aliasing:.1} dB");
        assert!(aliasing < -95.0);
    }
}

#[test]
fn after_a_hard_restart_a_note_sounds_as_it_does_from_silence() {
    for hard_restart in [false, true] {
        let patch = Patch {
            hard_restart,
            attack_step: 6,
            release_step: 12,
            mono: true,
            ..SOFT
        };
        let alone = Rig::new(patch).press([57]).run(2400).to_vec();
        let mut rig = Rig::new(patch);
        rig.press([45]).run(9003);
        rig.lift(45).run(500);
        let again = rig.press([57]).run(2400).to_vec();
        let louder = db(rms(&again[400..]) / rms(&alone[400..]));
        assert_eq!(louder.abs() < 0.1, hard_restart, "{louder}");
        assert_eq!(
            difference_db(&again[1200..], &alone[1200..]) < -25.0,
            hard_restart
        );
        assert!(steepest(&rig.left) < 1.2 * steepest(Rig::new(SOFT).press([57]).settled(FRAME)));
    }
}

#[test]
fn tables_are_written_as_people_type_them_and_read_back() {
    let text = concat!(
        r#"{"waveform":{"steps":["noise","pulse-saw sync ring gate-off"],"release":1},"#,
        r#""pitch":{"steps":[-12,"F#3","key 2"],"loop":1,"frames":3},"#,
        r#""pulse_width":{"steps":[-40,40],"slide":true},"filter":{"steps":[]}}"#
    );
    let tables: Tables = serde_json::from_str(text).unwrap();
    assert_eq!(
        tables.pitch,
        Table::new(&[Relative(-12), Absolute(54), Key(2)])
            .looping(1)
            .every(3)
    );
    assert_eq!(serde_json::to_string(&tables).unwrap(), text);
}
