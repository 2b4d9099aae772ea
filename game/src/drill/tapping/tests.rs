use std::time::Duration;

use dsp::Drum;

use super::TapStage;
use crate::activity::{Activity, Effects, Surroundings};
use crate::cue::{Cue, Passage};
use crate::drill::{Drill, Feedback, Phase, Recipe};
use crate::input::{Action, Control};
use crate::piece::Form;
use crate::tapping::Playhead;
use crate::testing::piece_of;
use crate::topic::{Level, Topic};

const FRAME_SECONDS: f64 = 0.1;

/// A drill, with a clock that plays its passages.
struct Bench {
    drill: Drill,
    now: f64,
    /// With the time at which it began.
    passage: Option<(Passage, f64)>,
    rhythms_heard: usize,
    said: Vec<String>,
}

fn levels(form: Form) -> impl Iterator<Item = Level> {
    let levels = Topic::RHYTHMS.levels().into_iter();
    levels.filter(move |it| it.topic.form(&it.conditions) == Some(form))
}

impl Bench {
    fn new(level: &Level, seed: u64, replays: Option<u32>, feedback: Feedback) -> Self {
        let exercises = Recipe::from(level).exercises(2, seed, 3);
        let mut bench = Self {
            drill: Drill::resumed(exercises, |_| None, replays, feedback),
            now: 0.0,
            passage: None,
            rhythms_heard: 0,
            said: Vec::new(),
        };
        bench.pause();
        bench
    }

    fn of(form: Form, replays: Option<u32>, feedback: Feedback) -> Self {
        Self::new(&levels(form).next().unwrap(), 1, replays, feedback)
    }

    fn with(&mut self, act: impl FnOnce(&mut Drill, &mut Effects)) {
        let mut out = Effects::default();
        act(&mut self.drill, &mut out);
        self.said.extend(out.announcements);
        for cue in out.cues {
            match cue {
                Cue::Passage(passage) | Cue::Sequel(passage) => {
                    let has_rhythm = passage.hits().any(|it| it.drum == Drum::Snare);
                    self.rhythms_heard += usize::from(has_rhythm);
                    self.passage = Some((passage, self.now));
                }
                Cue::Silence => self.passage = None,
                Cue::Jingle(_) => self.said.push("A jingle".to_owned()),
            }
        }
    }

    fn send(&mut self, action: Action) {
        let at = Duration::from_secs_f64(self.now);
        self.with(|drill, out| drill.handle(action.at(at), out));
    }

    fn pause(&mut self) {
        self.passage = None;
        self.with(|drill, out| drill.resume(out));
    }

    fn crotchet(&self) -> f64 {
        60.0 / f64::from(
            self.drill
                .question()
                .unwrap()
                .crotchets_per_minute()
                .unwrap(),
        )
    }

    /// As in a session, the `taps` that were made since the last frame come after its ticks.
    fn frame(&mut self, taps: &[f64]) {
        let last = self.now;
        self.now += FRAME_SECONDS;
        let time = Duration::from_secs_f64;
        let playhead = self.passage.as_ref().map(|(_, began)| {
            let crotchets = (self.now - began) / self.crotchet();
            Playhead::new(time(self.now), crotchets, time(self.crotchet()))
        });
        self.drill.follow(&Surroundings {
            playhead,
            ..Surroundings::default()
        });
        (0..6).for_each(|_| self.with(|drill, out| drill.tick(out)));
        let now = self.now;
        for &tap in taps.iter().filter(|&&it| last < it && it <= now) {
            self.with(|drill, out| drill.handle(Action::Tap.at(time(tap)), out));
        }
    }

    fn stage(&self) -> TapStage {
        self.drill.tapping_view().unwrap().stage
    }

    fn run_until(&mut self, time: f64, taps: &[f64]) {
        while self.now < time {
            self.frame(taps);
        }
    }

    fn end(&self) -> f64 {
        let (passage, began) = self.passage.as_ref().unwrap();
        began + f64::from(passage.beats()) * self.crotchet()
    }

    fn run(&mut self, taps: &[f64]) {
        self.run_until(self.end() + 2.0, taps);
    }

