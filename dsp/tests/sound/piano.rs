//! The piano: its strings, hammers, dampers and pedals.

use dsp::{Address, Midi, Patch, TeachingVoice};
use ears::{Spectrum, db, hz, is_silence, peak, rms, spread, steepest};

use crate::rig::{RATE, Rig};

fn piano() -> Patch {
    TeachingVoice::Piano.patch()
}

fn strike(rig: &mut Rig, note: u8, velocity: f32) -> &mut Rig {
    rig.midi(Midi::NoteOn { note, velocity })
}

fn held(note: u8, velocity: f32, seconds: f32) -> Vec<f32> {
    (strike(&mut Rig::new(piano()), note, velocity).seconds(seconds)).to_vec()
}

fn part(sound: &[f32], from_seconds: f32, seconds: f32) -> &[f32] {
    &sound[(from_seconds * RATE) as usize..][..(seconds * RATE) as usize]
}

fn level(sound: &[f32], seconds: f32) -> f64 {
    db(rms(part(sound, seconds, 0.1)))
}

fn cents(frequency: f64, meant: f64) -> f64 {
    1200.0 * (frequency / meant).log2()
}

/// The frequency and level of the first partials, each looked for by the gap below the last.
fn partials(spectrum: &Spectrum, note: u8, count: usize) -> Vec<(f64, f64)> {
    let (mut last, mut gap) = (0.0, hz(note));
    let next = |_| {
        let near = (-20..=40).map(|step| last + gap * (1.0 + 0.002 * f64::from(step)));
        let lines = near.map(|near| spectrum.line(near));
        let line = lines.max_by(|a, b| a.1.total_cmp(&b.1)).unwrap();
        (last, gap) = (line.0, line.0 - last);
        line
    };
    (0..count).map(next).collect()
}

/// The level of the octave from 3 kHz over that of the whole, as a note starts.
fn brightness(sound: &[f32]) -> f64 {
    let start = part(sound, 0.0, 0.2);
    Spectrum::of(RATE, start).density(3000.0, 6000.0) - db(rms(start))
}

#[test]
fn all_88_keys_are_in_tune_even_and_end_in_exact_silence() {
    let (mut levels, mut worst_cents) = (Vec::new(), 0.0_f64);
    for note in 21..=108 {
        let mut rig = Rig::new(piano());
        let sound = strike(&mut rig, note, 1.0).run(32_768);
        let window = if note < 72 { 32_768 } else { 4096 };
        let pitch = Spectrum::of(RATE, &sound[..window]).line(hz(note)).0;
        worst_cents = worst_cents.max(cents(pitch, hz(note)).abs());
        assert!(peak(sound) < 0.4, "{note}");
        levels.push(db(rms(&sound[..24_000])));
        rig.lift(note).seconds(if note < 90 { 1.0 } else { 8.0 });
        assert!(is_silence(rig.run(512)), "{note}");
    }
    println!("{worst_cents:.2} cents, {levels:.1?}");
    assert!(worst_cents < 1.0);
    assert!(spread(levels[..64].iter().copied()) < 1.0);
    assert!(levels.array_windows().all(|[a, b]| (a - b).abs() < 0.8));
}

/// Measured on a recorded concert grand, as the `B` of `n √(1 + B n²)`.
#[test]
fn partials_are_stretched_as_a_grand_pianos_are() {
    for (note, measured) in [(33, 1.0e-4), (48, 1.1e-4), (60, 2.9e-4), (83, 2.2e-3)] {
        let spectrum = Spectrum::of(RATE, &held(note, 1.0, 1.0)[..32_768]);
        let found = partials(&spectrum, note, 6);
        let ratio = (found[5].0 / 3.0 / found[1].0).powi(2);
        let stiffness = (ratio - 1.0) / (36.0 - 4.0 * ratio);
        let share = stiffness / measured;
        assert!((0.7..1.4).contains(&share), "{note}: {stiffness:.2e}");
    }
}

