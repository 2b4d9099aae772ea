//! Starting drills, and keeping the one on the screen in step with the session.

use std::time::{Duration, Instant};

use dsp::Midi;
use game::activity::Input;
use game::cue::{Passage, Reveal};
use game::drill::{Drill, Habits, Recipe, example};
use game::topic::{Experience, Item};
use serde::{Deserialize, Serialize};

use crate::{Game, Session, Slot, today};

/// How long a key of the on-screen piano sounds.
const TAP: Duration = Duration::from_millis(450);

/// How a person likes to drill.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct PracticeOptions {
    pub habits: Habits,
    /// How many questions a drill has.
    pub questions: usize,
    /// The custom drill as it was last set up.
    pub custom: Recipe,
}

impl PracticeOptions {
    pub const LENGTHS: [usize; 4] = [10, 20, 50, 100];
}

impl Default for PracticeOptions {
    fn default() -> Self {
        Self {
            habits: Habits::default(),
            questions: 20,
            custom: Recipe::default(),
        }
    }
}

/// What the session remembers from frame to frame on a drill's behalf.
#[derive(Debug, Default)]
pub(crate) struct Attendant {
    /// The last frame in which a drill was being played.
    last_frame: Option<Instant>,
    /// On-screen keys that are sounding, each with the frame that first saw it.
    tapped: Vec<(u8, Option<Instant>)>,
}

impl Session {
    /// Whether "Practise now" has yet to ask "new, some or trained?".
    pub fn asks_experience(&self) -> bool {
        self.progress.learner().experience().is_none()
    }

    /// Starts a ten-minute session. `experience` counts only if it [is asked](Self::asks_experience).
    pub fn practise_now(&mut self, experience: Experience) {
        let (key, dice) = (self.settings().fixed_key, self.dice.fork());
        let drill = Drill::practise_now(self.progress.learner(), experience, today(), key, dice);
        self.begin_drill(Slot::Drill, drill);
    }

    /// Starts a drill on a level, a pair or the player's own settings.
    pub fn start_drill(&mut self, mut recipe: Recipe) {
        let settings = self.settings();
        recipe.conditions.key = settings.fixed_key;
        let [shortest, .., longest] = PracticeOptions::LENGTHS;
        let count = settings.practice.questions.clamp(shortest, longest);
        let drill = Drill::new(recipe, count, self.progress.learner(), self.dice.fork());
        self.begin_drill(Slot::Drill, drill);
    }

    /// Starts another drill like the one on the screen.
    pub fn drill_again(&mut self) {
        match self.game() {
            Some(Game::Drill(drill)) => match drill.recipe().cloned() {
                Some(recipe) => self.start_drill(recipe),
                None => self.practise_now(drill.experience()),
            },
            _ => self.back(),
        }
    }

    /// Ends the drill on the screen early, with its summary.
    pub fn finish_drill(&mut self) {
        self.act_on_game(|game, out| {
            if let Game::Drill(drill) = game {
                drill.finish(out);
            }
        });
    }

    /// Plays a lesson's example of each of `items` in turn, after the first one's cadence.
    pub fn play_items(&mut self, items: &[Item]) {
        self.play_passage(Passage::whole(&example(items), Reveal::Notes));
    }

    /// Strikes a key of the on-screen piano, which answers a drill as a MIDI key would.
    pub fn tap_key(&mut self, note: u8) {
        self.attendant
            .tapped
            .retain(|&(sounding, _)| sounding != note);
        self.attendant.tapped.push((note, None));
        self.sound_key(Midi::NoteOn {
            note,
            velocity: 0.7,
        });
        self.input(Input::Note(note));
    }

    pub(crate) fn begin_drill(&mut self, slot: Slot, mut drill: Drill) {
        drill.set_preferences(self.settings().practice.habits, self.settings().naming);
        self.attendant.last_frame = None;
        self.begin(slot, Game::Drill(Box::new(drill)));
    }

    /// Once a frame: passes on the time, the playhead and the settings, and lets go of tapped keys.
    pub(crate) fn attend_to_drill(&mut self, now: Instant) {
        let is_done =
            |(_, since): &mut (u8, Option<Instant>)| now - *since.get_or_insert(now) >= TAP;
        let released: Vec<_> = self.attendant.tapped.extract_if(.., is_done).collect();
        for (note, _) in released {
            self.sound_key(Midi::NoteOff { note });
        }
        let elapsed = self
            .attendant
            .last_frame
            .map_or(Duration::ZERO, |last| now - last);
        let (habits, naming) = (self.settings().practice.habits, self.settings().naming);
        let step = self.listening().step;
        let played = self.act_on_game(|game, _| {
            let Game::Drill(drill) = game else {
                return None;
            };
            drill.set_preferences(habits, naming);
            drill.spend(elapsed);
            if let Some(step) = step {
                drill.follow(step);
            }
            Some(now)
        });
        self.attendant.last_frame = played.flatten();
    }
}
