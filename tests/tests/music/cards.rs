use dsp::TeachingVoice;
use ears::{Spectrum, energy_db};
use game::Dice;
use game::cue::USUAL_TEMPO_BPM;
use game::topic::{Conditions, Topic};

use crate::rendering::{held_parts, render};

const RATE: f32 = 24_000.0;

/// The pitch classes of the partials that are not overtones of a lower one, bass first.
fn fundamentals(partials: &[f32]) -> Vec<u8> {
    let mut found: Vec<f32> = Vec::new();
    for &partial in partials {
        let is_overtone = |&lower: &f32| {
            let ratio = ((partial - lower) / 12.0).exp2();
            (ratio / ratio.round()).log2().abs() * 1200.0 < 25.0
        };
        if !found.iter().any(is_overtone) {
            found.push(partial);
        }
    }
    found.iter().map(|note| note.round() as u8 % 12).collect()
}

#[test]
fn every_card_sounds_its_keys_three_chords_as_loudly_as_the_others() {
    for voice in TeachingVoice::ALL {
        let mut levels = Vec::new();
        for (tonic, item) in (0..).zip(Topic::KEYS.items()) {
            let card = item.ask(&Conditions::default(), &mut Dice::new(tonic.into()));
            assert!(card.context.is_empty());
            let sound = render(&card.steps, voice, USUAL_TEMPO_BPM, RATE);
            assert!(
                sound.len() < 2 * RATE as usize,
                "{item} in {voice:?} is too long"
            );
            levels.push(energy_db(&sound));

            let chords = held_parts(&sound, &card.steps, RATE / 2.0);
            assert_eq!(chords.len(), 3);
            for (chord, above_tonic) in chords.into_iter().zip([0_u8, 5, 7]) {
                let heard = fundamentals(&Spectrum::of_notes(RATE, chord).partials(14.0));
                let triad = [0, 4, 7].map(|above| (tonic + above_tonic + above) % 12);
                assert_eq!(heard[0], triad[0], "the bass of {item} in {voice:?}");
                // A fifth a twelfth above the bass hides in its third harmonic.
                assert!(heard.contains(&triad[1]), "{item} in {voice:?}: {heard:?}");
                assert!(
                    heard.iter().all(|note| triad.contains(note)),
                    "{item} in {voice:?}: {heard:?}"
                );
            }
        }
        levels.sort_by(f32::total_cmp);
        let spread = levels[11] - levels[0];
        println!("{voice:?}: {spread:.2} dB");
        assert!(spread < 1.0, "cards in {voice:?} differ by {spread} dB");
    }
}
