//! Simulated learners in "Practise now". Their ears follow a curve of their own, not the rating's.

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use game::Dice;
use game::activity::{Activity, Effects, Surroundings};
use game::drill::{Drill, Exercise, MarkedAnswer, Phase, Recipe, Summary};
use game::input::Action;
use game::learner::{Day, Learner, Tally};
use game::piece::Piece;
use game::score::{Line, Tone};
use game::topic::{Attempt, Experience, Family, Item, Step, Topic};
use game::work::{Take, Work};

struct Pupil {
    /// How far along a topic's levels, from 0 to 1, half of what is asked is really heard.
    reach: f64,
    says: Experience,
    /// Two items that they cannot tell apart at all.
    muddles: Option<[Item; 2]>,
    learner: Learner,
    dice: Dice,
}

impl Pupil {
    fn new(reach: f64, says: Experience, seed: u64) -> Self {
        Self {
            reach,
            says,
            muddles: None,
            learner: Learner::default(),
            dice: Dice::new(seed),
        }
    }

    fn answer(&mut self, exercise: &Exercise, asked: Item) -> usize {
        let topic = asked.topic();
        let along = f64::from(exercise.level.unwrap() - 1) / f64::from(topic.level_count() - 1);
        // Everyone has better and worse topics.
        let knack = (Dice::new(topic.name().len() as u64).fraction() - 0.5) * 0.3;
        let hears = self.dice.fraction() < 1.0 / (1.0 + ((along - self.reach - knack) * 4.0).exp());
        let heard = match self.muddles.filter(|pair| pair.contains(&asked)) {
            Some(pair) => self.dice.pick(&pair),
            None => Some(asked),
        };
        let place = exercise
            .choices
            .iter()
            .position(|&item| Some(item) == heard)
            .filter(|_| hears);
        place.unwrap_or_else(|| self.dice.below(exercise.choices.len()))
    }

    /// Ten minutes, at eight seconds an answer.
    fn practise(&mut self, day: Day) -> Vec<MarkedAnswer> {
        let mut drill = Drill::practise_now(&self.learner, self.says, day, None, self.dice.fork());
        let mut met = BTreeSet::new();
        while !drill.is_over() {
            let mut out = Effects::default();
            match drill.phase() {
                Phase::Introducing(item) => {
                    assert!(met.insert(item) && !self.learner.has_met(item));
                }
                Phase::Asking => {
                    let exercise = support::tour::exercise(&drill);
                    drill.heard(&mut out);
                    let (question, mut bars) = (&exercise.question, Vec::new());
                    let piece = question.piece.as_deref();
                    let by_note = piece.filter(|it| it.form.is_marked_by_note());
                    for &asked in &question.answer {
                        let is_a_tune = piece.is_some() && asked.topic().has_cadence();
                        assert!(
                            met.contains(&asked) || self.learner.has_met(asked) || is_a_tune,
                            "{asked} came unannounced"
                        );
                        let choice = self.answer(&exercise, asked);
                        bars.push(exercise.choices[choice] == asked);
                        if by_note.is_none() {
                            drill.handle(Action::Choose(choice).at(Duration::ZERO), &mut out);
                        }
                        drill.follow(&Surroundings {
                            elapsed: Duration::from_secs(8),
                            ..Surroundings::default()
                        });
                    }
                    if let Some(piece) = by_note {
                        drill.take_work(work(piece, &bars), &mut out);
                    }
                }
                _ => {}
            }
            drill.handle(Action::Confirm.at(Duration::ZERO), &mut out);
            out.attempts
                .iter()
                .for_each(|attempt| self.learner.record(attempt, day));
        }
        drill.marked().to_vec()
    }

    fn practise_daily(&mut self, days: Day) -> Vec<MarkedAnswer> {
        (0..days).flat_map(|day| self.practise(day)).collect()
    }
}

