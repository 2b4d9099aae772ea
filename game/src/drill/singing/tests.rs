use super::*;
use crate::Dice;
use crate::activity::{Activity, Effects};
use crate::drill::{Feedback, Recipe};
use crate::editor::Edit;
use crate::input::{Action, Direction};
use crate::learner::Learner;
use crate::microphone::{Heard, Moment};
use crate::tapping::Playhead;
use crate::testing::{act, passages};
use crate::theory::Letter;
use crate::topic::{Experience, Topic};
use crate::work::Work;

/// A drill with someone at its microphone.
struct Booth {
    drill: Drill,
    around: Surroundings,
    out: Effects,
}

impl Booth {
    fn new(topic: Topic, level: u8) -> Self {
        Self::with(topic, level, None, Feedback::Given, Microphone::Open)
    }

    fn with(
        topic: Topic,
        level: u8,
        replays: Option<u32>,
        feedback: Feedback,
        microphone: Microphone,
    ) -> Self {
        let exercises = Recipe::from(&topic.level(level).unwrap()).exercises(3, 1, 1);
        let mut booth = Self {
            drill: Drill::resumed(exercises, |_| None, replays, feedback),
            around: Surroundings::default(),
            out: Effects::default(),
        };
        booth.plug(microphone);
        booth.drill.resume(&mut booth.out);
        booth.drill.heard(&mut booth.out);
        booth
    }

    fn plug(&mut self, microphone: Microphone) {
        self.around.microphone = microphone;
        self.drill.follow(&self.around);
    }

    fn act(&mut self, action: Action) {
        act(&mut self.drill, action, &mut self.out);
    }

    /// A MIDI note, or silence.
    fn sound(&mut self, note: Option<f32>, moments: usize) {
        let moment = note.map_or(Moment::SILENT, |note| Moment {
            hz: Some(440.0 * ((note - 69.0) / 12.0).exp2()),
            level_db: -30.0,
        });
        for _ in 0..moments {
            if let Some(playhead) = &mut self.around.playhead {
                let (crotchet, later) = (
                    playhead.crotchet(),
                    0.01 / playhead.crotchet().as_secs_f64(),
                );
                *playhead = Playhead::new(Duration::ZERO, playhead.heard() + later, crotchet);
                self.drill.follow(&self.around);
            }
            Activity::hear(
                &mut self.drill,
                Heard::Moment(moment),
                Duration::ZERO,
                &mut self.out,
            );
        }
    }

    fn sing(&mut self, notes: &[f32]) {
        for &note in notes {
            self.sound(Some(note), 45);
            self.sound(None, 5);
        }
    }

    fn wait(&mut self, seconds: usize) {
        self.sound(None, 100 * seconds);
    }

    fn asked(&self) -> Vec<f32> {
        let notes = self.drill.sung_piece().unwrap().sung_notes();
        notes.into_iter().map(f32::from).collect()
    }

    fn view(&self) -> SingingView<'_> {
        self.drill.singing_view().unwrap()
    }

    fn is_right(&self) -> Option<bool> {
        self.drill.marked().last().map(|it| it.is_right())
    }
}

#[test]
fn every_level_in_free_time_is_sung_an_octave_down_and_ends_by_itself() {
    let levels = Topic::all()
        .filter(|it| it.is_sung())
        .flat_map(Topic::levels);
    for level in levels {
        let mut booth = Booth::new(level.topic, level.number);
        if booth.view().bars.is_some() {
            continue;
        }
        if booth.view().stage == SingStage::Reading {
            booth.act(Action::Confirm);
            booth.drill.heard(&mut booth.out);
        }
        booth.sing(&Vec::from_iter(booth.asked().iter().map(|it| it - 12.2)));
        booth.wait(2);
        assert_eq!(booth.is_right(), Some(true), "{level:?}");
        assert!(
            booth
                .view()
                .traces
                .iter()
                .flatten()
                .all(|it| (it + 0.2).abs() < 0.01)
        );
    }
}

