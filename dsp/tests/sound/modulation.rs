//! The LFOs and the modulation slots.

use dsp::{Address, FilterMode, LfoShape, LfoSync, Midi, ModSource, ModTarget, Patch, Waveform};
use ears::{peak, pitches, spread, steepest};

use crate::rig::{ORGAN, RATE, Rig, SOFT, difference_db, is_at, song};

fn slot(source: ModSource, target: ModTarget, percent: f32, patch: Patch) -> Patch {
    Patch {
        mod3_source: source,
        mod3_target: target,
        mod3_percent: percent,
        ..patch
    }
}

/// An octave up for the first half of each cycle, and an octave down for the second.
fn trill(lfo2_sync: LfoSync) -> Patch {
    let square = Patch {
        lfo2_shape: LfoShape::Square,
        lfo2_hz: 5.0,
        lfo2_sync,
        ..SOFT
    };
    slot(ModSource::Lfo2, ModTarget::Pitch, 100.0, square)
}

#[test]
fn each_target_moves_as_far_as_its_knob_would() {
    let base = Patch {
        waveform: Waveform::Pulse,
        sync: true,
        filter: FilterMode::LowPass,
        cutoff_hz: 500.0,
        ..ORGAN
    };
    for (target, percent, turned) in [
        (
            ModTarget::Width,
            -50.0,
            Patch {
                pulse_width_percent: 25.5,
                ..base
            },
        ),
        (
            ModTarget::Cutoff,
            40.0,
            Patch {
                cutoff_hz: 2000.0,
                ..base
            },
        ),
        (
            ModTarget::Resonance,
            80.0,
            Patch {
                resonance_step: 12,
                ..base
            },
        ),
        (
            ModTarget::Interval,
            25.0,
            Patch {
                interval_semitones: 16.0,
                ..base
            },
        ),
        (
            ModTarget::Vibrato,
            25.0,
            Patch {
                vibrato_cents: 50.0,
                ..base
            },
        ),
        (
            ModTarget::Volume,
            -90.0,
            Patch {
                volume_db: -20.0,
                ..base
            },
        ),
    ] {
        let sound = |patch| Rig::new(patch).press([57]).run(4800).to_vec();
        let moved = sound(slot(ModSource::Velocity, target, percent, base));
        assert!(difference_db(&moved, &sound(turned)) < -40.0, "{target:?}");
        assert!(difference_db(&moved, &sound(base)) > -20.0, "{target:?}");
    }
    let mut rig = Rig::new(slot(ModSource::Velocity, ModTarget::Pan, 100.0, base));
    assert!(peak(rig.press([57]).run(4800)) < 1e-6 && peak(&rig.right) > 0.1);
}

#[test]
fn each_source_reaches_its_slot() {
    let (note, velocity) = (75, 0.5);
    for (source, message, semitones) in [
        (ModSource::Velocity, None, 6.0),
        (ModSource::Key, None, 3.0),
        (ModSource::Wheel, Some(Midi::ModWheel(0.25)), 3.0),
        (ModSource::Pressure, Some(Midi::ChannelPressure(0.75)), 9.0),
        (
            ModSource::Pressure,
            Some(Midi::PolyPressure {
                note,
                pressure: 1.0,
            }),
            12.0,
        ),
        (
            ModSource::Pressure,
            Some(Midi::PolyPressure {
                note: 76,
                pressure: 1.0,
            }),
            0.0,
        ),
    ] {
        let mut rig = Rig::new(slot(source, ModTarget::Pitch, 100.0, SOFT));
        rig.midi(Midi::NoteOn { note, velocity }).run(100);
        if let Some(message) = message {
            rig.engine
                .midi_to(Address::channel(1), Midi::ChannelPressure(1.0));
            rig.midi(message);
        }
        let sound = rig.settled(9600);
        assert!(is_at(sound, 75.0 + semitones), "{message:?}");
        assert!(
            spread(pitches(RATE, sound)) < 0.05,
            "the wheel adds no vibrato as well"
        );
        rig.midi(Midi::ResetControllers);
        assert!(
            message.is_none() || is_at(rig.settled(2400), note),
            "{message:?}"
        );
    }
}