    /// When each note is due in the passage that is playing, which ends with the score.
    fn right_taps(&self) -> Vec<f64> {
        let score = &piece_of(self.drill.question().unwrap()).score;
        let left = |onset| f64::from((score.bars.length() - onset).crotchets());
        let onsets = score.onsets().into_iter();
        (onsets.map(|it| self.end() - left(it) * self.crotchet())).collect()
    }

    fn snares(&self) -> Vec<f64> {
        let (passage, began) = self.passage.as_ref().unwrap();
        let snares = passage.hits().filter(|it| it.drum == Drum::Snare);
        (snares.map(|it| began + f64::from(it.start_beats) * self.crotchet())).collect()
    }

    fn is_right(&self) -> bool {
        self.drill.marked().last().unwrap().is_right()
    }
}

#[test]
fn every_level_is_passed_by_chords_that_are_steadily_late_or_early() {
    for level in levels(Form::TapBack).chain(levels(Form::TapAtSight)) {
        for (seed, offset) in (0..9).zip([0.0, 0.25, -0.2].into_iter().cycle()) {
            let mut bench = Bench::new(&level, seed, None, Feedback::Given);
            bench.send(Action::Confirm);
            let chord = |tap: f64| [tap + offset, tap + offset + 0.03];
            let mut taps = Vec::from_iter(bench.right_taps().into_iter().flat_map(chord));
            // Drumming along while listening does no harm.
            taps.extend(bench.snares());
            bench.run(&taps);
            assert!(bench.is_right(), "{} {seed}", level.name);
            let marks = bench.drill.tapping_view().unwrap().marks.unwrap();
            assert!((f64::from(marks.offset_ms) - 1000.0 * offset).abs() <= 2.0);
            assert_eq!(marks.advice().contains("Calibrate"), offset != 0.0);
        }
    }
}

#[test]
fn the_pulse_goes_on_from_the_rhythm_into_its_echo() {
    for (level, seed) in levels(Form::TapBack).flat_map(|it| (0..6).map(move |n| (it.clone(), n))) {
        let mut bench = Bench::new(&level, seed, None, Feedback::Given);
        bench.send(Action::Confirm);
        let metre = bench.drill.tapping_view().unwrap().bars.metre;
        let bar = f64::from(metre.bar().crotchets()) * bench.crotchet();
        assert_eq!(bench.snares().len(), bench.right_taps().len());
        for (heard, due) in bench.snares().into_iter().zip(bench.right_taps()) {
            let bars = (due - heard) / bar;
            assert!((bars - bars.round()).abs() < 1e-4, "{metre}: {bars}");
        }
    }
}

#[test]
fn a_rhythm_is_either_heard_or_seen_until_it_is_marked() {
    use TapStage::*;
    for (form, stages) in [
        (Form::TapBack, &[Listening, CountingIn, Tapping, Marked][..]),
        (Form::TapAtSight, &[CountingIn, Tapping, Marked]),
    ] {
        let (mut bench, is_read) = (
            Bench::of(form, None, Feedback::Given),
            form != Form::TapBack,
        );
        assert_eq!(bench.stage(), Waiting);
        for action in [
            Action::ReplayOwn,
            Action::ReplaySlowly,
            Action::Compare,
            Action::Next,
        ] {
            bench.send(action);
        }
        assert!(bench.passage.is_none());
        bench.send(Action::Replay);
        bench.send(Action::Tap);
        let (taps, mut seen) = (bench.right_taps(), Vec::new());
        while bench.stage() != Marked {
            assert_eq!(bench.drill.tapping_view().unwrap().score.is_some(), is_read);
            bench.frame(&taps);
            seen.push(bench.stage());
        }
        seen.dedup();
        assert_eq!(
            (&seen[..], bench.rhythms_heard),
            (stages, usize::from(!is_read))
        );
        // The hand taps on.
        assert_eq!(bench.drill.action_of(Control::Confirm), Some(Action::Tap));
        bench.send(Action::Tap);
        assert!(bench.drill.tapping_view().unwrap().score.is_some());
        bench.send(Action::Next);
        assert_eq!(bench.stage(), if is_read { Waiting } else { Listening });
    }
}