#[test]
fn a_bad_frame_a_consonant_and_a_breath_end_nothing() {
    let mut booth = Booth::new(Topic::SING_BACK, 2);
    for (index, note) in booth.asked().into_iter().enumerate() {
        assert_eq!(
            booth.view().stage,
            if index == 0 {
                SingStage::Listening
            } else {
                SingStage::Singing
            }
        );
        booth.sound(Some(note), 30);
        booth.sound(
            Some(note + 7.0).filter(|_| index == 1),
            usize::from(index < 2),
        );
        booth.sound(Some(note), 30);
        booth.sound(None, if index == 3 { 200 } else { 12 });
    }
    booth.wait(2);
    assert_eq!(booth.is_right(), Some(true));
}

#[test]
fn silence_noise_a_slide_and_a_lost_microphone_are_not_heard_and_cost_no_question() {
    let sounds: [fn(&mut Booth); 5] = [
        |booth| booth.wait(9),
        |booth| {
            [61.0, 55.0, 70.0, 58.0]
                .repeat(4)
                .into_iter()
                .for_each(|it| booth.sound(Some(it), 9));
        },
        |booth| (0..150u8).for_each(|it| booth.sound(Some(55.0 + f32::from(it) / 8.0), 1)),
        |booth| booth.sound(Some(60.0), 100),
        |booth| {
            booth.sing(&[60.0, 62.0, 64.0, 65.0, 67.0, 69.0]);
            booth.plug(Microphone::Unavailable);
            booth.plug(Microphone::Open);
        },
    ];
    for sound in sounds {
        let mut booth = Booth::with(
            Topic::SING_BACK,
            2,
            Some(0),
            Feedback::Withheld,
            Microphone::Open,
        );
        sound(&mut booth);
        booth.wait(4);
        assert!(booth.view().was_not_heard && booth.view().advice.starts_with("Not heard"));
        assert!(booth.out.attempts.is_empty() && booth.out.work.is_none());

        booth.act(Action::Replay);
        booth.drill.resume(&mut booth.out);
        assert_eq!(passages(&booth.out).len(), 1, "it is heard no more often");
        booth.sing(&booth.asked());
        booth.wait(2);
        assert_eq!(
            (booth.drill.marked().len(), booth.is_right()),
            (1, Some(true))
        );
    }
}

#[test]
fn a_scale_through_the_note_is_wrong_with_the_guide_or_without() {
    for level in [1, 3] {
        let mut booth = Booth::new(Topic::PITCH_MATCHING, level);
        let note = booth.asked()[0];
        booth.sing(&[-4.0, -2.0, 0.0, 1.0, 3.0].map(|it| note + it));
        booth.wait(4);
        assert_eq!(booth.is_right(), Some(false));
    }
}

#[test]
fn the_guide_says_higher_or_lower_until_the_note_is_held() {
    let mut booth = Booth::new(Topic::PITCH_MATCHING, 1);
    let note = booth.asked()[0] - 12.0;
    for (off, way) in [
        (-4.0, Guidance::Higher),
        (1.0, Guidance::ALittleLower),
        (0.2, Guidance::Hold),
    ] {
        booth.wait(1);
        booth.sound(Some(note + off), 60);
        let trace = booth.view().trace;
        assert_eq!(trace.guidance, Some(way));
        assert!((trace.heights.last().unwrap().unwrap() - off).abs() < 0.01);
    }
    assert!(booth.out.announcements.contains(&"Higher.".to_owned()));
    booth.sound(Some(note + 0.2), 100);
    assert_eq!(booth.is_right(), Some(true));
}

#[test]
fn with_no_guide_a_right_and_a_wrong_note_look_alike_until_they_are_marked() {
    for (level, feedback) in [(3, Feedback::Given), (1, Feedback::Withheld)] {
        let [right, wrong] = [0.0, 3.0].map(|off| {
            let mut booth = Booth::with(
                Topic::PITCH_MATCHING,
                level,
                None,
                feedback,
                Microphone::Open,
            );
            booth.sound(Some(booth.asked()[0] + off), 200);
            booth.sound(None, 60);
            booth
        });
        assert_eq!((right.view(), right.is_right()), (wrong.view(), None));
        let [right, wrong] = [right, wrong].map(|mut booth| {
            booth.wait(1);
            (format!("{:?}", booth.view()), booth.out.announcements)
        });
        assert_eq!(right == wrong, feedback == Feedback::Withheld);
    }
}

