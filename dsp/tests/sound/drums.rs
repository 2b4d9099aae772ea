//! The drums that rhythms are asked on.

use dsp::{Drum, Hit, Mix, Phrase, Role, render_phrase};
use ears::{db, is_silence, peak, rms};

use crate::rig::{ORGAN, RATE, Rig, question};

fn strokes(drum: Drum, beats: &[f32]) -> Phrase {
    let hit = |&start_beats: &f32| Hit {
        drum,
        start_beats,
        velocity: 0.8,
    };
    question([]).with_drums(beats.iter().map(hit))
}

#[test]
fn a_stroke_falls_on_its_sample_whatever_the_block() {
    for drum in Drum::ALL {
        let first = render_phrase(&strokes(drum, &[0.0]), RATE);
        let [small, large] = [1, 509].map(|block| {
            let mut rig = Rig::new(ORGAN);
            rig.block = block;
            // A third of a beat is 8,000 samples, and the ten before it put it off the cells' grid.
            rig.run(10);
            rig.remote.play(&strokes(drum, &[1.0 / 3.0]));
            let latency = rig.latency();
            rig.run(12_000)[8_000 + latency..].to_vec()
        });
        assert_eq!(small, large);
        let error = Vec::from_iter(small.iter().zip(&first).map(|(late, first)| late - first));
        assert!(peak(&error) < 1e-3, "{drum:?}: {}", peak(&error));
    }
}

#[test]
fn each_is_plainly_heard_and_has_died_away_by_the_next_semiquaver() {
    for drum in Drum::ALL {
        let sound = render_phrase(&strokes(drum, &[0.0]).lasting(1.0), RATE);
        let level = db(peak(&sound));
        assert!((-18.0..-6.0).contains(&level), "{drum:?}: {level} dB");
        // At 120 crotchets a minute.
        let fall = db(rms(&sound[5_500..6_000]) / rms(&sound[..500]));
        assert!(fall < -18.0, "{drum:?}: {fall} dB");
    }
}

#[test]
fn stopping_ends_them_and_midi_out_neither_takes_nor_mutes_them() {
    let mut rig = Rig::new(ORGAN);
    rig.remote.set_mix(Mix {
        midi_out: true,
        mute_questions: true,
        ..Mix::default()
    });
    rig.remote.play(&strokes(Drum::Kick, &[0.0, 0.5, 1.0]));
    assert!(peak(rig.run(1000)) > 0.1);
    rig.remote.stop(Role::Question);
    rig.seconds(0.2);
    assert!(is_silence(rig.seconds(1.0)));
    assert_eq!(rig.sent, []);
}