#[test]
fn a_harder_blow_is_louder_brighter_and_falls_away_faster() {
    for note in [36, 60, 84] {
        let sounds = [0.1, 0.4, 0.7, 1.0].map(|velocity| held(note, velocity, 0.7));
        for [softer, harder] in sounds.array_windows() {
            let fall = |sound: &[f32]| level(sound, 0.05) - level(sound, 0.55);
            assert!(level(harder, 0.0) > level(softer, 0.0) + 2.5, "{note}");
            assert!(brightness(harder) > brightness(softer) + 2.0, "{note}");
            assert!(fall(harder) > fall(softer) + 0.3, "{note}");
        }
        assert!(level(&sounds[3], 0.0) - level(&sounds[0], 0.0) > 28.0);
    }
}

#[test]
fn the_hammer_weakens_the_eighth_partial_and_knocks_below_a_high_note() {
    for note in [40, 48, 55] {
        let spectrum = Spectrum::of(RATE, &held(note, 1.0, 0.7)[..32_768]);
        let found = partials(&spectrum, note, 12);
        assert!(found[7].1 < found[4].1.min(found[11].1) - 3.0, "{found:?}");
    }
    let sound = held(96, 1.0, 0.7);
    let low = |from| Spectrum::of_notes(RATE, part(&sound, from, 0.1)).density(100.0, 1000.0);
    assert!(low(0.0) > -70.0 && low(0.5) < low(0.0) - 50.0);
}

#[test]
fn higher_notes_die_sooner_and_each_falls_fast_and_then_lingers() {
    let sounds = [36, 60, 84, 103].map(|note| held(note, 0.8, 7.1));
    let falls = sounds.each_ref().map(|it| level(it, 0.0) - level(it, 0.2));
    assert!(
        falls.array_windows().all(|[a, b]| *b > 1.4 * a),
        "{falls:?}"
    );
    let middle_c = &sounds[1];
    let early = level(middle_c, 0.0) - level(middle_c, 1.0);
    let late = (level(middle_c, 3.0) - level(middle_c, 7.0)) / 4.0;
    assert!(early > 12.0 && late < early / 2.5, "{early} {late}");
}

#[test]
fn the_strings_of_a_key_beat_slowly() {
    let sound = held(76, 0.8, 5.1);
    let levels = Vec::from_iter((0..50).map(|tenth| level(&sound, tenth as f32 / 10.0)));
    let is_trough = |[a, b, c]: &[f64; 3]| b < a && b < c;
    let troughs = levels.array_windows().filter(|it| is_trough(it)).count();
    assert!((1..=5).contains(&troughs), "{levels:.1?}");
}

#[test]
fn dampers_stop_all_but_the_top_strings_unless_a_pedal_holds_them() {
    use Midi::{NoteOff, Sostenuto, Sustain};
    // What is lost, against a key that stays down, when these come 20 ms apart.
    let loss = |note: u8, events: &[Midi]| {
        let mut rig = Rig::new(piano());
        strike(&mut rig, note, 0.8).seconds(0.1);
        events.iter().for_each(|&it| _ = rig.midi(it).seconds(0.02));
        rig.seconds(0.5);
        level(&held(note, 0.8, 0.6), 0.4) - level(&rig.left, 0.4)
    };
    let off = NoteOff { note: 60 };
    assert!(loss(60, &[off]) > 50.0);
    assert_eq!(loss(96, &[NoteOff { note: 96 }]), 0.0);
    assert!(loss(96, &[Midi::Choke { note: 96 }]) > 50.0);
    assert_eq!(loss(60, &[Sustain(true), off]), 0.0);
    assert_eq!(loss(60, &[Sostenuto(true), off]), 0.0);
    assert!(loss(60, &[Sustain(true), off, Sustain(false)]) > 50.0);
    assert!(loss(60, &[Sustain(true), off, Midi::AllSoundOff]) > 50.0);
    assert!(loss(60, &[off, Sostenuto(true)]) > 50.0);
    assert!((3.0..12.0).contains(&loss(60, &[off, Sustain(true)])));
}

#[test]
fn the_soft_pedal_is_quieter_and_duller() {
    let mut rig = Rig::new(piano());
    rig.midi(Midi::control_change(67, 1.0).unwrap());
    let (soft, usual) = (strike(&mut rig, 60, 0.8).seconds(0.2), &held(60, 0.8, 0.2));
    assert!(level(soft, 0.0) < level(usual, 0.0) - 2.0);
    assert!(brightness(soft) < brightness(usual) - 2.0);
}