#[test]
fn an_interval_may_be_sung_with_its_first_note_or_without_but_is_not_that_note_alone() {
    for (notes, outcome) in [
        (&[0, 1][..], Some(true)),
        (&[1], Some(true)),
        (&[0], None),
        (&[2], Some(false)),
    ] {
        let mut booth = Booth::new(Topic::SING_INTERVALS, 1);
        let pitches = [booth.asked()[0], booth.asked()[1], booth.asked()[1] + 1.0];
        booth.sing(&Vec::from_iter(notes.iter().map(|&it| pitches[it])));
        booth.wait(2);
        assert_eq!(booth.is_right(), outcome, "{notes:?}");
    }
}

#[test]
fn a_take_can_be_started_again_and_another_try_earns_no_marks() {
    let mut booth = Booth::new(Topic::SING_DEGREES, 1);
    let note = booth.asked()[0];
    booth.sing(&[note]);
    booth.act(Action::EraseAll);
    booth.sing(&[note + 2.0]);
    booth.wait(1);
    assert!(
        booth
            .out
            .announcements
            .last()
            .unwrap()
            .starts_with("A tone too high")
    );

    booth.act(Action::Confirm);
    assert_eq!(booth.view().stage, SingStage::Marked, "pressed as it ended");

    booth.act(Action::TryAgain);
    booth.drill.heard(&mut booth.out);
    booth.sing(&[note]);
    booth.wait(1);
    assert!(booth.view().is_retry && booth.view().marks.unwrap().is_faultless());
    assert_eq!(
        (booth.is_right(), booth.out.attempts.len()),
        (Some(false), 1)
    );
    let saved = serde_json::to_value(&booth.drill).unwrap();
    assert_eq!(
        saved["marked"][0]["work"].to_string(),
        r#"{"sung":{"cents":[200]}}"#
    );
}

#[test]
fn in_tempo_the_count_in_is_followed_by_silence_and_what_is_hummed_before_it_is_not_marked() {
    let mut booth = Booth::new(Topic::SIGHT_SINGING, 6);
    booth.sing(&[50.0; 4]);
    booth.act(Action::Confirm);
    let (piece, passage) = (
        booth.drill.sung_piece().unwrap().clone(),
        passages(&booth.out)[1].clone(),
    );
    let start = passage.beats() - piece.score.bars.length().crotchets();
    assert!(passage.hits().count() > 1 && passage.hits().all(|it| it.start_beats <= start - 0.9));

    let crotchet = 60.0 / piece.crotchets_per_minute();
    let moments = |crotchets: f32| (100.0 * crotchets * crotchet).round() as usize;
    booth.around.playhead = Some(Playhead::new(
        Duration::ZERO,
        0.0,
        Duration::from_secs_f32(crotchet),
    ));
    booth.sound(Some(50.0), moments(start - 1.0));
    assert_eq!(booth.view().stage, SingStage::CountingIn);
    let mut place = -1.0;
    for (tone, note) in piece.sung_tones().into_iter().zip(booth.asked()) {
        booth.sound(None, 5 + moments(tone.start.crotchets() - place));
        booth.sound(Some(note), moments(tone.length.crotchets()) - 5);
        place = tone.end().crotchets();
    }
    booth.wait(4);
    let marks = booth.view().marks.unwrap();
    assert!(marks.is_faultless() && marks.total().asked == 2 * marks.pitch().asked);
}