/// As the ratings count: by steps, and by bars.
fn tally(marked: &[MarkedAnswer]) -> Tally {
    let of = |answer: &MarkedAnswer| match &answer.marks {
        None => Summary::of(std::slice::from_ref(answer)).total,
        Some(marks) => Tally {
            right: marks.bars.iter().filter(|&&it| it).count() as u32,
            asked: marks.bars.len() as u32,
        },
    };
    marked.iter().map(of).sum()
}

/// The right answer, less the last note of each of the `bars` that was not heard.
fn work(piece: &Piece, bars: &[bool]) -> Work {
    let mut score = piece.answer();
    let mut tones = score.parts[0].line.tones();
    for bar in (0..bars.len()).filter(|&bar| !bars[bar]) {
        let last = tones
            .iter()
            .rposition(|it| score.bars.bar_of(it.start) == bar);
        last.into_iter().for_each(|it| _ = tones.remove(it));
    }
    if piece.form.is_tapped() {
        let ms = |tone: &Tone| (tone.start.crotchets() * 800.0) as i32;
        return Work::Tapped(Take {
            crotchet_us: 800_000,
            taps_ms: tones.iter().map(ms).collect(),
        });
    }
    score.parts[0].line = Line::spelled(&tones, score.bars);
    Work::Written(score)
}

#[test]
fn low_middle_and_high_abilities_all_get_most_but_not_all_right_from_their_first_answer() {
    let share = |marked: &[MarkedAnswer]| tally(marked).share().unwrap();
    let (mut first_sessions, mut weeks) = (Vec::new(), Vec::new());
    for reach in [0.15, 0.55, 0.95] {
        // Whatever they say of themselves.
        for says in Experience::ALL {
            let shares = [1, 2, 3].map(|seed| {
                let mut pupil = Pupil::new(reach, says, seed);
                let sessions = [0, 1, 2, 3, 4].map(|day| pupil.practise(day));
                (share(&sessions[0]), share(&sessions.concat()))
            });
            println!("reach {reach}, {says:?}, first session and all five: {shares:.2?}");
            // A session has only 75 answers, so luck alone moves one's share by five points.
            first_sessions.push(shares.iter().map(|it| it.0).sum::<f32>() / 3.0);
            weeks.extend(shares.map(|it| it.1));
        }
    }
    assert!(weeks.iter().all(|share| (0.7..=0.9).contains(share)));
    assert!(
        first_sessions
            .iter()
            .all(|share| (0.65..=0.9).contains(share))
    );
}

#[test]
fn a_better_ear_earns_a_higher_rating_and_more_levels() {
    let [low, high] = [0.15, 0.95].map(|reach| {
        let mut pupil = Pupil::new(reach, Experience::Some, 4);
        pupil.practise_daily(6);
        pupil.learner
    });
    for topic in low.topics().filter(|&topic| high.tally(topic).asked > 0) {
        assert!(low.rating(topic) < high.rating(topic), "{topic}");
    }
    let levels = |learner: &Learner| Topic::all().map(|it| learner.level(it)).sum::<u8>();
    assert!(levels(&low) < levels(&high));
    assert_eq!((high.streak(5), high.streak(6), high.streak(7)), (6, 6, 0));
    assert_eq!(Learner::default().level(Topic::INTERVALS), 1);
}

#[test]
fn a_planted_confusion_is_asked_at_least_twice_as_often_as_other_pairs() {
    let pairs = [
        ["intervals/P4", "intervals/P5"],
        ["degrees/2", "degrees/4"],
        ["functions/IV", "functions/V"],
    ];
    let mut ratios = Vec::new();
    for (ids, seed) in pairs.into_iter().cycle().zip(1..=9) {
        let planted: [Item; 2] = ids.map(|id| id.parse().unwrap());
        let mut pupil = Pupil::new(0.7, Experience::Some, seed);
        pupil.muddles = Some(planted);
        let marked = pupil.practise_daily(20);
        // A pair is asked when one of it sounds and the other is on offer.
        let mut asked = BTreeMap::<[Item; 2], f32>::new();
        for MarkedAnswer { exercise, .. } in marked
            .iter()
            .filter(|it| it.exercise.question.topic() == planted[0].topic())
        {
            let answer = exercise.question.answer[0];
            for &rival in exercise.choices.iter().filter(|&&item| item != answer) {
                *asked
                    .entry([answer.min(rival), answer.max(rival)])
                    .or_default() += 1.0;
            }
        }
        let times = asked.remove(&planted).unwrap();
        asked.retain(|pair, _| !pair.iter().any(|item| planted.contains(item)));
        let most = asked.values().copied().fold(0.0, f32::max);
        ratios.push(times / most);
    }
    println!("times as often as the commonest unrelated pair: {ratios:.1?}");
    assert!(ratios.iter().all(|&ratio| ratio >= 2.0), "{ratios:?}");
}