#[test]
fn an_lfo_starts_with_the_first_note_and_keeps_its_rate_or_the_tempo() {
    for (sync, tempo, half) in [
        (LfoSync::Free, Some(90.0), 4800),
        (LfoSync::Eighth, None, 6000),
        (LfoSync::QuarterTriplet, Some(200.0), 4800),
    ] {
        let mut rig = Rig::new(trill(sync));
        let stopped = |tempo| {
            Some(dsp::Transport {
                playing: false,
                ..song(tempo, 3.3)?
            })
        };
        rig.engine.set_transport(tempo.and_then(stopped));
        rig.run(1234);
        rig.press([72]);
        for note in [84, 60].repeat(5) {
            assert!(is_at(&rig.run(half)[300..], note), "{sync:?}");
        }
    }
}

#[test]
fn a_synced_lfo_follows_the_songs_position_through_a_jump() {
    let mut rig = Rig::new(trill(LfoSync::Quarter));
    rig.engine.set_transport(song(120.0, 7.25));
    assert!(is_at(&rig.press([72]).run(6000)[300..], 84) && is_at(&rig.run(6000)[300..], 60));
    rig.engine.set_transport(song(120.0, -0.75));
    assert!(is_at(&rig.run(6000)[300..], 84) && is_at(&rig.run(6000)[300..], 60));
}

#[test]
fn a_position_given_for_each_block_leaves_the_block_size_out_of_the_sound() {
    let [small, large] = [37, 37 * 60].map(|block| {
        let mut rig = Rig::new(Patch {
            lfo2_shape: LfoShape::Sine,
            ..trill(LfoSync::Sixteenth)
        });
        let mut position = 1001.3;
        for first in (0..37 * 600).step_by(block) {
            rig.engine.set_transport(song(133.7, position));
            position += block as f64 / f64::from(RATE) * 133.7 / 60.0;
            rig.press((first == 0).then_some(60)).run(block);
        }
        rig.left
    });
    assert!(small == large);
}

#[test]
fn no_shape_clicks_on_volume_or_pan() {
    use LfoShape::{Fall, Random, Rise, Square};
    let usual = steepest(Rig::new(SOFT).press([57]).run(4800));
    for lfo1_shape in [Square, Rise, Fall, Random] {
        for target in [ModTarget::Volume, ModTarget::Pan] {
            let lfo = Patch {
                lfo1_shape,
                lfo1_hz: 13.0,
                ..SOFT
            };
            let mut rig = Rig::new(slot(ModSource::Lfo1, target, 100.0, lfo));
            let sound = rig.press([57]).seconds(1.0);
            assert!(
                steepest(sound) < 2.0 * usual,
                "{lfo1_shape:?} on {target:?}"
            );
            assert!(spread(sound[480..].chunks(240).map(|it| peak(it).into())) > 0.05);
        }
    }
}

#[test]
fn a_note_ends_even_if_its_filter_has_been_shut_or_the_songs_position_is_nonsense() {
    let open = Patch {
        filter: FilterMode::LowPass,
        cutoff_hz: 200.0,
        ..trill(LfoSync::ThirtySecond)
    };
    let (source, target) = (ModSource::Wheel, ModTarget::Cutoff);
    let mut rig = Rig::new(Patch {
        mod1_source: source,
        mod1_target: target,
        mod1_percent: -100.0,
        mod2_source: source,
        mod2_target: target,
        mod2_percent: -100.0,
        ..open
    });
    rig.engine.set_transport(song(120.0, f64::MAX));
    assert!(peak(rig.press([40]).run(4000)) > 0.02);
    rig.midi(Midi::ModWheel(1.0)).run(4000);
    rig.lift(40).seconds(0.6);
    assert!(rig.remote.monitor().silent);
}
