use super::*;
use crate::Dice;
use crate::activity::{Activity, Effects};
use crate::drill::{Drill, Feedback, Phase, Recipe};
use crate::editor::Edit;
use crate::input::Action;
use crate::microphone::Moment;
use crate::preferences::{Habits, Preferences};
use crate::score::Line;
use crate::testing::{piece_of, send, writing};
use crate::theory::Naming;
use crate::topic::{Item, Level, Question, Topic};

/// A pitch track, built a stretch at a time.
#[derive(Default)]
struct Voice(Vec<Moment>);

impl Voice {
    fn glide(&mut self, from: f32, to: f32, moments: usize, vibrato: f32) -> &mut Self {
        for index in 0..moments {
            let wobble = vibrato * (self.0.len() as f32 * 0.35).sin();
            let pitch = from + (to - from) * index as f32 / moments as f32 + wobble;
            let hz = Some(440.0 * ((pitch - 69.0) / 12.0).exp2());
            self.0.push(Moment {
                hz,
                level_db: -30.0,
            });
        }
        self
    }

    /// Each with a scoop from below, vibrato, and a consonant after it.
    fn notes(&mut self, pitches: impl IntoIterator<Item = f32>) -> &mut Self {
        for pitch in pitches {
            self.glide(pitch - 1.5, pitch, 6, 0.0);
            self.glide(pitch, pitch, 40, 0.25).rest(5);
        }
        self
    }

    fn rest(&mut self, moments: usize) -> &mut Self {
        self.0.extend(std::iter::repeat_n(Moment::SILENT, moments));
        self
    }

    fn to(&mut self, activity: &mut dyn Activity) -> Effects {
        let mut out = Effects::default();
        for moment in self.0.drain(..) {
            activity.hear(Heard::Moment(moment), Duration::ZERO, &mut out);
        }
        out
    }
}

fn voice() -> Voice {
    Voice::default()
}

fn sing(drill: &mut Drill, pitches: &[f32]) -> Effects {
    voice().notes(pitches.iter().copied()).rest(230).to(drill)
}

fn level(topic: &str, number: u8) -> Level {
    Topic::find(topic).unwrap().level(number).unwrap()
}

fn listening(mut drill: Drill, habits: Habits) -> Drill {
    drill.follow(&Surroundings {
        microphone: Microphone::Open,
        preferences: Preferences {
            habits,
            ..Preferences::default()
        },
        ..Surroundings::default()
    });
    drill.resume(&mut Effects::default());
    send(&mut drill, &[Action::SkipIntroductions]);
    drill.heard(&mut Effects::default());
    drill
}

fn own_drill(level: &Level, seed: u64, habits: Habits) -> Drill {
    let learner = crate::learner::Learner::default();
    let drill = Drill::new(Recipe::from(level), 10, &learner, Dice::new(seed));
    listening(drill, habits)
}

fn practice(topic: &str, number: u8) -> Drill {
    own_drill(&level(topic, number), 1, Habits::default())
}

fn question(drill: &Drill) -> Question {
    drill.exercise().unwrap().question.clone()
}

fn entries(drill: &Drill) -> Vec<Option<Item>> {
    drill
        .view(Naming::default(), None)
        .unwrap()
        .entries
        .to_vec()
}

fn chosen(drill: &Drill) -> Vec<&'static str> {
    entries(drill).into_iter().flatten().map(Item::id).collect()
}

fn tonic(drill: &Drill) -> f32 {
    f32::from(48 + question(drill).key.pitch_class())
}

/// Each answer's notes as a singer would give them: a chord close, from its bass up.
fn as_sung(question: &Question) -> Vec<Vec<u8>> {
    let is_interval = question.topic() == Topic::INTERVALS;
    let close = |mut notes: Vec<u8>| {
        let bass = notes[0];
        if !is_interval {
            notes
                .iter_mut()
                .for_each(|it| *it = bass + (*it - bass) % 12);
            notes.sort_unstable();
            notes.dedup();
        }
        notes
    };
    let part = |index: usize| {
        let steps = &question.steps[question.part(index)];
        let sung = if question.topic() == Topic::KEYS {
            &steps[..1]
        } else {
            steps
        };
        Vec::from_iter(sung.iter().flat_map(|it| close(it.midi_notes())))
    };
    (0..question.answer.len()).map(part).collect()
}

