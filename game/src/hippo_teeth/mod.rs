//! Hippo Teeth: an LCD action game. The vet sprays the worm before it eats a tooth away.

mod ear;
mod options;
#[cfg(test)]
mod players;
mod set;
#[cfg(test)]
mod tests;
mod tooth;
mod view;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

pub use options::Options;
pub use tooth::Life;
pub use view::Face;

use crate::Dice;
use crate::activity::{Activity, Effects};
use crate::chords::Chord;
use crate::cue::{Cue, Jingle, Passage, Reveal};
use crate::input::{Action, Direction, Input};
use crate::record::RecordTable;
use crate::replays::Replays;
use crate::subject::{key_for, played_item};
use crate::theory::Key;
use crate::time::{TICKS_PER_SECOND, ticks};
use crate::topic::{Attempt, Item, Question};

pub const TEETH: usize = 3;
/// A cloud rises through this many steps, and then reaches the tooth.
pub const CLOUD_HEIGHTS: usize = 4;
/// The tongue lies across the cloud's last step.
const TONGUE_HEIGHT: usize = CLOUD_HEIGHTS - 1;
pub const WORMS_PER_BONUS: u32 = 15;

const INTRO: u32 = ticks(2000);
const BONUS: u32 = ticks(17_000);
/// How long a caught worm is shown. By ear the next one waits, so that its chord is heard alone.
const CATCH: u32 = ticks(700);
const STEPS_PER_BEEP: u32 = 3;

/// A gas cloud, from height 0 just above the vet.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Cloud {
    pub column: usize,
    pub height: usize,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
struct Worm {
    tooth: usize,
    /// What it plays by ear.
    call: Question,
    /// By ear, damage is held back here until the worm is found.
    unseen_damage: Life,
    sprays: u32,
}

