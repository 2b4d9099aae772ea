use std::time::Duration;

use dsp::hearing::Moment;

use super::{SungMark, SungNote, SungTake, SungVerdict};

const REST: f32 = 0.0;

/// Each MIDI note or rest for so many moments.
fn track(stretches: &[(f32, usize)]) -> Vec<Moment> {
    let moment = |midi: f32| Moment {
        hz: (midi != REST).then(|| 440.0 * ((midi - 69.0) / 12.0).exp2()),
        level_db: -20.0,
    };
    let stretch = |&(midi, count): &(f32, usize)| std::iter::repeat_n(moment(midi), count);
    stretches.iter().flat_map(stretch).collect()
}

fn sung(pitches: &[f32]) -> Vec<SungNote> {
    let detached = pitches.iter().flat_map(|&midi| [(midi, 35), (REST, 4)]);
    SungNote::all_in(&track(&Vec::from_iter(detached)))
}

fn signs(marks: &[Option<SungMark>]) -> String {
    let sign = |mark: &Option<SungMark>| match mark {
        Some(mark) if mark.is_right => '+',
        Some(_) => '-',
        None => '?',
    };
    marks.iter().map(sign).collect()
}

fn marked(pitches: &[f32], asked: &[u8]) -> String {
    signs(&SungMark::of(&sung(pitches), asked))
}

#[test]
fn a_live_take_gives_each_note_once_as_it_ends() {
    let track = track(&[
        (REST, 20),
        (60.0, 300),
        (62.0, 30),
        (REST, 5),
        (62.0, 30),
        (REST, 40),
    ]);
    let (mut take, mut ended) = (SungTake::default(), Vec::new());
    for (now, &moment) in track.iter().enumerate() {
        ended.extend(
            take.push(moment)
                .inspect(|it| assert!(now < it.moments.end + 10)),
        );
    }
    assert_eq!((ended.len(), &ended), (3, &take.notes()));
    assert_eq!(take.silent_for(), Duration::from_millis(400));
    assert!(take.steady().is_none());
}

#[test]
fn a_held_note_lasts_over_a_consonant_and_a_bad_frame() {
    let mut take = SungTake::default();
    for moment in track(&[(57.0, 40), (REST, 6), (57.0, 30), (69.0, 1), (57.0, 23)]) {
        take.push(moment);
        assert_eq!(take.steady().is_some(), take.track().len() >= 7);
    }
    let held = take.steady().unwrap();
    assert!(held.is_in_tune_with(45));
    assert_eq!(held.duration(), Duration::from_secs(1));
}

#[test]
fn one_who_has_not_begun_has_not_fallen_silent() {
    let mut take = SungTake::default();
    for moment in track(&[(60.0, 2), (REST, 200)]) {
        take.push(moment);
    }
    assert!(!take.has_fallen_silent(Duration::from_secs(1)));
    let marks = SungMark::of(&take.notes(), &[60]);
    assert_eq!(SungVerdict::of(&marks), SungVerdict::NotHeard);
}

#[test]
fn any_one_wrong_note_of_a_flat_take_fails_only_that_note() {
    let asked = [60, 62, 62, 64, 65, 64, 62, 60];
    let errors = [-0.3, -0.45, -0.2, -0.7, -0.4, -0.5, -0.35, -0.25];
    for place in 0..asked.len() {
        for wrong_by in [-5.0, -2.0, -1.0, 2.0, 3.0] {
            let mut pitches: [f32; 8] = std::array::from_fn(|it| f32::from(asked[it]) + errors[it]);
            pitches[place] += wrong_by;
            let mut expected = "+".repeat(asked.len() - 1);
            expected.insert(place, '-');
            assert_eq!(marked(&pitches, &asked), expected, "{pitches:?}");
        }
    }
}

