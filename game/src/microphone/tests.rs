use super::*;

const SPEAKING: f32 = 0.1;

/// `pitch` is given the seconds since the start.
fn sound(check: &mut VoiceCheck, seconds: f32, peak: f32, pitch: impl Fn(f32) -> Option<f32>) {
    for moment in 0..(seconds * 100.0) as usize {
        if moment % 4 == 0 {
            check.meter(peak);
        }
        check.hear(Heard::Moment(Moment {
            hz: pitch(moment as f32 / 100.0).map(|it| 440.0 * ((it - 69.0) / 12.0).exp2()),
            level_db: 20.0 * peak.log10(),
        }));
    }
}

fn sing(check: &mut VoiceCheck, note: f32, peak: f32) {
    sound(check, 0.3, 1e-4, |_| None);
    sound(check, 1.3, peak, |_| Some(note));
}

fn after(notes: &[f32]) -> VoiceCheck {
    let mut check = VoiceCheck::new(Listen::ToVoice);
    (notes.iter()).for_each(|&note| sing(&mut check, note, SPEAKING));
    sound(&mut check, 0.3, 1e-4, |_| None);
    check
}

fn ends(check: &VoiceCheck) -> Option<[u8; 2]> {
    check.range().map(|it| [it.lowest, it.highest])
}

#[test]
fn three_notes_give_a_range_that_questions_can_lie_in() {
    for (who, notes, range) in [
        ("a baritone", [50.2, 44.8, 62.3], [45, 62]),
        ("a soprano", [69.0, 60.0, 81.0], [60, 81]),
        ("high before low", [50.0, 62.0, 45.0], [45, 62]),
        ("one note only", [64.0, 64.0, 64.0], [58, 70]),
        ("a creak, an octave down", [60.0, 43.0, 74.0], [55, 74]),
        ("a squeak, an octave up", [50.0, 45.0, 74.0], [45, 62]),
        ("a whistler", [86.0, 79.0, 96.0], [55, 72]),
    ] {
        assert_eq!(ends(&after(&notes)), Some(range), "{who}");
    }
}

#[test]
fn whatever_a_file_holds_is_made_usable_and_then_stays_so() {
    for (lowest, highest) in (0..=255).flat_map(|one| (0..=255).map(move |other| (one, other))) {
        let range = VoiceRange { lowest, highest }.usable();
        assert!(range.lowest >= 36 && range.highest <= 88, "{range:?}");
        assert!((12..=28).contains(&(range.highest - range.lowest)));
        assert_eq!(range.usable(), range);
    }
    for preset in [VoiceRange::CHILD, VoiceRange::HIGH, VoiceRange::LOW] {
        assert_eq!(preset.usable(), preset);
    }
}

#[test]
fn a_note_that_is_held_on_is_not_taken_for_the_next() {
    let mut check = VoiceCheck::new(Listen::ToVoice);
    sound(&mut check, 6.0, SPEAKING, |_| Some(57.0));
    assert_eq!(check.stage(), CheckStage::Low);
}

#[test]
fn a_slide_counts_where_it_arrives_through_vibrato_and_octave_slips() {
    let mut check = after(&[57.0]);
    sound(&mut check, 5.0, SPEAKING, |time| {
        let slip = if time % 0.5 < 0.1 { 12.0 } else { 0.0 };
        Some((54.0 - 2.0 * time).max(48.0) + 0.8 * (35.0 * time).sin() + slip)
    });
    assert_eq!(check.low_note().map(f32::round), Some(48.0));
}

#[test]
fn speech_and_a_hum_are_no_notes() {
    let mut check = after(&[57.0]);
    let speech = |time: f32| (time % 0.6 < 0.35).then_some(57.0);
    sound(&mut check, 5.0, SPEAKING, speech);
    sound(&mut check, 5.0, SPEAKING / 30.0, |_| Some(43.3));
    assert_eq!(check.stage(), CheckStage::Low);
}

#[test]
fn a_bad_level_is_named_until_it_is_mended_or_accepted() {
    for (peak, fault) in [(0.002, LevelFault::TooQuiet), (1.0, LevelFault::Clipping)] {
        let mut check = VoiceCheck::new(Listen::ToVoice);
        check.accept_level();
        sing(&mut check, 60.0, peak);
        assert_eq!(check.stage(), CheckStage::Level);
        assert_eq!(check.fault(), Some(fault));
        let mut mended = check.clone();
        sing(&mut mended, 60.0, SPEAKING);
        check.accept_level();
        for check in [check, mended] {
            assert_eq!((check.stage(), check.fault()), (CheckStage::Low, None));
        }
    }
}

#[test]
fn clapping_needs_only_the_level() {
    let mut check = VoiceCheck::new(Listen::ForClaps);
    let mut clap_thrice = |peak| {
        sing(&mut check, 60.0, 1e-3);
        check.meter(peak);
        (0..3).for_each(|_| check.hear(Heard::Clap));
        (check.stage(), check.fault(), check.range())
    };
    let too_quiet = Some(LevelFault::TooQuiet);
    assert_eq!(clap_thrice(0.002), (CheckStage::Level, too_quiet, None));
    assert_eq!(clap_thrice(1.0), (CheckStage::Done, None, None));
}