#[test]
fn with_no_microphone_nothing_is_heard_until_keys_are_chosen_and_the_last_notes_count() {
    let mut booth = Booth::with(
        Topic::SING_BACK,
        2,
        Some(0),
        Feedback::Given,
        Microphone::Unavailable,
    );
    assert!(booth.view().stage == SingStage::Choosing && passages(&booth.out).is_empty());
    booth.act(Action::Confirm);
    booth.drill.heard(&mut booth.out);
    assert_eq!(booth.view().instruction, "Play the tune back");
    let notes = [61.0, 50.0].into_iter().chain(booth.asked());
    notes.for_each(|it| booth.act(Action::Note(it as u8 + 12)));
    booth.act(Action::Confirm);
    assert!(
        booth.is_right() == Some(true)
            && matches!(&booth.out.work, Some(Work::Sung(it)) if it.is_played)
    );

    booth.act(Action::Next);
    booth.drill.heard(&mut booth.out);
    for action in [
        Action::Edit(Edit::Letter(Letter::F)),
        Action::Move(Direction::Up),
        Action::Move(Direction::Right),
    ] {
        booth.act(action);
    }
    assert_eq!(booth.view().played, ["F♯", "F♯"]);
    assert_eq!(
        passages(&booth.out).last().unwrap().steps[0].midi_notes(),
        [66]
    );
}

#[test]
fn only_someone_who_was_not_heard_may_give_up_which_earns_nothing_and_is_not_rated() {
    let mut booth = Booth::new(Topic::SING_BACK, 1);
    booth.act(Action::GiveUp);
    assert_eq!(booth.is_right(), None);
    booth.wait(9);
    booth.act(Action::GiveUp);
    assert_eq!(
        (booth.is_right(), booth.drill.summary().total.right),
        (Some(false), 0)
    );
    assert!(booth.out.attempts.is_empty());
}

#[test]
fn of_two_guesses_at_one_note_the_longer_counts() {
    for topic in [Topic::SING_DEGREES, Topic::SING_INTERVALS] {
        for (first, second, is_right) in [(30, 34, false), (34, 30, true)] {
            let mut booth = Booth::new(topic, 1);
            let note = *booth.asked().last().unwrap();
            booth.sound(Some(note), first);
            booth.sound(Some(note + 1.0), second);
            booth.wait(2);
            assert_eq!(booth.is_right(), Some(is_right), "{topic}");
        }
    }
}

#[test]
fn in_a_test_a_note_that_was_found_on_the_keys_counts_as_played() {
    let (topic, feedback) = (Topic::SING_DEGREES, Feedback::Withheld);
    let mut booth = Booth::with(topic, 1, None, feedback, Microphone::Open);
    booth.plug(Microphone::Off);
    booth.act(Action::Note(60));
    booth.plug(Microphone::Open);
    booth.sing(&booth.asked());
    booth.wait(2);
    assert!(matches!(&booth.out.work, Some(Work::Sung(it)) if it.is_played));
}

#[test]
fn a_tune_played_from_any_pitch_loses_only_its_wrong_first_note() {
    let booth = Booth::new(Topic::SIGHT_SINGING, Topic::SIGHT_SINGING.level_count());
    let piece = booth.drill.sung_piece().unwrap();
    let mut keys = Vec::from_iter(piece.sung_notes().iter().map(|it| (it + 3, 0.0)));
    keys[0].0 += 6;
    let cents = Rendition::played(piece, &keys).cents;
    assert!(cents[0] != Some(0) && cents[1..].iter().all(|it| *it == Some(0)));
}

#[test]
fn practise_now_has_singing_only_while_the_microphone_is_on() {
    for microphone in [Microphone::Off, Microphone::Unavailable, Microphone::Open] {
        let mut drill =
            Drill::practise_now(&Learner::default(), Experience::New, 0, None, Dice::new(1));
        drill.follow(&Surroundings {
            microphone,
            ..Surroundings::default()
        });
        let mut sung = 0;
        for _ in 0..60 {
            let item = drill.question().unwrap().answer[0];
            sung += usize::from(item.topic().is_sung());
            if let crate::drill::QuestionSource::Adaptive { plan, .. } = &mut drill.source {
                plan.record(&mut crate::topic::Attempt::new(item, item, 3));
            }
            drill.advance();
        }
        let expected = if microphone == Microphone::Open {
            10..=25
        } else {
            0..=0
        };
        assert!(expected.contains(&sung), "{microphone:?}: {sung}");
    }
}
