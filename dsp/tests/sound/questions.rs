//! Questions in the player's own patch, whatever it holds.

use dsp::PitchStep::{Key, Relative};
use dsp::Waveform::{Noise, Pulse, Triangle};
use dsp::{
    ChipMode, Instrument, ModSource, ModTarget, Patch, Phrase, Role, Table, Tables, WaveStep,
    render_phrase,
};
use ears::{Spectrum, hz};

use crate::rig::{RATE, SOFT, note};

fn with_waves(steps: &[WaveStep]) -> Patch {
    let wave = Table::new(steps).looping(0);
    Patch {
        tables: Tables {
            wave,
            ..Tables::EMPTY
        },
        ..SOFT
    }
}

#[test]
fn a_chord_is_whole_and_in_tune() {
    let pitch = Table::new(&[Key(1), Relative(1)]).looping(0);
    let burst = [WaveStep::of(Triangle).gate_off(), WaveStep::of(Noise)];
    for patch in [
        Patch {
            tables: Tables {
                pitch,
                ..Tables::EMPTY
            },
            ..SOFT
        },
        Patch {
            waveform: Noise,
            ..with_waves(&burst)
        },
        Patch {
            chip_mode: ChipMode::Ntsc,
            ..SOFT
        },
        Patch {
            unison: 2,
            unison_detune_cents: 100.0,
            ..SOFT
        },
        Patch {
            mod4_source: ModSource::Key,
            mod4_target: ModTarget::Pitch,
            mod4_percent: 50.0,
            ..SOFT
        },
        Patch {
            pitch_sweep_semitones: 12.0,
            pitch_sweep_ms: 2000.0,
            ..SOFT
        },
    ] {
        assert!(patch.can_teach());
        let chord = [60, 64, 67, 70];
        let phrase = Phrase::new(
            Role::Question,
            patch,
            120.0,
            chord.map(|it| note(it, 0.0, 1.0)),
        );
        let spectrum = Spectrum::of(RATE, &render_phrase(&phrase, RATE)[..16_384]);
        for pitch in chord {
            let (heard, level) = spectrum.line(hz(pitch));
            assert!(
                level > -25.0 && (heard - hz(pitch)).abs() < 0.02,
                "{pitch} in {patch:?}"
            );
        }
    }
}

#[test]
fn a_patch_with_no_pitch_in_its_table_cannot_teach_nor_can_the_kit() {
    assert!(!with_waves(&[WaveStep::of(Noise)]).can_teach());
    assert!(!with_waves(&[WaveStep::of(Pulse).ringing()]).can_teach());
    assert!(
        !Patch {
            instrument: Instrument::Kit,
            ..SOFT
        }
        .can_teach()
    );
    assert!(
        Patch {
            instrument: Instrument::Piano,
            waveform: Noise,
            ..SOFT
        }
        .can_teach()
    );
}
