//! Three voices through one filter, with the chip's registers and its envelope's faults.

use dsp::{Chip, ChipMode, FilterMode, Patch, Waveform};
use ears::{Spectrum, hz, peak, steepest};

use crate::rig::{RATE, Rig, SOFT};

const CHIP: Patch = Patch {
    chip_mode: ChipMode::Pal,
    hard_restart: true,
    ..SOFT
};

fn spectrum(patch: Patch, notes: &[u8]) -> Spectrum {
    Spectrum::of(RATE, Rig::new(patch).press(notes.to_vec()).settled(32_768))
}

#[test]
fn pitch_is_the_nearest_that_sixteen_bits_give_at_the_machines_clock() {
    for (chip_mode, clock) in [(ChipMode::Pal, 985_248.0), (ChipMode::Ntsc, 1_022_727.0)] {
        for note in [28, 30, 69, 106, 110] {
            let step = clock / 16_777_216.0;
            let wanted = (hz(note) / step).round().min(65_535.0) * step;
            let (heard, _) = spectrum(Patch { chip_mode, ..CHIP }, &[note]).line(wanted);
            assert!((heard - wanted).abs() < step / 10.0, "{heard} for {wanted}");
        }
    }
}

#[test]
fn width_and_cutoff_move_in_the_registers_steps() {
    let base = Patch {
        waveform: Waveform::Pulse,
        filter: FilterMode::LowPass,
        cutoff_hz: 440.0,
        ..CHIP
    };
    let sound = |patch| Rig::new(patch).press([60]).run(2000).to_vec();
    let width = |pulse_width_percent| {
        sound(Patch {
            pulse_width_percent,
            ..base
        })
    };
    assert!(width(50.0) == width(50.01) && width(50.0) != width(50.02));
    let cutoff = |chip, cutoff_hz| {
        sound(Patch {
            chip,
            cutoff_hz,
            ..base
        })
    };
    let newer = |hz| cutoff(Chip::Mos8580, hz);
    assert!(newer(441.0) == newer(445.0) && newer(441.0) != newer(448.0));
    assert!(cutoff(Chip::Mos6581, 30.0) == cutoff(Chip::Mos6581, 250.0));
}

#[test]
fn a_fourth_note_takes_the_oldest_voice() {
    let notes = [60, 64, 67, 71];
    let heard = spectrum(CHIP, &notes);
    assert_eq!(notes.map(|note| heard.has(note)), [false, true, true, true]);
}

#[test]
fn the_newest_note_sets_the_filter_for_all() {
    let level = |chip_mode, notes: &[u8]| {
        let tracked = Patch {
            filter: FilterMode::LowPass,
            cutoff_hz: 300.0,
            key_tracking_percent: 100.0,
            chip_mode,
            ..CHIP
        };
        spectrum(tracked, notes).level(hz(73))
    };
    assert!(level(ChipMode::Pal, &[48, 73]) > level(ChipMode::Pal, &[73, 48]) + 15.0);
    assert!((level(ChipMode::Off, &[48, 73]) - level(ChipMode::Off, &[73, 48])).abs() < 0.1);
}

#[test]
fn a_voice_is_rung_and_synced_by_its_neighbour_or_alone_by_the_interval() {
    let ring = Patch { ring: true, ..CHIP };
    assert!(spectrum(ring, &[69]).level(hz(69) + hz(76)) > -35.0);
    let pair = spectrum(ring, &[69, 51]);
    assert!(pair.level(hz(51) + hz(69)) > -35.0 && pair.level(hz(51) + hz(58)) < -60.0);

    // The second note now repeats with the first, so its own pitch has gone.
    let pair = spectrum(
        Patch {
            sync: true,
            interval_semitones: 0.0,
            ..CHIP
        },
        &[57, 72],
    );
    assert!(pair.between_harmonics(220.0) < pair.strongest() - 60.0);
    assert!(pair.level(440.0) > -35.0);
}

#[test]
fn the_envelope_falls_in_the_chips_stairs() {
    let mut rig = Rig::new(Patch {
        release_step: 11,
        ..CHIP
    });
    let full = peak(rig.press([105]).settled(480));
    rig.lift(105).seconds(1.86);
    // The last steps take 95 ms each, so few looks of 5 ms straddle one.
    let levels = Vec::from_iter(
        rig.seconds(0.5)
            .chunks(240)
            .map(|it| 255.0 * peak(it) / full),
    );
    let on_stairs = levels.iter().filter(|it| (**it - it.round()).abs() < 0.1);
    assert!(
        on_stairs.count() > 90 && levels[0] > 4.5 && levels[99] < 1.5,
        "{levels:.2?}"
    );
}

#[test]
fn a_slow_release_makes_the_next_attack_late_unless_it_is_restarted_hard() {
    let late_ms = |hard_restart, release_step| {
        let mut rig = Rig::new(Patch {
            hard_restart,
            release_step,
            ..CHIP
        });
        let start = rig
            .press([93])
            .run(2400)
            .iter()
            .position(|it| it.abs() > 0.01);
        (start.unwrap() - rig.latency()) as f32 / 48.0
    };
    assert!((32.0..34.0).contains(&late_ms(false, 9)));
    assert!(late_ms(true, 9) < 0.7 && late_ms(false, 0) < 0.7);
}

#[test]
fn a_sustain_level_that_is_turned_up_is_missed_and_the_note_dies() {
    let mut rig = Rig::new(Patch {
        sustain_step: 8,
        ..CHIP
    });
    assert!(peak(rig.press([69]).settled(480)) > 0.05);
    rig.engine.set_patch(&Patch {
        sustain_step: 9,
        ..CHIP
    });
    assert!(peak(rig.settled(480)) < 1e-4);
}

#[test]
fn switching_the_mode_under_a_chord_does_not_click() {
    let off = Patch {
        chip_mode: ChipMode::Off,
        filter: FilterMode::LowPass,
        release_step: 12,
        ..CHIP
    };
    let mut rig = Rig::new(off);
    let usual = steepest(rig.press([48, 52, 55, 59, 62]).seconds(0.5));
    for chip_mode in [ChipMode::Pal, ChipMode::Off] {
        rig.engine.set_patch(&Patch { chip_mode, ..off });
        assert!(steepest(rig.run(2001)) < 1.1 * usual);
    }
}

#[test]
fn it_aliases_no_more_than_the_plain_voice() {
    let saw = Patch {
        waveform: Waveform::Saw,
        filter: FilterMode::LowPass,
        cutoff_hz: 6000.0,
        ..CHIP
    };
    let heard = spectrum(saw, &[96]);
    let (fundamental, level) = heard.line(hz(96));
    println!(
        "Chip mode: {:.1} dB",
        heard.between_harmonics(fundamental) - level
    );
    assert!(heard.between_harmonics(fundamental) - level < -100.0);
}