#[test]
fn every_level_takes_a_voice_that_is_40_cents_out_or_drifts_in_another_octave() {
    let levels = Topic::all()
        .filter(|it| !it.is_in_bars())
        .flat_map(Topic::levels);
    for (level, seed) in levels.zip(0..) {
        for (start, drift) in [(-0.4, 0.0), (0.4, 0.0), (0.0, -0.6)] {
            let mut drill = own_drill(&level, seed, Habits::default());
            let asked = question(&drill);
            let mut parts = as_sung(&asked);
            if !asked.has_chords() {
                parts = vec![parts.concat()];
            }
            for notes in parts {
                let last = (notes.len() as f32 - 1.0).max(2.0);
                let out = |(index, &note): (usize, &u8)| {
                    f32::from(note) + 12.0 + start + drift * index as f32 / last
                };
                let out = sing(
                    &mut drill,
                    &Vec::from_iter(notes.iter().enumerate().map(out)),
                );
                assert!(out.attempts.is_empty());
            }
            let answer = Vec::from_iter(asked.answer.iter().copied().map(Some));
            assert_eq!(entries(&drill), answer, "{level:?}, {start}, {drift}");
            assert_eq!(drill.phase(), Phase::Asking);
        }
    }
}

#[test]
fn what_is_half_sung_or_none_of_the_answers_chooses_nothing() {
    let cases: [(&str, u8, &[f32]); 6] = [
        ("triads", 3, &[60.0, 64.0]),
        ("triads", 1, &[60.0, 64.0, 68.0]),
        ("sevenths", 4, &[60.0, 64.0, 67.0]),
        ("scales", 1, &[60.0, 62.0, 64.0, 65.0, 67.0]),
        ("intervals", 1, &[60.0, 66.0]),
        ("intervals", 1, &[60.0, 60.0]),
    ];
    for (topic, number, pitches) in cases {
        let mut drill = practice(topic, number);
        sing(&mut drill, pitches);
        assert!(chosen(&drill).is_empty(), "{topic}: {pitches:?}");
        assert_eq!(drill.sung_view().unwrap().outcome, Some(Outcome::NoAnswer));
    }
}

#[test]
fn a_triad_waits_for_its_seventh() {
    let mut drill = practice("functions", 9);
    let dominant = tonic(&drill) + 7.0;
    voice()
        .notes([0.0, 4.0, 7.0].map(|it| dominant + it))
        .rest(150)
        .to(&mut drill);
    assert!(chosen(&drill).is_empty());
    sing(&mut drill, &[dominant + 10.0]);
    assert_eq!(chosen(&drill), ["V7"]);
    sing(&mut drill, &[0.0, 4.0, 7.0].map(|it| dominant + it));
    assert_eq!(chosen(&drill), ["V"]);
}

#[test]
fn repeats_a_false_start_and_a_step_into_a_note_do_no_harm() {
    let mut drill = practice("intervals", 4);
    sing(&mut drill, &[60.0, 60.1, 64.0, 64.0, 60.0]);
    assert_eq!(chosen(&drill), ["M3"]);
    let mut again = voice();
    again.notes([55.0, 57.0, 58.0]).rest(90);
    again.glide(58.0, 58.0, 16, 0.0).glide(60.0, 60.0, 60, 0.2);
    again.notes([67.0]).rest(80).to(&mut drill);
    assert_eq!(chosen(&drill), ["P5"]);
}

#[test]
fn a_folded_voice_names_only_what_it_can() {
    let mut scale = practice("scales", 1);
    sing(
        &mut scale,
        &[60.0, 62.0, 64.0, 65.0, 67.0, 57.0, 59.0, 60.0],
    );
    assert_eq!(chosen(&scale), ["major"]);

    let mut inversion = practice("inversions", 2);
    sing(&mut inversion, &[64.0, 67.0, 60.0]);
    assert!(chosen(&inversion).is_empty());
    sing(&mut inversion, &[72.0, 67.0, 64.0]);
    assert_eq!(chosen(&inversion), ["major-1"]);

    let mut compound = practice("intervals", 9);
    sing(&mut compound, &[60.0, 64.0]);
    assert_eq!(chosen(&compound), ["M10"]);

    let mut rising = practice("intervals", 4);
    let first = f32::from(question(&rising).first_note().unwrap().midi());
    sing(&mut rising, &[first, first - 3.0]);
    assert_eq!(chosen(&rising), ["M6"]);
    sing(&mut rising, &[first + 3.0, first]);
    assert_eq!(chosen(&rising), ["m3"]);
}