#[test]
fn a_take_with_no_taps_or_cut_by_a_pause_is_not_marked() {
    let mut bench = Bench::of(Form::TapBack, None, Feedback::Given);
    bench.send(Action::Confirm);
    bench.run(&bench.snares());
    assert!(bench.said.last().unwrap().contains("No taps"));
    bench.send(Action::Confirm);
    bench.run_until(bench.end() - 1.0, &[bench.end() - 1.6, bench.end() - 1.7]);
    bench.pause();
    assert_eq!(
        (bench.stage(), bench.drill.marked().len()),
        (TapStage::Waiting, 0)
    );
    bench.send(Action::Confirm);
    bench.run(&bench.right_taps());
    assert!(bench.is_right());
}

#[test]
fn no_way_of_starting_again_is_a_way_round_the_replays() {
    let ways: [fn(&mut Bench); 3] = [
        |bench| bench.run(&[]),
        |bench| {
            bench.run_until(bench.end() - 0.5, &[]);
            bench.pause();
        },
        |bench| bench.send(Action::Replay),
    ];
    for way in ways {
        let mut bench = Bench::of(Form::TapBack, Some(1), Feedback::Given);
        for _ in 0..5 {
            bench.send(Action::Confirm);
            way(&mut bench);
            bench.send(Action::Replay);
        }
        assert_eq!(bench.rhythms_heard, 2);
    }
    // A hearing that a pause cuts is given back, once.
    let mut bench = Bench::of(Form::TapBack, Some(0), Feedback::Given);
    for _ in 0..5 {
        bench.send(Action::Confirm);
        bench.run_until(bench.snares().get(1).map_or(0.0, |&it| it), &[]);
        bench.pause();
    }
    assert_eq!(bench.rhythms_heard, 2);
}

#[test]
fn with_limited_replays_a_take_cannot_be_replayed_once_it_has_a_tap() {
    let mut bench = Bench::of(Form::TapBack, Some(2), Feedback::Given);
    bench.send(Action::Confirm);
    let taps = bench.right_taps();
    bench.run_until(taps[0] + 0.1, &taps);
    bench.send(Action::Replay);
    bench.run(&taps);
    assert!(bench.is_right() && bench.rhythms_heard == 1);
}

#[test]
fn in_a_test_a_pause_neither_undoes_a_slip_nor_makes_one_and_nothing_tells_which() {
    let said = [false, true].map(|slips| {
        let mut bench = Bench::of(Form::TapAtSight, None, Feedback::Withheld);
        bench.send(Action::Confirm);
        let mut taps = bench.right_taps();
        taps[1] += if slips { 0.17 } else { 0.0 };
        bench.run_until(taps[3] + 0.1, &taps);
        bench.pause();
        bench.send(Action::Confirm);
        bench.run(&bench.right_taps());
        assert_eq!(
            (bench.drill.phase(), bench.is_right()),
            (Phase::Taken, !slips)
        );
        for action in [Action::Replay, Action::ReplayOwn, Action::TryAgain] {
            bench.send(action);
        }
        assert!(bench.passage.is_none());
        (format!("{:?}", bench.drill.tapping_view()), bench.said)
    });
    assert_eq!(said[0], said[1]);
}

#[test]
fn after_the_marks_both_versions_can_be_heard_and_another_try_earns_nothing() {
    let mut bench = Bench::of(Form::TapAtSight, None, Feedback::Given);
    bench.send(Action::Confirm);
    let mut taps = bench.right_taps();
    taps.remove(2);
    bench.run(&Vec::from_iter(taps.iter().map(|it| it + 0.2)));
    assert!(bench.said.last().unwrap().contains("1 missed"));
    for (action, left_out) in [(Action::Replay, None), (Action::ReplayOwn, Some(2))] {
        bench.send(action);
        let mut due = bench.right_taps();
        left_out.map(|note| due.remove(note));
        assert_eq!(bench.snares().len(), due.len());
        assert!((bench.snares().iter().zip(due)).all(|(heard, due)| (heard - due).abs() < 0.003));
    }
    bench.send(Action::TryAgain);
    bench.run(&bench.right_taps());
    let view = bench.drill.tapping_view().unwrap();
    assert!(view.is_retry && view.marks.unwrap().is_faultless());
    assert!(bench.drill.marked().len() == 1 && !bench.is_right());
}