#[test]
fn an_extra_note_costs_nothing_and_of_two_attempts_the_last_counts() {
    let marked = |pitches: &[f32]| marked(pitches, &[60, 62, 64, 67]);
    assert_eq!(marked(&[60.0, 62.0, 64.0, 65.0, 67.0]), "++++");
    assert_eq!(marked(&[60.0, 62.0, 66.0, 60.0, 62.0, 64.0, 67.0]), "++++");
    assert_eq!(
        marked(&[58.0, 61.0, 63.0, REST, 60.0, 62.0, 64.0, 67.0]),
        "++++"
    );
    assert_eq!(
        marked(&[60.0, 62.0, 64.0, 67.0, 60.0, 62.0, 65.0, 67.0]),
        "++-+"
    );
}

#[test]
fn trying_every_semitone_or_sliding_through_them_passes_nothing() {
    let run = sung(&Vec::from_iter((60..=72_u8).map(f32::from)));
    let slide = |moments: usize| {
        let step = |it: usize| (59.5 + 13.0 * it as f32 / moments as f32, 1);
        SungNote::all_in(&track(&Vec::from_iter((0..moments).map(step))))
    };
    let melodies = [vec![60, 64, 67], vec![60, 62, 64, 65, 67, 69, 71, 72]];
    for asked in (60..72).map(|it| vec![it]).chain(melodies) {
        for notes in [&run, &slide(300), &slide(1500)] {
            let verdict = SungVerdict::of(&SungMark::of(notes, &asked));
            assert_ne!(verdict, SungVerdict::Passed, "{asked:?} by {notes:?}");
        }
    }
}

#[test]
fn finding_a_note_and_then_holding_it_passes() {
    let notes = SungNote::all_in(&track(&[(57.0, 30), (58.0, 20), (62.0, 20), (60.0, 120)]));
    assert_eq!(signs(&SungMark::of(&notes, &[60])), "+");
}

#[test]
fn a_long_wrong_note_is_put_right_only_by_a_longer_one() {
    for (right_moments, expected) in [(200, "+"), (30, "-")] {
        let stretches = [(60.0, 80), (64.0, right_moments)];
        let notes = SungNote::all_in(&track(&stretches));
        assert_eq!(signs(&SungMark::of(&notes, &[64])), expected);
    }
}

#[test]
fn a_melody_of_six_notes_passes_with_one_slip_and_a_shorter_one_with_none() {
    let verdict = |pitches: &[f32]| {
        let asked = &[60, 62, 64, 65, 67, 69][..pitches.len()];
        SungVerdict::of(&SungMark::of(&sung(pitches), asked))
    };
    assert_eq!(
        verdict(&[60.0, 62.0, 63.0, 65.0, 67.0, 69.0]),
        SungVerdict::Passed
    );
    assert_eq!(
        verdict(&[60.0, 62.0, 63.0, 65.0, 67.0, 68.0]),
        SungVerdict::Failed
    );
    assert_eq!(
        verdict(&[60.0, 62.0, 63.0, 65.0, 67.0]),
        SungVerdict::Failed
    );
    assert_eq!(
        verdict(&[60.0, 62.0, 63.5, 65.0, 67.0]),
        SungVerdict::Passed
    );
}

#[test]
fn a_take_may_start_on_any_pitch_but_must_keep_its_intervals() {
    let marked = |pitches: &[f32]| {
        let asked = &[60, 64, 67, 65, 62][..pitches.len()];
        let (marks, above) = SungMark::from_any_pitch(&sung(pitches), asked);
        (signs(&marks), (10.0 * above).round() / 10.0)
    };
    assert_eq!(
        marked(&[63.4, 67.4, 70.4, 68.4, 65.4]),
        ("+++++".into(), 3.4)
    );
    assert_eq!(
        marked(&[53.0, 59.0, 62.0, 60.0, 57.0]),
        ("-++++".into(), -5.0)
    );
    assert_eq!(marked(&[62.0, 65.0]).0.matches('+').count(), 1);
}