#[test]
fn the_most_confused_pair_comes_first_and_fades_once_it_is_told_apart() {
    let among = Topic::FUNCTIONS.level(4).unwrap().items;
    let [tonic, supertonic, _, subdominant, _, submediant] = among[..] else {
        panic!("six chords")
    };
    let mut learner = Learner::default();
    for _ in 0..3 {
        learner.record(&Attempt::new(submediant, subdominant, 6), 0);
    }
    learner.record(&Attempt::new(tonic, supertonic, 6), 0);
    let pairs = |learner: &Learner| -> Vec<_> {
        let pairs = learner.confused_pairs(Topic::FUNCTIONS).into_iter();
        pairs.map(|(pair, _)| pair).collect()
    };
    assert_eq!(
        pairs(&learner),
        [[subdominant, submediant], [tonic, supertonic]]
    );
    for _ in 0..40 {
        learner.record(&Attempt::new(submediant, submediant, 6), 0);
    }
    assert_eq!(pairs(&learner), [[tonic, supertonic]]);
    assert_eq!(learner.times(submediant, subdominant), 3);
}

#[test]
fn sessions_interleave_come_round_to_every_topic_and_leave_out_absolute_pitch() {
    let mut pupil = Pupil::new(0.55, Experience::Some, 5);
    let mut seen = BTreeSet::new();
    for day in 0..14 {
        let marked = pupil.practise(day);
        assert!((75..=83).contains(&tally(&marked).asked));
        let topics: Vec<Topic> = marked
            .iter()
            .map(|it| it.exercise.question.topic())
            .collect();
        assert!(topics.chunk_by(|a, b| a == b).count() >= 8);
        for card in marked
            .iter()
            .map(|it| &it.exercise.question)
            .filter(|it| it.topic() == Topic::KEYS)
        {
            assert_eq!(card.context, Step::reference_c());
        }
        seen.extend(topics);
    }
    // Even its first level is beyond this pupil, so it waits for a better ear.
    assert!(!seen.contains(&Topic::TWO_PART));
    let better = Pupil::new(0.95, Experience::Trained, 5).practise_daily(8);
    seen.extend(better.iter().map(|it| it.exercise.question.topic()));
    assert_eq!(
        seen,
        Topic::all()
            .filter(|&topic| topic != Topic::PITCH && topic.family() != Family::Singing)
            .collect()
    );
}

#[test]
fn a_topic_not_seen_for_days_comes_back() {
    for stale in [Topic::KEYS, Topic::TRIADS, Topic::FUNCTIONS] {
        let mut pupil = Pupil::new(0.55, Experience::Some, 6);
        for topic in Topic::all() {
            let item = Recipe::custom(topic).choices()[0];
            pupil.learner.record(
                &Attempt::new(item, item, 2),
                if topic == stale { 3 } else { 9 },
            );
        }
        assert!(
            pupil
                .practise(10)
                .iter()
                .any(|it| it.exercise.question.topic() == stale)
        );
    }
}

#[test]
fn guessing_earns_no_rating() {
    let (mut learner, mut dice) = (Learner::default(), Dice::new(1));
    let pair = Topic::TRIADS.level(1).unwrap().items;
    for _ in 0..300 {
        learner.record(
            &Attempt::new(dice.pick(&pair).unwrap(), dice.pick(&pair).unwrap(), 2),
            0,
        );
    }
    assert!(learner.rating(Topic::TRIADS).points() < 800);
}
