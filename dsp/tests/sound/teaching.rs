//! The teaching voices.

use dsp::{Note, Phrase, Role, TeachingVoice, render_phrase};
use ears::{Spectrum, db, hz, peak, rms, spread};

use crate::rig::{CEILING, RATE, note};

fn render(voice: TeachingVoice, notes: impl IntoIterator<Item = Note>) -> Vec<f32> {
    render_phrase(
        &Phrase::new(Role::Question, voice.patch(), 120.0, notes),
        RATE,
    )
}

#[test]
fn teaching_voices_have_a_clear_fundamental_and_match_in_level_from_c3_to_c6() {
    let mut levels = Vec::new();
    for voice in TeachingVoice::ALL {
        assert!(voice.patch().can_teach());
        assert_eq!(serde_json::to_value(voice).unwrap(), voice.id());
        for pitch in (48..=84).step_by(3) {
            let sound = &render(voice, [note(pitch, 0.0, 1.0)])[..24_000];
            let spectrum = Spectrum::of(RATE, &sound[..16_384]);
            assert!(
                (2..10)
                    .all(|k| spectrum.level(hz(pitch))
                        > spectrum.level(hz(pitch) * f64::from(k)) + 2.0),
                "{voice:?} {pitch}"
            );
            levels.push(db(rms(sound)));
        }
        println!("{voice:?}: {:.2?}", &levels[levels.len() - 13..]);
    }
    assert!(spread(levels) < 0.5);
}

#[test]
fn a_card_is_loud_short_unlimited_and_alike_in_every_key_and_voice() {
    let mut levels = Vec::new();
    for voice in TeachingVoice::ALL {
        for key in 0..12 {
            let chords = [
                (0.0, [48, 64, 67, 72]),
                (1.0, [53, 65, 69, 72]),
                (2.0, [55, 62, 67, 71]),
            ];
            let notes = chords.into_iter().flat_map(|(start, chord)| {
                chord.map(|pitch| Note {
                    velocity: 1.0,
                    ..note(pitch + key - 5, start, 1.0)
                })
            });
            let sound = render(voice, notes);
            assert!(
                sound.len() < 2 * RATE as usize && peak(&sound) < CEILING,
                "{voice:?} in {key}: {} samples, peak {}",
                sound.len(),
                peak(&sound)
            );
            levels.push(db(rms(&sound[..72_000])));
        }
    }
    println!(
        "{:.1} dB, within {:.2} dB",
        levels[0],
        spread(levels.clone())
    );
    assert!(levels[0] > -18.0 && spread(levels) < 1.0);
}