#[test]
fn talk_a_slide_and_a_steady_hum_choose_nothing() {
    let dice = &mut Dice::new(17);
    let mut drill = own_drill(
        &Topic::DEGREES.levels().pop().unwrap(),
        1,
        Habits::default(),
    );
    let mut talk = voice();
    for _ in 0..60 {
        for _ in 0..=dice.below(6) {
            let from = 50.0 + 6.0 * dice.fraction() as f32;
            let to = from + 5.0 * dice.fraction() as f32 - 3.0;
            talk.glide(from, to, 8 + dice.below(18), 0.05)
                .rest(dice.below(9));
        }
        talk.rest(80);
    }
    talk.glide(50.0, 70.0, 200, 0.0).rest(230);
    talk.glide(43.0, 43.0, 1200, 0.0).rest(230);
    assert!(talk.to(&mut drill).announcements.is_empty());
    assert_eq!(drill.sung_view().unwrap().outcome, Some(Outcome::NoNote));
}

#[test]
fn a_voice_hands_in_only_for_someone_who_moves_on_by_itself_and_never_for_marks() {
    let (triads, move_on) = (level("triads", 1), true);
    let hands_free = Habits {
        move_on,
        try_first: false,
    };
    let trying = Habits {
        move_on,
        try_first: true,
    };
    let exercises = Recipe::from(&triads).exercises(2, 1, 1);
    let set_work = Drill::resumed(exercises, |_| None, None, Feedback::Given);
    for (mut drill, hands_in) in [
        (own_drill(&triads, 1, Habits::default()), false),
        (own_drill(&triads, 1, trying), false),
        (listening(set_work, hands_free), false),
        (own_drill(&triads, 1, hands_free), true),
    ] {
        let mut humming = voice();
        humming
            .notes([60.0, 63.0, 67.0])
            .rest(200)
            .notes([60.0, 64.0, 67.0])
            .rest(200);
        assert!(humming.to(&mut drill).attempts.is_empty());
        let mut out = voice().rest(100).to(&mut drill);
        assert_eq!(out.attempts.len(), usize::from(hands_in));
        out.attempts
            .extend(send(&mut drill, &[Action::Submit]).attempts);
        assert_eq!(
            (out.attempts.len(), drill.marked()[0].given[0].id()),
            (1, "major")
        );
    }
}

#[test]
fn humming_spoils_nothing_that_was_chosen_by_hand() {
    let mut drill = practice("melodies", 1);
    let tonic = tonic(&drill);
    sing(&mut drill, &[tonic, tonic, tonic + 4.0]);
    assert_eq!(chosen(&drill), ["1", "1", "3"]);
    sing(&mut drill, &[tonic + 2.0]);
    assert_eq!(chosen(&drill), ["1", "1", "3"]);
    send(&mut drill, &[Action::Point(0), Action::Choose(1)]);
    sing(&mut drill, &[tonic + 4.0, tonic + 2.0, tonic]);
    assert_eq!(chosen(&drill), ["2", "1", "3"]);
    send(&mut drill, &[Action::Point(1)]);
    sing(&mut drill, &[tonic + 2.0]);
    assert_eq!(chosen(&drill), ["2", "2", "3"]);
}

#[test]
fn an_absolute_pitch_that_is_sung_back_is_not_rated_and_cannot_be_for_marks() {
    let (pitch, out) = (level("pitch", 12), &mut Effects::default());
    let mut drill = own_drill(&pitch, 1, Habits::default());
    let note = question(&drill).first_note().unwrap().midi();
    sing(&mut drill, &[note.into()]);
    (0..200).for_each(|_| drill.tick(out));
    assert!(drill.marked()[0].is_right() && out.attempts.is_empty());

    let exercises = Recipe::from(&pitch).exercises(2, 1, 1);
    let set_work = Drill::resumed(exercises, |_| None, None, Feedback::Given);
    assert_eq!(set_work.listens_for(), None);
}

#[test]
fn a_tune_is_sung_onto_the_staff_in_its_own_octave_and_undone_as_one() {
    let struck = |line: &Line| {
        let pitches = line.tones().into_iter().filter_map(|it| it.pitch);
        Vec::from_iter(pitches.map(|it| it.midi()))
    };
    for level in Topic::DICTATION.levels() {
        let mut drill = own_drill(&level, 2, Habits::default());
        let tune = piece_of(&question(&drill)).score.parts[0].line.clone();
        let tune = Vec::from_iter(struck(&tune).into_iter().take(4));
        let written = |drill: &Drill| struck(&writing(drill).manuscript.score().parts[0].line);
        for notes in tune.chunks(2) {
            sing(
                &mut drill,
                &Vec::from_iter(notes.iter().map(|&it| f32::from(it) + 11.6)),
            );
        }
        assert_eq!(written(&drill), tune, "{level:?}");
        send(&mut drill, &[Action::Edit(Edit::Undo)]);
        assert_eq!(written(&drill), tune[..2]);
    }
}
