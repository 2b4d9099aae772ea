//! A quiz, or Chordcentration between two teams, for a whole room. Neither is recorded anywhere.

use game::chordcentration::{self, Chordcentration};
use game::quiz::{Quiz, Teams};
use serde::{Deserialize, Serialize};

use crate::{Game, Material, Session, Slot};

/// What a teacher sets up once for a term's lessons.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct ProjectorOptions {
    /// As typed. The first two play Chordcentration.
    pub team_names: [String; Teams::MOST],
    /// How many play a quiz.
    pub teams: usize,
    pub cards: chordcentration::Options,
}

impl Default for ProjectorOptions {
    fn default() -> Self {
        let mut cards = chordcentration::Options::default();
        cards.pairs = 6;
        Self {
            team_names: Default::default(),
            teams: 2,
            cards,
        }
    }
}

impl Session {
    pub fn project_quiz(&mut self, material: &Material) {
        let seed = self.dice.below(usize::MAX) as u64;
        let (options, naming) = (&self.settings().projector, self.settings().naming);
        let exercises = material.parts(seed, naming).into_iter().flat_map(|part| {
            let (seed, variation) = part.chance;
            part.recipe.paper(part.count, seed, variation)
        });
        let teams = Teams::new(&options.team_names[..options.teams.min(Teams::MOST)]);
        let quiz = Quiz::new(exercises.collect(), teams, naming);
        self.begin(Slot::Projector, Game::Quiz(quiz));
    }

    pub fn project_cards(&mut self) {
        let dice = self.dice.fork();
        let options = &self.settings().projector;
        let teams = Teams::new(&options.team_names);
        let mut names = teams.scores().map(|(name, _)| name.to_owned());
        let names = [(); 2].map(|()| names.next().unwrap_or_default());
        let game = Chordcentration::between(names, options.cards, dice);
        self.begin(Slot::Projector, Game::Chordcentration(game));
    }

    /// Takes a point from a team in the quiz on the screen.
    pub fn take_point(&mut self, team: usize) {
        self.act_on_game(|game, out| {
            if let Game::Quiz(quiz) = game {
                quiz.take_point(team, out);
            }
        });
    }
}
