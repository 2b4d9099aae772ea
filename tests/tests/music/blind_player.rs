//! A player who hears only how high, how loud and how long a question is.

use std::collections::{BTreeMap, HashMap};

use dsp::TeachingVoice;
use ears::energy_db;
use game::Dice;
use game::cue::USUAL_TEMPO_BPM;
use game::topic::{Conditions, Item, Level, Step};

use crate::levels_of_steps;
use crate::rendering::render;

const RATE: f32 = 8_000.0;
/// Questions to learn from, and then as many fresh ones.
const QUESTIONS: usize = 500;

struct Heard {
    mean_pitch: f32,
    decibels: f32,
    seconds: f32,
    answer: Vec<Item>,
}

/// The energy of each step at full velocity, rendered once: whole questions would take minutes.
#[derive(Default)]
struct Meter {
    voice: TeachingVoice,
    energies: HashMap<(Vec<u8>, u32), f32>,
}

impl Meter {
    fn decibels(&mut self, steps: &[Step]) -> f32 {
        let energy = |step: &Step| {
            let full = self
                .energies
                .entry((step.midi_notes(), step.beats.to_bits()))
                .or_insert_with(|| {
                    10_f32.powf(
                        rendered_decibels(
                            self.voice,
                            &[Step {
                                velocity: 1.0,
                                ..step.clone()
                            }],
                        ) / 10.0,
                    )
                });
            *full * step.velocity.powi(2)
        };
        10.0 * steps.iter().map(energy).sum::<f32>().log10()
    }
}

fn rendered_decibels(voice: TeachingVoice, steps: &[Step]) -> f32 {
    energy_db(&render(steps, voice, USUAL_TEMPO_BPM, RATE))
}

fn listen(level: &Level, conditions: &Conditions, meter: &mut Meter, dice: &mut Dice) -> Heard {
    let item = dice.pick(&level.items).unwrap();
    let question = item.ask_among(&level.items, conditions, dice);
    let notes: Vec<u8> = question.steps.iter().flat_map(Step::midi_notes).collect();
    let beats: f32 = question.steps.iter().map(|step| step.beats).sum();
    let decibels = meter.decibels(&question.steps);
    if dice.chance(1, 200) {
        assert!(
            (decibels - rendered_decibels(meter.voice, &question.steps)).abs() < 0.5,
            "{question:?}"
        );
    }
    Heard {
        mean_pitch: (notes.iter().map(|&note| f32::from(note)).sum::<f32>() / notes.len() as f32)
            .round(),
        decibels,
        seconds: beats * 60.0 / USUAL_TEMPO_BPM,
        answer: question.answer,
    }
}

/// Points above chance of the best of several nearest-neighbour voters, marking each step.
fn advantage(level: &Level, conditions: &Conditions, meter: &mut Meter) -> f32 {
    let mut dice = Dice::new(level.number.into());
    // A phrase gives an answer for each of its steps.
    let count = QUESTIONS / usize::from(conditions.length).min(3);
    let [learned, fresh] = [(); 2].map(|()| {
        (0..count)
            .map(|_| listen(level, conditions, meter, &mut dice))
            .collect::<Vec<_>>()
    });
    let share_right = |(per_semitone, per_decibel, voters): (f32, f32, usize)| {
        let mut right = 0;
        for heard in &fresh {
            let distance = |other: &Heard| {
                per_semitone * (heard.mean_pitch - other.mean_pitch).abs()
                    + per_decibel * (heard.decibels - other.decibels).abs()
                    + 100.0 * (heard.seconds - other.seconds).abs()
            };
            let mut nearest: Vec<(f32, &Heard)> = learned
                .iter()
                .map(|other| (distance(other), other))
                .collect();
            nearest.select_nth_unstable_by(voters, |a, b| a.0.total_cmp(&b.0));
            for (step, answer) in heard.answer.iter().enumerate() {
                let mut votes = BTreeMap::<Item, usize>::new();
                nearest[..voters]
                    .iter()
                    .for_each(|(_, other)| *votes.entry(other.answer[step]).or_default() += 1);
                right +=
                    usize::from(votes.iter().max_by_key(|(_, votes)| **votes).unwrap().0 == answer);
            }
        }
        right as f32 / (count * usize::from(conditions.length)) as f32
    };
    let best = [(100.0, 1.0, 1), (1.0, 1.0, 15), (0.0, 1.0, 40)]
        .map(share_right)
        .into_iter()
        .fold(0.0, f32::max);
    100.0 * (best - 1.0 / level.items.len() as f32)
}

#[test]
fn height_loudness_and_length_give_no_relative_topic_away() {
    assert_gives_nothing_away(TeachingVoice::default(), levels_of_steps());
}

/// Only the loudness is new, so some of the levels will do.
#[test]
fn nor_do_they_on_the_piano() {
    assert_gives_nothing_away(TeachingVoice::Piano, levels_of_steps().step_by(5));
}

fn assert_gives_nothing_away(voice: TeachingVoice, levels: impl Iterator<Item = Level>) {
    let mut meter = Meter {
        voice,
        ..Meter::default()
    };
    let measured = levels
        .filter(|level| level.topic.is_relative())
        .map(|level| {
            (
                advantage(&level, &level.conditions, &mut meter),
                level.topic,
                level.number,
            )
        });
    let mut measured: Vec<_> = measured.collect();
    measured.sort_by(|a, b| b.0.total_cmp(&a.0));
    println!("the worst of {}: {:?}", measured.len(), &measured[..6]);
    assert!(measured[0].0 <= 10.0, "{:?}", &measured[..6]);
}

#[test]
fn the_same_player_does_well_when_the_key_stands_still() {
    let level = game::topic::Topic::DEGREES.level(3).unwrap();
    let conditions = Conditions {
        key: Some(game::theory::Key::C_MAJOR),
        ..level.conditions
    };
    assert!(advantage(&level, &conditions, &mut Meter::default()) > 60.0);
}