#[test]
fn a_key_that_is_struck_again_softly_takes_nothing_away_and_no_louder_for_ever() {
    let mut rig = Rig::new(piano());
    strike(rig.midi(Midi::Sustain(true)), 60, 1.0).seconds(0.2);
    strike(rig.lift(60), 60, 0.1).seconds(0.3);
    assert!(level(&rig.left, 0.3) > level(&held(60, 1.0, 0.5), 0.3) - 1.0);
    for _ in 0..40 {
        strike(rig.lift(60), 60, 1.0).seconds(0.03);
    }
    assert!(peak(&rig.left) < 1.5 * peak(&held(60, 1.0, 0.1)));
}

#[test]
fn a_note_that_gives_way_to_another_does_not_click() {
    let mut rig = Rig::new(piano());
    rig.midi(Midi::Sustain(true));
    for note in 30..54 {
        strike(&mut rig, note, 0.3).lift(note).run(100);
    }
    let usual = steepest(rig.seconds(0.1));
    for note in 21..29 {
        strike(&mut rig, note, 0.01).run(333);
    }
    assert!(steepest(&rig.left[7200..]) < usual);
}

#[test]
fn it_follows_the_tuning_and_the_pitch_wheel() {
    let mut rig = Rig::new(Patch {
        tuning_hz: 415.0,
        ..piano()
    });
    let pitch = |rig: &mut Rig, near| Spectrum::of(RATE, rig.settled(8192)).line(near).0;
    assert!(cents(pitch(strike(&mut rig, 69, 0.8), 415.0), 415.0).abs() < 1.0);
    let bent = 415.0 * (2.0_f64 / 12.0).exp2();
    assert!(cents(pitch(rig.midi(Midi::PitchBend(1.0)), bent), bent).abs() < 1.0);
}

/// The partials of a high note all lie above it, so anything below it has folded down.
#[test]
fn nothing_aliases_at_any_rate_or_bend() {
    let wide_bend = Patch {
        bend_range_semitones: 24,
        ..piano()
    };
    for (rate, note, bend) in [
        (48_000.0, 96, 0.0),
        (44_100.0, 103, 0.0),
        (22_050.0, 91, 0.0),
        (22_050.0, 84, 1.0),
        (48_000.0, 84, 1.0),
    ] {
        let mut rig = Rig::at(rate, wide_bend);
        strike(&mut rig, note, 1.0).seconds(0.01);
        // By then the knock is over.
        rig.midi(Midi::PitchBend(bend)).seconds(0.6);
        let spectrum = Spectrum::of(rate, rig.run(4096));
        let pitch = hz(f32::from(note) + 24.0 * bend);
        let below = (100..pitch as u32 - 200).step_by(10);
        let stray = below.map(|it| spectrum.level(it.into()));
        let stray = stray.fold(f64::MIN, f64::max) - spectrum.level(pitch);
        println!("{note} at {rate}: {stray:.0} dB");
        assert!(stray < -90.0, "{note} at {rate}");
    }
}

#[test]
fn the_block_size_cannot_change_it_and_any_rate_and_key_is_safe() {
    let play = |rate: f32, block: usize| {
        let mut rig = Rig::at(rate, piano());
        rig.block = block;
        for (step, note) in (0..128).step_by(3).enumerate() {
            let (address, velocity) = (Address::channel(note % 16), 1.0 / (1 + step % 9) as f32);
            rig.engine.midi_to(address, Midi::NoteOn { note, velocity });
            rig.run(37 + step);
            rig.midi(Midi::Sustain(step % 5 > 1));
            rig.midi(Midi::PitchBend(step as f32 / 50.0));
        }
        rig.engine.midi_to(Address::EVERYTHING, Midi::AllSoundOff);
        rig.seconds(0.4);
        assert!(is_silence(rig.run(64)) && peak(&rig.left) > 0.01, "{rate}");
        rig.left
    };
    for rate in [1234.57, 44_100.0, 384_000.0] {
        assert!(play(rate, 1) == play(rate, 509), "{rate}");
    }
}
