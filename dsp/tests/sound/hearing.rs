//! The listeners as an audio thread would call them. The command's tests cover what they hear.

use dsp::hearing::{ClapFinder, Moment, PitchTracker};
use dsp::{Drum, Hit, render_phrase};
use nice_assert_no_alloc::assert_no_alloc;

use crate::rig::{RATE, note, question};

/// A note from 0.5 s to 1 s, and a snare at 1.5 s.
fn sound() -> Vec<f32> {
    let snare = Hit {
        drum: Drum::Snare,
        start_beats: 3.0,
        velocity: 0.8,
    };
    render_phrase(
        &question([note(57, 1.0, 1.0)])
            .with_drums([snare])
            .lasting(4.0),
        RATE,
    )
}

fn heard(sound: &[f32], block: usize) -> (Vec<Moment>, Vec<u64>) {
    let (mut tracker, mut finder) = (PitchTracker::new(RATE), ClapFinder::new(RATE));
    let (mut moments, mut claps) = (Vec::with_capacity(400), Vec::with_capacity(8));
    assert_no_alloc(|| {
        for block in sound.chunks(block) {
            tracker.push(block, |moment| moments.push(moment));
            finder.push(block, |ms| claps.push(ms));
        }
    });
    (moments, claps)
}

#[test]
fn they_never_allocate_and_the_block_size_changes_nothing() {
    let sound = sound();
    let (moments, claps) = heard(&sound, 1);
    assert!((moments[75].hz.unwrap() - 220.0).abs() < 0.5);
    assert!(matches!(claps[..], [1499..=1501]), "{claps:?}");
    assert_eq!((moments, claps), heard(&sound, 509));
}

#[test]
fn a_moment_is_decided_within_50_ms() {
    let (sound, until) = (sound(), (0.8 * RATE) as usize);
    assert_eq!(heard(&sound[..until], 64).0, heard(&sound, 64).0[..76]);
}

#[test]
fn a_drivers_glitch_is_soon_forgotten() {
    let mut sound = sound();
    sound[..3].copy_from_slice(&[f32::NAN, f32::INFINITY, 1e30]);
    assert!((heard(&sound, 64).0[75].hz.unwrap() - 220.0).abs() < 0.5);
}