/// What happened last, for as long as it is shown.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Event {
    Caught {
        tooth: usize,
    },
    /// A row fell, or by ear a healthy tooth was sprayed.
    Hurt {
        tooth: usize,
    },
    Blocked {
        column: usize,
    },
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Phase {
    /// The intro, or by ear the moment between two worms.
    Waiting {
        ticks_left: u32,
    },
    Cadence,
    /// The worm's chord is sounding. A spray is held until it ends.
    Calling {
        spray_held: bool,
    },
    Hunting,
    Over,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct HippoTeeth {
    options: Options,
    items: [Item; TEETH],
    key: Key,
    key_is_fixed: bool,
    /// Whether the cadence of this key is still to be played.
    key_is_new: bool,
    teeth: [Life; TEETH],
    vet: usize,
    tongue: usize,
    worm: Worm,
    cloud: Option<Cloud>,
    phase: Phase,
    ticks_hunted: u32,
    bonus_ticks: u32,
    worms_caught: u32,
    score: u32,
    /// By ear, the tooth of each worm that a first spray did not find, with how many there were.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    misses: BTreeMap<usize, u32>,
    event: Option<(Event, u32)>,
    dice: Dice,
    /// The worms of set work. With none they are left to chance.
    #[serde(skip)]
    calls: Vec<Question>,
    #[serde(skip)]
    replays: Replays,
}

impl HippoTeeth {
    /// `confused` lists the items that the player mixes up most, worst first. Without a `key` the
    /// game starts in C, and by ear moves on from there.
    pub fn new(options: Options, confused: &[Item], key: Option<Key>, mut dice: Dice) -> Self {
        let items = options.teeth(confused, &mut dice);
        let start = key_for(&items, key.unwrap_or(Key::C_MAJOR).pitch_class());
        let mut game = Self {
            options,
            items,
            key: start,
            key_is_fixed: key.is_some(),
            key_is_new: true,
            teeth: [Life::WHOLE_TOOTH; TEETH],
            vet: 1,
            tongue: dice.below(TEETH),
            worm: Worm::new(0, Question::sequence(&items[..1], start)),
            cloud: None,
            phase: Phase::Waiting { ticks_left: INTRO },
            ticks_hunted: 0,
            bonus_ticks: 0,
            worms_caught: 0,
            score: 0,
            misses: BTreeMap::new(),
            event: None,
            dice,
            calls: Vec::new(),
            replays: Replays::default(),
        };
        game.hatch();
        game
    }

    fn spray_at(&mut self, tooth: usize, out: &mut Effects) {
        self.vet = tooth;
        self.spray(out);
    }

    fn spray(&mut self, out: &mut Effects) {
        match self.phase {
            Phase::Calling { .. } => self.phase = Phase::Calling { spray_held: true },
            Phase::Hunting if self.cloud.is_none() => {
                self.cloud = Some(Cloud {
                    column: self.vet,
                    height: 0,
                });
                out.jingle(Jingle::Spray);
            }
            _ => {}
        }
    }

    fn step(&mut self, out: &mut Effects) {
        let steps = self.ticks_hunted / self.options.ticks_per_step();
        if steps.is_multiple_of(STEPS_PER_BEEP) {
            out.jingle(if self.options.by_ear {
                Jingle::Tick
            } else {
                Jingle::Beep(self.key)
            });
        }
        self.eat(out);
        if self.phase == Phase::Hunting {
            self.raise_cloud(out);
        }
    }

    fn eat(&mut self, out: &mut Effects) {
        let bite = if self.is_bonus() {
            Life::BONUS_BITE
        } else {
            Life::BITE
        };
        if self.options.by_ear {
            self.worm.unseen_damage = self.worm.unseen_damage.plus(bite);
            self.end_if_a_tooth_is_gone(out);
        } else {
            self.damage(self.worm.tooth, bite, out);
        }
    }

    fn damage(&mut self, tooth: usize, loss: Life, out: &mut Effects) {
        let rows = self.teeth[tooth].rows();
        self.teeth[tooth] = self.teeth[tooth].less(loss);
        if self.teeth[tooth].rows() < rows {
            self.show(Event::Hurt { tooth });
            out.jingle(Jingle::Bite);
        }
        self.end_if_a_tooth_is_gone(out);
    }

    fn end_if_a_tooth_is_gone(&mut self, out: &mut Effects) {
        let mut teeth = self.teeth;
        teeth[self.worm.tooth] = teeth[self.worm.tooth].less(self.worm.unseen_damage);
        if teeth.iter().any(|tooth| tooth.rows() == 0) {
            (self.teeth, self.phase) = (teeth, Phase::Over);
            (self.cloud, self.event) = (None, None);
            out.cues.push(Cue::Silence);
            out.jingle(Jingle::Lose(self.key));
            if self.options.by_ear && self.worm.sprays == 0 {
                self.count_miss();
            }
            out.announce(self.with_score("Game over."));
        }
    }

    fn count_miss(&mut self) {
        let misses = self.misses.entry(self.worm.tooth).or_default();
        *misses = misses.saturating_add(1);
    }

    /// Set work is marked over all its rounds, so there one round's score would mislead.
    fn with_score(&self, words: &str) -> String {
        match self.worms_left() {
            Some(_) => words.to_owned(),
            None => format!("{words} Score {}.", self.score),
        }
    }

    fn raise_cloud(&mut self, out: &mut Effects) {
        let Some(Cloud { column, height }) = self.cloud.take() else {
            return;
        };
        match height + 1 {
            TONGUE_HEIGHT if self.tongue() == Some(column) => {
                self.show(Event::Blocked { column });
                out.jingle(Jingle::Blocked);
            }
            CLOUD_HEIGHTS => self.reach_tooth(column, out),
            height => self.cloud = Some(Cloud { column, height }),
        }
    }

    fn reach_tooth(&mut self, tooth: usize, out: &mut Effects) {
        if self.options.by_ear {
            if self.worm.sprays == 0 {
                let [asked, answered] = [self.worm.tooth, tooth].map(|tooth| self.items[tooth]);
                out.attempts.push(Attempt::new(asked, answered, TEETH));
                if tooth != self.worm.tooth {
                    self.count_miss();
                }
            }
        } else {
            if self.dice.chance(2, 3) {
                self.tongue = self.vet;
            }
            let ring = Question::sequence(&[self.items[tooth]], self.key);
            out.play(Passage::new(ring.steps, Reveal::Notes));
        }
        self.worm.sprays = self.worm.sprays.saturating_add(1);
        if tooth == self.worm.tooth {
            self.catch(out);
        } else if self.options.by_ear {
            out.announce(format!("Not tooth {}.", tooth + 1));
            out.jingle(Jingle::Blocked);
            self.show(Event::Hurt { tooth });
            self.damage(tooth, Life::WRONG_SPRAY, out);
        }
    }

    fn catch(&mut self, out: &mut Effects) {
        let Worm {
            tooth,
            unseen_damage,
            sprays,
            ..
        } = self.worm;
        self.teeth[tooth] = self.teeth[tooth].less(unseen_damage);
        self.worms_caught = self.worms_caught.saturating_add(1);
        if sprays == 1 || !self.options.by_ear {
            self.score = self.score.saturating_add(1);
            self.change_key_when_due();
        }
        if self.options.by_ear {
            // A replay may still be sounding.
            out.cues.push(Cue::Silence);
            self.phase = Phase::Waiting { ticks_left: CATCH };
        }
        self.end_if_cured(out);
        self.show(Event::Caught { tooth });
        out.announce(self.with_score("Got it!"));
        if self.worms_caught.is_multiple_of(WORMS_PER_BONUS) {
            self.bonus_ticks = BONUS;
            out.jingle(Jingle::Bonus);
            out.announce("Bonus stage.");
        } else {
            out.jingle(Jingle::Hit);
        }
        self.hatch();
    }

    fn show(&mut self, event: Event) {
        self.event = Some((event, CATCH));
    }

    fn is_intro(&self) -> bool {
        self.ticks_hunted == 0 && matches!(self.phase, Phase::Waiting { .. })
    }
}

impl Worm {
    fn new(tooth: usize, call: Question) -> Self {
        Self {
            tooth,
            call,
            unseen_damage: Life::default(),
            sprays: 0,
        }
    }
}

impl Activity for HippoTeeth {
    fn resume(&mut self, out: &mut Effects) {
        self.key_is_new = true;
        match self.phase {
            Phase::Waiting { ticks_left: INTRO } => out.jingle(Jingle::Ready),
            Phase::Waiting { .. } | Phase::Over => {}
            _ => self.start_hunt(out),
        }
    }

    fn handle(&mut self, input: Input, out: &mut Effects) {
        match input.action {
            _ if self.is_over() => {}
            Action::Move(Direction::Left) => self.vet = self.vet.saturating_sub(1),
            Action::Move(Direction::Right) => self.vet = (self.vet + 1).min(TEETH - 1),
            Action::Move(Direction::Up) | Action::Confirm => self.spray(out),
            Action::Point(tooth) if tooth < TEETH => self.vet = tooth,
            Action::Choose(tooth) if tooth < TEETH => self.spray_at(tooth, out),
            Action::Replay if self.may_replay() && self.replays.take() => self.play_call(out),
            Action::ReplayContext if self.may_replay() => self.play_cadence(out),
            _ => {}
        }
    }

    fn take_chord(&mut self, chord: &Chord, out: &mut Effects) -> bool {
        let tooth = played_item(&self.items, self.key, chord).filter(|_| !self.is_over());
        tooth.inspect(|&tooth| self.spray_at(tooth, out)).is_some()
    }

    fn tick(&mut self, out: &mut Effects) {
        self.event = self
            .event
            .and_then(|(event, left)| Some((event, left.checked_sub(1)?)));
        match &mut self.phase {
            Phase::Waiting { ticks_left: 0 } => self.start_hunt(out),
            Phase::Waiting { ticks_left } => *ticks_left -= 1,
            Phase::Hunting => {
                self.bonus_ticks = self.bonus_ticks.saturating_sub(1);
                self.ticks_hunted = self.ticks_hunted.wrapping_add(1);
                if self
                    .ticks_hunted
                    .is_multiple_of(self.options.ticks_per_step())
                {
                    self.step(out);
                }
            }
            _ => {}
        }
    }

    fn heard(&mut self, out: &mut Effects) {
        match self.phase {
            Phase::Cadence => self.start_hunt(out),
            Phase::Calling { spray_held } => {
                self.phase = Phase::Hunting;
                if spray_held {
                    self.spray(out);
                }
            }
            _ => {}
        }
    }

    fn is_running(&self) -> bool {
        !self.is_over()
    }

    fn is_over(&self) -> bool {
        self.phase == Phase::Over
    }

    fn replays_left(&self) -> Option<u32> {
        self.replays.left()
    }

    /// Its end comes unannounced, to someone who is spraying about once a second.
    fn cool_down_ticks(&self) -> u32 {
        2 * TICKS_PER_SECOND
    }

    fn record_table(&self) -> Option<RecordTable> {
        self.options.record_table()
    }

    fn result(&self) -> Option<u32> {
        (self.is_over() && self.score > 0).then_some(self.score)
    }

    fn is_coherent(&self) -> bool {
        let shown = self.event().map(|event| match event {
            Event::Caught { tooth } | Event::Hurt { tooth } => tooth,
            Event::Blocked { column } => column,
        });
        let columns = [self.vet, self.tongue, self.worm.tooth].into_iter();
        let mut columns = columns
            .chain(shown)
            .chain(self.misses.keys().copied())
            .chain(self.cloud.map(|cloud| cloud.column));
        columns.all(|column| column < TEETH)
            && self.worm.call.is_coherent()
            && self.cloud.is_none_or(|cloud| cloud.height < CLOUD_HEIGHTS)
            && self.teeth.iter().all(|tooth| tooth.fraction() <= 1.0)
            && self
                .items
                .iter()
                .all(|it| it.topic() == self.items[0].topic())
    }
}
